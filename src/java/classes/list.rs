//! A list of any length, of which only the lines in view are drawn.

use heaplab_listing::Focus;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::{SizeWatcher, data_of};
use crate::java::Command;
use crate::java::explorer::{Pane, Step};
use crate::player::{relay, send};

/// In CSS pixels, as `java.css` has it.
pub const LINE_HEIGHT: i32 = 22;
/// Lines drawn beyond each edge, so that scrolling shows no gap.
const SPARE: i32 = 10;

#[derive(PartialEq, Properties)]
pub struct ListProps {
    pub id: &'static str,
    pub pane: Pane,
    pub label: String,
    /// When this changes, the list starts from its top.
    pub subject: Option<String>,
    pub count: usize,
    /// The first line that is lit.
    pub active: Option<usize>,
    /// Whenever this changes to some number, the list scrolls to the active line.
    pub reveal: Option<u32>,
    /// Draws a line, and gives it this id.
    pub draw: Callback<(usize, String), Html>,
    pub commands: Callback<Command>,
}

#[component]
pub fn List(props: &ListProps) -> Html {
    let &ListProps { id, pane, count, active, reveal, ref commands, .. } = props;
    // The first line in view, and how many fit.
    let (list, window) = (use_node_ref(), use_state_eq(|| (0, 0)));
    let measure = use_callback((list.clone(), window.setter()), |(), (list, window)| {
        if let Some(list) = list.cast::<Element>() {
            window.set((list.scroll_top() / LINE_HEIGHT, list.client_height() / LINE_HEIGHT));
        }
    });
    use_effect_with((list.clone(), measure.clone()), |(list, measure)| {
        let watcher = list.cast().and_then(|list| SizeWatcher::new(&list, measure.clone()));
        move || drop(watcher)
    });
    use_effect_with((list.clone(), props.subject.clone()), |(list, _)| {
        list.cast::<Element>().inspect(|list| list.set_scroll_top(0));
    });
    // A pane that was hidden could not scroll, so it tries again when it gets a height.
    let (top, height) = *window;
    let measure_now = measure.clone();
    use_effect_with((list.clone(), reveal, height == 0), move |(list, ..)| {
        if let Some((list, line)) = list.cast::<Element>().zip(reveal.and(active)) {
            scroll_to(&list, line as i32);
        }
        measure_now.emit(());
    });

    let focus_of = move |event: &MouseEvent| {
        let at = data_of(event, "data-at")?.parse().ok()?;
        Some(if pane == Pane::Bytes { Focus::Byte(at) } else { Focus::Row(at) })
    };
    let onkeydown = relay(commands, move |event: KeyboardEvent| {
        let step = step_of(&event, height as isize)?;
        event.prevent_default();
        Some(Command::Step(pane, step))
    });
    let [start, end] =
        [top - SPARE, top + height + SPARE].map(|line| (line.max(0) as usize).min(count));
    let id_of = |line| format!("{id}-{line}");
    // An SVG's height is an attribute. A strict CSP would void a `style`.
    let spacer = |lines: usize| html! { <svg aria-hidden="true" width="1" height={(lines * LINE_HEIGHT as usize).to_string()} /> };
    html! {
        <div
            class="list"
            ref={list}
            role={if count > 0 { "listbox" } else { "group" }}
            tabindex="0"
            aria-label={props.label.clone()}
            aria-activedescendant={active.filter(|line| (start..end).contains(line)).map(id_of)}
            onscroll={measure.reform(drop)}
            onmousemove={relay(commands, move |event| Some(Command::Hover(pane, Some(focus_of(&event)?))))}
            onmouseleave={send(commands, Command::Hover(pane, None))}
            onclick={relay(commands, move |event| Some(Command::Pin(pane, focus_of(&event)?)))}
            {onkeydown}
        >
            { spacer(start) }
            <div role="presentation">{ for (start..end).map(|line| props.draw.emit((line, id_of(line)))) }</div>
            { spacer(count - end) }
        </div>
    }
}

/// A line just past an edge comes in at that edge. One from afar lands near the top, with room for
/// the lit lines that follow it.
fn scroll_to(list: &Element, line: i32) {
    let (top, now, height) = (line * LINE_HEIGHT, list.scroll_top(), list.client_height());
    let margin = (2 * LINE_HEIGHT).min(height / 4);
    let nearest = now.max(top + LINE_HEIGHT + margin - height).min(top - margin);
    list.set_scroll_top(if (nearest - now).abs() <= 2 * LINE_HEIGHT {
        nearest
    } else {
        top - margin
    });
}

fn step_of(event: &KeyboardEvent, page: isize) -> Option<Step> {
    Some(match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
        "ArrowUp" => Step::Lines(-1),
        "ArrowDown" => Step::Lines(1),
        "PageUp" => Step::Lines(-page),
        "PageDown" => Step::Lines(page),
        "Home" => Step::Lines(-isize::MAX),
        "End" => Step::Lines(isize::MAX),
        "ArrowLeft" => Step::Item { is_forward: false },
        "ArrowRight" => Step::Item { is_forward: true },
        _ => return None,
    })
}
