//! Scenes and pictures as files.

use std::ops::Deref;

use heaplab_heap::message::Message;
use heaplab_scene::MAX_SOURCE;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, Event, File, FileList, HtmlAnchorElement, HtmlInputElement, Url,
};

use super::document;

pub async fn read(file: File) -> Result<String, Message> {
    let failure = |key| Message::new(key).with("file", file.name());
    if file.size() > MAX_SOURCE as f64 {
        return Err(failure("file.too_large"));
    }
    String::from_utf8(read_bytes(&file).await?).map_err(|error| {
        let decoded = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        failure("file.undecodable").with("line", decoded.split(|&byte| byte == b'\n').count())
    })
}

pub async fn read_bytes(file: &File) -> Result<Vec<u8>, Message> {
    let unreadable = |_| Message::new("file.unreadable").with("file", file.name());
    Ok(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.map_err(unreadable)?).to_vec())
}

pub fn all(list: &FileList) -> Vec<File> {
    (0..list.length()).filter_map(|position| list.get(position)).collect()
}

/// The files that were just picked in an `<input>`.
pub fn picked(event: &Event) -> Option<Vec<File>> {
    let input: HtmlInputElement = event.target()?.dyn_into().ok()?;
    let files = all(&input.files()?);
    // Or choosing the same file again would not count as a change.
    input.set_value("");
    Some(files)
}

pub fn save(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let url = ObjectUrl::of(&blob(bytes, "")?)?;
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
