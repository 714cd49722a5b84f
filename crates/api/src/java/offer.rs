//! The ways in which a compiled program can be started, for a page to offer in its pickers.

use heaplab_javac::{CompiledClass, Source};

use super::choice;
use super::comments::{FlagSet, flag_sets};
use super::entry::{EntryPoint, File, entry_points};
use super::launch::{dotted, favourites, file_of};

/// Where the command would ask the reader to choose, this takes the first.
#[derive(Default)]
pub struct Offer {
    pub files: Vec<File>,
    pub entries: Vec<EntryPoint>,
    pub default_entry: Option<EntryPoint>,
    pub sets: Vec<FlagSet>,
    /// Each class's dotted name, and the index of its source.
    origins: Vec<(String, usize)>,
}

impl Offer {
    pub fn of(sources: &[Source], classes: &[CompiledClass]) -> Offer {
        let files: Vec<File> = classes.iter().map(file_of).collect();
        let (entries, sets) = (entry_points(&files), flag_sets(sources));
        let favoured = choice::default_entry(&files, &favourites(sources, classes, &sets));
        let default_entry = favoured.ok().or_else(|| entries.first().cloned());
        let origins = classes.iter().map(|class| (dotted(class), class.file)).collect();
        Offer { files, entries, default_entry, sets, origins }
    }

    pub fn default_flags(&self, entry: &EntryPoint) -> Option<&FlagSet> {
        let file = self.origins.iter().find(|(class, _)| *class == entry.class).map(|it| it.1);
        choice::default_flags(&self.sets, &self.files, entry, file)
            .unwrap_or_else(|_| self.sets.iter().find(|set| Some(set.file) == file))
    }
}
