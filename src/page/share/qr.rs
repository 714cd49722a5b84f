//! The link as a QR code.

use std::fmt::Write;

use heaplab_export::Image;
use heaplab_heap::message::Message;
use heaplab_picture::words;
use qrcode::{Color, EcLevel};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::TabProps;
use super::export::{self, Export};
use super::picture::{Work, preview};

/// The blank border that the standard asks for, in modules.
const QUIET: usize = 4;
/// CSS pixels for each module.
const MODULE: usize = 4;
/// A code of more modules a side takes a steady hand and a large screen.
const DENSE: usize = 117;

#[component]
pub fn QrCode(TabProps { shared }: &TabProps) -> Html {
    let (language, work) = (shared.language, use_state(|| Work::Going(None)));
    let report = work.setter();
    use_effect_with(shared.address.clone(), |address| {
        let address = address.clone();
        spawn_local(async move { report.set(make(&address).await.into()) });
    });
    html! {
        <>
            <p>{ language.word("share.qr_where") }</p>
            <div class="share-qr">
                { preview(&work, "qr-code.png", language.word("share.qr"), language) }
            </div>
        </>
    }
}

async fn make(address: &str) -> Result<Export, Message> {
    // The least correction makes the coarsest code, and a screen has no stains to correct.
    let code = qrcode::QrCode::with_error_correction_level(address, EcLevel::L).map_err(|_| {
        Message::new("share.qr_too_long").with("length", words::count(address.len() as u64))
    })?;
    let note = (code.width() > DENSE).then(|| Message::new("share.qr_dense"));
    Ok(Export { blob: export::png(&image(&code)).await?, note })
}

/// Black on white in either theme, since some cameras read nothing else.
fn image(code: &qrcode::QrCode) -> Image {
    let (width, mut path) = (code.width(), String::new());
    for (index, color) in code.to_colors().into_iter().enumerate() {
        if color == Color::Dark {
            let _ = write!(path, "M{} {}h1v1h-1z", index % width + QUIET, index / width + QUIET);
        }
    }
    let modules = width + 2 * QUIET;
    let side = (modules * MODULE) as u32;
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" viewBox="0 0 {modules} {modules}">
<rect width="100%" height="100%" fill="white"/><path d="{path}"/></svg>"#
    );
    Image { svg, width: side, height: side }
}
