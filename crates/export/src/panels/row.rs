//! Small things side by side, going on to another line when one is full.

use heaplab_picture::geometry::{Point, Rect, point};
use heaplab_picture::text::{self, BOLD, SMALL};
use heaplab_picture::{View, glyphs};
use heaplab_timeline::reachability::Reach;

use super::{Drawing, MARGIN, band, graph};
use crate::palette::Palette;
use crate::svg::{self, Element, glyph, group, rect};

const LINE: f32 = 24.0;
const ICON: f32 = 16.0;
const LONGEST: f32 = 260.0;

#[derive(Clone, Copy)]
pub enum Look {
    Title,
    Note,
    /// An entry of a queue.
    Chip(Reach),
    /// After the mark of this verdict.
    Verdict(Option<Reach>),
    /// After the flag of a reached object.
    Reached,
}

pub struct Row {
    /// Each with the left end of its middle line.
    items: Vec<(Look, String, Point)>,
    extent: Rect,
}

impl Row {
    pub fn of(items: impl IntoIterator<Item = (Look, String)>, view: &View) -> Row {
        let mut at = point(MARGIN, LINE / 2.0);
        let place = |(look, words): (Look, String)| {
            let words = text::fit(&words, SMALL, LONGEST);
            let (before, width) = (look.gap(), look.width(&words));
            if at.x > MARGIN {
                let fits = at.x + before + width <= view.width - MARGIN;
                at = if fits { at + point(before, 0.0) } else { point(MARGIN, at.y + LINE) };
            }
            let start = at;
            at.x += width;
            (look, words, start)
        };
        let items: Vec<_> = items.into_iter().map(place).collect();
        let height = if items.is_empty() { 0.0 } else { at.y + LINE / 2.0 + 3.0 };
        Row { items, extent: band(view, height) }
    }
}

impl Look {
    /// Before it.
    fn gap(self) -> f32 {
        if matches!(self, Look::Note | Look::Chip(_)) { 5.0 } else { 14.0 }
    }

    fn width(self, words: &str) -> f32 {
        let width = text::width(words, SMALL);
        match self {
            Look::Title => width * BOLD,
            Look::Note => width,
            Look::Chip(_) => width + 14.0,
            Look::Verdict(_) | Look::Reached => ICON + 4.0 + width,
        }
    }

    fn draw(self, words: &str, at: Point, palette: &Palette) -> Element {
        let text = |indent| svg::text(at + point(indent, 4.0), words);
        let frame = |width, height: f32| Rect::at(at - point(0.0, height / 2.0), width, height);
        let icon = frame(ICON, ICON);
        match self {
            Look::Title => text(0.0).bold(),
            Look::Note => text(0.0).fill(palette.muted),
            Look::Chip(reach) => {
                let (shade, width) = (palette.shade(Some(reach)), self.width(words));
                group()
                    .child(rect(frame(width, 19.0), 9.5).fill(shade.tint).stroke(shade.hue, 1.0))
                    .child(text(width / 2.0).centered())
            }
            Look::Verdict(verdict) => {
                let (shade, corner) = (palette.shade(verdict), icon.grown(-2.4).corner());
                group()
                    .child(rect(icon.grown(-0.5), 4.0).fill(shade.tint).stroke(shade.hue, 1.0))
                    .child(glyph(glyphs::mark(verdict), corner, 0.7, shade.hue))
                    .child(text(ICON + 4.0).fill(shade.hue))
            }
            Look::Reached => group()
                .child(graph::flag(icon.center(), palette))
                .child(text(ICON + 4.0).fill(palette.muted)),
        }
    }
}

impl Drawing for Row {
    fn extent(&self) -> Rect {
        self.extent
    }

    fn draw(&self, _: Rect, palette: &Palette) -> Element {
        group().children(self.items.iter().map(|(look, words, at)| look.draw(words, *at, palette)))
    }
}
