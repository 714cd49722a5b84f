//! Makes a picture's file a little at a time, so that the page stays alive.

use std::rc::Rc;

use heaplab_export::{GifWriter, Image, Options, Panel, Recorder, Reel, Subject};
use heaplab_heap::message::Message;
use heaplab_scene::{Program, Scene, lines};
use heaplab_timeline::{Goal, MACHINE_MEMORY};
use wasm_bindgen::JsValue;
use web_sys::Blob;

use super::Shared;
use crate::browser::canvas::{self, Canvas};
use crate::browser::{files, now};

/// Milliseconds of work between two turns of the browser's.
const SLICE: f64 = 12.0;
/// About a tenth of a millisecond of work.
const BUDGET: u64 = 2_000;
/// Pixels for each CSS pixel, which is sharp on a phone.
const SCALE: f32 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
    Gif,
    Print,
}

impl Format {
    pub const ALL: [Format; 4] = [Format::Png, Format::Svg, Format::Gif, Format::Print];

    pub fn file(self) -> &'static str {
        ["heap.png", "heap.svg", "heap.gif", "collection.png"][self as usize]
    }
}

pub struct Export {
    pub blob: Blob,
    /// What it leaves out.
    pub note: Option<Message>,
}

/// `progress` hears what share of a GIF's frames is done. To cancel, drop the future.
pub async fn make(
    shared: &Shared,
    format: Format,
    panels: Vec<Panel>,
    progress: impl Fn(f32),
) -> Result<Export, Message> {
    let Shared { language, theme, .. } = *shared;
    let options =
        Options { language, theme, predict: shared.link.predict, panels, ..Options::default() };
    let reel = record(shared, format, &options).await?;
    let blob = match format {
        Format::Svg => files::blob(reel.image().svg.as_bytes(), canvas::SVG).map_err(barred)?,
        Format::Png | Format::Print => png(&reel.image()).await?,
        Format::Gif => gif(&reel, &options, progress).await?,
    };
    Ok(Export { blob, note: reel.omission() })
}

pub async fn png(image: &Image) -> Result<Blob, Message> {
    let canvas = Canvas::new(size(image)?).map_err(barred)?;
    canvas.draw(&image.svg).await.map_err(barred)?;
    canvas.png().await.map_err(barred)
}

async fn record(shared: &Shared, format: Format, options: &Options) -> Result<Reel, Message> {
    let (text, here) = (&shared.link.text, Goal::Step(shared.step));
    let program = Rc::new(Program::parse(text));
    let subject = match format {
        Format::Png | Format::Svg => Subject::Moment(here),
        Format::Print => Subject::Collection(here),
        Format::Gif => Subject::Run(program.opening_line().map_or(Goal::Step(0), Goal::after)),
    };
    let (scene, lines) = (Scene::new(program, MACHINE_MEMORY), Vec::from_iter(lines(text)));
    let mut recorder = Recorder::new(scene, &lines, subject, shared.layout.clone(), options);
    loop {
        breathe().await;
        let deadline = now() + SLICE;
        while now() < deadline {
            if let Some(result) = recorder.work(BUDGET) {
                return result;
            }
        }
    }
}

async fn gif(reel: &Reel, options: &Options, progress: impl Fn(f32)) -> Result<Blob, Message> {
    let frames = reel.frames();
    let size = size(&reel.frame(frames[0]))?;
    let canvas = Canvas::new(size).map_err(barred)?;
    let mut writer = GifWriter::new(size, options.theme)?;
    for (index, &frame) in frames.iter().enumerate() {
        progress(index as f32 / frames.len() as f32);
        canvas.draw(&reel.frame(frame).svg).await.map_err(barred)?;
        let pixels = canvas.pixels().map_err(barred)?;
        breathe().await;
        writer.add(pixels, frame.delay)?;
    }
    files::blob(&writer.finish()?, "image/gif").map_err(barred)
}

fn size(image: &Image) -> Result<(u32, u32), Message> {
    image.pixels(SCALE).or_else(|_| image.pixels(1.0))
}

/// Lets the browser paint, and answer the reader.
async fn breathe() {
    gloo_timers::future::TimeoutFuture::new(0).await;
}

fn barred(_: JsValue) -> Message {
    Message::new("share.barred")
}
