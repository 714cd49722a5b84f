//! The panel at the right: the inspector, the queues, the log and the chart.

use yew::prelude::*;

use super::inspector::Inspector;
use super::log::GcLog;
use super::{Command, Page, Panel, chart};
use crate::player::queues::Queues;
use crate::player::{icon, send};

impl Page {
    pub(super) fn details(&self) -> Html {
        let (lab, language, dispatch) = (self.lab(), self.language(), &self.dispatch);
        let section = |key, content: Html| {
            html! { <section class="box"><h2>{ language.word(key) }</h2>{ content }</section> }
        };
        let log = lab.moment().map(|moment| {
            let (config, pauses) = (moment.config().clone(), moment.pauses.clone());
            html! { <GcLog {config} {pauses} earlier={moment.earlier_pauses} {language} /> }
        });
        let close = send(&self.commands, Command::Show(Panel::Details, false));
        html! {
            <aside class="panel details" aria-label={language.word("details")}>
                <div class="closer">{ icon::button(icon::CLOSE, language.word("close"), close) }</div>
                <Inspector
                    selected={lab.selected().cloned()}
                    subject={lab.subject().cloned()}
                    {language}
                    {dispatch}
                />
                { section("queues", html! { <Queues moment={lab.moment().cloned()} {language} {dispatch} /> }) }
                { section("log", log.unwrap_or_default()) }
                { section("chart", chart::view(lab)) }
            </aside>
        }
    }
}
