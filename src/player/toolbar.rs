//! The gestures that need no place in the graph.

use heaplab_scene::edit::Gesture;
use yew::prelude::*;

use super::{Dispatch, Setting, icon, menu, send};
use crate::lab::{Action, Lab};

pub fn view(lab: &Lab, dispatch: &Dispatch, setting: Setting) -> Html {
    let (language, versions) = (lab.view().language, lab.versions());
    let (can_undo, can_redo) = (!versions.past.is_empty(), !versions.future.is_empty());
    let compact = lab.view().is_compact() || matches!(setting, Setting::Article { .. });
    let button = |class: &'static str, key, gesture| {
        let onclick = send(dispatch, Action::Gesture(gesture));
        html! { <button type="button" {class} {onclick}>{ language.word(key) }</button> }
    };
    let history = |path, key, action, is_enabled: bool| {
        icon::button(path, language.word(key), is_enabled.then(|| send(dispatch, action)))
    };
    // A narrow toolbar has no room for the first three.
    let items = [
        ("tool.garbage", Action::Gesture(Gesture::Garbage)),
        ("tool.finalizer", Action::Gesture(Gesture::RunFinalizer)),
        ("tool.redo", Action::Redo),
        ("tool.fill", Action::Gesture(Gesture::Fill)),
        ("tool.call", Action::Gesture(Gesture::Call)),
        ("tool.return", Action::Gesture(Gesture::Return)),
        ("tool.tidy", Action::Tidy),
    ];
    let items = (items.into_iter().skip(if compact { 0 } else { 3 }))
        .map(|(key, action)| menu::item("tools", language.word(key), send(dispatch, action)));
    let more = language.word("tool.more");
    let face = if compact { icon::draw(icon::MORE) } else { menu::face(more.clone()) };
    html! {
        <div class="toolbar">
            { button("", "tool.object", Gesture::Create) }
            if !compact { { button("", "tool.garbage", Gesture::Garbage) } }
            { menu::menu("tools", more, face, items.collect()) }
            { history(icon::UNDO, "tool.undo", Action::Undo, can_undo) }
            if !compact { { history(icon::REDO, "tool.redo", Action::Redo, can_redo) } }
            { button("primary push", "tool.minor", Gesture::MinorGc) }
            { button("primary", "tool.full", Gesture::FullGc) }
            if !compact { { button("", "tool.finalizer", Gesture::RunFinalizer) } }
        </div>
    }
}
