//! Packs frames of pixels into a GIF that loops.
//!
//! All frames share one palette, made from the theme's own colours, so nothing flickers and nothing
//! needs dithering. A frame holds only the pixels that differ from the one before.

use gif::{Encoder, EncodingError, Frame, Repeat};
use heaplab_heap::message::Message;
use rustc_hash::FxHashMap;

use crate::palette::{Color, Palette, Shade, Theme};

/// The index of a pixel that lets the last frame show through.
const UNCHANGED: u8 = 255;
/// The edge of a shape blends two colours, in this many steps.
const BLENDS: u16 = 7;

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    colors: Vec<Color>,
    nearest: FxHashMap<[u8; 4], u8>,
    last: Vec<u8>,
}

impl GifWriter {
    /// The size is one that [`Image::pixels`](crate::Image::pixels) gave.
    pub fn new((width, height): (u32, u32), theme: Theme) -> Result<GifWriter, Message> {
        let colors = colors(&Palette::of(theme));
        let mut table: Vec<u8> = colors.iter().flat_map(|color| color.0).collect();
        table.resize(256 * 3, 0);
        let mut encoder =
            Encoder::new(Vec::new(), width as u16, height as u16, &table).map_err(failure)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failure)?;
        let (nearest, last) = Default::default();
        Ok(GifWriter { encoder, width: width as usize, colors, nearest, last })
    }

    /// `rgba` is opaque. `delay` is in hundredths of a second.
    pub fn add(&mut self, rgba: Vec<u8>, delay: u16) -> Result<(), Message> {
        let (new, old) = (rgba.as_chunks::<4>().0, self.last.as_chunks::<4>().0);
        let [left, top, right, bottom] = changes(new, old, self.width);
        let mut indices = Vec::with_capacity((right - left) * (bottom - top));
        // Most pixels are like their neighbour, which spares a look-up.
        let mut neighbour = None;
        for at in (top..bottom).flat_map(|y| y * self.width + left..y * self.width + right) {
            let pixel = new[at];
            indices.push(match neighbour {
                _ if old.get(at) == Some(&pixel) => UNCHANGED,
                Some((color, index)) if color == pixel => index,
                _ => {
                    let search = || nearest(&self.colors, pixel);
                    neighbour.insert((pixel, *self.nearest.entry(pixel).or_insert_with(search))).1
                }
            });
        }
        let frame = Frame {
            delay,
            transparent: Some(UNCHANGED),
            left: left as u16,
            top: top as u16,
            width: (right - left) as u16,
            height: (bottom - top) as u16,
            buffer: indices.into(),
            ..Frame::default()
        };
        self.last = rgba;
        self.encoder.write_frame(&frame).map_err(failure)
    }

    pub fn finish(self) -> Result<Vec<u8>, Message> {
        self.encoder.into_inner().map_err(failure)
    }
}

/// The left, top, right and bottom of the box around all that differs. It is never empty.
fn changes(new: &[[u8; 4]], old: &[[u8; 4]], width: usize) -> [usize; 4] {
    if old.is_empty() {
        return [0, 0, width, new.len() / width];
    }
    let rows = new.chunks(width).zip(old.chunks(width)).enumerate();
    let boxes = rows.filter_map(|(y, (new, old))| {
        let left = new.iter().zip(old).position(|(new, old)| new != old)?;
        let right = new.iter().zip(old).rposition(|(new, old)| new != old)?;
        Some([left, y, right + 1, y + 1])
    });
    boxes.reduce(|a, b| [a[0].min(b[0]), a[1], a[2].max(b[2]), b[3]]).unwrap_or([0, 0, 1, 1])
}

/// The theme's colours, and the blends of those that meet.
fn colors(palette: &Palette) -> Vec<Color> {
    let Palette { paper, well, frame, ink, muted, danger, .. } = *palette;
    let plain = [(ink, paper), (muted, paper), (ink, well), (frame, paper), (danger, paper)];
    let shaded = (palette.verdicts.into_iter())
        .flat_map(|Shade { hue, tint }| [(hue, tint), (hue, paper), (ink, tint), (muted, tint)]);
    let areas = palette.areas.map(|area| (area, well));
    let blends = plain.into_iter().chain(shaded).chain(areas).flat_map(|(Color(a), Color(b))| {
        (1..BLENDS).map(move |step| {
            let mix = |i: usize| u16::from(a[i]) * step + u16::from(b[i]) * (BLENDS - step);
            Color([0, 1, 2].map(|channel| (mix(channel) / BLENDS) as u8))
        })
    });
    palette.colors().chain(blends).take(UNCHANGED.into()).collect()
}

fn nearest(colors: &[Color], pixel: [u8; 4]) -> u8 {
    let distance = |color: &Color| -> u32 {
        color.0.iter().zip(pixel).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (0..UNCHANGED)
        .zip(colors)
        .min_by_key(|(_, color)| distance(color))
        .map_or(0, |(index, _)| index)
}

fn failure(cause: EncodingError) -> Message {
    Message::new("export.failed").with("cause", cause)
}
