//! Menus and small dialogs. The browser's popover opens, places and dismisses them.

use yew::prelude::*;

use super::icon;

/// A button, and what it opens.
pub fn menu(id: &'static str, label: String, face: Html, content: Html) -> Html {
    html! {
        <>
            <button type="button" popovertarget={id} title={label.clone()}>{ face }</button>
            <div {id} class="menu" popover="auto" role="dialog" aria-label={label}>{ content }</div>
        </>
    }
}

/// The face of a button that opens a menu.
pub fn face(text: String) -> Html {
    html! { <>{ text }{ icon::draw(icon::DOWN) }</> }
}

/// A choice that also closes its menu.
pub fn item(menu: &'static str, text: String, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="item" popovertarget={menu} popovertargetaction="hide" {onclick}>
            { text }
        </button>
    }
}
