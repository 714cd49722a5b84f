//! Mistakes, false claims and remarks, in words.

use heaplab_heap::message::Message;
use yew::prelude::*;

use super::{Command, Page, Panel};
use crate::lab::{Finding, Severity};
use crate::player::{prose, send};

impl Page {
    pub(super) fn finding_list(&self, findings: &[Finding]) -> Html {
        let item = |finding: &Finding| html! { <li class={class(finding.severity)}>{ self.words(finding) }</li> };
        html! {
            <ul class="findings" aria-live="polite" tabindex={(!findings.is_empty()).then_some("0")}>
                { for findings.iter().map(item) }
            </ul>
        }
    }

    /// For when the panel is closed. A remark can wait until it is opened.
    pub(super) fn banner(&self, finding: &Finding) -> Html {
        let show = send(&self.commands, Command::Show(Panel::Scene, true));
        html! {
            if finding.severity != Severity::Remark {
                <div class={classes!("banner", class(finding.severity))}>
                    <p role="alert">{ self.words(finding) }</p>
                    if !self.preferences.presents {
                        <button type="button" onclick={show}>{ self.language().word("finding.show") }</button>
                    }
                </div>
            }
        }
    }

    fn words(&self, Finding { problem, .. }: &Finding) -> Html {
        let say = |message: &Message| prose::message(message, self.language(), &self.dispatch);
        let place = Message::new("finding.place").with("line", problem.span.line);
        html! {
            <>
                <b>{ say(&place.with("column", problem.span.column)) }</b>
                { say(&problem.message) }{ " " }{ problem.suggestion.as_ref().map(say) }
            </>
        }
    }
}

pub fn class(severity: Severity) -> &'static str {
    ["mistake", "false-claim", "remark"][severity as usize]
}
