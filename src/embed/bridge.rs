//! What JavaScript sees of an embed. `pkg/built/index.d.ts` gives the same in its own terms.
//!
//! Each embed has an instance of the module to itself. So a panic takes no other embed with it, and
//! its memory, which never shrinks, goes when it does.

use std::cell::RefCell;
use std::rc::Rc;

use heaplab_picture::link::Link;
use heaplab_picture::{Language, examples};
use heaplab_timeline::Goal;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::{AppHandle, Renderer};

use super::{Command, Embed, EmbedProps, Event, Options};
use crate::lab::{Action, Move};
use crate::player::Input;

#[wasm_bindgen]
extern "C" {
    #[derive(PartialEq)]
    pub type Host;

    #[wasm_bindgen(method)]
    pub fn shown(
        this: &Host,
        step: usize,
        steps: Option<usize>,
        line: u32,
        phase: &str,
        sentence: &str,
        playing: bool,
    );

    #[wasm_bindgen(method)]
    fn edited(this: &Host, text: &str);

    #[wasm_bindgen(method)]
    fn crashed(this: &Host);

    #[wasm_bindgen(method)]
    fn word(this: &Host, key: &str) -> Option<String>;
}

thread_local! {
    static HOST: RefCell<Option<Rc<Host>>> = const { RefCell::new(None) };
    static KEPT: RefCell<Rc<str>> = RefCell::default();
}

impl Host {
    /// Hands over each new text, so that it would outlive a panic.
    pub fn keep(&self, text: &Rc<str>) {
        if !Rc::ptr_eq(&KEPT.replace(text.clone()), text) {
            self.edited(text);
        }
    }
}

fn with_host<T>(call: impl FnOnce(&Host) -> T) -> Option<T> {
    HOST.with_borrow(|host| host.as_deref().map(call))
}

#[wasm_bindgen]
pub struct Player {
    app: AppHandle<Embed>,
    language: Language,
}

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(root: Element, host: Host) -> Player {
        let host = Rc::new(host);
        HOST.set(Some(host.clone()));
        yew::set_custom_panic_hook(Box::new(|_| _ = with_host(Host::crashed)));
        #[cfg(feature = "small")]
        heaplab_picture::words::borrow(|key| with_host(|host| host.word(key))?);
        let app = Renderer::with_root_and_props(root, EmbedProps { host }).render();
        Player { app, language: Language::default() }
    }

    pub fn configure(
        &mut self,
        language: &str,
        readonly: bool,
        predict: bool,
        panels: String,
        sandbox: String,
    ) {
        self.language = Language::from_tag(language).unwrap_or_default();
        let options = Options { language: self.language, readonly, predict, panels, sandbox };
        self.command(Command::Configure(options));
    }

    pub fn load(&self, text: String, is_example: bool, mark: Option<String>) {
        let text = if is_example { examples::text_for_reader(&text, self.language) } else { text };
        self.command(Command::Load(Link { text, mark, ..Link::default() }));
    }

    /// Returns what is wrong with it, if anything is.
    pub fn follow(&self, fragment: &str) -> Option<String> {
        let loaded = Link::decode(fragment).map(|link| self.command(Command::Load(link)));
        loaded.err().map(|problem| self.language.text(&problem))
    }

    /// Brings back the reader's own text after a restart.
    pub fn restore(&self, text: String) {
        self.act(Action::Open(Link { text, ..Link::default() }));
    }

    pub fn reset(&self) {
        self.command(Command::Reset);
    }

    pub fn play(&self) {
        self.command(Command::Play);
    }

    pub fn pause(&self) {
        self.act(Action::Pause);
    }

    pub fn step(&self, by: i32) {
        self.act(Action::Go(Move::By(by)));
    }

    pub fn seek(&self, step: usize) {
        self.act(Action::Go(Move::To(Goal::Step(step))));
    }

    pub fn visit(&self, mark: String) {
        self.act(Action::Visit(mark));
    }

    pub fn destroy(self) {
        self.app.destroy();
    }

    fn command(&self, command: Command) {
        self.app.send_message(Event::Command(command));
    }

    fn act(&self, action: Action) {
        self.app.send_message(Event::Lab(Input::Action(action)));
    }
}
