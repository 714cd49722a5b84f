//! The steps that were recorded, as one image or as the frames of an animation.

use heaplab_heap::message::Message;
use heaplab_picture::geometry::Rect;
use heaplab_picture::{text, words};
use heaplab_timeline::step::Step;

use crate::panels::{Drawing, Panel};
use crate::sheet::Sheet;
use crate::{Image, Options, Subject};

/// Flights get the frames that the steps leave over.
pub const MAX_FRAMES: usize = 300;
const FRAMES_PER_FLIGHT: usize = 7;

// Delays are in hundredths of a second, as in a GIF.
const FLIGHT: usize = 56;
/// To see what has changed.
const GLANCE: f32 = 100.0;
/// To read one em of text: two Latin letters, or one Chinese character.
const READING: f32 = 10.0;
const LONGEST: f32 = 2000.0;
/// Before it starts again.
const REST: u16 = 200;

/// One step, ready to be drawn.
pub(crate) struct Shot {
    pub step: Step,
    pub sentence: String,
    pub panels: Vec<Vec<Box<dyn Drawing>>>,
}

pub struct Reel {
    shots: Vec<Shot>,
    /// For each part of each panel, the room that it needs at any step.
    rooms: Vec<Vec<Rect>>,
    subject: Subject,
    options: Options,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// How long it stays, in hundredths of a second.
    pub delay: u16,
    shot: usize,
    /// How far a flying block has got.
    share: Option<f32>,
}

impl Reel {
    pub(crate) fn new(shots: Vec<Shot>, subject: Subject, options: Options) -> Reel {
        let room = |panel: usize, part: usize| {
            let extents = shots.iter().map(|shot| shot.panels[panel][part].extent());
            extents.reduce(Rect::union).unwrap_or_default()
        };
        let rooms = (shots[0].panels.iter().enumerate())
            .map(|(panel, parts)| (0..parts.len()).map(|part| room(panel, part)).collect())
            .collect();
        Reel { shots, rooms, subject, options }
    }

    /// The moment, the three stages of the collection one below another, or the end of the run.
    pub fn image(&self) -> Image {
        let (mut sheet, last) = (Sheet::new(&self.options), &self.shots[self.shots.len() - 1]);
        if let Subject::Collection(_) = self.subject {
            let headings = ["export.before", "export.during", "export.after"];
            for (shot, heading) in self.shots.iter().zip(headings) {
                sheet.heading(&self.options.language.word(heading));
                self.add(shot, None, &mut sheet);
            }
        } else {
            self.add(last, None, &mut sheet);
        }
        sheet.finish(&last.title())
    }

    /// Each is drawn by [`Reel::frame`], and all come out the same size.
    pub fn frames(&self) -> Vec<Frame> {
        let flights = self.shots.iter().skip(1).filter(|shot| shot.moves()).count();
        let tweens = ((MAX_FRAMES - self.shots.len()) / flights.max(1)).min(FRAMES_PER_FLIGHT);
        let mut frames = Vec::new();
        for (index, shot) in self.shots.iter().enumerate() {
            if index > 0 && shot.moves() {
                frames.extend((0..tweens).map(|tween| Frame {
                    delay: (FLIGHT / tweens) as u16,
                    shot: index,
                    share: Some(tween as f32 / tweens as f32),
                }));
            }
            let rest = if index + 1 == self.shots.len() { REST } else { 0 };
            frames.push(Frame { delay: self.dwell(shot) + rest, shot: index, share: None });
        }
        frames
    }

    pub fn frame(&self, frame: Frame) -> Image {
        let (mut sheet, shot) = (Sheet::new(&self.options), &self.shots[frame.shot]);
        self.add(shot, frame.share, &mut sheet);
        sheet.progress((frame.shot + 1) as f32 / self.shots.len() as f32);
        sheet.finish(&shot.title())
    }

    /// Says so, if it is a run with steps left out.
    pub fn omission(&self) -> Option<Message> {
        let (shown, first) = (self.shots.len(), self.shots[0].step.index);
        let all = self.shots[shown - 1].step.index - first + 1;
        let note = Message::new("export.thinned").with("shown", shown);
        (matches!(self.subject, Subject::Run(_)) && shown < all)
            .then(|| note.with("all", words::count(all as u64)))
    }

    fn add(&self, shot: &Shot, share: Option<f32>, sheet: &mut Sheet) {
        for (parts, rooms) in shot.panels.iter().zip(&self.rooms) {
            sheet.panel(parts.iter().map(Box::as_ref).zip(rooms.iter().copied()), share);
        }
    }

    fn dwell(&self, shot: &Shot) -> u16 {
        let has_words = self.options.panels.contains(&Panel::Sentence);
        let ems = if has_words { text::width(&shot.sentence, 1.0) } else { 0.0 };
        (GLANCE + ems * READING).min(LONGEST) as u16
    }
}

impl Shot {
    fn moves(&self) -> bool {
        self.panels.iter().flatten().any(|part| part.moves())
    }

    fn title(&self) -> String {
        self.sentence.chars().take(1000).collect()
    }
}
