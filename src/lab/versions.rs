//! Undo and redo. The text is all the state that a scene has, so a version is a text and a place.

use std::collections::BTreeMap;
use std::rc::Rc;

use heaplab_picture::geometry::Point;
use heaplab_timeline::Goal;

const MAX_VERSIONS: usize = 200;
const MAX_BYTES: usize = 32 << 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Version {
    pub text: Rc<str>,
    /// `None` is wherever the scene opens.
    pub at: Option<Goal>,
    /// Kept only where another scene took its place: undoing an edit moves no card.
    pub pins: Option<BTreeMap<String, Point>>,
}

/// In both lists the nearest version comes last.
#[derive(Clone, Debug, Default)]
pub struct Versions {
    pub past: Vec<Version>,
    pub future: Vec<Version>,
    /// Keystrokes on one line are undone together.
    typing_on: Option<u32>,
}

impl Versions {
    pub fn new(past: Vec<Version>, future: Vec<Version>) -> Versions {
        Versions { past, future, typing_on: None }
    }

    pub(super) fn record(&mut self, outgoing: Version, typing_on: Option<u32>) {
        if typing_on.is_none() || typing_on != self.typing_on {
            self.past.push(outgoing);
            let kept = Versions::nearest(&self.past, MAX_BYTES).len().min(MAX_VERSIONS);
            self.past.drain(..self.past.len() - kept);
        }
        self.typing_on = typing_on;
        self.future.clear();
    }

    pub(super) fn undo(&mut self, present: Version) -> Option<Version> {
        self.typing_on = None;
        exchange(present, &mut self.past, &mut self.future)
    }

    pub(super) fn redo(&mut self, present: Version) -> Option<Version> {
        self.typing_on = None;
        exchange(present, &mut self.future, &mut self.past)
    }

    /// As many from the end of a list as fit in so many bytes.
    pub fn nearest(list: &[Version], bytes: usize) -> &[Version] {
        let totals = list.iter().rev().scan(0, |total, version| {
            *total += version.text.len();
            Some(*total)
        });
        &list[list.len() - totals.take_while(|&total| total <= bytes).count()..]
    }
}

fn exchange(present: Version, from: &mut Vec<Version>, to: &mut Vec<Version>) -> Option<Version> {
    let version = from.pop()?;
    let pins = present.pins.filter(|_| version.pins.is_some());
    to.push(Version { pins, ..present });
    Some(version)
}
