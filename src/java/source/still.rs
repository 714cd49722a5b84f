//! The source as coloured text, which stands in for the editor until the reader starts to write.

use std::rc::Rc;

use heaplab_listing::Focus;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::highlight::highlight;
use super::{Caret, Lighting, Place};
use crate::browser::data_of;
use crate::java::Command;
use crate::java::classes::LINE_HEIGHT;
use crate::java::compiling::Finding;
use crate::java::explorer::Pane;
use crate::player::relay;

/// A longer text goes straight to the editor, which draws only what is in view.
const MAX_BYTES: usize = 30_000;

#[derive(PartialEq, Properties)]
pub(super) struct StillProps {
    pub file: u32,
    pub text: Rc<str>,
    pub label: String,
    pub lighting: Lighting,
    pub findings: Rc<[Finding]>,
    pub commands: Callback<Command>,
}

#[component]
pub(super) fn Still(props: &StillProps) -> Html {
    let (file, commands, sheet) = (props.file, &props.commands, use_node_ref());
    let shown = props.text.floor_char_boundary(MAX_BYTES);
    let lines = use_memo(props.text.clone(), |text| coloured_lines(&text[..shown]));
    let fetch = commands.clone();
    use_effect_with(shown < props.text.len(), move |&is_long| {
        if is_long {
            fetch.emit(Command::FetchEditor);
        }
    });
    use_effect_with((props.lighting.clone(), sheet.clone()), |(lighting, sheet)| {
        if let Some((&line, sheet)) =
            lighting.lines.first().filter(|_| lighting.reveals).zip(sheet.cast::<Element>())
        {
            let top = i32::from(line) * LINE_HEIGHT;
            let (least, most) =
                (top + 2 * LINE_HEIGHT - sheet.client_height(), top - 2 * LINE_HEIGHT);
            sheet.set_scroll_top(sheet.scroll_top().max(least).min(most));
        }
    });

    let line_of = |event: &MouseEvent| data_of(event, "data-line")?.parse::<u16>().ok();
    let onmousemove = commands.reform(move |event: MouseEvent| {
        Command::Hover(Pane::Source, line_of(&event).map(Focus::Line))
    });
    // A finger's first tap only lights a line, since a keyboard would cover what it became.
    let tapped = use_mut_ref(|| None);
    let (scroller, pin) = (sheet.clone(), commands.clone());
    let onclick = relay(commands, move |event: MouseEvent| {
        let is_touch =
            event.dyn_ref::<PointerEvent>().is_some_and(|it| it.pointer_type() == "touch");
        if let Some(line) = line_of(&event) {
            pin.emit(Command::Pin(Pane::Source, Focus::Line(line)));
            if is_touch && tapped.replace(Some(line)) != Some(line) {
                return None;
            }
        }
        let sheet = scroller.cast::<Element>()?;
        let scroll = (sheet.scroll_left(), sheet.scroll_top());
        let place = Place::Point { scroll, x: event.client_x(), y: event.client_y() };
        Some(Command::Write(Caret { file, place }))
    });
    let onfocus = relay(commands, move |event: FocusEvent| {
        let is_by_key = event.target_dyn_into::<Element>()?.matches(":focus-visible").ok()?;
        is_by_key.then(|| Command::Write(Caret::start_of(file)))
    });

    let line = |(number, content): (u16, &Html)| {
        let is_lit = props.lighting.lines.contains(&number);
        let is_wrong = props
            .findings
            .iter()
            .any(|it| it.is_error && (it.file, it.line) == (file, number.into()));
        html! {
            <div class={classes!(is_lit.then_some("lit"), is_wrong.then_some("wrong"))} data-line={number.to_string()}>
                { content.clone() }
            </div>
        }
    };
    html! {
        <div
            class="still"
            ref={sheet}
            role="textbox"
            aria-multiline="true"
            aria-label={props.label.clone()}
            tabindex="0"
            {onmousemove}
            {onclick}
            {onfocus}
        >
            { for (1..).zip(lines.iter()).map(line) }
        </div>
    }
}

fn coloured_lines(text: &str) -> Vec<Html> {
    let (mut lines, mut line, mut done) = (Vec::new(), Vec::new(), 0);
    for (range, class) in highlight(text).chain([(text.len()..text.len(), "")]) {
        for (stretch, class) in
            [(&text[done..range.start], None), (&text[range.clone()], Some(class))]
        {
            for (position, run) in stretch.split('\n').enumerate() {
                if position > 0 {
                    lines.push(line.drain(..).collect());
                }
                line.push(html! { <span {class}>{ run }</span> });
            }
        }
        done = range.end;
    }
    lines.push(line.into_iter().collect());
    lines
}
