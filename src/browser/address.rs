//! Links, in the address bar and out of it.

use heaplab_heap::message::Message;
use heaplab_picture::link::Link;
use wasm_bindgen::JsValue;
use web_sys::Url;

use super::{document, window};

/// The link that the address holds, if any. It is taken out, or a reload would undo later edits.
pub fn take_link() -> Option<Result<Link, Message>> {
    let hash = window().location().hash().ok()?;
    let fragment = hash.strip_prefix('#').filter(|fragment| Link::is_link(fragment))?;
    show(None);
    Some(Link::decode(fragment))
}

/// Whether the address's fragment is this one word. If so, it is taken out.
pub fn take_word(word: &str) -> bool {
    let is_it = window().location().hash().is_ok_and(|hash| hash.strip_prefix('#') == Some(word));
    if is_it {
        show(None);
    }
    is_it
}

/// The address that opens this link on this very site.
pub fn of(link: Option<&Link>) -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split('#').next().unwrap_or_default();
    link.map_or_else(|| page.to_owned(), |link| format!("{page}#{}", link.encode()))
}

/// The address of the folder that holds the loader, with its last slash. The page's body names it.
pub fn of_package() -> String {
    let folder = document().body().and_then(|body| body.get_attribute("data-package"));
    Url::new_with_base(&folder.unwrap_or_default(), &of(None))
        .map(|url| url.href())
        .unwrap_or_default()
}

/// Replaces the address, without adding to the history.
pub fn show(link: Option<&Link>) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&of(link)));
    }
}
