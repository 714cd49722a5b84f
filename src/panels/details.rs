//! The inspector, the queues, the log and the chart, each in a box.

use yew::prelude::*;

use super::chart;
use super::inspector::Inspector;
use super::log::GcLog;
use crate::lab::Lab;
use crate::player::{Dispatch, queues};

/// Those whose names `shows` accepts.
pub fn view(lab: &Lab, dispatch: &Dispatch, shows: impl Fn(&str) -> bool) -> Html {
    let language = lab.view().language;
    let section = |name, content: Html| {
        html! { <section class="box"><h2>{ language.word(name) }</h2>{ content }</section> }
    };
    let Some(moment) = lab.moment() else { return html! {} };
    let log = || {
        let (config, pauses) = (moment.config().clone(), moment.pauses.clone());
        html! { <GcLog {config} {pauses} earlier={moment.earlier_pauses} {language} /> }
    };
    let (selected, subject) = (lab.selected().cloned(), lab.subject().cloned());
    html! {
        <>
            if shows("inspector") { <Inspector {selected} {subject} {language} {dispatch} /> }
            if shows("queues") { { section("queues", queues::list(moment, language, dispatch)) } }
            if shows("log") { { section("log", log()) } }
            if shows("chart") { { section("chart", chart::view(lab)) } }
        </>
    }
}
