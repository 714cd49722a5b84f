//! What the app needs from the browser, beyond drawing.

#[cfg(not(feature = "small"))]
pub mod address;
#[cfg(not(feature = "small"))]
pub mod canvas;
#[cfg(not(feature = "small"))]
pub mod files;
mod size;
#[cfg(not(feature = "small"))]
pub mod storage;

use heaplab_picture::geometry::{Point, point};
use wasm_bindgen::JsCast;
use web_sys::{Document, Element, Event, Window};

pub use size::SizeWatcher;

pub fn window() -> Window {
    web_sys::window().expect("the app runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// In milliseconds.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn window_size() -> Point {
    let [width, height] = [window().inner_width(), window().inner_height()]
        .map(|pixels| pixels.ok().and_then(|pixels| pixels.as_f64()).unwrap_or_default() as f32);
    point(width, height)
}

/// The `value` of the input, text area or list that an event came from.
pub fn value_of(event: &Event) -> String {
    let value = |target| js_sys::Reflect::get(&target, &"value".into()).ok()?.as_string();
    event.target().map(Into::into).and_then(value).unwrap_or_default()
}

/// An attribute of an event's target, or of the nearest element around it that has one.
pub fn data_of(event: &Event, attribute: &str) -> Option<String> {
    closest(event, &format!("[{attribute}]"))?.get_attribute(attribute)
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_ref::<Element>()?.closest(selector).ok()?
}
