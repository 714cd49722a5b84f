//! The reader's Java: the program in hand, and a shelf of those that it replaced. Free of the DOM.
//!
//! Readers' browsers hold these records, so fields may be added but never renamed.

use std::hash::BuildHasher;
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use heaplab_api::compile::check_size;
use heaplab_classfile::ClassFile;
use heaplab_classfile::flags::ClassFlags;
use heaplab_heap::message::Message;
use heaplab_javac::CompiledClass;
use heaplab_listing::simple_name;
use heaplab_picture::Language;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::examples::{EXAMPLES, Example};

const MAX_SHELVED: usize = 20;
const MAX_FILES: usize = 1000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    pub files: Vec<SourceFile>,
    /// A position in `files`.
    pub current: usize,
    /// With none, the program's comments or needs decide.
    pub jdk: Option<u8>,
    /// The latest first.
    pub shelf: Vec<Vec<SourceFile>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SourceFile {
    /// Stays through edits and renaming, and is never given twice.
    #[serde(skip, default = "fresh_id")]
    pub id: u32,
    pub name: String,
    pub text: Rc<str>,
    /// The reader has not named it, so it takes the name of its class.
    #[serde(default)]
    is_unnamed: bool,
}

fn fresh_id() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl SourceFile {
    /// Line ends become those of the editor, so that both count offsets alike.
    pub fn new(name: &str, text: &str) -> SourceFile {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        SourceFile { id: fresh_id(), name: name.into(), text: text.into(), is_unnamed: false }
    }

    fn unnamed(name: &str, text: &str) -> SourceFile {
        SourceFile { is_unnamed: true, ..SourceFile::new(name, text) }
    }
}

impl Work {
    /// Makes sure that there is a current file, and puts an untouched example into this language.
    pub fn settle(&mut self, language: Language) {
        let example = if self.files.is_empty() { EXAMPLES.first() } else { self.example() };
        if let Some(example) = example {
            self.open_example(example, language);
        }
        self.current = self.current.min(self.files.len() - 1);
    }

    pub fn file(&self) -> &SourceFile {
        &self.files[self.current]
    }

    /// The line to light first, if the program is an untouched example.
    pub fn spot(&self) -> Option<u16> {
        let spot = self.example()?.spot;
        (1..).zip(self.file().text.lines()).find(|(_, it)| it.contains(spot)).map(|(line, _)| line)
    }

    /// Differs, all but surely, between programs.
    pub fn fingerprint(&self) -> u32 {
        let texts: Vec<_> = self.files.iter().map(|file| &file.text).collect();
        FxBuildHasher.hash_one(texts) as u32
    }

    pub fn position(&self, id: u32) -> Option<usize> {
        self.files.iter().position(|file| file.id == id)
    }

    pub fn edit(&mut self, id: u32, text: Rc<str>) {
        if let Some(position) = self.position(id) {
            self.files[position].text = text;
        }
    }

    pub fn add_file(&mut self) {
        let mut names = (1..).map(|number| format!("File{number}.java"));
        let name = names.find(|name| self.named(name).is_none()).unwrap_or_default();
        self.current = self.files.len();
        self.files.push(SourceFile::unnamed(&name, ""));
    }

    pub fn rename(&mut self, name: &str) -> Result<(), Message> {
        let stem = name.trim().trim_end_matches(".java");
        let name = format!("{stem}.java");
        match self.named(&name) {
            Some(other) if other != self.current => {
                return Err(Message::new("tab.files.taken").with("file", name));
            }
            _ if stem.is_empty() => {}
            _ => {
                let file = &mut self.files[self.current];
                (file.name, file.is_unnamed) = (name, false);
            }
        }
        Ok(())
    }

    /// Names each unnamed file as javac would want: after its public class, or else its first.
    /// Returns whether any name changed.
    pub fn name_after(&mut self, classes: &[CompiledClass]) -> bool {
        let is_public = |class: &&CompiledClass| {
            ClassFile::read(&class.bytes)
                .is_ok_and(|it| it.access_flags.contains(ClassFlags::PUBLIC))
        };
        let mut has_changed = false;
        for file in 0..self.files.len() {
            let mut own = classes.iter().filter(|it| it.file == file && !it.name.contains('$'));
            if self.files[file].is_unnamed
                && let Some(class) = own.clone().find(is_public).or(own.next())
                && let name = format!("{}.java", simple_name(&class.name))
                && self.named(&name).is_none()
            {
                (self.files[file].name, has_changed) = (name, true);
            }
        }
        has_changed
    }

    // Each of the rest may take text away, and returns whether it shelved the program for that.

    pub fn open_example(&mut self, example: &Example, language: Language) -> bool {
        self.replace(vec![SourceFile::unnamed(example.file, &example.text(language))])
    }

    pub fn start_afresh(&mut self) -> bool {
        self.replace(vec![SourceFile::unnamed("Main.java", "")])
    }

    pub fn remove_file(&mut self) -> bool {
        let mut files = self.files.clone();
        files.remove(self.current);
        if files.is_empty() { self.start_afresh() } else { self.replace(files) }
    }

    pub fn restore(&mut self, position: usize) -> bool {
        position < self.shelf.len() && {
            let files = self.shelf.remove(position);
            self.replace(
                files.into_iter().map(|file| SourceFile { id: fresh_id(), ..file }).collect(),
            )
        }
    }

    /// Adds the files, each in place of any of its name. An untouched example makes way.
    pub fn open_files(&mut self, opened: Vec<SourceFile>) -> Result<bool, Message> {
        let mut files = if self.is_own() { self.files.clone() } else { Vec::new() };
        let before = files.len();
        files.retain(|file| opened.iter().all(|new| new.name != file.name));
        let (first, overwrites) = (files.len(), files.len() < before);
        files.extend(opened);
        check_size(files.iter().map(|file| file.text.len()).sum())?;
        check_count(files.len())?;
        let is_shelved = overwrites && self.shelve();
        (self.files, self.current) = (files, first);
        Ok(is_shelved)
    }

    fn replace(&mut self, files: Vec<SourceFile>) -> bool {
        let is_shelved = self.shelve();
        (self.files, self.current) = (files, 0);
        is_shelved
    }

    fn shelve(&mut self) -> bool {
        let is_own = self.is_own();
        if is_own {
            self.shelf.insert(0, self.files.clone());
            self.shelf.truncate(MAX_SHELVED);
        }
        is_own
    }

    /// Whether the reader wrote any of it.
    fn is_own(&self) -> bool {
        self.example().is_none() && self.files.iter().any(|file| !file.text.trim().is_empty())
    }

    fn example(&self) -> Option<&'static Example> {
        let [file] = &self.files[..] else { return None };
        let example = EXAMPLES.iter().find(|example| example.file == file.name)?;
        Language::ALL.iter().any(|&it| example.text(it) == *file.text).then_some(example)
    }

    fn named(&self, name: &str) -> Option<usize> {
        self.files.iter().position(|file| file.name == name)
    }
}

pub fn check_count(files: usize) -> Result<(), Message> {
    if files > MAX_FILES {
        Err(Message::new("tab.files.too_many").with("limit", MAX_FILES))
    } else {
        Ok(())
    }
}
