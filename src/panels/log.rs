//! The GC log so far. A line explains its fields when it is selected.

use std::rc::Rc;

use heaplab_heap::config::Config;
use heaplab_heap::log::{Line, Log};
use heaplab_heap::message::Message;
use heaplab_heap::report::Pause;
use heaplab_picture::{Language, words};
use web_sys::Element;
use yew::prelude::*;

use crate::player::state;

const PAUSES_SHOWN: usize = 40;

#[derive(PartialEq, Properties)]
pub struct GcLogProps {
    pub config: Config,
    pub pauses: Vec<Rc<Pause>>,
    /// How many came before those.
    pub earlier: usize,
    pub language: Language,
}

#[component]
pub fn GcLog(props: &GcLogProps) -> Html {
    let language = props.language;
    let selected = use_state(String::new);
    let list = use_node_ref();
    use_effect_with((props.earlier + props.pauses.len(), list.clone()), |(_, list)| {
        list.cast::<Element>().iter().for_each(|list| list.set_scroll_top(list.scroll_height()));
    });

    let mut log = Log::new(&props.config);
    let shown = &props.pauses[props.pauses.len().saturating_sub(PAUSES_SHOWN)..];
    let omitted = props.earlier + props.pauses.len() - shown.len();
    let mut lines = if omitted == 0 { log.opening() } else { Vec::new() };
    lines.extend(shown.iter().flat_map(|pause| log.pause(pause)));

    let entry = |line: &Line| {
        let text = line.to_string();
        let is_open = text == *selected;
        let (selected, next) =
            (selected.clone(), if is_open { String::new() } else { text.clone() });
        html! {
            if !text.is_empty() {
                <button type="button" aria-expanded={state(is_open)} onclick={move |_| selected.set(next.clone())}>{ text }</button>
                if is_open { { meanings(line, language) } }
            }
        }
    };
    let omission = Message::new("log.omitted").with("count", words::count(omitted as u64));
    let hint = if props.pauses.is_empty() { "log.empty" } else { "log.hint" };
    html! {
        <>
            <div class="log" ref={list}>
                if omitted > 0 { <p class="muted">{ language.text(&omission) }</p> }
                { for lines.iter().map(entry) }
            </div>
            <p class="muted">{ language.word(hint) }</p>
        </>
    }
}

fn meanings(line: &Line, language: Language) -> Html {
    let fields =
        line.spans.iter().filter_map(|span| Some((span.text.trim(), span.meaning.as_ref()?)));
    html! {
        <dl>for (text, meaning) in fields { <dt>{ text }</dt><dd>{ language.text(meaning) }</dd> }</dl>
    }
}
