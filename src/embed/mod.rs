//! The player inside an article. `pkg/element.js` makes it a `<heap-lab>`, through `bridge`.

mod bridge;

use std::rc::Rc;

use heaplab_picture::link::Link;
use heaplab_picture::{Language, View, words};
use yew::prelude::*;

use crate::browser::is_within;
use crate::lab::{Action, Finding, Lab, Move, Severity, Version, Versions};
use crate::panels::editor::Editor;
use crate::panels::findings;
use crate::player::{self, Dispatch, Driver, Input, Setting, icon, relay, send, state};
use bridge::Host;

#[derive(PartialEq, Properties)]
pub struct EmbedProps {
    host: Rc<Host>,
}

#[derive(Clone, Default)]
pub struct Options {
    language: Language,
    readonly: bool,
    predict: bool,
    /// Their names, between spaces.
    panels: String,
    /// The sandbox's address, if one is known.
    sandbox: String,
}

#[derive(Clone)]
pub enum Command {
    Configure(Options),
    Load(Link),
    Reset,
    Play,
    ShowText(bool),
}

pub enum Event {
    Lab(Input),
    Command(Command),
}

pub struct Embed {
    driver: Driver,
    options: Options,
    /// What Reset goes back to.
    origin: Link,
    shows_text: bool,
    dispatch: Dispatch,
}

impl Component for Embed {
    type Message = Event;
    type Properties = EmbedProps;

    fn create(context: &Context<Embed>) -> Embed {
        let view = View { language: Language::English, predict: false, width: 0.0, height: 0.0 };
        let lab = Lab::new(Version::default(), Versions::default(), view);
        Embed {
            driver: Driver::new(lab, context.link().callback(Event::Lab)),
            options: Options::default(),
            origin: Link::default(),
            shows_text: false,
            dispatch: context.link().callback(|action| Event::Lab(Input::Action(action))),
        }
    }

    fn update(&mut self, _: &Context<Embed>, event: Event) -> bool {
        let predict = self.options.predict || self.origin.predict;
        let action = match event {
            Event::Lab(Input::Action(action)) if self.options.readonly && action.edits() => {
                return true;
            }
            Event::Lab(input) => return self.driver.handle(input),
            Event::Command(Command::Configure(options)) => {
                if options.panels != self.options.panels {
                    self.shows_text = options.shows("scene");
                }
                let (language, predict) =
                    (options.language, options.predict || self.origin.predict);
                self.options = options;
                self.driver.lab.apply(Action::SetLanguage(language));
                Action::SetPredict(predict)
            }
            Event::Command(Command::Load(link)) => {
                let predict = self.options.predict || link.predict;
                self.driver.lab.apply(Action::Open(Link { predict, ..link.clone() }));
                self.origin = link;
                Action::Forget
            }
            Event::Command(Command::Reset) => Action::Open(Link { predict, ..self.origin.clone() }),
            Event::Command(Command::Play) if self.driver.lab.playback().is_playing() => {
                return false;
            }
            Event::Command(Command::Play) => Action::TogglePlay,
            Event::Command(Command::ShowText(shows_text)) => {
                self.shows_text = shows_text;
                return true;
            }
        };
        self.driver.handle(Input::Action(action))
    }

    fn view(&self, context: &Context<Embed>) -> Html {
        let (lab, dispatch, Options { language, readonly, .. }) =
            (&self.driver.lab, &self.dispatch, self.options.clone());
        let commands = context.link().callback(Event::Command);
        let findings = lab.findings();
        // A reader who changes the outcome has done nothing wrong, and must not be told it early.
        let is_edited = !lab.versions().past.is_empty();
        let is_pressing = |one: &&Finding| !is_edited || one.severity == Severity::Mistake;
        let pressing: Vec<_> = findings.iter().filter(is_pressing).cloned().collect();
        let show_text = |shows| send(&commands, Command::ShowText(shows));
        let sandbox = Some(&self.options.sandbox).filter(|address| !address.is_empty());
        let link = || Link { language: Some(language), ..lab.link() }.encode_quickly();
        #[cfg(not(feature = "small"))]
        let details = crate::panels::details::view(lab, dispatch, |name| self.options.shows(name));
        #[cfg(feature = "small")]
        let details = html! {};
        html! {
            <div
                class={classes!("frame", readonly.then_some("readonly"))}
                data-panels={self.options.panels.clone()}
                tabindex="-1"
                onkeydown={relay(dispatch, shortcut)}
            >
                { player::view(lab, dispatch, html! {}, Setting::Article { readonly }) }
                if self.shows_text {
                    <Editor
                        text={lab.text().clone()}
                        current={lab.line()}
                        findings={findings.clone()}
                        {readonly}
                        {language}
                        {dispatch}
                    />
                    { findings::list(&findings, language, dispatch) }
                } else {
                    { findings::banner(&pressing, language, dispatch, Some(show_text(true))) }
                }
                <div class="details">{ details }</div>
                <div class="foot">
                    <button type="button" onclick={send(&commands, Command::Reset)}>
                        { icon::draw(icon::RESET) }{ language.word("embed.reset") }
                    </button>
                    <button type="button" aria-pressed={state(self.shows_text)} onclick={show_text(!self.shows_text)}>
                        { icon::draw(icon::CODE) }{ language.word("scene") }
                    </button>
                    if let Some(address) = sandbox {
                        <a class="button push" href={format!("{address}#{}", link())} target="_blank" rel="noopener">
                            { language.word("embed.open") }{ icon::draw(icon::OUT) }
                        </a>
                    }
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Embed>, _: bool) {
        let (lab, host) = (&self.driver.lab, &context.props().host);
        host.keep(lab.text());
        if let Some(drawing) = lab.drawing().filter(|_| !lab.is_seeking()) {
            host.shown(
                drawing.step.index,
                lab.is_idle().then(|| lab.outline().last_step()),
                lab.line(),
                words::phase(drawing.step.phase).key,
                &drawing.sentence.text(),
                lab.playback().is_playing(),
            );
        }
    }
}

impl Options {
    fn shows(&self, panel: &str) -> bool {
        self.panels.split(' ').any(|name| name == panel)
    }
}

/// Only keys that do not scroll an article, and only while the focus is inside.
fn shortcut(event: KeyboardEvent) -> Option<Action> {
    let is_command = event.ctrl_key() || event.meta_key();
    let is_plain = !(is_command
        || event.alt_key()
        || event.shift_key()
        || is_within(&event, "textarea, input, select, .tray"));
    let action = match event.key().as_str() {
        "ArrowLeft" if is_plain => Action::Go(Move::By(-1)),
        "ArrowRight" if is_plain => Action::Go(Move::By(1)),
        "z" | "Z" if is_command && !event.shift_key() => Action::Undo,
        "z" | "Z" | "y" if is_command => Action::Redo,
        _ => return None,
    };
    event.prevent_default();
    Some(action)
}
