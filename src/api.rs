//! `check` and `run`, for `pkg/api.js`.

use std::rc::Rc;

use heaplab_api::RunOptions;
use heaplab_api::java::RecordedRun;
use heaplab_library::Library;
use heaplab_picture::Language;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use serde_wasm_bindgen::{Error, from_value, to_value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn check(text: &str, language: &str) -> Result<JsValue, Error> {
    to_value(&heaplab_api::check(text, Language::from_tag(language).unwrap_or_default()))
}

/// Runs a scene.
#[wasm_bindgen]
pub fn run(text: &str, options: JsValue) -> Result<JsValue, Error> {
    to_value(&heaplab_api::run(text, &run_options(options)?))
}

#[wasm_bindgen(js_name = isJava)]
pub fn is_java(text: &str) -> bool {
    heaplab_api::java::is_java(text)
}

#[wasm_bindgen]
pub struct JavaRun(RecordedRun);

#[wasm_bindgen]
impl JavaRun {
    /// `library` is the file as it is fetched.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, options: JsValue, library: &[u8]) -> Result<JavaRun, Error> {
        let bundle = decompress_to_vec_zlib(library).unwrap_or_default();
        let library = Library::open(bundle).map_err(Error::new)?;
        Ok(JavaRun(RecordedRun::start(text, &run_options(options)?, Rc::new(library))))
    }

    /// Runs for a millisecond or two. The outcome is undefined until the program has ended.
    pub fn advance(&mut self) -> Result<JsValue, Error> {
        to_value(&self.0.advance())
    }
}

/// From an array, in this order.
fn run_options(options: JsValue) -> Result<RunOptions, Error> {
    let (jdk, flags, language, main, arguments, stdin): (_, _, String, _, _, _) =
        from_value(options)?;
    let language = Language::from_tag(&language).unwrap_or_default();
    Ok(RunOptions { jdk, flags, language, main, arguments, stdin })
}
