//! Pictures of a run that stand on their own: SVG, and the frames of an animated GIF.
//!
//! A [`Recorder`] runs a machine in slices and keeps the steps that its [`Subject`] asks for, as a
//! [`Reel`]. The reel gives SVG. Turning that into pixels takes fonts, so it is the caller's job:
//! resvg in the command, and a canvas in the page. A [`GifWriter`] takes the pixels back.

mod gif_writer;
mod palette;
mod panels;
mod recorder;
mod reel;
mod selection;
mod sheet;
mod svg;
mod wrap;

use heaplab_heap::message::Message;
use heaplab_picture::{Language, View};

pub use gif_writer::GifWriter;
pub use palette::Theme;
pub use panels::Panel;
pub use recorder::{Recorder, Subject};
pub use reel::{Frame, MAX_FRAMES, Reel};
pub use selection::MAX_STEPS;

/// What a canvas holds in every browser.
const MAX_PIXELS: u64 = 4096 * 4096;
const MAX_SIDE: u32 = 16_384;

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub language: Language,
    pub theme: Theme,
    /// In CSS pixels. The height follows from what is shown.
    pub width: u32,
    pub predict: bool,
    /// From top to bottom.
    pub panels: Vec<Panel>,
}

impl Options {
    /// Three columns of cards, and about the width of a blog's text.
    pub const WIDTH: u32 = 760;

    /// With the height that the graph has on a laptop, so that cards stand as they do in the page.
    fn view(&self) -> View {
        let (language, predict) = (self.language, self.predict);
        View { language, predict, width: self.width as f32, height: 440.0 }
    }
}

impl Default for Options {
    fn default() -> Options {
        Options {
            language: Language::default(),
            theme: Theme::default(),
            width: Options::WIDTH,
            predict: false,
            panels: Panel::USUAL.into(),
        }
    }
}

/// An SVG document, and its size in CSS pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub svg: String,
    pub width: u32,
    pub height: u32,
}

impl Image {
    /// Its width and height in pixels at this scale, unless that is too many.
    pub fn pixels(&self, scale: f32) -> Result<(u32, u32), Message> {
        let [width, height] =
            [self.width, self.height].map(|side| ((side as f32 * scale).round() as u32).max(1));
        if u64::from(width) * u64::from(height) > MAX_PIXELS || width.max(height) > MAX_SIDE {
            return Err(Message::new("export.too_large")
                .with("width", width)
                .with("height", height));
        }
        Ok((width, height))
    }
}
