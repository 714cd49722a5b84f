//! The tab of pictures. Each is made as soon as it is chosen, and shown as it will be saved.

use futures_util::future::abortable;
use heaplab_export::Panel;
use heaplab_heap::message::Message;
use heaplab_picture::Language;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::copy::Copyable;
use super::export::{self, Export, Format};
use super::{TabProps, snippets};
use crate::browser::files::ObjectUrl;
use crate::player::state;

pub enum Work {
    /// With the share that is done, once that is known.
    Going(Option<f32>),
    Done {
        url: ObjectUrl,
        note: Option<Message>,
    },
    Failed(Message),
}

impl From<Result<Export, Message>> for Work {
    fn from(result: Result<Export, Message>) -> Work {
        match result.map(|export| (ObjectUrl::of(&export.blob), export.note)) {
            Ok((Ok(url), note)) => Work::Done { url, note },
            Ok((Err(_), _)) => Work::Failed(Message::new("share.barred")),
            Err(why) => Work::Failed(why),
        }
    }
}

#[component]
pub fn Picture(TabProps { shared }: &TabProps) -> Html {
    let language = shared.language;
    let (format, panels) = (use_state_eq(|| Format::Png), use_state_eq(|| Panel::USUAL.to_vec()));
    let work = use_state(|| Work::Going(None));
    let report = work.setter();
    use_effect_with((shared.clone(), *format, (*panels).clone()), |choice| {
        let (shared, format, panels) = choice.clone();
        report.set(Work::Going(None));
        let (task, handle) = abortable(async move {
            let progress = |share| report.set(Work::Going(Some(share)));
            report.set(export::make(&shared, format, panels, progress).await.into());
        });
        spawn_local(async { _ = task.await });
        move || handle.abort()
    });

    let format_button = |one: Format| {
        let key = ["share.png", "share.svg", "share.gif", "share.print"][one as usize];
        let choose = format.setter();
        toggle(language.word(key), one == *format, Callback::from(move |_| choose.set(one)))
    };
    let panel_button = |one: Panel| {
        let is_kept = |panel: &Panel| panels.contains(panel) != (*panel == one);
        let (next, choose) =
            (Vec::from_iter(Panel::ALL.into_iter().filter(is_kept)), panels.setter());
        let onclick = Callback::from(move |_| {
            if !next.is_empty() {
                choose.set(next.clone());
            }
        });
        toggle(language.word(panel_key(one)), panels.contains(&one), onclick)
    };
    let notes = ["share.png_where", "share.svg_where", "share.gif_where", "share.print_where"];
    let markdown = snippets::linked_picture(format.file(), &shared.title(), &shared.address);
    html! {
        <>
            <div class="share-choices" role="group" aria-label={language.word("share.format")}>
                { for Format::ALL.map(format_button) }
            </div>
            <p>{ language.word(notes[*format as usize]) }</p>
            <div class="share-choices views" role="group" aria-label={language.word("share.views")}>
                { for Panel::ALL.map(panel_button) }
            </div>
            { preview(&work, format.file(), language.word("share.preview"), language) }
            <Copyable label="share.picture_code" text={markdown} rows=2 {language} />
        </>
    }
}

/// The picture and the link that saves it as `file`, or else why there is none yet.
pub fn preview(work: &Work, file: &'static str, alternative: String, language: Language) -> Html {
    let (content, remark) = match work {
        Work::Going(share) => {
            let percent = share.map(|share| ((share * 100.0) as u32).to_string());
            let label = language.word("share.drawing");
            (html! { <progress max="100" value={percent} aria-label={label} /> }, None)
        }
        Work::Done { url, note } => {
            let remark = note.as_ref().map(|note| language.text(note));
            (html! { <img src={url.to_string()} alt={alternative} /> }, remark)
        }
        Work::Failed(why) => (html! { <p role="alert">{ language.text(why) }</p> }, None),
    };
    let save = language.text(&Message::new("share.save").with("file", file));
    html! {
        <div class="share-result">
            <div class="share-preview">{ content }</div>
            <p class="muted">{ remark }</p>
            if let Work::Done { url, .. } = work {
                <a class="button primary" href={url.to_string()} download={file}>{ save }</a>
            } else {
                <button type="button" class="primary" disabled=true>{ save }</button>
            }
        </div>
    }
}

fn toggle(label: String, is_on: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" aria-pressed={state(is_on)} {onclick}>{ label }</button> }
}

fn panel_key(panel: Panel) -> &'static str {
    match panel {
        Panel::Graph => "share.view_graph",
        Panel::Strip => "share.view_strip",
        Panel::Sentence => "share.view_sentence",
        Panel::Log => "share.view_log",
        Panel::Chart => "share.view_chart",
    }
}
