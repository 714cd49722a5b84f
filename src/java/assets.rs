//! The two files that the tab fetches on first use. `cargo xtask` writes them into the package.

use heaplab_library::Library;
use js_sys::{Promise, Uint8Array};
use miniz_oxide::inflate::decompress_to_vec_zlib;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, Response};

use crate::browser::{address, document, window};

pub async fn library() -> Option<Library<'static>> {
    let response = JsFuture::from(window().fetch_with_str(&url("library.bin"))).await.ok()?;
    let body = response.dyn_into::<Response>().ok().filter(Response::ok)?.array_buffer().ok()?;
    let deflated = Uint8Array::new(&JsFuture::from(body).await.ok()?).to_vec();
    Library::open(decompress_to_vec_zlib(&deflated).ok()?).ok()
}

/// Runs the script that defines `heaplabEditor`.
pub async fn editor() -> Option<()> {
    let script: HtmlElement = document().create_element("script").ok()?.unchecked_into();
    script.set_attribute("src", &url("editor.js")).ok()?;
    let loaded = Promise::new(&mut |resolve, reject| {
        script.set_onload(Some(&resolve));
        script.set_onerror(Some(&reject));
    });
    document().body()?.append_child(&script).ok()?;
    let outcome = JsFuture::from(loaded).await;
    script.remove();
    outcome.ok().and(window().get("heaplabEditor")).map(drop)
}

/// The version keeps a cache from pairing one release's page with another's files.
fn url(name: &str) -> String {
    format!("{}built/{name}?v={}", address::of_package(), env!("CARGO_PKG_VERSION"))
}
