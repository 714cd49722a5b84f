//! The end of the GC log.

use heaplab_heap::log::Log;
use heaplab_heap::message::Message;
use heaplab_picture::geometry::{Rect, point};
use heaplab_picture::text::SMALL;
use heaplab_picture::{View, words};
use heaplab_timeline::Moment;

use super::{Drawing, MARGIN, band};
use crate::palette::Palette;
use crate::svg::{Element, group};
use crate::wrap::{Face, Paragraph};

const PAUSES_SHOWN: usize = 6;

pub struct GcLog {
    paragraphs: Vec<Paragraph>,
    extent: Rect,
}

impl GcLog {
    pub fn of(moment: &Moment, view: &View) -> GcLog {
        let mut log = Log::new(moment.config());
        let shown = &moment.pauses[moment.pauses.len().saturating_sub(PAUSES_SHOWN)..];
        let omitted = (moment.earlier_pauses + moment.pauses.len() - shown.len()) as u64;
        let mut lines = if omitted == 0 { log.opening() } else { Vec::new() };
        lines.extend(shown.iter().flat_map(|pause| log.pause(pause)));

        let note = match omitted {
            _ if shown.is_empty() => Some(Message::new("log.empty")),
            0 => None,
            _ => Some(Message::new("export.log_omitted").with("count", words::count(omitted))),
        };
        let note = note.map(|note| (view.language.text(&note), Face::Plain));
        let lines = note.into_iter().chain(lines.iter().map(|line| (line.to_string(), Face::Code)));
        let paragraphs: Vec<_> = (lines.filter(|(line, _)| !line.is_empty()))
            .map(|(line, face)| Paragraph::wrap([(&*line, face)], SMALL, view.width - 2.0 * MARGIN))
            .collect();
        let height: f32 = paragraphs.iter().map(Paragraph::height).sum();
        GcLog { paragraphs, extent: band(view, height + 2.0 * MARGIN) }
    }
}

impl Drawing for GcLog {
    fn extent(&self) -> Rect {
        self.extent
    }

    fn draw(&self, _: Rect, _: &Palette) -> Element {
        group().children(self.paragraphs.iter().scan(MARGIN, |top, paragraph| {
            let corner = point(MARGIN, *top);
            *top += paragraph.height();
            Some(paragraph.draw(corner))
        }))
    }
}
