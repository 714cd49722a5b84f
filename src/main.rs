//! Heaplab in a browser. It knows no JVM rule.
//!
//! `lab` is the state, free of the DOM. `player` draws it and reports gestures, and `panels` say
//! more about it. `page` and `embed` are the two frames that they are put in, and `browser` is what
//! all these need from the platform.
//! `java` is the page's other tab.
//!
//! With the feature `small` this is the small player: an embed with the scene's text as its only
//! panel.

// The small player has no use for much of what it shares with the page.
#![cfg_attr(feature = "small", allow(dead_code, unused_imports))]

#[cfg(not(feature = "small"))]
mod api;
mod browser;
mod embed;
#[cfg(not(feature = "small"))]
mod java;
mod lab;
#[cfg(not(feature = "small"))]
mod page;
mod panels;
mod player;

/// Runs wherever the module is loaded, in Node too, so it starts the page only where one is wanted.
fn main() {
    #[cfg(not(feature = "small"))]
    if let Some(root) =
        web_sys::window().and_then(|w| w.document()?.get_element_by_id("heaplab-sandbox"))
    {
        yew::Renderer::<page::Page>::with_root(root).render();
    }
}
