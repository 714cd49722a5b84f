//! Hears when an element changes its size.

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::Callback;

pub struct SizeWatcher {
    observer: ResizeObserver,
    _listener: Closure<dyn FnMut()>,
}

impl SizeWatcher {
    pub fn new(element: &Element, resized: Callback<()>) -> Option<SizeWatcher> {
        // A redraw may change the size again, which is an error inside the observer's own call.
        let mut pending = None;
        let listener = Closure::<dyn FnMut()>::new(move || {
            let resized = resized.clone();
            pending.replace(Timeout::new(0, move || resized.emit(())));
        });
        let observer = ResizeObserver::new(listener.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(SizeWatcher { observer, _listener: listener })
    }
}

impl Drop for SizeWatcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
