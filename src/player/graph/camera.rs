//! Which part of the graph is in view, and how large.

use heaplab_picture::geometry::{Point, Rect, between, point};

const MARGIN: f32 = 6.0;
const SCALES: (f32, f32) = (0.1, 4.0);
/// Three columns of cards. A narrower graph is centred as if it had them, so that adding a card
/// does not shift the rest.
const USUAL_WIDTH: f32 = 708.0;

/// A point of the picture is at `point * scale + offset` on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub offset: Point,
    pub scale: f32,
}

impl Default for Camera {
    fn default() -> Camera {
        Camera { offset: Point::default(), scale: 1.0 }
    }
}

impl Camera {
    /// Shows all of `bounds` on a screen of this size, as far as the least and most scale allow.
    pub fn fitting(bounds: Rect, screen: Point, (least, most): (f32, f32)) -> Camera {
        let room = screen - point(MARGIN, MARGIN);
        let fit = (room.x / bounds.width).min(room.y / bounds.height);
        // What must shrink anyway may as well keep off the edge.
        let fit = if fit < 1.0 { fit * 0.99 } else { fit };
        let scale = fit.min(most).max(least).max(SCALES.0);
        let left = ((screen.x - bounds.width.max(USUAL_WIDTH) * scale) / 2.0).max(MARGIN);
        Camera { offset: point(left, MARGIN) - bounds.corner() * scale, scale }
    }

    pub fn to_screen(self, point: Point) -> Point {
        point * self.scale + self.offset
    }

    pub fn to_picture(self, point: Point) -> Point {
        (point - self.offset) * (1.0 / self.scale)
    }

    pub fn panned(self, by: Point) -> Camera {
        Camera { offset: self.offset + by, ..self }
    }

    /// What is at `pivot` on the screen stays there.
    pub fn zoomed(self, factor: f32, pivot: Point) -> Camera {
        let scale = between(self.scale * factor, SCALES);
        Camera { offset: pivot - self.to_picture(pivot) * scale, scale }
    }

    /// Pans no further than it must to bring this into view.
    pub fn revealing(self, area: Rect, screen: Point) -> Camera {
        let near = self.to_screen(area.corner());
        let beyond = self.to_screen(point(area.right(), area.bottom())) - screen;
        let shift = |near: f32, beyond: f32| (-beyond).min(0.0).max(-near);
        self.panned(point(shift(near.x, beyond.x), shift(near.y, beyond.y)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_keeps_what_is_under_the_pointer() {
        let (camera, pivot) = (Camera { offset: point(10.0, 20.0), scale: 1.0 }, point(50.0, 60.0));
        assert_eq!(camera.zoomed(2.0, pivot).to_screen(camera.to_picture(pivot)), pivot);
    }

    #[test]
    fn revealing_moves_only_for_what_is_out_of_view() {
        let reveal = |x, y| {
            let card = Rect::at(point(x, y), 50.0, 50.0);
            Camera::default().revealing(card, point(200.0, 200.0)).offset
        };
        assert_eq!(reveal(10.0, 150.0), point(0.0, 0.0));
        assert_eq!(reveal(-30.0, 170.0), point(30.0, -20.0));
    }
}
