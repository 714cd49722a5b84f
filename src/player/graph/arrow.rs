//! An arrow. Its line lies below the cards, and its button above them.

use heaplab_picture::geometry::{Point, Rect, point};
use heaplab_picture::graph::Arrow;
use yew::prelude::*;

use super::{hit_area, rect, target};
use crate::lab::{Presence, Shown};
use crate::player::{reach_class, state, translate};

#[derive(PartialEq, Properties)]
pub struct ArrowProps {
    pub shown: Shown<Arrow>,
    pub target_size: f32,
    pub is_open: bool,
}

impl ArrowProps {
    fn classes(&self) -> Classes {
        let arrow = &*self.shown.part;
        classes!(
            "arrow",
            reach_class(Some(arrow.reach())),
            arrow.strength.map(|_| "indirect"),
            arrow.is_cleared.then_some("cleared"),
            (arrow.in_focus || self.is_open).then_some("focus"),
            (self.shown.presence == Presence::Leaving).then_some("leaving"),
        )
    }
}

#[component]
pub fn ArrowLine(props: &ArrowProps) -> Html {
    let arrow = &*props.shown.part;
    let path = AttrValue::from(arrow.curve.to_string());
    html! {
        <g class={props.classes()} data-target={target::arrow_id(&props.shown.key)}>
            <path class="grip" d={path.clone()} />
            if arrow.in_focus { <path class="pulse moves" d={path.clone()} pathLength="1" /> }
            <path class="line moves" d={path} />
            <path class="head moves" d={arrow.head()} />
        </g>
    }
}

#[component]
pub fn ArrowButton(props: &ArrowProps) -> Html {
    let (arrow, size) = (&*props.shown.part, props.target_size);
    let (frame, is_leaving) = (arrow.button, props.shown.presence == Presence::Leaving);
    let caption = |(text, at): &(String, Point)| {
        let at = *at - frame.center() + point(0.0, 4.0);
        html! { <text class="caption moves" transform={translate(at)}>{ text }</text> }
    };
    html! {
        <g
            class={classes!(props.classes(), "moves")}
            transform={translate(frame.center())}
            aria-hidden={is_leaving.then_some("true")}
        >
            <g aria-hidden="true">{ for arrow.captions.iter().map(caption) }</g>
            <g
                class="knob"
                data-target={target::arrow_id(&props.shown.key)}
                role="button"
                tabindex={(!is_leaving).then_some("0")}
                aria-label={arrow.description.clone()}
                aria-expanded={state(props.is_open)}
            >
                { hit_area(frame.width.max(size), size) }
                if arrow.is_pointed_at { <circle class="halo" r="12" /> }
                { rect("pill", Rect::around(Point::default(), frame.width, frame.height), "9") }
                if let Some(word) = &arrow.word {
                    <text y="4">{ word }</text>
                } else {
                    <path class="glyph" d="M-2.5 -1L0 1.5L2.5 -1" />
                }
            </g>
        </g>
    }
}
