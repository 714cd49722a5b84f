//! Records that survive a reload. Each tab has its own, and a new tab starts from the latest.

use js_sys::JSON;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;

use super::window;

pub fn load<T: DeserializeOwned>(key: &str) -> Option<T> {
    storages().find_map(|storage| {
        let json = storage.get_item(key).ok()??;
        serde_wasm_bindgen::from_value(JSON::parse(&json).ok()?).ok()
    })
}

/// Returns whether a reload will find it.
pub fn save(key: &str, record: &impl Serialize) -> bool {
    let value = serde_wasm_bindgen::to_value(record).ok();
    let json = value.and_then(|value| JSON::stringify(&value).ok()?.as_string());
    let write =
        |storage: Storage| json.as_ref().is_some_and(|it| storage.set_item(key, it).is_ok());
    storages().map(write).collect::<Vec<_>>().first() == Some(&true)
}

/// The tab's first. A browser may refuse either.
fn storages() -> impl Iterator<Item = Storage> {
    [window().session_storage(), window().local_storage()].into_iter().flatten().flatten()
}
