//! The heap strip.

use heaplab_picture::geometry::point;
use heaplab_picture::strip::{BlockBox, HEIGHT, SpaceBox, StripPicture};
use heaplab_timeline::moment::NodeKey;
use yew::prelude::*;

use super::{Dispatch, px, reach_class, relay, translate};
use crate::browser::data_of;
use crate::lab::{Action, Drawing, Presence, Shown};

pub fn view(drawing: Option<&Drawing>, selected: Option<&NodeKey>, dispatch: &Dispatch) -> Html {
    let Some(drawing) = drawing else { return html! { <div class="box strip" /> } };
    let StripPicture { spaces, roles, trail, tag, dirty_cards, dirty_note, .. } = &drawing.strip;
    let selected = selected.and_then(NodeKey::name);
    let block = |shown: &Shown<BlockBox>| {
        let is_selected = selected.is_some() && shown.part.name.as_ref() == selected;
        html! { <Block key={shown.key.clone()} shown={shown.clone()} {is_selected} /> }
    };
    let onclick = relay(dispatch, |event: MouseEvent| {
        Some(Action::Select(Some(NodeKey::Object(data_of(&event, "data-name")?.into()))))
    });
    let descriptions = spaces.iter().map(|space| space.description.clone());
    let label: Vec<_> =
        [drawing.view.language.word("strip")].into_iter().chain(descriptions).collect();
    let floor = px(spaces.last().map_or(0.0, |old| old.frame.bottom()) - 2.0);
    let view_box = format!("0 0 {} {}", px(drawing.view.width), px(HEIGHT));
    html! {
        <div class="box strip">
            <svg viewBox={view_box} role="img" aria-label={label.join(" ")} {onclick}>
                <g key={drawing.edition}>
                    <g>{ for spaces.iter().map(space) }</g>
                    <g>
                        for (word, at) in roles {
                            <text class="role moves" transform={translate(*at)}>{ word }</text>
                        }
                    </g>
                    <g>{ for drawing.blocks.iter().map(block) }</g>
                    <g class="dirty">
                        for x in dirty_cards {
                            <rect x={px(*x)} y={floor.clone()} width="5" height="7" />
                        }
                        if let Some((note, end)) = dirty_note {
                            <g transform={translate(*end)}>
                                <text x="-9">{ note }</text><rect x="-5" y="-8" width="5" height="7" />
                            </g>
                        }
                    </g>
                    <g>
                        <g key={drawing.step.index} class="flight">
                            if let Some(trail) = trail { <path d={trail.to_string()} /> }
                            if let Some((name, at)) = tag {
                                <text x={px(at.x)} y={px(at.y)}>{ name }</text>
                            }
                        </g>
                    </g>
                </g>
            </svg>
        </div>
    }
}

fn space(space: &SpaceBox) -> Html {
    let frame = space.frame;
    let class = classes!("space", "moves", space.is_to_space.then_some("to"));
    let (width, height) = (px(frame.width), px(frame.height));
    let top = translate(point(space.used_width + 2.0, frame.bottom()));
    html! {
        <g {class} transform={translate(point(frame.x, 0.0))}>
            <text class="title" y={px(SpaceBox::TITLE_LINE)}>{ &space.title }</text>
            <rect class="room moves" y={px(frame.y)} {width} {height} rx="5" />
            <rect
                class="used moves"
                x="2"
                y={px(frame.y + 3.0)}
                width={px(space.used_width)}
                height={px(frame.height - 6.0)}
            />
            <path class="top moves" d="M0 0l4 6h-8z" transform={top} />
            <text class="usage" y={px(frame.bottom() + 18.0)}>{ &space.usage }</text>
        </g>
    }
}

#[derive(PartialEq, Properties)]
struct BlockProps {
    shown: Shown<BlockBox>,
    is_selected: bool,
}

#[component]
fn Block(props: &BlockProps) -> Html {
    let (block, presence) = (&*props.shown.part, props.shown.presence);
    // Two flights in a row need two animations, or the second would not start.
    let flight = ["flies", "flies-too", "flies-too", "flies"][block.space as usize];
    let class = classes!(
        "block",
        "moves",
        reach_class(block.verdict),
        block.name.is_none().then_some("nameless"),
        (block.in_focus || props.is_selected).then_some("focus"),
        (presence == Presence::Flying).then_some(flight),
        (presence == Presence::Leaving).then_some("leaving"),
    );
    let (frame, name) = (block.frame, block.name.clone().map(AttrValue::from));
    let baseline = point(frame.width / 2.0, frame.height / 2.0 + 4.0);
    html! {
        <g {class} transform={translate(frame.corner())} data-name={name}>
            <g>
                <rect class="moves" width={px(frame.width)} height={px(frame.height)} rx="2" />
                if let Some(label) = &block.label {
                    <text class="moves" transform={translate(baseline)}>{ label }</text>
                }
            </g>
        </g>
    }
}
