//! `check` and `run`, for `pkg/api.js`.

use heaplab_api::RunOptions;
use heaplab_picture::Language;
use serde_wasm_bindgen::{Error, to_value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn check(text: &str, language: &str) -> Result<JsValue, Error> {
    to_value(&heaplab_api::check(text, Language::from_tag(language).unwrap_or_default()))
}

#[wasm_bindgen]
pub fn run(
    text: &str,
    jdk: Option<u32>,
    flags: Option<String>,
    language: &str,
) -> Result<JsValue, Error> {
    let language = Language::from_tag(language).unwrap_or_default();
    to_value(&heaplab_api::run(text, &RunOptions { jdk, flags, language }))
}
