//! The heap strip.

use heaplab_picture::View;
use heaplab_picture::geometry::{Point, Rect, point};
use heaplab_picture::strip::{BlockBox, HEIGHT, SpaceBox, StripPicture};
use heaplab_timeline::Moment;
use heaplab_timeline::machine::Name;
use heaplab_timeline::reachability::Reach;

use super::{Drawing, band};
use crate::palette::{Palette, Shade};
use crate::svg::{Element, group, line, path, rect, text};

pub struct Strip {
    picture: StripPicture,
    /// The object that flew along the picture's trail.
    flier: Option<Name>,
    extent: Rect,
}

impl Strip {
    pub fn of(moment: &Moment, view: &View) -> Strip {
        let picture = StripPicture::of(moment, view);
        let flier =
            picture.trail.and(moment.story.subject.as_ref()).and_then(|who| who.name.clone());
        Strip { picture, flier, extent: band(view, HEIGHT) }
    }

    fn dirty_cards(&self, palette: &Palette) -> Element {
        let StripPicture { spaces, dirty_cards, dirty_note, .. } = &self.picture;
        let floor = spaces.last().map_or(0.0, |old| old.frame.bottom()) - 2.0;
        let mark = |corner| rect(Rect::at(corner, 5.0, 7.0), 0.0);
        let note = dirty_note.iter().flat_map(|(note, end)| {
            [text(*end - point(9.0, 0.0), note).right_aligned(), mark(*end - point(5.0, 8.0))]
        });
        let marks = dirty_cards.iter().map(|&x| mark(point(x, floor)));
        group().fill(palette.danger).children(marks).children(note)
    }
}

impl Drawing for Strip {
    fn extent(&self) -> Rect {
        self.extent
    }

    fn draw(&self, room: Rect, palette: &Palette) -> Element {
        self.draw_moving(room, palette, 1.0)
    }

    fn description(&self) -> Option<String> {
        let spaces = self.picture.spaces.iter().map(|space| space.description.as_str());
        Some(spaces.collect::<Vec<_>>().join(" "))
    }

    fn moves(&self) -> bool {
        self.flier.is_some()
    }

    fn draw_moving(&self, _: Rect, palette: &Palette, share: f32) -> Element {
        let StripPicture { spaces, roles, blocks, trail, tag, .. } = &self.picture;
        let (flying, resting): (Vec<_>, Vec<_>) =
            blocks.iter().partition(|block| self.moves() && block.name == self.flier);
        let to_go = trail.map_or(Point::default(), |trail| trail.at(share) - trail.at(1.0));
        let tag = tag.as_ref().filter(|_| share >= 1.0);
        group()
            .children(spaces.iter().map(|one| space(one, palette)))
            .children(roles.iter().map(|(word, at)| text(*at, word).fill(palette.muted)))
            .children(resting.into_iter().map(|one| block(one, palette)))
            .child(self.dirty_cards(palette))
            .children(trail.map(|trail| line(trail, palette.muted, 1.0).dashed("2 3")))
            .children(flying.into_iter().map(|one| block(one, palette).moved(to_go)))
            .children(tag.map(|(name, at)| text(*at, name).bold().centered()))
    }
}

fn space(space: &SpaceBox, palette: &Palette) -> Element {
    let frame = space.frame;
    let room = rect(frame, 5.0).stroke(palette.frame, 1.0);
    let used = Rect::at(frame.corner() + point(2.0, 3.0), space.used_width, frame.height - 6.0);
    let title = text(point(frame.x, SpaceBox::TITLE_LINE), &space.title);
    group()
        .child(title.bold().number("font-size", 13.0))
        .child(if space.is_to_space {
            room.unfilled().dashed("4 3")
        } else {
            room.fill(palette.well)
        })
        .child(rect(used, 0.0).fill(palette.edge))
        .child(path("M0 0l4 6h-8z").fill(palette.muted).moved(point(used.right(), frame.bottom())))
        .child(text(point(frame.x, frame.bottom() + 18.0), &space.usage).fill(palette.muted))
}

fn block(block: &BlockBox, palette: &Palette) -> Element {
    let Shade { hue, tint } = palette.shade(block.verdict);
    let body = (rect(block.frame, 2.0).fill(tint))
        .stroke(hue, if block.in_focus { 2.4 } else { 1.0 })
        .when(block.verdict == Some(Reach::Garbage), |body| body.dashed("3 2"))
        .when(block.name.is_none(), |body| body.set("stroke-opacity", ".7"));
    let baseline = block.frame.center() + point(0.0, 4.0);
    group().child(body).children(block.label.as_ref().map(|name| text(baseline, name).centered()))
}
