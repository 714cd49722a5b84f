//! Mistakes, false claims and remarks, in words.

use heaplab_heap::message::Message;
use heaplab_picture::Language;
use yew::prelude::*;

use crate::lab::{Finding, Severity};
use crate::player::{Dispatch, prose};

pub fn list(findings: &[Finding], language: Language, dispatch: &Dispatch) -> Html {
    let item = |finding: &Finding| {
        html! { <li class={class(finding.severity)}>{ words(finding, language, dispatch) }</li> }
    };
    html! {
        <ul class="findings" aria-live="polite" tabindex={(!findings.is_empty()).then_some("0")}>
            { for findings.iter().map(item) }
        </ul>
    }
}

/// The gravest finding, for while the text is out of sight. A remark can wait until it is shown.
pub fn banner(
    findings: &[Finding],
    language: Language,
    dispatch: &Dispatch,
    show_text: Option<Callback<MouseEvent>>,
) -> Html {
    html! {
        if let Some(finding) = findings.first().filter(|first| first.severity != Severity::Remark) {
            <div class={classes!("banner", class(finding.severity))}>
                <p role="alert">{ words(finding, language, dispatch) }</p>
                if let Some(onclick) = show_text {
                    <button type="button" {onclick}>{ language.word("finding.show") }</button>
                }
            </div>
        }
    }
}

fn words(Finding { problem, .. }: &Finding, language: Language, dispatch: &Dispatch) -> Html {
    let say = |message: &Message| prose::message(message, language, dispatch);
    let place = Message::new("finding.place").with("line", problem.span.line);
    html! {
        <>
            <b>{ say(&place.with("column", problem.span.column)) }</b>
            { say(&problem.message) }{ " " }{ problem.suggestion.as_ref().map(say) }
        </>
    }
}

pub fn class(severity: Severity) -> &'static str {
    ["mistake", "false-claim", "remark"][severity as usize]
}
