//! What the page hears from its window: keys, dropped files, a new address, and its own closing.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use heaplab_timeline::Goal;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, File, HtmlElement, KeyboardEvent, MouseEvent};
use yew::html::Scope;

use super::store::Record;
use super::{Command, Event, Page};
use crate::browser::{document, files, is_within, window};
use crate::lab::{Action, Move};
use crate::player::Input;

pub fn listen(link: &Scope<Page>) -> Vec<EventListener> {
    let on = |name: &'static str, handle: fn(&web_sys::Event) -> Option<Event>| {
        let (link, options) = (link.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&window(), name, options, move |event| {
            link.send_message_batch(Vec::from_iter(handle(event)));
        })
    };
    // Not by a message: a busy Yew puts those off to a timer, which a closing page never runs.
    let scope = link.clone();
    let save = move |_: &web_sys::Event| {
        if let Some(page) = scope.get_component() {
            Record::of(page.lab(), &page.preferences).save();
        }
    };
    vec![
        on("hashchange", |_| Some(Event::Command(Command::OpenAddress))),
        EventListener::new(&window(), "pagehide", save),
        on("keydown", |event| shortcut(event.dyn_ref()?)),
        EventListener::new(&window(), "click", let_go),
        on("dragover", |event| dropped_files(event).and(None)),
        on("drop", |event| Some(Event::Command(Command::OpenFiles(dropped_files(event)?)))),
    ]
}

/// A clicked button gives up the focus, or Space would press it again where it should pause.
fn let_go(event: &web_sys::Event) {
    let is_by_pointer = event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 0);
    if is_by_pointer && is_within(event, "button:not([popovertarget]), [popovertargetaction]") {
        // Later, since a menu that closes hands the focus back to its button.
        let blur = || {
            let focused = document().query_selector("button:focus").ok().flatten();
            let _ = focused.map(|button| button.unchecked_into::<HtmlElement>().blur());
        };
        Timeout::new(0, blur).forget();
    }
}

fn shortcut(event: &KeyboardEvent) -> Option<Event> {
    let has_player = document().query_selector(".player").is_ok_and(|player| player.is_some());
    if !has_player || event.default_prevented() || event.alt_key() || event.is_composing() {
        return None;
    }
    let key = event.key().to_ascii_lowercase();
    if key == "escape" {
        let has_menu = document().query_selector(":popover-open").is_ok_and(|open| open.is_some());
        return (!has_menu).then_some(Event::Command(Command::Present(false)));
    }
    // A control keeps the keys that it has a use for.
    let is_typing = is_within(event, "textarea, input[type=text]");
    let takes_arrows = is_typing || is_within(event, "input, select, .menu, .panel, .tray");
    let action = match key.as_str() {
        _ if event.ctrl_key() || event.meta_key() => match key.as_str() {
            _ if is_within(event, "input[type=text]") => return None,
            "z" if !event.shift_key() => Action::Undo,
            "z" | "y" => Action::Redo,
            _ => return None,
        },
        _ if event.shift_key() => return None,
        "pageup" if !is_within(event, ".panel") => Action::Go(Move::By(-1)),
        "pagedown" if !is_within(event, ".panel") => Action::Go(Move::By(1)),
        _ if takes_arrows => return None,
        "arrowleft" => Action::Go(Move::By(-1)),
        "arrowright" => Action::Go(Move::By(1)),
        "arrowup" => Action::Go(Move::PhaseBack),
        "arrowdown" => Action::Go(Move::PhaseForward),
        "home" => Action::Go(Move::To(Goal::Step(0))),
        "end" => Action::Go(Move::To(Goal::End)),
        " " if !is_within(event, "button") => Action::TogglePlay,
        _ => return None,
    };
    event.prevent_default();
    Some(Event::Lab(Input::Action(action)))
}

/// Claims a drag that carries files. They are known only once they are dropped.
fn dropped_files(event: &web_sys::Event) -> Option<Vec<File>> {
    let transfer = event.dyn_ref::<DragEvent>()?.data_transfer()?;
    if transfer.types().includes(&"Files".into(), 0) {
        event.prevent_default();
    }
    Some(files::all(&transfer.files()?))
}
