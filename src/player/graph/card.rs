//! An object's card, and the handle from which its arrows are drawn.

use heaplab_heap::message::Message;
use heaplab_picture::Language;
use heaplab_picture::geometry::{Point, Rect, point};
use heaplab_picture::graph::Card;
use yew::prelude::*;

use super::{hit_area, rect, target};
use crate::lab::{Presence, Shown};
use crate::player::{icon, px, reach_class, translate};

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub shown: Shown<Card>,
    pub language: Language,
    pub target_size: f32,
    pub is_selected: bool,
    /// A new arrow is being drawn from it.
    pub is_source: bool,
}

#[component]
pub fn CardView(props: &CardProps) -> Html {
    let (card, key) = (&*props.shown.part, &props.shown.key);
    let is_leaving = props.shown.presence == Presence::Leaving;
    let class = classes!(
        "card",
        "moves",
        reach_class(card.verdict),
        card.in_focus.then_some("focus"),
        props.is_selected.then_some("selected"),
        is_leaving.then_some("leaving"),
    );
    let tabindex = (!is_leaving).then_some("0");
    let handle = card.key.name().map(|name| {
        let label = Message::new("graph.arrow_from").with("from", name);
        html! {
            <g
                class={classes!("handle", props.is_source.then_some("active"))}
                transform={translate(point(card.frame.width, card.frame.height))}
                data-target={target::handle_id(key)}
                role="button"
                {tabindex}
                aria-label={props.language.text(&label)}
            >
                { hit_area(props.target_size, props.target_size) }
                { badge(icon::ARROW) }
            </g>
        }
    });
    html! {
        <g {class} transform={translate(card.frame.corner())} aria-hidden={is_leaving.then_some("true")}>
            <g
                class="face"
                data-target={target::card_id(key)}
                role="button"
                {tabindex}
                aria-label={card.description.clone()}
            >
                { face(card) }
            </g>
            { handle }
        </g>
    }
}

/// From the card's own corner.
fn face(card: &Card) -> Html {
    let Rect { width, height, .. } = card.frame;
    let body = Rect::at(Point::default(), width, height);
    let (left, title_line) = (px(Card::PADDING), card.title_line());
    let mark = format!("{} scale(.85)", translate(card.mark_corner()));
    let tag = card.tag.as_ref().map(|(text, frame)| {
        let class = classes!("tag", card.in_f_queue.then_some("waiting"));
        html! {
            <g {class} transform={translate(frame.center() - card.frame.corner())}>
                { rect("pill", Rect::around(Point::default(), frame.width, frame.height), "8") }
                <text y="4">{ text }</text>
            </g>
        }
    });
    html! {
        <>
            { rect("ring", body.grown(4.0), "11") }
            if card.key.name().is_none() { { rect("body", Rect { x: 4.0, y: 4.0, ..body }, "8") } }
            { rect("body", body, "8") }
            <text class="title" x={left.clone()} y={px(title_line)} font-size={px(card.title_size)}>
                { &card.title }
            </text>
            <path class="glyph" d={icon::mark(card.verdict)} transform={mark} />
            if let Some(word) = &card.verdict_word {
                <text class="verdict" x={px(width - 21.0)} y={px(title_line - 0.5)}>{ word }</text>
            }
            for (index, line) in card.details.iter().enumerate() {
                <text class="detail" x={left.clone()} y={px(card.detail_line(index))}>{ line }</text>
            }
            { tag }
            if card.is_reached { <g class="reached">{ badge(icon::FLAG) }</g> }
        </>
    }
}

fn badge(path: &'static str) -> Html {
    html! { <><circle r="8" /><path class="glyph" d={path} transform="translate(-6 -6) scale(.75)" /></> }
}
