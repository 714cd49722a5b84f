//! What is already drawn, which the next line or label should keep clear of.

use super::obstacles::Obstacles;
use super::{Card, RootPanel};
use crate::View;
use crate::geometry::{Rect, point};

/// Left free at the view's right edge.
const MARGIN: f32 = 6.0;
/// What a loop or a detour takes above a card.
const HEADROOM: f32 = 28.0;

pub(super) struct Canvas {
    /// Nothing should stray out of this, or the picture would no longer fit the view.
    pub room: Rect,
    /// The cards and the roots, with the berth that a line gives them.
    pub berths: Obstacles,
    /// The same without it, and with the cards' handles.
    pub cards: Obstacles,
    /// As rows of dots.
    pub lines: Obstacles,
    pub labels: Obstacles,
}

impl Canvas {
    pub fn new(panel: &RootPanel, all: &[Card], view: &View) -> Canvas {
        let [mut berths, mut cards, lines, labels]: [Obstacles; 4] = Default::default();
        let mut room = Rect::at(point(0.0, 0.0), view.width - MARGIN, 1e6);
        berths.add(panel.frame);
        cards.add(panel.frame);
        for card @ Card { frame, .. } in all {
            room = room.union(card.extent());
            room = room.union(Rect { y: frame.y - HEADROOM, ..*frame });
            berths.add(frame.grown(4.0));
            cards.add(frame.grown(1.0));
            cards.add(Rect::around(point(frame.right(), frame.bottom()), 14.0, 14.0));
            if let Some((_, tag)) = card.tag {
                berths.add(tag);
                cards.add(tag);
            }
        }
        Canvas { room, berths, cards, lines, labels }
    }

    pub fn has_room_for(&self, rect: Rect) -> bool {
        rect.x >= self.room.x && rect.y >= self.room.y && rect.right() <= self.room.right()
    }
}
