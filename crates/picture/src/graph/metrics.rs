//! The sizes of things in the graph. Three columns fit a laptop with both panels open, and two fit
//! a phone, with no text under 12 pixels.

use crate::View;
use crate::geometry::{Point, Rect, point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metrics {
    pub panel_width: f32,
    pub root_height: f32,
    pub root_pitch: f32,
    pub card: Point,
    /// Between two cards, across and down.
    pub gutter: Point,
    /// The least width and height of anything that can be pressed.
    pub target: f32,
}

/// From the panel's top to the first root's.
pub(super) const FIRST_ROOT: f32 = 44.0;

impl Metrics {
    const WIDE: Metrics = Metrics {
        panel_width: 112.0,
        root_height: 26.0,
        root_pitch: 32.0,
        card: point(128.0, 52.0),
        gutter: point(68.0, 40.0),
        target: 26.0,
    };

    const COMPACT: Metrics = Metrics {
        panel_width: 82.0,
        root_height: 34.0,
        root_pitch: 44.0,
        card: point(83.0, 58.0),
        gutter: point(59.0, 36.0),
        target: 44.0,
    };

    pub fn of(view: &View) -> Metrics {
        if view.is_compact() { Metrics::COMPACT } else { Metrics::WIDE }
    }

    pub fn pitch(self) -> Point {
        self.card + self.gutter
    }

    /// The card in a grid cell. The first row is level with the first root.
    pub fn card_at(self, cell: Point) -> Rect {
        let offset = point(cell.x * self.pitch().x, cell.y * self.pitch().y);
        Rect::at(self.origin() + offset, self.card.x, self.card.y)
    }

    /// The cell, in fractions, of a card with its corner here.
    pub fn cell_at(self, corner: Point) -> Point {
        let offset = corner - self.origin();
        point(offset.x / self.pitch().x, offset.y / self.pitch().y)
    }

    fn origin(self) -> Point {
        point(self.panel_width + self.gutter.x, FIRST_ROOT + (self.root_height - self.card.y) / 2.0)
    }
}
