//! Keeps the reader's work and preferences across a reload.
//!
//! Each tab has its own record, and a new tab starts from the one that was written last. Readers'
//! browsers hold these records, so fields may be added but never renamed.

use std::collections::BTreeMap;

use heaplab_picture::geometry::point;
use heaplab_picture::graph::Seating;
use heaplab_timeline::Goal;
use serde::{Deserialize, Serialize};

use crate::browser::storage;
use crate::lab::{Lab, Version, Versions};

const KEY: &str = "heaplab.v1";
/// Storage is small, so a long history is cut to this many bytes each way.
const HISTORY_BYTES: usize = 256 << 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// A language's tag, or nothing for the browser's own.
    pub language: Option<String>,
    /// `light`, `dark`, or nothing for the system's.
    pub theme: Option<String>,
    pub shows_scene: bool,
    pub shows_details: bool,
    pub presents: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub preferences: Preferences,
    pub predict: bool,
    pub speed: i8,
    pub seating: Seating,
    present: Entry,
    past: Vec<Entry>,
    future: Vec<Entry>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Entry {
    text: String,
    /// A line, and how many steps into its statement.
    at: Option<(u32, u32)>,
    pins: Option<Vec<(String, f32, f32)>>,
}

impl Record {
    pub fn of(lab: &Lab, preferences: &Preferences) -> Record {
        let entries = |all| Versions::nearest(all, HISTORY_BYTES).iter().map(Entry::of).collect();
        Record {
            preferences: preferences.clone(),
            predict: lab.view().predict,
            speed: lab.playback().speed.0,
            seating: lab.layout().seating(),
            present: Entry::of(&lab.version()),
            past: entries(&lab.versions().past),
            future: entries(&lab.versions().future),
        }
    }

    pub fn load() -> Option<Record> {
        storage::load(KEY)
    }

    /// Returns whether a reload will find it.
    pub fn save(&self) -> bool {
        storage::save(KEY, self)
    }

    pub fn versions(&self) -> (Version, Versions) {
        let all = |entries: &[Entry]| entries.iter().map(Entry::version).collect();
        (self.present.version(), Versions::new(all(&self.past), all(&self.future)))
    }
}

impl Entry {
    fn of(version: &Version) -> Entry {
        let at = match version.at {
            Some(Goal::Within { line, steps }) => Some((line, steps as u32)),
            _ => None,
        };
        let pins = version
            .pins
            .as_ref()
            .map(|pins| pins.iter().map(|(name, cell)| (name.clone(), cell.x, cell.y)).collect());
        Entry { text: version.text.to_string(), at, pins }
    }

    fn version(&self) -> Version {
        let pins = self.pins.as_ref().map(|pins| {
            pins.iter()
                .map(|(name, x, y)| (name.clone(), point(*x, *y)))
                .collect::<BTreeMap<_, _>>()
        });
        let at = self.at.map(|(line, steps)| Goal::Within { line, steps: steps as usize });
        Version { text: self.text.as_str().into(), at, pins }
    }
}
