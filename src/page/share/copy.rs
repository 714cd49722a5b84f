//! A text, and the button that copies it.

use heaplab_picture::Language;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::browser::window;

#[derive(PartialEq, Properties)]
pub struct CopyableProps {
    /// A key of the catalogues.
    pub label: &'static str,
    pub text: AttrValue,
    pub rows: u32,
    pub language: Language,
}

#[component]
pub fn Copyable(props: &CopyableProps) -> Html {
    let (text, language) = (props.text.clone(), props.language);
    let field = use_node_ref();
    // The text that was copied last, and the key of what to say about it.
    let outcome = use_state(|| (AttrValue::default(), ""));
    let status = (outcome.0 == text).then(|| language.word(outcome.1));
    let copy = {
        let (text, field) = (text.clone(), field.clone());
        move |_| {
            let (text, field, outcome) = (text.clone(), field.clone(), outcome.clone());
            spawn_local(async move {
                // Only a secure page has a clipboard.
                let write = || JsFuture::from(window().navigator().clipboard().write_text(&text));
                let is_copied = window().is_secure_context() && write().await.is_ok();
                if let Some(field) = field.cast::<HtmlTextAreaElement>().filter(|_| !is_copied) {
                    let _ = field.focus();
                    field.select();
                }
                outcome.set((text, if is_copied { "share.copied" } else { "share.by_hand" }));
            });
        }
    };
    let (id, label_id) = (format!("{}-field", props.label), format!("{}-label", props.label));
    html! {
        <div class="copyable">
            <label id={label_id.clone()} for={id.clone()}>{ language.word(props.label) }</label>
            <p role="status">{ status }</p>
            <button type="button" class="primary" aria-describedby={label_id} onclick={copy}>
                { language.word("share.copy") }
            </button>
            <textarea {id} ref={field} readonly=true rows={props.rows.to_string()} value={text} />
        </div>
    }
}
