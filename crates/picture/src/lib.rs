//! A [`Moment`](heaplab_timeline::Moment) as shapes and words.
//!
//! Everything here is a pure function of a moment, the [`View`] and the layout, and yields plain
//! data. Whoever draws it decides nothing.

pub mod chart;
pub mod examples;
pub mod explain;
pub mod geometry;
pub mod glyphs;
pub mod graph;
pub mod link;
pub mod narration;
pub mod queues;
pub mod strip;
pub mod text;
pub mod words;

pub use words::Language;

use heaplab_timeline::reachability::Reach;
use heaplab_timeline::step::Step;

#[cfg(not(feature = "borrowed-words"))]
rust_i18n::i18n!("locales", fallback = "en");

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub language: Language,
    /// Hides each verdict until marking arrives, so that the reader can guess first.
    pub predict: bool,
    /// The room that the graph has, in CSS pixels. The strip is as wide.
    pub width: f32,
    pub height: f32,
}

impl View {
    /// A phone: narrower cards, and larger targets.
    pub fn is_compact(&self) -> bool {
        self.width < 560.0
    }

    /// An object's reachability, if the reader may see it at this step.
    pub fn verdict(&self, reach: Reach, is_reached: bool, step: &Step) -> Option<Reach> {
        (!self.predict || is_reached || step.phase.follows_tracing()).then_some(reach)
    }
}
