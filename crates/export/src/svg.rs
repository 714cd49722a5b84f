//! Builds SVG. Every word and every value is escaped on its way in, so no caller can forget to.
//!
//! Only presentation attributes are used: a host or a renderer may drop any style.

use std::fmt::{self, Display, Write};

use heaplab_picture::geometry::{Point, Rect, px};

use crate::palette::Color;

#[must_use]
pub struct Element {
    name: &'static str,
    attributes: String,
    content: String,
}

pub fn element(name: &'static str) -> Element {
    Element { name, attributes: String::new(), content: String::new() }
}

pub fn group() -> Element {
    element("g")
}

pub fn rect(frame: Rect, radius: f32) -> Element {
    let corner = element("rect").number("x", frame.x).number("y", frame.y);
    corner.number("width", frame.width).number("height", frame.height).number("rx", radius)
}

pub fn path(data: impl Display) -> Element {
    element("path").set("d", data)
}

pub fn line(data: impl Display, color: Color, width: f32) -> Element {
    path(data).unfilled().stroke(color, width)
}

/// `at` is on the baseline.
pub fn text(at: Point, words: &str) -> Element {
    element("text").number("x", at.x).number("y", at.y).words(words)
}

/// One of `heaplab_picture::glyphs`.
pub fn glyph(data: &str, corner: Point, scale: f32, color: Color) -> Element {
    let round = line(data, color, 2.0).set("stroke-linecap", "round");
    round.set("stroke-linejoin", "round").placed(corner, scale)
}

impl Element {
    pub fn set(mut self, name: &str, value: impl Display) -> Element {
        let _ = write!(self.attributes, r#" {name}="{}""#, escape(&value.to_string()));
        self
    }

    pub fn number(self, name: &str, value: f32) -> Element {
        self.set(name, px(value).trim_end_matches(".0"))
    }

    pub fn fill(self, color: Color) -> Element {
        self.set("fill", color)
    }

    pub fn unfilled(self) -> Element {
        self.set("fill", "none")
    }

    pub fn stroke(self, color: Color, width: f32) -> Element {
        self.set("stroke", color).number("stroke-width", width)
    }

    pub fn dashed(self, pattern: &str) -> Element {
        self.set("stroke-dasharray", pattern)
    }

    pub fn bold(self) -> Element {
        self.set("font-weight", "bold")
    }

    pub fn centered(self) -> Element {
        self.set("text-anchor", "middle")
    }

    pub fn right_aligned(self) -> Element {
        self.set("text-anchor", "end")
    }

    pub fn moved(self, by: Point) -> Element {
        self.set("transform", format!("translate({} {})", px(by.x), px(by.y)))
    }

    pub fn placed(self, origin: Point, scale: f32) -> Element {
        let (x, y, scale) = (px(origin.x), px(origin.y), (scale * 1e4).round() as u32);
        self.set("transform", format!("translate({x} {y}) scale({scale}e-4)"))
    }

    pub fn when(self, condition: bool, change: impl FnOnce(Element) -> Element) -> Element {
        if condition { change(self) } else { self }
    }

    pub fn words(mut self, words: &str) -> Element {
        self.content += &escape(words);
        self
    }

    pub fn child(self, child: Element) -> Element {
        self.children([child])
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Element>) -> Element {
        for child in children {
            let _ = write!(self.content, "{child}");
        }
        self
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Element { name, attributes, content } = self;
        // Inside a text, a line break would show as a space.
        let end = if *name == "tspan" { "" } else { "\n" };
        if content.is_empty() {
            write!(f, "<{name}{attributes}/>{end}")
        } else {
            write!(f, "<{name}{attributes}>{content}</{name}>{end}")
        }
    }
}

fn escape(text: &str) -> String {
    let text = legible(text).replace('&', "&amp;").replace('"', "&quot;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}

/// Spells out, as `\u001b`, the characters that XML forbids and those that reorder text.
pub fn legible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let is_unsafe = character.is_control()
            || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            || matches!(character, '\u{fffe}' | '\u{ffff}');
        match character {
            '\t' => shown.push(' '),
            _ if is_unsafe => shown += &format!("\\u{:04x}", u32::from(character)),
            _ => shown.push(character),
        }
    }
    shown
}
