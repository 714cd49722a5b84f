//! What can be done to an arrow.

use heaplab_heap::objects::Strength;
use heaplab_picture::geometry::{Point, point};
use heaplab_picture::graph::Arrow;
use heaplab_picture::{Language, words};
use heaplab_scene::edit::Gesture;
use heaplab_timeline::reachability::Reach;
use yew::prelude::*;

use crate::player::{icon, px, reach_class, send, state};

const STRENGTHS: [Option<Strength>; 4] =
    [None, Some(Strength::Soft), Some(Strength::Weak), Some(Strength::Phantom)];
/// With room for its shadow.
const SIZE: Point = point(330.0, 152.0);
const XHTML: &str = "http://www.w3.org/1999/xhtml";

/// Opens below `at`, or above it where the screen ends. A `foreignObject` places it by attributes,
/// since a strict CSP voids a `style` attribute.
pub fn view(
    arrow: &Arrow,
    at: Point,
    screen: Point,
    language: Language,
    menu: &NodeRef,
    choose: &Callback<Gesture>,
) -> Html {
    let is_above = at.y + 8.0 + SIZE.y > screen.y && at.y > screen.y / 2.0;
    let y = if is_above { at.y - 8.0 - SIZE.y } else { (at.y + 8.0).min(screen.y - SIZE.y) };
    let x = (at.x - SIZE.x / 2.0).min(screen.x - SIZE.x);
    let strength = |strength: Option<Strength>| {
        html! {
            <button
                type="button"
                class={reach_class(Some(Reach::through(strength)))}
                aria-pressed={state(strength == arrow.strength)}
                onclick={send(choose, Gesture::SetStrength(arrow.slot, strength))}
            >
                { language.text(&words::strength(strength)) }
            </button>
        }
    };
    html! {
        <foreignObject x={px(x.max(0.0))} y={px(y.max(0.0))} width={px(SIZE.x)} height={px(SIZE.y)}>
            <div xmlns={XHTML} class={classes!("arrow-menu", is_above.then_some("above"))}>
                <div role="dialog" aria-label={arrow.description.clone()} ref={menu} tabindex="-1">
                    <code>{ arrow.place.as_ref().map(ToString::to_string) }</code>
                    <div>{ for STRENGTHS.map(strength) }</div>
                    <div>
                        <button
                            type="button"
                            disabled={arrow.strength.is_none()}
                            aria-pressed={state(arrow.has_queue)}
                            onclick={send(choose, Gesture::SetQueue(arrow.slot, !arrow.has_queue))}
                        >
                            { language.word("arrow.with_queue") }
                        </button>
                        <button type="button" class="danger" onclick={send(choose, Gesture::Cut(arrow.slot))}>
                            { icon::draw(icon::CUT) }{ language.word("arrow.cut") }
                        </button>
                    </div>
                </div>
            </div>
        </foreignObject>
    }
}
