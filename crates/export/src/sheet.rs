//! Stacks panels into one SVG document.

use heaplab_picture::geometry::{Rect, point, px};

use crate::palette::{self, Palette};
use crate::panels::{Drawing, MARGIN};
use crate::svg::{Element, element, group, line, rect, text};
use crate::{Image, Options};

const HEADING: f32 = 32.0;
const PROGRESS: f32 = 4.0;

pub struct Sheet<'a> {
    options: &'a Options,
    palette: Palette,
    parts: Vec<Element>,
    descriptions: Vec<String>,
    /// Where one panel ends and the next begins.
    rules: Vec<f32>,
    height: f32,
}

impl Sheet<'_> {
    pub fn new(options: &Options) -> Sheet<'_> {
        let (parts, descriptions, rules) = Default::default();
        let palette = Palette::of(options.theme);
        Sheet { options, palette, parts, descriptions, rules, height: 0.0 }
    }

    pub fn heading(&mut self, words: &str) {
        let title = text(point(MARGIN, 21.0), words).bold().number("font-size", 15.0);
        let backdrop = rect(self.band(HEADING), 0.0).fill(self.palette.edge);
        let heading = group().child(backdrop).child(title);
        self.add(heading, HEADING);
    }

    /// Each part comes with its room. `share` is how far what moves has got, if it is under way.
    pub fn panel<'a>(
        &mut self,
        parts: impl Iterator<Item = (&'a dyn Drawing, Rect)>,
        share: Option<f32>,
    ) {
        self.rules.push(self.height);
        for (part, room) in parts {
            let drawn = match share {
                Some(share) => part.draw_moving(room, &self.palette, share),
                None => part.draw(room, &self.palette),
            };
            self.descriptions.extend(part.description());
            self.add(drawn, part.height(room));
        }
    }

    /// A bar that tells how much of an animation has played, and so when it starts again.
    pub fn progress(&mut self, share: f32) {
        let track = self.band(PROGRESS);
        let played = Rect { width: (track.width * share).round(), ..track };
        let bar = group()
            .child(rect(track, 0.0).fill(self.palette.edge))
            .child(rect(played, 0.0).fill(self.palette.accent().hue));
        self.add(bar, PROGRESS);
    }

    /// It is opaque, so that it reads the same on any page.
    pub fn finish(self, title: &str) -> Image {
        let (width, height, whole) =
            (self.options.width, self.height as u32, self.band(self.height));
        let (language, palette) = (self.options.language, &self.palette);
        let rule = |y: &f32| line(format!("M0 {}H{width}", px(y + 0.5)), palette.edge, 1.0);
        let svg = element("svg")
            .set("xmlns", "http://www.w3.org/2000/svg")
            .set("width", width)
            .set("height", height)
            .set("viewBox", format!("0 0 {width} {height}"))
            .set("role", "img")
            .set("xml:lang", language.tag())
            .set("font-family", palette::sans(language))
            .number("font-size", 12.0)
            .fill(palette.ink)
            .child(element("title").words(title))
            .child(element("desc").words(&self.descriptions.join(" ")))
            .child(rect(whole, 0.0).fill(palette.paper))
            .children(self.parts)
            .children(self.rules.iter().map(rule))
            .child(rect(whole.grown(-0.5), 0.0).unfilled().stroke(palette.edge, 1.0));
        Image { svg: svg.to_string(), width, height }
    }

    /// Parts begin on whole pixels, which keeps their lines sharp.
    fn add(&mut self, part: Element, height: f32) {
        self.parts.push(group().moved(point(0.0, self.height)).child(part));
        self.height += height.ceil();
    }

    fn band(&self, height: f32) -> Rect {
        Rect::at(point(0.0, 0.0), self.options.width as f32, height)
    }
}
