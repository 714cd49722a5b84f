//! Where an arrow's button sits on its line, and its caption beside that.

use super::canvas::Canvas;
use crate::geometry::{Curve, Point, Rect, point};

/// What each fault costs, in pixels of extra length.
const COVERING: f32 = 700.0;
const OFF_LINE: f32 = 260.0;
const STRUCK: f32 = 200.0;
/// The side of the square that the halo round a button takes.
const HALO: f32 = 28.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Label {
    pub button: Rect,
    /// Empty if the arrow has none.
    pub caption: Rect,
    pub has_halo: bool,
}

impl Label {
    /// The button with its halo, and with enough of a gap that no other caption seems to be its own.
    pub fn button_berth(&self) -> Rect {
        let halo = if self.has_halo { HALO } else { 0.0 };
        self.button.grown(2.0).union(Rect::around(self.button.center(), halo, halo))
    }

    /// The caption, with enough of a gap that two do not read as one.
    pub fn caption_berth(&self) -> Rect {
        Rect::around(self.caption.center(), self.caption.width + 8.0, self.caption.height)
    }

    /// Zero if nothing touches it. The canvas holds neither this label nor its own `line`.
    pub fn faults(&self, line: &[Point], canvas: &Canvas) -> f32 {
        self.button_faults(canvas) + caption_faults(self.caption, line, canvas)
    }

    /// Moves the button as near the middle of its line as there is room, and clear of the head.
    /// Given the points of the `line`, it also finds room for the caption. Returns the cost, and
    /// moves nothing if that would be `enough` or more.
    pub fn place(
        &mut self,
        curve: &Curve,
        line: Option<&[Point]>,
        canvas: &Canvas,
        enough: f32,
    ) -> f32 {
        const SHARES: [f32; 14] =
            [0.47, 0.5, 0.42, 0.56, 0.35, 0.65, 0.28, 0.72, 0.2, 0.8, 0.13, 0.87, 0.08, 0.92];
        // Where arrows run close together, a button may step a little off its own.
        const NUDGES: [(f32, f32); 7] =
            [(0., 0.), (0., -6.), (0., 6.), (-12., 0.), (12., 0.), (0., -18.), (0., 18.)];
        let Rect { width, height, .. } = self.button;
        let head = Rect::around(curve.at(0.97), 8.0, 8.0);
        let mut best = enough;
        for (x, y) in NUDGES {
            let is_on_line = x.abs() < width / 2.0 && y.abs() < height / 2.0;
            let aside = point(x, y).length() * 5.0 + if is_on_line { 0.0 } else { OFF_LINE };
            if aside >= best {
                continue;
            }
            for share in SHARES {
                let button = Rect::around(curve.at(share) + point(x, y), width, height);
                let mut label = Label { button, ..*self };
                let mut cost = aside + (share - 0.47).abs() * 20.0 + button.overlap(head) * 0.6;
                if cost < best {
                    cost += label.button_faults(canvas);
                }
                if let Some(line) = line.filter(|_| cost < best) {
                    cost += label.place_caption(line, canvas);
                }
                if cost < best {
                    (best, *self) = (cost, label);
                }
            }
        }
        best
    }

    /// Returns the cost.
    pub fn place_caption(&mut self, line: &[Point], canvas: &Canvas) -> f32 {
        #[rustfmt::skip]
        const WAYS: [(f32, f32); 12] = [
            (0.0, -1.0), (1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.5, -1.0), (-0.5, -1.0), (0.5, 1.0),
            (-0.5, 1.0), (1.0, -0.7), (-1.0, -0.7), (1.0, 0.7), (-1.0, 0.7),
        ];
        let (berth, Rect { width, height, .. }) = (self.button_berth(), self.caption);
        let clear = point(berth.width + width, berth.height + height - 2.0) * 0.5;
        let mut best = f32::MAX;
        for (rank, (x, y)) in (0u8..).zip(WAYS) {
            let mut cost = f32::from(rank) * 2.0;
            if cost >= best {
                break;
            }
            let spot =
                Rect::around(berth.center() + point(clear.x * x, clear.y * y), width, height);
            cost += caption_faults(spot, line, canvas);
            if cost < best {
                (best, self.caption) = (cost, spot);
            }
        }
        best
    }

    fn button_faults(&self, canvas: &Canvas) -> f32 {
        let halo = if self.has_halo { canvas.labels.overlap(self.button_berth()) } else { 0.0 };
        covering(self.button, canvas) + fine(canvas.lines.overlap(self.button), STRUCK) + halo
    }
}

fn caption_faults(caption: Rect, line: &[Point], canvas: &Canvas) -> f32 {
    if caption.width == 0.0 {
        return 0.0;
    }
    let is_on_own_line = line.iter().any(|&at| caption.contains(at));
    // A line's dots are wider than the line.
    let struck = canvas.lines.overlap(caption.grown(-3.5)) + f32::from(u8::from(is_on_own_line));
    covering(caption, canvas) + fine(struck, STRUCK)
}

fn covering(rect: Rect, canvas: &Canvas) -> f32 {
    let outside = if canvas.has_room_for(rect) { 0.0 } else { 4.0 * COVERING };
    outside + fine(3.0 * (canvas.cards.overlap(rect) + canvas.labels.overlap(rect)), COVERING)
}

/// To touch at all is the worst of it.
fn fine(area: f32, least: f32) -> f32 {
    if area > 0.0 { least + area * 0.3 } else { 0.0 }
}
