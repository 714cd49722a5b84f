//! Arrows, each with a button on it and its field's name beside that.

use heaplab_heap::message::Message;
use heaplab_heap::objects::Strength;
use heaplab_timeline::Moment;
use heaplab_timeline::machine::{Place, Slot};
use heaplab_timeline::moment::{Edge, Story, Tail};
use heaplab_timeline::reachability::Reach;

use super::obstacles::Obstacles;
use super::routing::{End, Router};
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

pub(super) fn of(moment: &Moment, panel: &RootPanel, cards: &[Card], view: &View) -> Vec<Arrow> {
    let card_end = |id: usize| End {
        id,
        frame: cards[id].frame,
        is_root: false,
        has_tag: cards[id].tag.is_some(),
    };
    let end = |tail: Tail| match tail {
        Tail::Node(id) => card_end(id),
        Tail::Root { group, row } => End {
            id: usize::MAX,
            frame: panel.groups[group].rows[row].frame,
            is_root: true,
            has_tag: false,
        },
    };
    let solid = cards.iter().flat_map(|card| {
        [card.frame.grown(4.0)].into_iter().chain(card.tag.as_ref().map(|tag| tag.1))
    });
    let mut router = Router::new(solid.chain([panel.frame]), Metrics::of(view));

    // Short arrows have the least choice, so they go first. Stubs take what is left.
    let edges = &moment.graph.edges;
    let span = |edge: &Edge| {
        edge.head.map_or(f32::MAX, |head| {
            (cards[head].frame.center() - end(edge.tail).frame.center()).length()
        })
    };
    let mut order: Vec<usize> = (0..edges.len()).collect();
    order.sort_by(|&a, &b| span(&edges[a]).total_cmp(&span(&edges[b])));
    let mut curves = vec![Curve::default(); edges.len()];
    for &index in &order {
        curves[index] = match edges[index].head {
            Some(head) => router.route(end(edges[index].tail), card_end(head)),
            None => router.stub(end(edges[index].tail)),
        };
    }

    let mut labeller = Labeller { taken: Obstacles::default(), lines: router.lines };
    labeller.taken.add(panel.frame);
    for card in cards {
        labeller.taken.add(card.frame.grown(1.0));
        labeller.taken.add(Rect::around(
            point(card.frame.right(), card.frame.bottom()),
            14.0,
            14.0,
        ));
        card.tag.iter().for_each(|&(_, tag)| labeller.taken.add(tag));
    }
    let mut arrows: Vec<Arrow> = edges
        .iter()
        .zip(curves)
        .map(|(edge, curve)| arrow(edge, curve, moment, cards, view))
        .collect();
    order.sort_by_key(|&index| edges[index].strength.is_none());
    order.iter().for_each(|&index| labeller.place_button(&mut arrows[index]));
    order.iter().for_each(|&index| labeller.place_captions(&mut arrows[index]));
    arrows
}

/// An arrow whose button and captions are yet to be placed.
fn arrow(edge: &Edge, curve: Curve, moment: &Moment, cards: &[Card], view: &View) -> Arrow {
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
    let captions = field.chain(state).map(|line| text::fit(&line, SMALL, metrics.gutter.x - 3.0));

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
        curve,
        button: Rect::around(Point::default(), width, height),
        captions: captions.map(|line| (line, Point::default())).collect(),
        caption_box: Rect::default(),
        extent: curve
            .points(24.0)
            .map(|at| Rect::around(at, 4.0, 4.0))
            .reduce(Rect::union)
            .unwrap_or_default(),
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

struct Labeller {
    taken: Obstacles,
    lines: Obstacles,
}

impl Labeller {
    /// On the arrow, as near its middle as there is room, and clear of its head.
    fn place_button(&mut self, arrow: &mut Arrow) {
        let Rect { width, height, .. } = arrow.button;
        let head = Rect::around(arrow.curve.at(0.97), 8.0, 8.0);
        let shares = [0.47, 0.5, 0.42, 0.56, 0.35, 0.65, 0.28, 0.72, 0.2, 0.8, 0.13, 0.87];
        let on_line = shares.map(|t| (arrow.curve.at(t), (t - 0.47f32).abs() * 20.0));
        // Where arrows run close together, a button may step a little off its own.
        let nudges = [
            point(0.0, -9.0),
            point(0.0, 9.0),
            point(-16.0, 0.0),
            point(16.0, 0.0),
            point(0.0, -18.0),
            point(0.0, 18.0),
        ];
        let off_line = on_line
            .into_iter()
            .take(5)
            .flat_map(|(at, cost)| nudges.map(|by| (at + by, cost + 20.0 + by.length())));
        let spots = on_line.into_iter().chain(off_line).map(|(at, cost)| {
            let button = Rect::around(at, width, height);
            (button, cost + button.overlap(head) * 0.2)
        });
        arrow.button = self.claim(spots);
        arrow.extent = arrow.extent.union(arrow.button);
    }

    fn place_captions(&mut self, arrow: &mut Arrow) {
        let widths = arrow.captions.iter().map(|(line, _)| text::width(line, SMALL));
        let Some(width) = widths.reduce(f32::max) else { return };
        let height = arrow.captions.len() as f32 * LINE_HEIGHT;
        let clear =
            point(arrow.button.width + width + 6.0, arrow.button.height + height + 2.0) * 0.5;
        #[rustfmt::skip]
        let ways = [
            (0.0, -1.0), (1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.5, -1.0), (-0.5, -1.0), (0.5, 1.0),
            (-0.5, 1.0), (1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (0.0, -1.8), (0.0, 1.8),
        ];
        let spots = (0u8..).zip(ways).map(|(rank, (x, y))| {
            let spot = Rect::around(
                arrow.button.center() + point(clear.x * x, clear.y * y),
                width,
                height,
            );
            (spot, f32::from(rank) * 2.0 + self.lines.overlap(spot.grown(-2.0)) * 0.1)
        });
        arrow.caption_box = self.claim(spots.collect::<Vec<_>>().into_iter());
        for (index, (_, at)) in arrow.captions.iter_mut().enumerate() {
            *at = point(
                arrow.caption_box.center().x,
                arrow.caption_box.y + (index as f32 + 0.5) * LINE_HEIGHT,
            );
        }
        arrow.extent = arrow.extent.union(arrow.caption_box);
    }

    /// Takes the cheapest of the spots, where covering anything costs most.
    fn claim(&mut self, spots: impl Iterator<Item = (Rect, f32)>) -> Rect {
        let mut best = (f32::MAX, Rect::default());
        for (spot, cost) in spots {
            if cost < best.0 {
                let overlap = self.taken.overlap(spot);
                let cost = cost + if overlap > 0.0 { 200.0 + overlap } else { 0.0 };
                best = if cost < best.0 { (cost, spot) } else { best };
            }
        }
        self.taken.add(best.1);
        best.1
    }
}
