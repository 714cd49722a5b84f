//! Lays all the arrows out together: first their lines, then their labels, and then, in a graph
//! small enough to be read closely, once more those that came out badly.

use super::canvas::Canvas;
use super::labels::Label;
use super::obstacles::Obstacles;
use super::order::cheapest_first;
use super::routing::{End, Router, Way};
use super::{Card, Metrics, RootPanel};
use crate::View;
use crate::geometry::{Curve, Point, Rect};

/// What a line pays for each of its points, in pixels of extra length.
const THROUGH_CARD: f32 = 900.0;
const THROUGH_LABEL: f32 = 100.0;
const ALONG_ARROW: f32 = 15.0;
/// With more arrows than this, crossings cannot be helped and are not looked for.
const TANGLE: usize = 60;
/// These bound the mending, which has to fit in a frame.
const MENDED: usize = 20;
const ROUNDS: usize = 3;
const REROUTES: usize = 14;
const TRIALS: usize = 10;
const SPACING: f32 = 6.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Wire {
    pub tail: End,
    /// `None` for a Reference that has been cleared.
    pub head: Option<End>,
    pub way: Way,
    pub label: Label,
}

/// The last wiring. Most steps of a collection move no arrow, and can use it again.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Memory {
    /// The wires before they were laid out, the boxes that they keep off, and the view.
    given: Option<(Vec<Wire>, Vec<Rect>, View)>,
    laid_out: Vec<Wire>,
}

impl Memory {
    pub fn lay_out(
        &mut self,
        wires: Vec<Wire>,
        panel: &RootPanel,
        cards: &[Card],
        view: &View,
    ) -> &[Wire] {
        let tags = cards.iter().filter_map(|card| Some(card.tag.as_ref()?.1));
        let boxes = cards.iter().map(|card| card.frame).chain(tags).chain([panel.frame]).collect();
        let given = (wires, boxes, *view);
        if self.given.as_ref() != Some(&given) {
            self.laid_out.clone_from(&given.0);
            lay_out(&mut self.laid_out, Canvas::new(panel, cards, view), Metrics::of(view));
            self.given = Some(given);
        }
        &self.laid_out
    }
}

fn lay_out(wires: &mut [Wire], canvas: Canvas, metrics: Metrics) {
    let is_tangled = wires.len() > TANGLE;
    let mut wiring = Wiring { canvas, router: Router::new(metrics), is_tangled, reroutes: 0 };
    // Short arrows have the least choice, so they go first. Loops and stubs take what is left.
    let span = |wire: &Wire| match wire.head {
        Some(head) if head.id != wire.tail.id => {
            (head.frame.center() - wire.tail.frame.center()).length()
        }
        _ => f32::MAX,
    };
    let order: Vec<usize> = cheapest_first(wires.iter().map(span)).collect();
    for &index in &order {
        wiring.route(&mut wires[index]);
    }
    wiring.label(wires);
    if wires.len() > MENDED {
        return;
    }
    for _ in 0..ROUNDS {
        let mut has_changed = false;
        for &index in order.iter().rev() {
            has_changed |= wiring.mend(&mut wires[index]);
        }
        if !has_changed {
            break;
        }
    }
}

struct Wiring {
    canvas: Canvas,
    router: Router,
    is_tangled: bool,
    reroutes: usize,
}

impl Wiring {
    fn route(&mut self, wire: &mut Wire) {
        let ways = self.router.ways(wire.tail, wire.head, false);
        let mut best = f32::MAX;
        for way in cheapest_first(ways.iter().map(|way| way.cost)).map(|index| &ways[index]) {
            if way.cost >= best {
                break;
            }
            let cost = way.cost + self.faults(&way.curve, best - way.cost);
            if cost < best {
                (best, wire.way) = (cost, *way);
            }
        }
        self.router.take(&wire.way);
        self.mark_line(&wire.way.curve, Obstacles::add);
    }

    /// Wide buttons have the least choice, and captions the most.
    fn label(&mut self, wires: &mut [Wire]) {
        let narrowness = wires.iter().map(|wire| 1.0 / wire.label.button.width);
        let order: Vec<usize> = cheapest_first(narrowness).collect();
        for &index in &order {
            let Wire { way, label, .. } = &mut wires[index];
            // Its own line is no obstacle.
            self.mark_line(&way.curve, Obstacles::remove);
            label.place(&way.curve, None, &self.canvas, f32::MAX);
            self.canvas.labels.add(label.button_berth());
            self.mark_line(&way.curve, Obstacles::add);
        }
        for &index in &order {
            let label = &mut wires[index].label;
            self.canvas.labels.remove(label.button_berth());
            label.place_caption(&[], &self.canvas);
            self.mark_label(label, Obstacles::add);
        }
    }

    /// Lifts an arrow off the canvas, and puts it down where it does least harm to the others and
    /// they to it. Returns whether it moved.
    fn mend(&mut self, wire: &mut Wire) -> bool {
        if self.reroutes == REROUTES {
            return false;
        }
        let before = (wire.way.curve, wire.label.button, wire.label.caption);
        self.router.release(&wire.way);
        self.mark_line(&wire.way.curve, Obstacles::remove);
        self.mark_label(&wire.label, Obstacles::remove);

        let line = points(&wire.way.curve);
        let is_in_the_way = |&at: &Point| self.canvas.labels.covers(at);
        if wire.label.faults(&line, &self.canvas) > 0.0
            || line.iter().any(is_in_the_way)
            || self.faults(&wire.way.curve, THROUGH_CARD) >= THROUGH_CARD
        {
            self.reroutes += 1;
            self.reroute(wire);
        }

        self.router.take(&wire.way);
        self.mark_line(&wire.way.curve, Obstacles::add);
        self.mark_label(&wire.label, Obstacles::add);
        before != (wire.way.curve, wire.label.button, wire.label.caption)
    }

    /// Unlike the first time, a way also pays for the best label that it has room for.
    fn reroute(&self, wire: &mut Wire) {
        let mut ways = self.router.ways(wire.tail, wire.head, true);
        ways.push(wire.way);
        let order = cheapest_first(ways.iter().map(|way| way.cost));
        let (mut best, mut trials) = (f32::MAX, 0);
        for way in [ways.len() - 1].into_iter().chain(order).map(|index| &ways[index]) {
            if way.cost >= best || trials > TRIALS {
                break;
            }
            let cost = way.cost + self.faults(&way.curve, best - way.cost);
            if cost < best {
                trials += 1;
                let (line, enough) = (points(&way.curve), best - cost);
                let extra = wire.label.place(&way.curve, Some(&line), &self.canvas, enough);
                if extra < enough {
                    (best, wire.way) = (cost + extra, *way);
                }
            }
        }
    }

    /// Gives up once they cost more than `enough`.
    fn faults(&self, curve: &Curve, enough: f32) -> f32 {
        let is_near_end =
            |at: Point| [curve.0[0], curve.0[9]].iter().any(|&end| (at - end).length() < 7.0);
        let (canvas, mut cost) = (&self.canvas, 0.0);
        let spacing = if self.is_tangled { 24.0 } else { SPACING };
        for at in curve.points(spacing).filter(|&at| !is_near_end(at)) {
            if canvas.berths.covers(at) {
                cost += THROUGH_CARD;
            } else if !canvas.has_room_for(Rect::around(at, 5.0, 5.0)) {
                cost += 2.0 * THROUGH_CARD;
            } else if !self.is_tangled {
                cost += if canvas.labels.covers(at) { THROUGH_LABEL } else { 0.0 };
                cost += if canvas.lines.covers(at) { ALONG_ARROW } else { 0.0 };
            }
            if cost > enough {
                break;
            }
        }
        cost
    }

    fn mark_line(&mut self, curve: &Curve, mark: Mark) {
        if !self.is_tangled {
            curve
                .points(8.0)
                .for_each(|at| mark(&mut self.canvas.lines, Rect::around(at, 9.0, 9.0)));
        }
    }

    fn mark_label(&mut self, label: &Label, mark: Mark) {
        mark(&mut self.canvas.labels, label.button_berth());
        mark(&mut self.canvas.labels, label.caption_berth());
    }
}

/// Adds or removes.
type Mark = fn(&mut Obstacles, Rect);

fn points(curve: &Curve) -> Vec<Point> {
    curve.points(SPACING).collect()
}
