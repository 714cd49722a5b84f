//! Arrows, each with a button on it and its field's name beside that.

use heaplab_heap::message::Message;
use heaplab_heap::objects::Strength;
use heaplab_timeline::Moment;
use heaplab_timeline::machine::{Place, Slot};
use heaplab_timeline::moment::{Edge, Story, Tail};
use heaplab_timeline::reachability::Reach;

use super::labels::Label;
use super::routing::{End, Way};
use super::wiring::{Memory, Wire};
use super::{Card, Metrics, RootPanel};
use crate::geometry::{Curve, Point, Rect, point, px};
use crate::narration::caption;
use crate::text::{self, SMALL};
use crate::{View, words};

const LINE_HEIGHT: f32 = 14.0;
const KNOB: f32 = 14.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Arrow {
    /// Stays with a place, whatever is stored in it.
    pub key: String,
    pub slot: Slot,
    /// `None` where no statement could name it, so that it cannot be changed.
    pub place: Option<Place>,
    pub strength: Option<Strength>,
    pub has_queue: bool,
    pub is_cleared: bool,
    /// It leaves garbage, and so holds nothing alive.
    pub is_dead: bool,
    pub curve: Curve,
    pub button: Rect,
    /// The strength, on the button. A strong arrow has only a knob.
    pub word: Option<String>,
    /// The field's name and the queue's, each with the middle of its line.
    pub captions: Vec<(String, Point)>,
    /// Around the captions.
    pub caption_box: Rect,
    pub extent: Rect,
    pub in_focus: bool,
    /// The author's caption names it.
    pub is_pointed_at: bool,
    /// For those who cannot see it.
    pub description: String,
}

impl Arrow {
    /// The verdict whose colour it takes.
    pub fn reach(&self) -> Reach {
        if self.is_dead { Reach::Garbage } else { Reach::through(self.strength) }
    }

    /// As SVG path data: a point, or a bar where the reference has been cleared.
    pub fn head(&self) -> String {
        let (tip, along) = (self.curve.at(1.0), self.curve.heading());
        let across = point(-along.y, along.x);
        let (length, half) = if self.is_cleared { (0.0, 6.0) } else { (7.0, 3.5) };
        let base = tip - along * length;
        let corner = |at: Point| format!("{} {}", px(at.x), px(at.y));
        let [left, tip, right] = [base + across * half, tip, base - across * half].map(corner);
        format!("M{left}L{tip}L{right}Z")
    }
}

pub(super) fn of(
    moment: &Moment,
    panel: &RootPanel,
    cards: &[Card],
    view: &View,
    memory: &mut Memory,
) -> Vec<Arrow> {
    let card_end = |id: usize| End {
        id,
        frame: cards[id].frame,
        is_root: false,
        tag: cards[id].tag.as_ref().map(|tag| tag.1),
    };
    let end = |tail: Tail| match tail {
        Tail::Node(id) => card_end(id),
        Tail::Root { group, row } => End {
            id: usize::MAX,
            frame: panel.groups[group].rows[row].frame,
            is_root: true,
            tag: None,
        },
    };
    let edges = &moment.graph.edges;
    let mut arrows: Vec<Arrow> =
        edges.iter().map(|edge| arrow(edge, moment, cards, view)).collect();
    let wire = |(edge, arrow): (&Edge, &Arrow)| Wire {
        tail: end(edge.tail),
        head: edge.head.map(card_end),
        way: Way::default(),
        label: Label {
            button: arrow.button,
            caption: arrow.caption_box,
            has_halo: arrow.is_pointed_at,
        },
    };
    let wires = memory.lay_out(edges.iter().zip(&arrows).map(wire).collect(), panel, cards, view);
    arrows.iter_mut().zip(wires).for_each(|(arrow, wire)| arrow.follow(wire));
    arrows
}

impl Arrow {
    fn follow(&mut self, &Wire { way, label: Label { button, caption, .. }, .. }: &Wire) {
        (self.curve, self.button, self.caption_box) = (way.curve, button, caption);
        let dots = way.curve.points(24.0).map(|at| Rect::around(at, 4.0, 4.0));
        self.extent = dots.fold(button, Rect::union);
        for (index, (_, at)) in self.captions.iter_mut().enumerate() {
            *at = point(caption.center().x, caption.y + (index as f32 + 0.5) * LINE_HEIGHT);
            self.extent = self.extent.union(caption);
        }
    }
}

/// An arrow that is yet to be placed.
fn arrow(edge: &Edge, moment: &Moment, cards: &[Card], view: &View) -> Arrow {
    let (language, metrics, story) = (view.language, Metrics::of(view), &moment.story);
    let strength = language.text(&words::strength(edge.strength));
    let width = if edge.strength.is_some() { text::width(&strength, SMALL) + 8.0 } else { KNOB };
    let height = if edge.strength.is_some() { 18.0 } else { KNOB };

    let field = edge.place.iter().filter_map(|place| match place {
        Place::Field { field, .. } => Some(field.to_string()),
        Place::Root { .. } => None,
    });
    let null = edge.head.is_none().then(|| language.word("arrow.null"));
    let queue = edge
        .queue
        .iter()
        .map(|queue| language.text(&Message::new("arrow.queue").with("queue", queue)));
    let state = null.into_iter().chain(queue).reduce(|null, queue| format!("{null} {queue}"));
    let fit = |line: String| (text::fit(&line, SMALL, metrics.gutter.x - 3.0), Point::default());
    let captions: Vec<_> = field.chain(state).map(fit).collect();
    // A lone `f` or `i` is so thin that it needs some air to be seen.
    let widths = captions.iter().map(|(line, _)| text::width(line, SMALL).max(10.0));
    let caption_size = point(widths.fold(0.0, f32::max), captions.len() as f32 * LINE_HEIGHT);

    let place = edge.place.as_ref().map(Place::to_string);
    let name_of = |node: usize| cards[node].key.to_string();
    let (frame, tail) = match edge.tail {
        Tail::Root { group, .. } if moment.roots[group].frame.is_some() => (group, None),
        Tail::Root { .. } => (0, None),
        Tail::Node(node) => (0, Some(node)),
    };
    let from = place.clone().or(tail.map(name_of)).unwrap_or_default();
    let to =
        edge.head.map_or_else(|| language.word("arrow.null"), |head| cards[head].title.clone());
    let description = Message::new("arrow.description").with("from", &from).with("to", to);
    let is_pointed_at = story
        .caption
        .as_ref()
        .zip(place.as_ref())
        .is_some_and(|(text, place)| caption::names(text, place));
    Arrow {
        key: match place {
            Some(place) => format!("{frame} {place}"),
            None => format!("{from} {} {strength}", edge.head.map(name_of).unwrap_or_default()),
        },
        slot: edge.slot,
        place: edge.place.clone(),
        strength: edge.strength,
        has_queue: edge.queue.is_some(),
        is_cleared: edge.head.is_none(),
        is_dead: tail.is_some_and(|node| cards[node].verdict == Some(Reach::Garbage)),
        curve: Curve::default(),
        button: Rect::around(Point::default(), width, height),
        captions,
        caption_box: Rect::around(Point::default(), caption_size.x, caption_size.y),
        extent: Rect::default(),
        in_focus: is_pointed_at || is_involved(edge, story),
        is_pointed_at,
        description: language.text(&description.with("strength", &strength)),
        word: edge.strength.map(|_| strength),
    }
}

fn is_involved(edge: &Edge, story: &Story) -> bool {
    story.slot == Some(edge.slot)
        || story.reference.as_ref().is_some_and(|who| Some(who.object) == edge.reference)
}
