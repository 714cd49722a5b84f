//! The scene's text: a plain text area, whose letters are invisible, over a coloured copy of them.

use std::rc::Rc;

use heaplab_picture::Language;
use heaplab_scene::highlight::{Style, highlight};
use heaplab_timeline::Goal;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::findings;
use crate::browser::data_of;
use crate::lab::{Action, Finding, Move};
use crate::player::{Dispatch, relay};

/// A longer text is shown without colours, which would make typing slow.
const MOST_COLOURED: usize = 40_000;

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub text: Rc<str>,
    /// The line of the step shown.
    pub current: u32,
    pub findings: Vec<Finding>,
    #[prop_or_default]
    pub readonly: bool,
    pub language: Language,
    pub dispatch: Dispatch,
}

#[component]
pub fn Editor(props: &EditorProps) -> Html {
    let editor = use_node_ref();
    use_effect_with((props.current, editor.clone()), |(_, editor)| {
        let _ = reveal_current(editor);
    });
    let oninput = relay(&props.dispatch, |event: InputEvent| {
        let area: HtmlTextAreaElement = event.target_dyn_into()?;
        let (text, caret) = (area.value(), area.selection_start().ok()??);
        let above = text.encode_utf16().take(caret as usize).filter(|&unit| unit == 10).count();
        Some(Action::Type(text, above as u32 + 1))
    });
    let onclick = relay(&props.dispatch, |event: MouseEvent| {
        Some(Action::Go(Move::To(Goal::after(data_of(&event, "data-line")?.parse().ok()?))))
    });
    let line = |(number, text): (u32, &str)| {
        let finding = props.findings.iter().find(|finding| finding.problem.span.line == number);
        let is_current = number == props.current;
        html! { <Line {number} text={text.to_owned()} {is_current} finding={finding.cloned()} /> }
    };
    let is_coloured = props.text.len() <= MOST_COLOURED;
    html! {
        <div class={classes!("editor", is_coloured.then_some("coloured"))} ref={editor}>
            <div class="sheet">
                <div aria-hidden="true" {onclick}>
                    if is_coloured { { for (1..).zip(props.text.split('\n')).map(line) } }
                </div>
                <textarea
                    value={AttrValue::from(props.text.clone())}
                    aria-label={props.language.word("scene.text")}
                    placeholder="local list = new List 256k"
                    readonly={props.readonly}
                    spellcheck="false"
                    autocapitalize="off"
                    autocomplete="off"
                    autocorrect="off"
                    {oninput}
                />
            </div>
        </div>
    }
}

/// Unless the reader is typing, and so is looking at the caret.
fn reveal_current(editor: &NodeRef) -> Option<()> {
    let editor =
        editor.cast::<Element>().filter(|editor| editor.matches(":focus-within") == Ok(false))?;
    // Not `scrollIntoView`, which would also scroll the article around an embed.
    let line: HtmlElement = editor.query_selector(".current").ok()??.unchecked_into();
    let (top, spare) = (line.offset_top(), editor.client_height() - line.offset_height());
    editor.set_scroll_top(editor.scroll_top().max(top - spare).min(top));
    Some(())
}

#[derive(PartialEq, Properties)]
struct LineProps {
    number: u32,
    text: String,
    is_current: bool,
    finding: Option<Finding>,
}

#[component]
fn Line(props: &LineProps) -> Html {
    let (text, finding) = (props.text.as_str(), props.finding.as_ref());
    let byte =
        |column: u32| text.char_indices().nth(column as usize - 1).map_or(text.len(), |(at, _)| at);
    let flawed = finding.map_or(0..0, |finding| {
        let span = finding.problem.span;
        byte(span.column.max(1))..byte(span.column.max(1) + span.length)
    });
    let styles = highlight(text);
    let ranges = styles.iter().map(|(range, _)| range).chain([&flawed]);
    let mut cuts: Vec<usize> =
        ranges.flat_map(|range| [range.start, range.end]).chain([0, text.len()]).collect();
    cuts.sort_unstable();
    cuts.dedup();
    let run = |ends: &[usize]| {
        let style =
            styles.iter().find(|(range, _)| range.contains(&ends[0])).map(
                |(_, style)| match style {
                    Style::Keyword => "keyword",
                    Style::Number => "number",
                    Style::Caption => "caption",
                    Style::Comment => "comment",
                },
            );
        let class = classes!(style, flawed.contains(&ends[0]).then_some("flawed"));
        html! { <span {class}>{ &text[ends[0]..ends[1]] }</span> }
    };
    let severity = finding.map(|finding| findings::class(finding.severity));
    html! {
        <div class={classes!("line", props.is_current.then_some("current"), severity)} data-line={props.number.to_string()}>
            { for cuts.windows(2).map(run) }
        </div>
    }
}
