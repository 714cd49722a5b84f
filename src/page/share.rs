//! The Share dialog.

use heaplab_picture::Language;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::window;

/// Longer links are cut by some chat programs and mail clients.
const LONG: usize = 8000;

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub address: AttrValue,
    pub language: Language,
}

#[component]
pub fn Share(props: &ShareProps) -> Html {
    let (address, language) = (props.address.clone(), props.language);
    let field = use_node_ref();
    // The address that was copied last, and the key of what to say about it.
    let outcome = use_state(|| (AttrValue::default(), ""));
    let status = (outcome.0 == address && !address.is_empty()).then(|| language.word(outcome.1));
    let copy = {
        let (address, field) = (address.clone(), field.clone());
        move |_| {
            field.cast::<HtmlInputElement>().iter().for_each(HtmlInputElement::select);
            let (address, outcome) = (address.clone(), outcome.clone());
            spawn_local(async move {
                // Only a secure page has a clipboard.
                let write =
                    || JsFuture::from(window().navigator().clipboard().write_text(&address));
                let is_copied = window().is_secure_context() && write().await.is_ok();
                outcome.set((address, if is_copied { "share.copied" } else { "share.by_hand" }));
            });
        }
    };
    let note = if address.len() > LONG { "share.long" } else { "share.note" };
    html! {
        <div id="share" class="menu form" popover="auto" role="dialog" aria-label={language.word("share")}>
            <div class="row">
                <input type="text" readonly=true ref={field} value={address} aria-label={language.word("share.link")} />
                <button type="button" class="primary" onclick={copy}>{ language.word("share.copy") }</button>
            </div>
            <p class="muted">{ language.word(note) }</p>
            <p role="status">{ status }</p>
        </div>
    }
}
