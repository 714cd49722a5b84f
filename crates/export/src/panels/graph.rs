//! The object graph, without the controls that the page lays over it.

use heaplab_heap::objects::Strength;
use heaplab_picture::geometry::{Point, Rect, point};
use heaplab_picture::graph::{Arrow, Card, GraphPicture, GroupBox, Layout, RootBox};
use heaplab_picture::{View, glyphs};
use heaplab_timeline::Moment;
use heaplab_timeline::reachability::Reach;

use super::Drawing;
use crate::palette::{Palette, Shade};
use crate::svg::{Element, glyph, group, line, path, rect, text};

const INSET: f32 = 8.0;
/// A graph that would be taller than this many widths is shrunk.
const TALLEST: f32 = 3.0;
/// From the middle of a line of small text to its baseline.
const BASELINE: Point = point(0.0, 4.0);

pub struct Graph {
    picture: GraphPicture,
    view: View,
}

impl Graph {
    pub fn of(moment: &Moment, layout: &mut Layout, view: &View) -> Graph {
        Graph { picture: GraphPicture::of(moment, layout, view), view: *view }
    }

    fn scale(&self, room: Rect) -> f32 {
        let width = self.view.width - 2.0 * INSET;
        (width / room.width).min(width * TALLEST / room.height).min(1.0)
    }

    fn roots(&self, room: Rect, palette: &Palette) -> Element {
        let panel = &self.picture.panel;
        let title = self.view.language.word("graph.roots");
        let fitting = panel.groups.iter().filter(|group| group.frame.bottom() <= room.bottom());
        group()
            .child(rect(Rect { height: room.bottom(), ..panel.frame }, 8.0).fill(palette.well))
            .child(text(point(7.0, 17.0), &title).bold())
            .children(fitting.map(|roots| root_group(roots, palette)))
    }
}

impl Drawing for Graph {
    /// Empty groups of roots do not count: in the page they are there to be added to.
    fn extent(&self) -> Rect {
        let GraphPicture { panel, cards, arrows, .. } = &self.picture;
        let groups = panel.groups.iter().filter(|group| !group.rows.is_empty());
        let frames = groups.map(|group| group.frame);
        let extents = cards.iter().map(Card::extent).chain(arrows.iter().map(|arrow| arrow.extent));
        frames.chain(extents).fold(Rect { height: 91.0, ..panel.frame }, Rect::union)
    }

    fn height(&self, room: Rect) -> f32 {
        room.height * self.scale(room) + 2.0 * INSET
    }

    fn draw(&self, room: Rect, palette: &Palette) -> Element {
        let (GraphPicture { cards, arrows, .. }, scale) = (&self.picture, self.scale(room));
        group()
            .placed(point(INSET, INSET) - room.corner() * scale, scale)
            .child(self.roots(room, palette))
            .children(arrows.iter().map(|arrow| shaft(arrow, palette)))
            .children(cards.iter().map(|one| card(one, palette)))
            .children(arrows.iter().map(|arrow| label(arrow, palette)))
    }

    fn description(&self) -> Option<String> {
        let cards = self.picture.cards.iter().map(|card| card.description.as_str());
        let arrows = self.picture.arrows.iter().map(|arrow| arrow.description.as_str());
        Some(cards.chain(arrows).collect::<Vec<_>>().join("; "))
    }
}

fn root_group(roots: &GroupBox, palette: &Palette) -> Element {
    let vacancy = |frame| rect(frame, 5.0).unfilled().stroke(palette.frame, 1.0).dashed("3 3");
    group()
        .child(text(roots.frame.corner() + point(7.0, 14.0), &roots.heading).fill(palette.muted))
        .children(roots.placeholder.map(vacancy))
        .children(roots.rows.iter().map(|row| root(row, palette)))
}

fn root(root: &RootBox, palette: &Palette) -> Element {
    let (color, width) = if root.in_focus { (palette.ink, 2.0) } else { (palette.frame, 1.0) };
    let name = text(point(root.frame.x + 7.0, root.frame.center().y) + BASELINE, &root.text);
    group()
        .child(rect(root.frame, 5.0).fill(palette.paper).stroke(color, width))
        .child(name.when(root.is_null, |name| name.fill(palette.muted).set("font-style", "italic")))
}

fn card(card: &Card, palette: &Palette) -> Element {
    let Shade { hue, tint } = palette.shade(card.verdict);
    let is_garbage = card.verdict == Some(Reach::Garbage);
    let frame = Rect { x: 0.0, y: 0.0, ..card.frame };
    let body = |frame| {
        rect(frame, 8.0).fill(tint).stroke(hue, 1.5).when(is_garbage, |body| body.dashed("5 3"))
    };
    let ring =
        || rect(frame.grown(4.0), 11.0).unfilled().stroke(hue, 5.0).set("stroke-opacity", ".3");
    let title = text(point(Card::PADDING, card.title_line()), &card.title).bold();
    let title = title.number("font-size", card.title_size);
    let verdict = card.verdict_word.as_ref().map(|word| {
        text(point(frame.width - 21.0, card.title_line() - 0.5), word).fill(hue).right_aligned()
    });
    let details = card.details.iter().enumerate().map(|(index, detail)| {
        text(point(Card::PADDING, card.detail_line(index)), detail).fill(palette.muted)
    });
    let tag = card.tag.as_ref().map(|(word, tag)| {
        let tag = Rect::at(tag.corner() - card.frame.corner(), tag.width, tag.height);
        let (fill, ink) = if card.in_f_queue { (hue, palette.paper) } else { (palette.paper, hue) };
        group()
            .child(rect(tag, 8.0).fill(fill).stroke(hue, 1.2))
            .child(text(tag.center() + BASELINE, word).fill(ink).centered())
    });
    group()
        .moved(card.frame.corner())
        .children(card.in_focus.then(ring))
        .children(card.key.name().is_none().then(|| body(Rect { x: 4.0, y: 4.0, ..frame })))
        .child(body(frame))
        .child(title.when(is_garbage, |title| title.fill(palette.muted)))
        .child(glyph(glyphs::mark(card.verdict), card.mark_corner(), 0.85, hue))
        .children(verdict)
        .children(details)
        .children(tag)
        .children(card.is_reached.then(|| flag(Point::default(), palette)))
}

/// The badge of an object that the collection has reached.
pub fn flag(center: Point, palette: &Palette) -> Element {
    group().child(rect(Rect::around(center, 16.0, 16.0), 8.0).fill(palette.ink)).child(glyph(
        glyphs::FLAG,
        center - point(6.0, 6.0),
        0.75,
        palette.paper,
    ))
}

fn shaft(arrow: &Arrow, palette: &Palette) -> Element {
    let hue = palette.shade(Some(arrow.reach())).hue;
    let stroke = |width| line(arrow.curve, hue, width);
    let shaft = match arrow.strength {
        Some(_) if arrow.is_dead => stroke(1.7).dashed("3 3"),
        Some(Strength::Soft) => stroke(1.7).dashed("8 4"),
        Some(Strength::Weak) => stroke(1.7).dashed("3 3"),
        Some(Strength::Phantom) => stroke(2.2).dashed("0.1 5").set("stroke-linecap", "round"),
        Some(Strength::Final) | None => stroke(1.7),
    };
    group()
        .children(arrow.in_focus.then(|| stroke(7.0).set("stroke-opacity", ".3")))
        .child(shaft)
        .child(path(arrow.head()).fill(hue).stroke(hue, 1.7).set("stroke-linejoin", "round"))
}

fn label(arrow: &Arrow, palette: &Palette) -> Element {
    let hue = palette.shade(Some(arrow.reach())).hue;
    let captions = arrow.captions.iter().map(|(caption, at)| {
        let caption = text(*at + BASELINE, caption).fill(palette.muted).stroke(palette.paper, 3.0);
        caption.set("stroke-linejoin", "round").set("paint-order", "stroke")
    });
    let strength = arrow.word.iter().flat_map(|word| {
        let pill = rect(arrow.button, 9.0).fill(palette.paper).stroke(hue, 1.2);
        let ink = if arrow.is_cleared { palette.muted } else { hue };
        let word = text(arrow.button.center() + BASELINE, word).fill(ink);
        [pill.when(arrow.is_cleared, |pill| pill.dashed("2 2")), word]
    });
    group().centered().children(captions).children(strength)
}
