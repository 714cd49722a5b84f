//! The way that an arrow takes: the shortest of a few shapes that keeps off the cards.
//!
//! The gutters between grid cells are always free, so a way along them always exists, unless the
//! reader has dragged a card there.

use rustc_hash::FxHashMap;

use super::Metrics;
use super::obstacles::Obstacles;
use crate::geometry::{Curve, Point, Rect, point};

/// What each fault costs, in pixels of extra length.
const THROUGH_CARD: f32 = 300.0;
const ALONG_ARROW: f32 = 22.0;
const SHARED_SIDE: f32 = 16.0;
const UNDER_TAG: f32 = 150.0;
/// With more arrows than this, crossings cannot be helped and are not looked for.
const TANGLE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Side {
    Right,
    Left,
    Bottom,
    Top,
}

impl Side {
    const ALL: [Side; 4] = [Side::Right, Side::Left, Side::Bottom, Side::Top];

    fn outward(self) -> Point {
        [point(1.0, 0.0), point(-1.0, 0.0), point(0.0, 1.0), point(0.0, -1.0)][self as usize]
    }
}

/// A card or a root, as one end of an arrow.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub id: usize,
    pub frame: Rect,
    pub is_root: bool,
    pub has_tag: bool,
}

#[derive(Clone, Copy)]
struct Port {
    at: Point,
    outward: Point,
    /// Which end, which side, and which of the spots along it.
    spot: (usize, Side, i8),
    cost: f32,
}

pub(super) struct Router {
    metrics: Metrics,
    pub cards: Obstacles,
    pub lines: Obstacles,
    spots_used: FxHashMap<(usize, Side), Vec<i8>>,
    routed: usize,
}

impl Router {
    pub fn new(cards: impl Iterator<Item = Rect>, metrics: Metrics) -> Router {
        let mut obstacles = Obstacles::default();
        cards.for_each(|card| obstacles.add(card));
        Router {
            metrics,
            cards: obstacles,
            lines: Obstacles::default(),
            spots_used: FxHashMap::default(),
            routed: 0,
        }
    }

    pub fn route(&mut self, tail: End, head: End) -> Curve {
        let tail_sides = if tail.is_root { &Side::ALL[..1] } else { &Side::ALL[..] };
        let mut candidates = Vec::new();
        for &tail_side in tail_sides {
            let from = self.port(tail, tail_side, head.frame.center());
            for head_side in
                Side::ALL.into_iter().filter(|&side| tail.id != head.id || side != tail_side)
            {
                let to = self.port(head, head_side, tail.frame.center());
                let shapes =
                    [(direct(from, to), 0.0)].into_iter().chain(self.detours(from, to, tail, head));
                candidates.extend(shapes.map(|(curve, cost)| {
                    (curve.length() + cost + from.cost + to.cost, curve, [from, to])
                }));
            }
        }
        self.choose(candidates)
    }

    /// A short arrow to nowhere, for a Reference that has been cleared.
    pub fn stub(&mut self, tail: End) -> Curve {
        let sides = if tail.is_root {
            &[Side::Right][..]
        } else {
            &[Side::Right, Side::Bottom, Side::Top, Side::Left]
        };
        let candidates = (0u8..).zip(sides).map(|(rank, &side)| {
            let from = self.port(tail, side, tail.frame.center());
            let gutter = self.metrics.gutter;
            let reach =
                point(from.outward.x * (gutter.x - 12.0), from.outward.y * (gutter.y - 9.0));
            let curve = Curve::cubic([0.0, 0.33, 0.67, 1.0].map(|share| from.at + reach * share));
            (f32::from(rank) * 4.0 + from.cost * 3.0, curve, [from, from])
        });
        self.choose(candidates.collect())
    }

    fn choose(&mut self, mut candidates: Vec<(f32, Curve, [Port; 2])>) -> Curve {
        let mut order: Vec<usize> = (0..candidates.len()).collect();
        order
            .sort_unstable_by(|&a, &b| candidates[a].0.total_cmp(&candidates[b].0).then(a.cmp(&b)));
        let mut best = (f32::MAX, 0);
        for index in order {
            let (cost, curve, _) = &candidates[index];
            if *cost >= best.0 {
                break;
            }
            let cost = cost + self.faults(curve, best.0 - cost);
            if cost < best.0 {
                best = (cost, index);
            }
        }
        let (_, curve, ports) = candidates.swap_remove(best.1);
        for Port { spot: (end, side, spot), .. } in ports {
            self.spots_used.entry((end, side)).or_default().push(spot);
        }
        self.routed += 1;
        if self.routed <= TANGLE {
            curve.points(8.0).for_each(|at| self.lines.add(Rect::around(at, 9.0, 9.0)));
        }
        curve
    }

    /// Gives up once they cost more than `enough`.
    fn faults(&self, curve: &Curve, enough: f32) -> f32 {
        let is_near_end =
            |at: Point| [curve.0[0], curve.0[9]].iter().any(|&end| (at - end).length() < 7.0);
        let mut cost = 0.0;
        for at in curve
            .points(if self.routed < TANGLE { 9.0 } else { 24.0 })
            .filter(|&at| !is_near_end(at))
        {
            if self.cards.covers(at) {
                cost += THROUGH_CARD;
            } else if self.routed < TANGLE && self.lines.covers(at) {
                cost += ALONG_ARROW;
            }
            if cost > enough {
                break;
            }
        }
        cost
    }

    /// The free spot on a side that is nearest its middle, leaning towards the other end.
    fn port(&self, end: End, side: Side, other: Point) -> Port {
        let (outward, center) = (side.outward(), end.frame.center());
        let along = point(outward.y.abs(), outward.x.abs());
        let lean = if (other.x - center.x) * along.x + (other.y - center.y) * along.y < -1.0 {
            -1
        } else {
            1
        };
        let used = self.spots_used.get(&(end.id, side)).map_or(&[][..], Vec::as_slice);
        let spot = [0, lean, -lean].into_iter().find(|spot| !used.contains(spot) && !end.is_root);
        let spacing = point(along.x * end.frame.width * 0.25, along.y * end.frame.height * 0.27);
        let edge = point(outward.x * end.frame.width, outward.y * end.frame.height) * 0.5;
        let is_under_tag = end.has_tag && side == Side::Bottom;
        Port {
            at: center + edge + spacing * f32::from(spot.unwrap_or(0)),
            outward,
            spot: (end.id, side, spot.unwrap_or(0)),
            cost: used.len().min(4) as f32 * SHARED_SIDE
                + if is_under_tag { UNDER_TAG } else { 0.0 },
        }
    }

    /// Ways along a gutter beside either end, with what each costs for being roundabout.
    fn detours(
        &self,
        from: Port,
        to: Port,
        tail: End,
        head: End,
    ) -> impl Iterator<Item = (Curve, f32)> {
        let gutter = self.metrics.gutter;
        let beside = |frame: Rect| [frame.y - gutter.y / 2.0, frame.bottom() + gutter.y / 2.0];
        let across = point((to.at.x - from.at.x).signum(), 0.0);
        let down = point(0.0, (to.at.y - from.at.y).signum());
        let turn =
            move |port: Port| if port.outward.x == 0.0 { gutter.y * 0.6 } else { gutter.x * 0.9 };
        let is_long = (to.at.x - from.at.x).abs() > turn(from) + turn(to);
        let rows =
            beside(tail.frame).into_iter().chain(beside(head.frame)).filter(move |_| is_long);
        let rows = rows.map(move |y| {
            (
                point(from.at.x + across.x * turn(from), y),
                point(to.at.x - across.x * turn(to), y),
                across,
            )
        });
        let is_tall =
            from.outward.y == 0.0 && to.outward.y == 0.0 && (to.at.y - from.at.y).abs() > 70.0;
        let x = from.at.x + from.outward.x * gutter.x * 0.5;
        let column = is_tall.then(|| {
            (point(x, from.at.y + down.y * 30.0), point(x, to.at.y - down.y * 30.0), down)
        });
        rows.chain(column).map(move |(enter, leave, heading)| {
            let ease = |port: Port, corner: Point| {
                let span = corner - port.at;
                let extent = |way: Point| (span.x * way.x + span.y * way.y).abs().max(12.0) * 0.6;
                (port.at + port.outward * extent(port.outward), extent(heading))
            };
            let ((first, easing_in), (last, easing_out)) = (ease(from, enter), ease(to, leave));
            let curve = Curve([
                from.at,
                first,
                enter - heading * easing_in,
                enter,
                enter.towards(leave, 0.33),
                enter.towards(leave, 0.67),
                leave,
                leave + heading * easing_out,
                last,
                to.at,
            ]);
            (curve, 24.0)
        })
    }
}

/// One curve that leaves and arrives square to the sides.
fn direct(from: Port, to: Port) -> Curve {
    let span = to.at - from.at;
    let pull = |port: Port, toward: Point| {
        let ahead = toward.x * port.outward.x + toward.y * port.outward.y;
        port.at + port.outward * if ahead > 8.0 { (ahead * 0.5).max(14.0) } else { 34.0 }
    };
    Curve::cubic([from.at, pull(from, span), pull(to, span * -1.0), to.at])
}
