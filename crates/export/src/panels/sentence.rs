//! The step's sentence, or the author's caption.

use heaplab_picture::View;
use heaplab_picture::geometry::{Rect, point};
use heaplab_picture::narration::Sentence;
use heaplab_picture::words::Piece;
use heaplab_timeline::Moment;

use super::{Drawing, MARGIN, band};
use crate::palette::Palette;
use crate::svg::{Element, group, rect};
use crate::wrap::{Face, Paragraph};

pub struct Narration {
    paragraph: Paragraph,
    is_caption: bool,
    extent: Rect,
}

impl Narration {
    pub fn of(moment: &Moment, view: &View) -> Narration {
        let Sentence { lead, pieces } = Sentence::of(&moment.story, view.language, view.predict);
        let pieces = pieces.iter().map(|piece| match piece {
            Piece::Code(code) => (code.as_str(), Face::Code),
            Piece::Text(text) | Piece::Object(text) => (text.as_str(), Face::Plain),
        });
        let runs = lead.as_deref().map(|lead| (lead, Face::Bold)).into_iter().chain(pieces);
        let size = if view.is_compact() { 14.0 } else { 16.0 };
        let paragraph = Paragraph::wrap(runs, size, view.width - 2.0 * MARGIN);
        let extent = band(view, paragraph.height() + 2.0 * MARGIN);
        Narration { paragraph, is_caption: moment.story.caption.is_some(), extent }
    }
}

impl Drawing for Narration {
    fn extent(&self) -> Rect {
        self.extent
    }

    fn draw(&self, room: Rect, palette: &Palette) -> Element {
        let top = (room.height - self.paragraph.height()) / 2.0;
        group()
            .children(self.is_caption.then(|| rect(room, 0.0).fill(palette.accent().tint)))
            .child(self.paragraph.draw(point(MARGIN, top)))
    }
}
