//! SVG to pixels, by resvg.

use heaplab_export::{GifWriter, Image, Reel, Theme};
use heaplab_heap::message::Message;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::fonts::Fonts;

pub fn png(image: &Image, scale: f32) -> Result<Vec<u8>, Message> {
    draw(image, image.pixels(scale)?, &Fonts::installed())?.encode_png().map_err(failure)
}

pub fn gif(reel: &Reel, scale: f32, theme: Theme) -> Result<Vec<u8>, Message> {
    let frames = reel.frames();
    let size = reel.frame(frames[0]).pixels(scale)?;
    let (mut writer, fonts) = (GifWriter::new(size, theme)?, Fonts::installed());
    for frame in frames {
        writer.add(draw(&reel.frame(frame), size, &fonts)?.take(), frame.delay)?;
    }
    writer.finish()
}

fn draw(image: &Image, (width, height): (u32, u32), fonts: &Fonts) -> Result<Pixmap, Message> {
    let resolvers = Resolvers { font: fonts, ..Resolvers::default() };
    let tree = Tree::from_str(&image.svg, &Options::default(), &resolvers).map_err(failure)?;
    fonts.check()?;
    let mut pixmap = Pixmap::new(width, height).expect("`Image::pixels` bounds the size");
    let (across, down) = (width as f32 / image.width as f32, height as f32 / image.height as f32);
    resvg::render(&tree, Transform::from_scale(across, down), &mut pixmap.as_mut());
    Ok(pixmap)
}

fn failure(cause: impl std::error::Error) -> Message {
    Message::new("export.failed").with("cause", cause)
}
