//! The heap strip: Eden, S0, S1 and Old side by side, with their objects in address order.

use heaplab_heap::event::{Event, Fate};
use heaplab_heap::message::Message;
use heaplab_heap::space::SpaceId;
use heaplab_heap::units::Bytes;
use heaplab_timeline::Moment;
use heaplab_timeline::machine::Name;
use heaplab_timeline::moment::SpaceView;
use heaplab_timeline::reachability::Reach;
use heaplab_timeline::step::Happening;

use crate::geometry::{Curve, Point, Rect, point};
use crate::graph::is_in_focus;
use crate::text::{self, SMALL};
use crate::{View, words};

pub const HEIGHT: f32 = 108.0;
const MARGIN: f32 = 10.0;
const GAP: f32 = 8.0;
const BOX_TOP: f32 = 44.0;
const BOX_HEIGHT: f32 = 38.0;
const PADDING: f32 = 2.0;
/// However small a named object is.
const LEAST_WIDTH: f32 = 6.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StripPicture {
    pub spaces: Vec<SpaceBox>,
    /// The words "from" and "to", in that order, each with the start of its baseline.
    pub roles: Vec<(String, Point)>,
    pub blocks: Vec<BlockBox>,
    /// The way that this step's object flew.
    pub trail: Option<Curve>,
    /// The name of this step's object, and the middle of its baseline.
    pub tag: Option<(String, Point)>,
    /// The x of each dirty card, below Old.
    pub dirty_cards: Vec<f32>,
    /// What those marks are, and the end of its baseline.
    pub dirty_note: Option<(String, Point)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SpaceBox {
    pub id: SpaceId,
    pub frame: Rect,
    pub title: String,
    pub usage: String,
    /// To scale, whatever the blocks have been stretched to.
    pub used_width: f32,
    pub is_to_space: bool,
    /// For those who cannot see it.
    pub description: String,
}

impl SpaceBox {
    pub const TITLE_LINE: f32 = 19.0;
}

#[derive(Clone, Debug, PartialEq)]
pub struct BlockBox {
    /// Stays with an object as it moves.
    pub key: String,
    pub name: Option<Name>,
    pub space: SpaceId,
    pub frame: Rect,
    pub label: Option<String>,
    pub verdict: Option<Reach>,
    pub in_focus: bool,
}

impl StripPicture {
    pub fn of(moment: &Moment, view: &View) -> StripPicture {
        let mut picture = StripPicture::default();
        for (space, frame) in moment.spaces.iter().zip(frames(moment, view)) {
            picture.spaces.push(space_box(space, frame, moment, view));
            picture.blocks.extend(block_boxes(space, frame, moment, view));
            let cards = space.dirty_cards.iter().map(|&card| x_of(card, space, frame));
            picture.dirty_cards.extend(cards);
        }
        let role = |(key, space): (&str, SpaceId)| {
            let after_title = picture.spaces[space as usize].frame.x + 21.0;
            (view.language.word(key), point(after_title, SpaceBox::TITLE_LINE))
        };
        picture.roles =
            [("role.from", moment.story.from), ("role.to", moment.story.to)].map(role).into();
        let old = picture.spaces[SpaceId::Old as usize].frame;
        let note = view.language.word("strip.dirty");
        if !picture.dirty_cards.is_empty() && text::width(&note, SMALL) + 46.0 <= old.width {
            picture.dirty_note = Some((note, point(old.right(), SpaceBox::TITLE_LINE)));
        }
        picture.follow_subject(moment, view);
        picture
    }

    fn follow_subject(&mut self, moment: &Moment, view: &View) {
        let Some(name) = moment.story.subject.as_ref().and_then(|who| who.name.as_ref()) else {
            return;
        };
        let Some(block) = self.blocks.iter().find(|block| block.name.as_ref() == Some(name)) else {
            return;
        };
        let is_named = block.label.as_deref() == Some(name);
        let landing = point(block.frame.center().x, BOX_TOP - 1.0);
        let mut tag = landing - point(0.0, 8.0);
        if let Happening::Event(
            Event::Slid { object, from, from_address }
            | Event::Reached {
                object,
                fate:
                    Fate::Copied { from, from_address } | Fate::Promoted { from, from_address, .. },
                ..
            },
        ) = moment.step().happening
            // When a Reference object is copied, the subject may be its referent, which stays.
            && let Some(who) = moment.story.subject.as_ref().filter(|who| who.object == object)
        {
            let size = who.header.size().0;
            let (space, frame) = (&moment.spaces[from as usize], self.spaces[from as usize].frame);
            let takeoff = point(x_of(from_address + Bytes(size / 2), space, frame), landing.y);
            let lifted = |share| takeoff.towards(landing, share) - point(0.0, 25.0);
            self.trail = Some(Curve::cubic([takeoff, lifted(0.06), lifted(0.94), landing]));
            if is_named {
                return;
            }
            // Beyond the landing, where the trail is not.
            let side = if landing.x >= takeoff.x { 1.0 } else { -1.0 };
            tag.x += side * (text::width(name, SMALL * text::BOLD).min(120.0) / 2.0 + 8.0);
        } else if is_named {
            return;
        }
        let text = text::fit(name, SMALL * text::BOLD, 120.0);
        let half = text::width(&text, SMALL * text::BOLD) / 2.0 + 2.0;
        self.tag = Some((text, point(tag.x.min(view.width - half).max(half), tag.y)));
    }
}

/// In proportion to their capacities, except that each keeps room for its title.
fn frames(moment: &Moment, view: &View) -> Vec<Rect> {
    let room = (view.width - 2.0 * MARGIN - 3.0 * GAP).max(200.0);
    let least = if view.is_compact() { 56.0f32 } else { 86.0 }.min(room / 4.0);
    let capacities: Vec<f32> =
        moment.spaces.iter().map(|s| s.occupancy.capacity.0 as f32).collect();
    let mut scale = room / capacities.iter().sum::<f32>();
    for _ in 0..capacities.len() {
        let large = capacities.iter().filter(|&&capacity| capacity * scale > least);
        let (count, total) =
            large.fold((0.0, 1.0), |(count, total), one| (count + 1.0, total + one));
        scale = (room - (capacities.len() as f32 - count) * least) / total;
    }
    let mut x = MARGIN;
    let frame = |capacity: &f32| {
        let width = (capacity * scale).max(least);
        x += width + GAP;
        Rect { x: x - width - GAP, y: BOX_TOP, width, height: BOX_HEIGHT }
    };
    capacities.iter().map(frame).collect()
}

fn x_of(address: Bytes, space: &SpaceView, frame: Rect) -> f32 {
    let share = address.0 as f32 / space.occupancy.capacity.0 as f32;
    frame.x + PADDING + share.min(1.0) * (frame.width - 2.0 * PADDING)
}

fn space_box(space: &SpaceView, frame: Rect, moment: &Moment, view: &View) -> SpaceBox {
    let is_to_space = space.id == moment.story.to;
    let title = match space.id {
        SpaceId::Eden | SpaceId::Old => words::space(space.id),
        id => Message::new(if is_to_space { "strip.to" } else { "strip.from" })
            .with_phrase("space", words::space(id)),
    };
    let [used, capacity] = [space.occupancy.used, space.occupancy.capacity].map(words::size);
    let terse = |size: &str| size.replace(" B", "b").replace([' ', 'B'], "").replace('b', "B");
    let choices = [
        format!("{used} / {capacity}"),
        format!("{}/{}", terse(&used), terse(&capacity)),
        terse(&used),
    ];
    let description = Message::new("strip.description").with_phrase("space", title);
    SpaceBox {
        id: space.id,
        frame,
        title: view.language.text(&words::space(space.id)),
        usage: text::first_fit(&choices, frame.width),
        used_width: x_of(space.occupancy.used, space, frame) - frame.x - PADDING,
        is_to_space,
        description: view.language.text(&description.with("used", used).with("capacity", capacity)),
    }
}

/// Blocks too thin to see are widened, and push the rest along.
fn block_boxes(space: &SpaceView, frame: Rect, moment: &Moment, view: &View) -> Vec<BlockBox> {
    let (left, right) = (frame.x + PADDING, frame.right() - PADDING);
    let named = space.blocks.iter().filter(|block| block.node.is_some()).count();
    let least = LEAST_WIDTH.min((right - left) * 0.6 / named.max(1) as f32);
    let mut spans: Vec<(f32, f32)> = Vec::new();
    let mut end = left;
    for block in &space.blocks {
        let (start, true_end) = (x_of(block.start, space, frame), x_of(block.end, space, frame));
        let start = start.max(end);
        // A block gives up some of its own width to the thin ones before it, so that the error
        // does not add up along the space.
        end = true_end.max(start + if block.node.is_some() { least } else { least.min(1.5) });
        spans.push((start, end));
    }
    let mut limit = right;
    for (span, block) in spans.iter_mut().zip(&space.blocks).rev() {
        let end = span.1.min(limit);
        limit = span.0.min(end - if block.node.is_some() { least } else { 0.0 }).max(left);
        *span = (limit, end.max(limit));
    }

    let boxes = space.blocks.iter().zip(spans).map(|(block, (start, end))| {
        let node = block.node.map(|index| &moment.graph.nodes[index]);
        let name = node.and_then(|node| node.key.name());
        let key = match (name, block.birth) {
            (Some(name), _) => name.to_string(),
            (None, Some(birth)) => format!("#{birth}"),
            (None, None) => format!("#{}.{}", space.id as u8, block.start.0),
        };
        let width = end - start;
        BlockBox {
            key,
            name: name.cloned(),
            space: space.id,
            frame: Rect { x: start, y: frame.y + 3.0, width, height: frame.height - 6.0 },
            label: name.and_then(|name| label(name, width)),
            verdict: view.verdict(block.reach, block.is_reached, moment.step()),
            in_focus: name.is_some_and(|name| is_in_focus(name, &moment.story)),
        }
    });
    boxes.collect()
}

/// The name, or else its first letter. A narrow letter gets no advantage, which would look odd.
fn label(name: &str, room: f32) -> Option<String> {
    let is_whole = text::width(name, SMALL) + 4.0 <= room;
    (room >= SMALL).then(|| name.chars().take(if is_whole { usize::MAX } else { 1 }).collect())
}
