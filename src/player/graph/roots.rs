//! The panel of GC roots. A root, or a group's plus, is where a new arrow starts.

use std::rc::Rc;

use heaplab_heap::message::Message;
use heaplab_picture::Language;
use heaplab_picture::geometry::{Rect, point};
use heaplab_picture::graph::{GroupBox, RootBox, RootPanel};
use yew::prelude::*;

use super::{rect, target};
use crate::player::{icon, px, translate};

#[derive(PartialEq, Properties)]
pub struct RootsProps {
    pub panel: Rc<RootPanel>,
    pub language: Language,
    pub target_size: f32,
    /// The target from which a new arrow is being drawn.
    pub source: Option<String>,
}

#[component]
pub fn Roots(props: &RootsProps) -> Html {
    html! {
        <g class="roots">
            { rect("backdrop moves", props.panel.frame, "8") }
            <text class="title" x="7" y="17">{ props.language.word("graph.roots") }</text>
            <g>{ for props.panel.groups.iter().map(|one| group(one, props)) }</g>
        </g>
    }
}

fn group(group: &GroupBox, props: &RootsProps) -> Html {
    let id = target::group_id(group);
    let is_source = props.source.as_ref() == Some(&id);
    let label = Message::new("graph.new_root").with("kind", group.kind.keyword());
    let local = |frame: Rect| Rect { y: frame.y - group.frame.y, ..frame };
    let plus = translate(local(group.adder).center() - point(8.0, 8.0));
    html! {
        <g key={group.key.clone()} class="group moves" transform={translate(group.frame.corner())}>
            <text class="heading" x="7" y="14">{ &group.heading }</text>
            if group.in_scope {
                <g
                    class={classes!("adder", is_source.then_some("active"))}
                    data-target={id}
                    role="button"
                    tabindex="0"
                    aria-label={props.language.text(&label)}
                >
                    // The whole group, so that a finger can hit it.
                    { rect("hit", local(group.frame), "5") }
                    if let Some(frame) = group.placeholder {
                        { slot(local(frame), &props.language.word("graph.add")) }
                    } else {
                        <path class="glyph" d={icon::PLUS} transform={plus} />
                    }
                </g>
            }
            { for group.rows.iter().map(|row| root(row, local(row.frame), group, props)) }
        </g>
    }
}

fn root(root: &RootBox, frame: Rect, group: &GroupBox, props: &RootsProps) -> Html {
    let (corner, frame) = (frame.corner(), Rect { x: 0.0, y: 0.0, ..frame });
    let id = target::root_id(group, root).filter(|_| group.in_scope);
    let class = classes!(
        "root",
        "moves",
        root.is_null.then_some("null"),
        root.in_focus.then_some("focus"),
        (id.is_some() && id == props.source).then_some("active"),
    );
    let label = root.name.as_ref().filter(|_| id.is_some()).map(|name| {
        let place = format!("{} {name}", group.kind.keyword());
        props.language.text(&Message::new("graph.arrow_from").with("from", place))
    });
    html! {
        <g
            {class}
            transform={translate(corner)}
            role={id.as_ref().map(|_| "button")}
            tabindex={id.as_ref().map(|_| "0")}
            aria-label={label}
            data-target={id}
        >
            { rect("hit", Rect::around(frame.center(), frame.width, props.target_size), "5") }
            { slot(frame, &root.text) }
        </g>
    }
}

fn slot(frame: Rect, text: &str) -> Html {
    let (x, y) = (px(frame.x + 7.0), px(frame.center().y + 4.0));
    html! { <>{ rect("slot", frame, "5") }<text {x} {y}>{ text }</text></> }
}
