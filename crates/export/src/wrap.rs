//! Breaks text into lines, which SVG does not do.

use heaplab_picture::geometry::Point;
use heaplab_picture::text;
use unicode_linebreak::linebreaks;

use crate::palette::MONO;
use crate::svg::{self, Element, element, legible};

/// A longer paragraph ends in an ellipsis.
const MAX_LINES: usize = 24;
/// More than those lines hold at any width. A caption may be megabytes long.
const MAX_CHARACTERS: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Plain,
    Bold,
    Code,
}

pub struct Paragraph {
    size: f32,
    lines: Vec<Vec<(char, Face)>>,
}

impl Paragraph {
    /// Lines break where Unicode allows, and inside a word only if it is longer than a line.
    pub fn wrap<'a>(
        runs: impl IntoIterator<Item = (&'a str, Face)>,
        size: f32,
        room: f32,
    ) -> Paragraph {
        let mut letters = Vec::new();
        for (run, face) in runs {
            let run: String = run.chars().take(MAX_CHARACTERS).collect();
            letters.extend(legible(&run).chars().map(|letter| (letter, face)));
        }
        let whole: String = letters.iter().map(|&(letter, _)| letter).collect();
        let mut breaks = linebreaks(&whole).map(|(offset, _)| offset).peekable();

        let mut lines = Vec::new();
        let (mut start, mut last_break, mut used) = (0, 0, 0.0);
        let width = |letters: &[(char, Face)]| -> f32 {
            letters.iter().map(|&(letter, face)| advance(letter, face, size)).sum()
        };
        for (index, (offset, letter)) in whole.char_indices().enumerate() {
            if breaks.next_if_eq(&offset).is_some() {
                last_break = index;
            }
            used += width(&letters[index..=index]);
            if used > room && letter != ' ' && index > start {
                let end = if last_break > start { last_break } else { index };
                lines.push(letters[start..end].to_vec());
                (start, used) = (end, width(&letters[end..=index]));
            }
        }
        lines.push(letters[start..].to_vec());
        if lines.len() > MAX_LINES {
            lines.truncate(MAX_LINES);
            lines[MAX_LINES - 1].pop();
            lines[MAX_LINES - 1].push(('…', Face::Plain));
        }
        Paragraph { size, lines }
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.line_height()
    }

    /// Each line is one text, so that its runs follow each other in whatever font the reader has.
    pub fn draw(&self, corner: Point) -> Element {
        let run = |letters: &[(char, Face)]| {
            let words: String = letters.iter().map(|&(letter, _)| letter).collect();
            let span = element("tspan").words(&words);
            match letters[0].1 {
                Face::Plain => span,
                Face::Bold => span.bold(),
                Face::Code => span.set("font-family", MONO).number("font-size", code(self.size)),
            }
        };
        let lines = self.lines.iter().enumerate().map(|(index, line)| {
            let y = corner.y + index as f32 * self.line_height() + self.size * 1.1;
            let text = svg::text(Point { y, ..corner }, "").set("xml:space", "preserve");
            text.children(line.chunk_by(|a, b| a.1 == b.1).map(run))
        });
        svg::group().number("font-size", self.size).children(lines)
    }

    fn line_height(&self) -> f32 {
        self.size * 1.5
    }
}

fn advance(letter: char, face: Face, size: f32) -> f32 {
    let plain = text::width(letter.encode_utf8(&mut [0; 4]), size);
    match face {
        Face::Plain => plain,
        Face::Bold => plain * text::BOLD,
        Face::Code if letter.is_ascii() => code(size) * 0.61,
        Face::Code => size,
    }
}

/// The size of code among text of this size.
fn code(size: f32) -> f32 {
    (size * 0.9).max(text::SMALL)
}
