//! Scenes as files.

use heaplab_heap::message::Message;
use heaplab_scene::MAX_SOURCE;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlAnchorElement, Url};

use super::document;

pub async fn read(file: File) -> Result<String, Message> {
    let failure = |key| Message::new(key).with("file", file.name());
    if file.size() > MAX_SOURCE as f64 {
        return Err(failure("file.too_large"));
    }
    let buffer =
        JsFuture::from(file.array_buffer()).await.map_err(|_| failure("file.unreadable"))?;
    String::from_utf8(Uint8Array::new(&buffer).to_vec()).map_err(|error| {
        let decoded = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        failure("file.undecodable").with("line", decoded.split(|&byte| byte == b'\n').count())
    })
}

pub fn save(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&Url::create_object_url_with_blob(&blob)?);
    anchor.set_download(name);
    anchor.click();
    Url::revoke_object_url(&anchor.href())
}
