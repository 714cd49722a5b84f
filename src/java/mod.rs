//! The Java tab: the reader's source, and beside it the class files that it becomes.
//!
//! `work` and `explorer` are its state. `source` and `classes` draw the two halves.
//! `run` runs the program.

mod assets;
mod classes;
mod compiling;
mod examples;
mod explorer;
mod header;
mod opening;
mod run;
mod source;
#[cfg(test)]
mod tests;
mod work;

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::message::Message;
use heaplab_library::Library;
use heaplab_listing::Focus;
use heaplab_listing::jar::Class;
use heaplab_picture::Language;
use web_sys::File;
use yew::html::Scope;
use yew::prelude::*;

use crate::browser::{now, storage, window};
use crate::player::prose;
use compiling::Finding;
use examples::Example;
use explorer::{Explorer, Options, Pane, Step};
use opening::Opened;
pub use opening::takes;
use source::Caret;
use work::Work;

const KEY: &str = "heaplab.java.v1";
/// Milliseconds of quiet before the text is stored and compiled. A slow compile adds to it.
const QUIET: f64 = 250.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_shown: bool,
    pub language: Language,
    /// Files to open, whenever they change.
    pub files: Rc<Vec<File>>,
    /// The page's own parts of the header.
    pub title: Html,
    pub options: Html,
}

pub struct JavaTab {
    language: Language,
    work: Work,
    is_kept: bool,
    library: Fetch<Rc<Library<'static>>>,
    editor: Fetch<()>,
    /// Where the editor should put its caret next.
    caret: Option<Rc<Caret>>,
    /// The source line that the reader is on, which is lit again after each compile.
    line: Option<u16>,
    /// The JDK of the latest compile.
    jdk: Jdk,
    findings: Rc<[Finding]>,
    /// Why the latest compile could not run.
    refusal: Option<Message>,
    /// The last classes that compiled, and the id of each one's file.
    compiled: (Rc<Vec<Class>>, Vec<u32>),
    /// The name of the file whose classes are shown in place of those.
    opened: Option<String>,
    explorer: Explorer,
    runner: run::Runner,
    /// The one pane that a narrow window has room for.
    pane: Pane,
    notice: Option<Message>,
    compile_time: f64,
    pending: Option<Timeout>,
    commands: Callback<Command>,
    _closing: EventListener,
}

#[derive(Clone, PartialEq)]
enum Fetch<T> {
    Unasked,
    Waiting,
    Failed,
    Ready(T),
}

/// What the reader does.
#[derive(Clone)]
pub enum Command {
    Edit {
        file: u32,
        text: Rc<str>,
        is_composing: bool,
    },
    Change(Change),
    ShowFile(usize),
    /// Starts the editor if need be, and puts its caret there.
    Write(Caret),
    Open(Vec<File>),
    FetchEditor,
    FetchLibrary,
    /// Even a program that hung or crashed the compiler.
    Compile,
    Dismiss,
    CloseOpened,
    Choose(usize),
    ShowPane(Pane),
    SetOptions(Options),
    Hover(Pane, Option<Focus>),
    Pin(Pane, Focus),
    Step(Pane, Step),
    Run(run::Action),
}

/// A change to the program, other than by typing.
#[derive(Clone)]
pub enum Change {
    Example(&'static Example),
    Afresh,
    Restore(usize),
    AddFile,
    RemoveFile,
    Rename(String),
    Jdk(Option<u8>),
}

pub enum Event {
    Command(Command),
    Quiet,
    Library(Option<Library<'static>>),
    Editor(Option<()>),
    Opened(Result<Opened, Message>),
}

impl Component for JavaTab {
    type Message = Event;
    type Properties = Props;

    fn create(context: &Context<JavaTab>) -> JavaTab {
        let (link, props) = (context.link(), context.props());
        let mut work: Work = storage::load(KEY).unwrap_or_default();
        work.settle(props.language);
        let opening = Command::Open(props.files.to_vec());
        link.send_message_batch([Command::FetchLibrary, opening].map(Event::Command).into());
        // Not by a message: a busy Yew puts those off to a timer, which a closing page never runs.
        let scope = link.clone();
        let save = move |_: &web_sys::Event| {
            if let Some(tab) = scope.get_component().filter(|tab| tab.pending.is_some()) {
                tab.save();
            }
        };
        JavaTab {
            language: props.language,
            line: work.spot(),
            work,
            is_kept: true,
            library: Fetch::Unasked,
            editor: Fetch::Unasked,
            caret: None,
            jdk: Jdk::default(),
            findings: Rc::default(),
            refusal: None,
            compiled: Default::default(),
            opened: None,
            explorer: Explorer::default(),
            runner: run::Runner::default(),
            pane: Pane::default(),
            notice: None,
            compile_time: 0.0,
            pending: None,
            commands: link.callback(Event::Command),
            _closing: EventListener::new(&window(), "pagehide", save),
        }
    }

    fn changed(&mut self, context: &Context<JavaTab>, old: &Props) -> bool {
        let props = context.props();
        if !Rc::ptr_eq(&props.files, &old.files) {
            self.commands.emit(Command::Open(props.files.to_vec()));
        }
        if props.language != self.language {
            self.language = props.language;
            self.work.settle(props.language);
            self.line = self.work.spot();
            self.compile();
        }
        if !props.is_shown {
            self.caret = None;
        }
        true
    }

    fn update(&mut self, context: &Context<JavaTab>, event: Event) -> bool {
        match event {
            Event::Command(command) => return self.command(command, context.link()),
            Event::Quiet => self.save_and_compile(),
            Event::Library(library) => {
                self.library = library.map_or(Fetch::Failed, |it| Fetch::Ready(Rc::new(it)));
                self.compile();
                if let Fetch::Ready(library) = &self.library {
                    wasm_bindgen_futures::spawn_local(compiling::rehearse(library.clone()));
                }
            }
            Event::Editor(editor) => self.editor = editor.map_or(Fetch::Failed, Fetch::Ready),
            Event::Opened(opened) => {
                if let Err(why) = opened.and_then(|opened| self.take(opened)) {
                    self.notice = Some(why);
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<JavaTab>) -> Html {
        html! {
            if context.props().is_shown {
                <div class="page java">
                    { self.header(context.props()) }
                    <main>{ self.source_panel() }{ self.side_panel() }</main>
                </div>
            }
        }
    }
}

impl JavaTab {
    /// Returns whether to draw again.
    fn command(&mut self, command: Command, link: &Scope<JavaTab>) -> bool {
        match command {
            Command::Edit { file, text, is_composing } => {
                self.work.edit(file, text);
                // An input method's half-made word is no error yet.
                let wait =
                    if is_composing { 20.0 * QUIET } else { QUIET + 2.0 * self.compile_time };
                let link = link.clone();
                self.pending =
                    Some(Timeout::new(wait as u32, move || link.send_message(Event::Quiet)));
                return false;
            }
            Command::Change(change) => self.change(change),
            Command::ShowFile(position) => self.show_file(position),
            Command::Write(caret) => {
                if let Some(position) =
                    self.work.position(caret.file).filter(|&it| it != self.work.current)
                {
                    self.show_file(position);
                }
                self.caret = Some(Rc::new(caret));
                self.commands.emit(Command::FetchEditor);
            }
            Command::FetchEditor => {
                if matches!(self.editor, Fetch::Unasked | Fetch::Failed) {
                    self.editor = Fetch::Waiting;
                    link.send_future(async { Event::Editor(assets::editor().await) });
                }
            }
            Command::Open(files) if files.is_empty() => return false,
            Command::Open(files) => {
                link.send_future(async { Event::Opened(opening::open(files).await) })
            }
            Command::FetchLibrary => {
                self.library = Fetch::Waiting;
                link.send_future(async { Event::Library(assets::library().await) });
            }
            Command::Compile => {
                compiling::acquit();
                self.compile();
            }
            Command::Dismiss => self.notice = None,
            Command::CloseOpened => self.close_opened(),
            Command::Choose(position) => self.choose(position),
            Command::ShowPane(pane) => self.pane = pane,
            Command::SetOptions(options) => self.explorer.set_options(options),
            Command::Hover(pane, focus) => {
                let focus = focus.filter(|_| pane != Pane::Source || self.is_tied());
                return self.explorer.hover(focus, pane);
            }
            Command::Pin(Pane::Source, Focus::Line(line)) => self.pin_line(line),
            Command::Pin(pane, focus) => self.explorer.pin(Some(focus), Some(pane)),
            Command::Step(pane, step) => self.explorer.step(pane, step),
            Command::Run(action) => self.act(action),
        }
        true
    }

    fn change(&mut self, change: Change) {
        let work = &mut self.work;
        let is_shelved = match change {
            Change::Example(example) => Ok(work.open_example(example, self.language)),
            Change::Afresh => Ok(work.start_afresh()),
            Change::Restore(position) => Ok(work.restore(position)),
            Change::RemoveFile => Ok(work.remove_file()),
            Change::Rename(name) => work.rename(&name).map(|()| false),
            Change::AddFile => {
                work.add_file();
                self.commands.emit(Command::Write(Caret::start_of(work.file().id)));
                Ok(false)
            }
            Change::Jdk(jdk) => {
                work.jdk = jdk;
                Ok(false)
            }
        };
        match is_shelved {
            Ok(is_shelved) => self.changed_program(is_shelved),
            Err(why) => self.notice = Some(why),
        }
    }

    fn changed_program(&mut self, is_shelved: bool) {
        self.notice = is_shelved.then(|| Message::new("tab.shelved"));
        self.line = self.work.spot();
        // Another program's classes are not this one's last good ones.
        if self.compiled.1.iter().all(|&id| self.work.position(id).is_none()) {
            self.compiled = Default::default();
        }
        self.close_opened();
        self.save_and_compile();
    }

    fn take(&mut self, Opened { sources, classes, origin }: Opened) -> Result<(), Message> {
        self.notice = None;
        if !sources.is_empty() {
            let is_shelved = self.work.open_files(sources)?;
            self.changed_program(is_shelved);
        }
        if !classes.is_empty() {
            self.opened = Some(origin);
            self.runner.view = run::View::Classes;
            self.explorer.show(Rc::new(classes));
        }
        Ok(())
    }

    fn close_opened(&mut self) {
        self.opened = None;
        self.explorer.show(self.compiled.0.clone());
    }

    /// A long shelf must not cost the program in hand its place.
    fn save(&self) -> bool {
        storage::save(KEY, &self.work)
            || storage::save(KEY, &Work { shelf: Vec::new(), ..self.work.clone() })
    }

    fn save_and_compile(&mut self) {
        (self.pending, self.is_kept) = (None, self.save());
        self.compile();
    }

    fn compile(&mut self) {
        let Fetch::Ready(library) = self.library.clone() else { return };
        let start = now();
        let mut build = compiling::build(&self.work, library.clone());
        self.compile_time = now() - start;
        // A class file records the name of its source.
        if build.as_ref().is_ok_and(|build| self.work.name_after(&build.classes)) {
            self.is_kept = self.save();
            build = compiling::build(&self.work, library);
        }
        self.refusal = build.as_ref().err().cloned();
        let Ok(build) = build else {
            self.findings = Rc::default();
            return;
        };
        (self.jdk, self.findings) = (build.jdk, compiling::findings(&build, &self.work.files));
        if build.errors.is_empty() {
            self.runner.read(&self.work, &build.classes);
            let files = build.classes.iter().map(|class| self.work.files[class.file].id).collect();
            let classes =
                build.classes.into_iter().map(|it| Class { name: it.name, bytes: it.bytes });
            self.compiled = (Rc::new(classes.collect()), files);
        }
        if self.opened.is_none() {
            self.close_opened();
            if let Some(line) = self.line {
                self.pin_line(line);
            }
            // An example's line was not the reader's choice, and may be out of sight.
            if self.line == self.work.spot() {
                self.explorer.quiet = None;
            }
        }
    }

    fn is_stale(&self) -> bool {
        self.opened.is_none()
            && (self.refusal.is_some() || self.findings.iter().any(|it| it.is_error))
    }

    /// The position of the file that the open class was compiled from.
    fn file_of_class(&self) -> Option<usize> {
        match self.opened {
            None => self.work.position(*self.compiled.1.get(self.explorer.chosen)?),
            Some(_) => {
                let name = self.explorer.listing.source_file.as_ref()?;
                self.work.files.iter().position(|file| file.name == *name)
            }
        }
    }

    /// Whether the open class's line numbers are those of the text on screen.
    fn is_tied(&self) -> bool {
        !self.is_stale() && self.file_of_class() == Some(self.work.current)
    }

    fn choose(&mut self, position: usize) {
        self.line = None;
        self.explorer.choose(position);
        self.work.current = self.file_of_class().unwrap_or(self.work.current);
    }

    fn show_file(&mut self, position: usize) {
        (self.work.current, self.line) = (position, None);
        let first = self.compiled.1.iter().position(|&id| id == self.work.file().id);
        match first.filter(|_| self.opened.is_none()) {
            Some(class) => self.explorer.choose(class),
            None => self.explorer.pin(None, None),
        }
    }

    fn pin_line(&mut self, line: u16) {
        self.line = Some(line);
        if self.opened.is_none() && self.pending.is_none() && !self.is_stale() {
            self.explorer.follow_line(line, |class| self.compiled.1[class] == self.work.file().id);
        }
        self.explorer.pin(self.is_tied().then_some(Focus::Line(line)), Some(Pane::Source));
    }

    fn say(&self, message: &Message) -> Html {
        prose::pieces(&self.language.pieces(message), &Callback::noop())
    }

    /// A line of news, with what the reader can do about it.
    fn bulletin(&self, is_bad: bool, message: &Message, actions: Html) -> Html {
        html! {
            <div class={classes!("bulletin", is_bad.then_some("bad"))}>
                <p role={if is_bad { "alert" } else { "status" }}>{ self.say(message) }</p>
                { actions }
            </div>
        }
    }

    fn button(&self, key: &str, command: Command) -> Html {
        let onclick = crate::player::send(&self.commands, command);
        html! { <button type="button" {onclick}>{ self.language.word(key) }</button> }
    }
}
