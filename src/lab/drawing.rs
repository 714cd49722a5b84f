//! The picture of a step, and how each part of it differs from the step drawn before.

use std::rc::Rc;

use heaplab_picture::View;
use heaplab_picture::geometry::Rect;
use heaplab_picture::graph::{Arrow, Card, GraphPicture, Layout, RootPanel};
use heaplab_picture::narration::Sentence;
use heaplab_picture::strip::{BlockBox, StripPicture};
use heaplab_timeline::Moment;
use heaplab_timeline::step::Step;
use rustc_hash::FxHashMap;

#[derive(Debug)]
pub struct Drawing {
    pub edition: u32,
    pub view: View,
    pub step: Step,
    pub sentence: Sentence,
    pub is_caption: bool,
    pub panel: Rc<RootPanel>,
    pub cards: Vec<Shown<Card>>,
    pub arrows: Vec<Shown<Arrow>>,
    pub omitted_arrows: usize,
    pub bounds: Rect,
    pub focus: Option<Rect>,
    /// Without its blocks, which are in `blocks`.
    pub strip: StripPicture,
    pub blocks: Vec<Shown<BlockBox>>,
}

/// A drawing never changes, so its address tells it from others more cheaply than its contents do.
impl PartialEq for Drawing {
    fn eq(&self, other: &Drawing) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shown<T> {
    pub key: Rc<str>,
    pub part: Rc<T>,
    pub presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// A block that has just changed its space.
    Flying,
    /// Gone from this step. It is drawn once more, so that it can fade.
    Leaving,
}

impl Drawing {
    pub(super) fn of(
        moment: &Moment,
        layout: &mut Layout,
        view: View,
        last: Option<&Drawing>,
    ) -> Drawing {
        let GraphPicture { panel, cards, arrows, bounds, focus } =
            GraphPicture::of(moment, layout, &view);
        let mut strip = StripPicture::of(moment, &view);
        let blocks = std::mem::take(&mut strip.blocks);
        let (old_cards, old_arrows, old_blocks) = match last {
            Some(last) => (&*last.cards, &*last.arrows, &*last.blocks),
            None => Default::default(),
        };
        let flew = |old: &BlockBox, new: &BlockBox| old.space != new.space;
        Drawing {
            edition: 0,
            view,
            step: moment.step().clone(),
            sentence: Sentence::of(&moment.story, view.language, view.predict),
            is_caption: moment.story.caption.is_some(),
            panel: Rc::new(panel),
            cards: follow(old_cards, cards, |card| card.key.to_string(), |_, _| false),
            arrows: follow(old_arrows, arrows, |arrow| arrow.key.clone(), |_, _| false),
            omitted_arrows: moment.graph.omitted_edges,
            bounds,
            focus,
            strip,
            blocks: follow(old_blocks, blocks, |block| block.key.clone(), flew),
        }
    }
}

/// Parts keep their order and newcomers go last, for a browser restarts the animation of any
/// element that is moved.
fn follow<T>(
    old: &[Shown<T>],
    new: Vec<T>,
    key: impl Fn(&T) -> String,
    flew: impl Fn(&T, &T) -> bool,
) -> Vec<Shown<T>> {
    let staying = old.iter().filter(|shown| shown.presence != Presence::Leaving);
    let leave = |shown: &Shown<T>| Shown {
        key: shown.key.clone(),
        part: shown.part.clone(),
        presence: Presence::Leaving,
    };
    let mut all: Vec<Shown<T>> = staying.map(leave).collect();
    let mut places: FxHashMap<Rc<str>, usize> =
        all.iter().enumerate().map(|(place, shown)| (shown.key.clone(), place)).collect();
    for part in new {
        let key: Rc<str> = key(&part).into();
        let place = *places.entry(key.clone()).or_insert(all.len());
        let flies = all.get(place).is_some_and(|old| flew(&old.part, &part));
        let presence = if flies { Presence::Flying } else { Presence::Here };
        let shown = Shown { key, part: Rc::new(part), presence };
        if place < all.len() { all[place] = shown } else { all.push(shown) }
    }
    all
}
