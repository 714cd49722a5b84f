//! The ways that an arrow could take: a few shapes between the spots on two cards' sides.
//!
//! The gutters between grid cells are always free, so a way along them always exists, unless the
//! reader has dragged a card there.

use rustc_hash::FxHashMap;

use super::Metrics;
use crate::geometry::{Curve, Point, Rect, point};

/// What each fault costs, in pixels of extra length.
const SHARED_SIDE: f32 = 16.0;
const SHARED_SPOT: f32 = 150.0;
const OFF_CENTER: f32 = 4.0;
const UNDER_TAG: f32 = 60.0;
const ROUNDABOUT: f32 = 24.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Side {
    #[default]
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
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct End {
    pub id: usize,
    pub frame: Rect,
    pub is_root: bool,
    pub tag: Option<Rect>,
}

/// Which end, which side, and which of the three spots along it, from -1 to 1.
type Spot = (usize, Side, i8);

#[derive(Clone, Copy)]
struct Port {
    at: Point,
    outward: Point,
    spot: Spot,
    cost: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Way {
    pub curve: Curve,
    /// Its length and the faults of its ends. What it runs into is not counted.
    pub cost: f32,
    spots: [Spot; 2],
}

impl Way {
    fn new(curve: Curve, from: Port, to: Port, extra: f32) -> Way {
        Way {
            curve,
            cost: curve.length() + from.cost + to.cost + extra,
            spots: [from.spot, to.spot],
        }
    }
}

pub(super) struct Router {
    metrics: Metrics,
    /// How many arrows use each spot of a side.
    users: FxHashMap<(usize, Side), [u16; 3]>,
}

impl Router {
    pub fn new(metrics: Metrics) -> Router {
        Router { metrics, users: FxHashMap::default() }
    }

    pub fn take(&mut self, way: &Way) {
        way.spots.into_iter().for_each(|spot| *self.users_of(spot) += 1);
    }

    pub fn release(&mut self, way: &Way) {
        way.spots.into_iter().for_each(|spot| *self.users_of(spot) -= 1);
    }

    fn users_of(&mut self, (end, side, spot): Spot) -> &mut u16 {
        &mut self.users.entry((end, side)).or_default()[(spot + 1) as usize]
    }

    /// A thorough search tries every spot and three lanes of a gutter, and not just the likeliest.
    pub fn ways(&self, tail: End, head: Option<End>, is_thorough: bool) -> Vec<Way> {
        let ports = self.ports(tail, head.unwrap_or(tail), is_thorough);
        let Some(head) = head else { return ports.iter().map(|&from| self.stub(from)).collect() };
        if head.id == tail.id {
            return self.loops(tail);
        }
        let lanes = if is_thorough { &[0.5, 0.24, 0.76][..] } else { &[0.5] };
        let mut ways = Vec::new();
        let head_ports = self.ports(head, tail, is_thorough);
        for from in ports {
            for &to in &head_ports {
                ways.push(Way::new(direct(from, to), from, to, 0.0));
                let detours = self.detours(from, to, [tail, head], lanes);
                ways.extend(detours.map(|curve| Way::new(curve, from, to, ROUNDABOUT)));
            }
        }
        ways
    }

    /// A short arrow to nowhere, for a Reference that has been cleared.
    fn stub(&self, from: Port) -> Way {
        let gutter = self.metrics.gutter;
        let reach = point(from.outward.x * (gutter.x - 12.0), from.outward.y * (gutter.y - 9.0));
        let curve = Curve::cubic([0.0, 0.33, 0.67, 1.0].map(|share| from.at + reach * share));
        let side = [0.0, 12.0, 4.0, 8.0][from.spot.1 as usize];
        Way { curve, cost: side + from.cost * 3.0, spots: [from.spot; 2] }
    }

    /// Round the one corner that bears no mark, or out of a side and back into it.
    fn loops(&self, end: End) -> Vec<Way> {
        let (from, to) = (self.port(end, Side::Top, 1), self.port(end, Side::Right, -1));
        let around = [from.at, from.at + point(8.0, -40.0), to.at + point(48.0, -8.0), to.at];
        let mut ways = vec![Way::new(Curve::cubic(around), from, to, 0.0)];
        for side in Side::ALL {
            for (first, last, extra) in [(-1, 1, 30.0), (0, 1, 70.0), (-1, 0, 70.0)] {
                let (from, to) = (self.port(end, side, first), self.port(end, side, last));
                let out = point(from.outward.x * 40.0, from.outward.y * 24.0);
                let flare = point(from.outward.y.abs(), from.outward.x.abs()) * 8.0;
                let bulge = [from.at, from.at + out - flare, to.at + out + flare, to.at];
                ways.push(Way::new(Curve::cubic(bulge), from, to, extra));
            }
        }
        ways
    }

    /// On each side all spots, or only the best: the middle, or else the one nearer the other end.
    fn ports(&self, end: End, other: End, is_thorough: bool) -> Vec<Port> {
        if end.is_root {
            return vec![Port { cost: 0.0, ..self.port(end, Side::Right, 0) }];
        }
        let (span, mut ports) = (other.frame.center() - end.frame.center(), Vec::new());
        for side in Side::ALL {
            let ahead = if side.outward().x == 0.0 { span.x } else { span.y };
            let lean = if ahead < -1.0 { -1 } else { 1 };
            let all = [0, lean, -lean].map(|spot| self.port(end, side, spot));
            if is_thorough {
                ports.extend(all);
            } else {
                let better =
                    |best: Port, port: Port| if port.cost < best.cost { port } else { best };
                ports.extend(all.into_iter().reduce(better));
            }
        }
        ports
    }

    fn port(&self, end: End, side: Side, spot: i8) -> Port {
        let (outward, Rect { width, height, .. }) = (side.outward(), end.frame);
        let along = point(outward.y.abs() * width * 0.25, outward.x.abs() * height * 0.27);
        let edge = point(outward.x * width, outward.y * height) * 0.5;
        let mut at = end.frame.center() + edge + along * f32::from(spot);

        let users = self.users.get(&(end.id, side)).copied().unwrap_or_default();
        let mut cost = f32::from(users.iter().sum::<u16>().min(4)) * SHARED_SIDE
            + f32::from(users[(spot + 1) as usize].min(1)) * SHARED_SPOT
            + f32::from(spot.abs()) * OFF_CENTER;
        if let Some(tag) = end.tag.filter(|tag| tag.grown(3.0).contains(at)) {
            (at.y, cost) = (tag.bottom(), cost + UNDER_TAG);
        }
        Port { at, outward, spot: (end.id, side, spot), cost }
    }

    /// Ways along a gutter beside either end. A lane is a share of the gutter's width.
    fn detours(
        &self,
        from: Port,
        to: Port,
        [tail, head]: [End; 2],
        lanes: &[f32],
    ) -> impl Iterator<Item = Curve> {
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
        let columns = lanes.iter().filter(move |_| is_tall).map(move |lane| {
            let x = from.at.x + from.outward.x * gutter.x * lane;
            (point(x, from.at.y + down.y * 30.0), point(x, to.at.y - down.y * 30.0), down)
        });
        rows.chain(columns).map(move |(enter, leave, heading)| {
            let ease = |port: Port, corner: Point| {
                let span = corner - port.at;
                let extent = |way: Point| (span.x * way.x + span.y * way.y).abs().max(12.0) * 0.6;
                (port.at + port.outward * extent(port.outward), extent(heading))
            };
            let ((first, easing_in), (last, easing_out)) = (ease(from, enter), ease(to, leave));
            Curve([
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
            ])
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
