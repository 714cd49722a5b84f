//! Scenes and pictures as files.

use std::ops::Deref;

use heaplab_heap::message::Message;
use heaplab_scene::MAX_SOURCE;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, Url};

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
    let url = ObjectUrl::of(&blob(text.as_bytes(), "")?)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}

pub fn blob(bytes: &[u8], media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)
}

/// The address of a blob, which keeps the blob in memory until this is dropped.
pub struct ObjectUrl(String);

impl ObjectUrl {
    pub fn of(blob: &Blob) -> Result<ObjectUrl, JsValue> {
        Url::create_object_url_with_blob(blob).map(ObjectUrl)
    }
}

impl Deref for ObjectUrl {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Drop for ObjectUrl {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.0);
    }
}
