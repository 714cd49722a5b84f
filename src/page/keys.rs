//! The keys that work anywhere on the page.

use heaplab_timeline::Goal;
use web_sys::KeyboardEvent;

use super::{Command, Event};
use crate::browser::{document, is_within};
use crate::lab::{Action, Move};
use crate::player::Input;

pub fn shortcut(event: &KeyboardEvent) -> Option<Event> {
    if event.default_prevented() || event.alt_key() || event.is_composing() {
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
        "pageup" if !is_within(event, ".panel") => Action::Go(Move::Back),
        "pagedown" if !is_within(event, ".panel") => Action::Go(Move::Forward),
        _ if takes_arrows => return None,
        "arrowleft" => Action::Go(Move::Back),
        "arrowright" => Action::Go(Move::Forward),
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
