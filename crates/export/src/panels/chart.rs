//! Occupancy over the steps of the run.

use heaplab_heap::message::Message;
use heaplab_picture::View;
use heaplab_picture::chart::{ChartPicture, HEIGHT};
use heaplab_picture::geometry::{Rect, point, px};
use heaplab_picture::text::{self, SMALL};
use heaplab_timeline::{Moment, Outline};

use super::{Drawing, MARGIN, band};
use crate::palette::Palette;
use crate::svg::{self, Element, group, line, path, rect};
use crate::wrap::{Face, Paragraph};

/// The height of the line that names the areas.
const KEY: f32 = 26.0;

pub struct Chart {
    picture: ChartPicture,
    note: Paragraph,
    view: View,
}

impl Chart {
    pub fn of(moment: &Moment, outline: &Outline, view: &View) -> Chart {
        let (step, last, language) = (moment.step().index, outline.last_step(), view.language);
        let (until, width) = (if view.predict { step } else { last }, view.width - 2.0 * MARGIN);
        let picture = ChartPicture::with_width(outline.chart(), step, last, until, width);
        let mut note = language.text(&Message::new("chart.scale").with("size", &picture.ceiling));
        if picture.capacity.is_some() {
            note = format!("{note} {}", language.word("chart.capacity"));
        }
        Chart { picture, note: Paragraph::wrap([(&*note, Face::Plain)], SMALL, width), view: *view }
    }

    fn key(&self, palette: &Palette) -> Element {
        let names =
            ["space.eden", "chart.survivor", "space.old"].map(|key| self.view.language.word(key));
        group().children(names.iter().zip(palette.areas).scan(0.0, |x, (name, color)| {
            let corner = point(*x, HEIGHT + 10.0);
            *x += text::width(name, SMALL) + 28.0;
            let swatch = rect(Rect::at(corner, 10.0, 10.0), 0.0).fill(color);
            Some(group().child(swatch).child(svg::text(corner + point(14.0, 9.5), name)))
        }))
    }
}

impl Drawing for Chart {
    fn extent(&self) -> Rect {
        band(&self.view, HEIGHT + KEY + self.note.height() + 2.0 * MARGIN)
    }

    fn draw(&self, room: Rect, palette: &Palette) -> Element {
        let ChartPicture { areas, capacity, now, .. } = &self.picture;
        let plot = Rect::at(point(0.0, 0.0), room.width - 2.0 * MARGIN, HEIGHT);
        group()
            .moved(point(MARGIN, MARGIN))
            .child(rect(plot, 0.0).fill(palette.well))
            .children(areas.iter().zip(palette.areas).map(|(area, color)| path(area).fill(color)))
            .children(capacity.iter().map(|data| line(data, palette.muted, 1.0).dashed("4 3")))
            .child(line(format!("M{} 0V{}", px(*now), px(HEIGHT)), palette.accent().hue, 2.0))
            .child(self.key(palette))
            .child(self.note.draw(point(0.0, HEIGHT + KEY)).fill(palette.muted))
    }
}
