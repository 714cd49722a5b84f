//! The sandbox: the player, with a header above it and a panel at each side. The Java tab takes its
//! place when chosen.

mod header;
mod listeners;
mod scene_panel;
mod settings;
mod share;
mod store;

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use heaplab_heap::message::Message;
use heaplab_picture::examples::{self, Example};
use heaplab_picture::link::Link;
use heaplab_picture::{Language, View};
use web_sys::File;
use yew::html::Scope;
use yew::prelude::*;

use crate::browser::{address, document, files, storage, window, window_size};
use crate::java::{self, JavaTab};
use crate::lab::{Action, Lab, Speed, Version, Versions};
use crate::panels::{details, findings};
use crate::player::{self, Dispatch, Driver, Input, Setting, icon, send};
use share::Shared;
use store::{Preferences, Record};

/// Milliseconds of quiet before the reader's work is stored.
const SAVE_DELAY: u32 = 500;
/// A text of fewer bytes becomes a link in a millisecond or two.
const QUICK_TO_LINK: usize = 20_000;
/// In a narrower window there is room for only one panel.
const NARROW: f32 = 1100.0;
/// Where the browser keeps whether the Java tab is the one shown.
const TAB_KEY: &str = "heaplab.shows-java";

pub struct Page {
    shows_java: bool,
    /// The files last given to the Java tab, which exists from when it is first shown.
    java_files: Option<Rc<Vec<File>>>,
    driver: Driver,
    preferences: Preferences,
    /// What Save calls the file: the name of the one opened last.
    file_name: String,
    /// What the Share dialog offers.
    shared: Option<Rc<Shared>>,
    dispatch: Dispatch,
    commands: Callback<Command>,
    saving: Option<Timeout>,
    /// Storage is barred or full, so the address is what survives a reload.
    keeps_in_address: bool,
    _listeners: Vec<EventListener>,
}

pub enum Event {
    Lab(Input),
    Command(Command),
    Save,
}

/// What the page does around the lab.
#[derive(Clone)]
pub enum Command {
    ShowJava(bool),
    Show(Panel, bool),
    Present(bool),
    SetLanguage(Language),
    SetTheme(Option<String>),
    Share,
    OpenExample(Example),
    OpenFiles(Vec<File>),
    /// A file's name, and what it holds.
    OpenText(String, String),
    OpenAddress,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Scene,
    Details,
}

impl Component for Page {
    type Message = Event;
    type Properties = ();

    fn create(context: &Context<Page>) -> Page {
        let (link, record) = (context.link(), Record::load());
        let preferences =
            record.as_ref().map(|record| record.preferences.clone()).unwrap_or_default();
        let language = language_of(&preferences);
        let (version, versions) = record.as_ref().map(Record::versions).unwrap_or_else(|| {
            let text = Example::FIRST_VISIT.text(language).into();
            (Version { text, ..Version::default() }, Versions::default())
        });
        let predict = record.as_ref().is_some_and(|record| record.predict);
        let mut lab =
            Lab::new(version, versions, View { language, predict, width: 0.0, height: 0.0 });
        if let Some(Record { speed, seating, .. }) = record {
            lab.seat(seating);
            lab.apply(Action::SetSpeed(
                Speed::ALL.into_iter().find(|one| one.0 == speed).unwrap_or_default(),
            ));
        }

        let shows_java = storage::load(TAB_KEY).unwrap_or(false);
        let mut page = Page {
            shows_java,
            java_files: shows_java.then(Rc::default),
            driver: Driver::new(lab, link.callback(Event::Lab)),
            preferences,
            file_name: "scene.heap".into(),
            shared: None,
            dispatch: link.callback(|action| Event::Lab(Input::Action(action))),
            commands: link.callback(Event::Command),
            saving: None,
            keeps_in_address: false,
            _listeners: listeners::listen(link),
        };
        page.command(Command::OpenAddress, link);
        page.save();
        page
    }

    fn update(&mut self, context: &Context<Page>, event: Event) -> bool {
        match event {
            Event::Lab(Input::Work) => return self.driver.handle(Input::Work),
            Event::Save => {
                self.save();
                return false;
            }
            Event::Lab(Input::Action(action)) => self.act(action),
            Event::Command(command) => self.command(command, context.link()),
        }
        // The address cannot be written as the page closes, so there the work must not wait.
        let is_urgent = self.keeps_in_address && self.lab().text().len() < QUICK_TO_LINK;
        let link = context.link().clone();
        let save = move || link.send_message(Event::Save);
        self.saving = Some(Timeout::new(if is_urgent { 0 } else { SAVE_DELAY }, save));
        true
    }

    fn view(&self, _: &Context<Page>) -> Html {
        html! {
            <>
                if !self.shows_java { { self.sandbox() } }
                if let Some(files) = self.java_files.clone() {
                    <JavaTab
                        is_shown={self.shows_java}
                        language={self.language()}
                        {files}
                        title={self.title()}
                        options={html! { <>{ self.language_choice() }{ self.theme_choice() }</> }}
                    />
                }
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Page>, _: bool) {
        let Some(root) = document().document_element() else { return };
        let theme = self.preferences.theme.as_deref().unwrap_or("system");
        for (name, value) in [("lang", self.language().tag()), ("data-theme", theme)] {
            if root.get_attribute(name).as_deref() != Some(value) {
                let _ = root.set_attribute(name, value);
            }
        }
    }
}

impl Page {
    fn sandbox(&self) -> Html {
        let Preferences { shows_scene, shows_details, presents, .. } = self.preferences;
        let findings = self.lab().findings();
        let (language, dispatch) = (self.language(), &self.dispatch);
        let show = |panel, is_open| send(&self.commands, Command::Show(panel, is_open));
        let unseen = if shows_scene && !presents { &[][..] } else { &findings };
        let banner = findings::banner(
            unseen,
            language,
            dispatch,
            (!presents).then(|| show(Panel::Scene, true)),
        );
        let setting = if presents { Setting::Projector } else { Setting::Page };
        html! {
            <div class={classes!("page", presents.then_some("present"))}>
                { self.header() }
                <main>
                    if shows_scene && !presents { { self.scene_panel(&findings) } }
                    { player::view(self.lab(), dispatch, banner, setting) }
                    if shows_details && !presents {
                        <aside class="panel details" aria-label={language.word("details")}>
                            <div class="closer">
                                { icon::button(icon::CLOSE, language.word("close"), show(Panel::Details, false)) }
                            </div>
                            { details::view(self.lab(), dispatch, |_| true) }
                        </aside>
                    }
                </main>
            </div>
        }
    }

    fn show_java(&mut self, shows_java: bool) {
        if shows_java != self.shows_java {
            self.shows_java = shows_java;
            self.java_files.get_or_insert_default();
            self.act(Action::Pause);
            storage::save(TAB_KEY, &shows_java);
        }
    }

    fn lab(&self) -> &Lab {
        &self.driver.lab
    }

    fn language(&self) -> Language {
        self.lab().view().language
    }

    fn act(&mut self, action: Action) {
        if matches!(action, Action::Select(Some(_))) && !self.preferences.presents {
            self.show(Panel::Details, true);
        }
        self.driver.handle(Input::Action(action));
    }

    fn save(&mut self) {
        let was_in_address = self.keeps_in_address;
        self.keeps_in_address = !Record::of(self.lab(), &self.preferences).save();
        if self.keeps_in_address || was_in_address {
            address::show(self.keeps_in_address.then(|| self.lab().link()).as_ref());
        }
    }

    fn show(&mut self, panel: Panel, is_open: bool) {
        let Preferences { shows_scene, shows_details, .. } = &mut self.preferences;
        let (this, other) = match panel {
            Panel::Scene => (shows_scene, shows_details),
            Panel::Details => (shows_details, shows_scene),
        };
        *this = is_open;
        *other &= !is_open || window_size().x >= NARROW;
    }

    fn command(&mut self, command: Command, link: &Scope<Page>) {
        let predict = self.lab().view().predict;
        let open = move |text| Action::Open(Link { text, predict, ..Link::default() });
        match command {
            Command::ShowJava(shows_java) => self.show_java(shows_java),
            Command::Show(panel, is_open) => {
                self.show(panel, is_open);
                if !self.preferences.shows_details {
                    self.act(Action::Select(None));
                }
            }
            Command::Present(presents) => self.preferences.presents = presents,
            Command::SetLanguage(language) => {
                self.preferences.language = Some(language.tag().into());
                self.speak(language);
            }
            Command::SetTheme(theme) => self.preferences.theme = theme,
            Command::Share => {
                self.shared =
                    Some(Rc::new(Shared::of(self.lab(), self.preferences.theme.as_deref())));
            }
            Command::OpenExample(example) => {
                self.act(open(example.text(self.language())));
                self.file_name = format!("{}.heap", example.name());
            }
            Command::OpenFiles(files)
                if files.iter().any(|it| java::takes(it, self.shows_java)) =>
            {
                self.show_java(true);
                self.java_files = Some(Rc::new(files));
            }
            Command::OpenFiles(files) => {
                let Some(file) = files.into_iter().next() else { return };
                self.show_java(false);
                link.send_future(async move {
                    match files::read(file.clone()).await {
                        Ok(text) => Event::Command(Command::OpenText(file.name(), text)),
                        Err(problem) => Event::Lab(Input::Action(refuse(problem))),
                    }
                });
            }
            Command::OpenText(name, text) => {
                let text = match heaplab_api::resolve(&text) {
                    Ok(Some(example)) => example.text(self.language()),
                    _ => text,
                };
                self.act(open(text));
                self.file_name = name;
            }
            Command::OpenAddress if address::take_word("java") => self.show_java(true),
            Command::OpenAddress => match address::take_link().inspect(|_| self.show_java(false)) {
                Some(Ok(link)) => {
                    // The link's language is for readers who have not chosen one.
                    let language = link.language.filter(|_| self.preferences.language.is_none());
                    self.act(Action::Open(link));
                    self.speak(language.unwrap_or(self.language()));
                }
                Some(Err(problem)) => self.act(refuse(problem)),
                None => {}
            },
        }
    }

    fn speak(&mut self, language: Language) {
        self.act(Action::Reword(examples::translate(self.lab().text(), language)));
        self.act(Action::SetLanguage(language));
    }
}

fn refuse(problem: Message) -> Action {
    Action::Notify(Some(problem))
}

fn language_of(preferences: &Preferences) -> Language {
    let accepted = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
    let mut tags = preferences.language.clone().into_iter().chain(accepted);
    tags.find_map(|tag| Language::from_tag(&tag)).unwrap_or_default()
}
