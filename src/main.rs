//! The Heaplab page. It knows no JVM rule.
//!
//! `lab` is the state, free of the DOM. `player` draws it and reports gestures. `page` puts the
//! panels around the player, and `browser` is what they need from the platform.

mod browser;
mod lab;
mod page;
mod player;

fn main() {
    yew::Renderer::<page::Page>::new().render();
}
