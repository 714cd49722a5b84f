//! Class files on disk: alone, in folders and in jars.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use heaplab_heap::message::Message;
use heaplab_javac::ClassPath;
use heaplab_library::{BUNDLE, Library};
use heaplab_listing::jar::{self, Budget, Class, MAX_BYTES};
use walkdir::WalkDir;

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The files with this extension anywhere under a folder, in order of name.
pub fn files_under(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Message> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry.map_err(|cause| unreadable(folder, cause))?.into_path();
        files.extend((has_extension(&path, extension) && path.is_file()).then_some(path));
    }
    Ok(files)
}

/// The classes of a folder or a jar. Each is named by its path inside.
pub fn read_all(path: &Path, budget: &mut Budget) -> Result<Vec<Class>, Message> {
    if !path.is_dir() {
        return jar::read(
            &path.display().to_string(),
            &read(path, &mut Budget::default())?,
            budget,
        );
    }
    let class = |file: PathBuf| {
        let inside = file.strip_prefix(path).unwrap_or(&file).with_extension("");
        let parts: Vec<_> = inside.iter().map(|part| part.to_string_lossy()).collect();
        Ok(Class { name: parts.join("/"), bytes: read(&file, budget)? })
    };
    files_under(path, "class")?.into_iter().map(class).collect()
}

/// One byte past the limit is enough to refuse a file, even an endless one.
pub fn read(path: &Path, budget: &mut Budget) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    budget.spend(&path.display().to_string(), read.map_err(|it| unreadable(path, it))? as u64)?;
    Ok(bytes)
}

pub fn unreadable(path: &Path, cause: impl ToString) -> Message {
    Message::new("cli.unreadable").with("file", path.display()).with("cause", cause)
}

pub fn library() -> Result<Library<'static>, Message> {
    Library::open(BUNDLE)
        .map_err(|damage| Message::new("cli.bad_library").with("offset", damage.offset))
}

/// The reader's folders and jars, and then the class library.
pub struct SearchPath {
    own: BTreeMap<String, Vec<u8>>,
    library: Library<'static>,
}

impl SearchPath {
    pub fn open(paths: impl IntoIterator<Item = PathBuf>) -> Result<SearchPath, Message> {
        let (mut own, mut budget) = (BTreeMap::new(), Budget::default());
        for path in paths {
            for Class { name, bytes } in read_all(&path, &mut budget)? {
                own.entry(name).or_insert(bytes);
            }
        }
        Ok(SearchPath { own, library: library()? })
    }

    /// Adds the classes among `files`, which go by their paths on the class path.
    pub fn with_files(mut self, files: &[(String, Vec<u8>)]) -> SearchPath {
        for (path, bytes) in files {
            if let Some(name) = path.strip_suffix(".class") {
                self.own.entry(name.to_string()).or_insert_with(|| bytes.clone());
            }
        }
        self
    }
}

impl ClassPath for SearchPath {
    fn class(&self, name: &str) -> Option<&[u8]> {
        self.own.get(name).map(Vec::as_slice).or_else(|| self.library.class(name))
    }

    fn has_package(&self, name: &str) -> bool {
        let prefix = format!("{name}/");
        let inside = self.own.range(prefix.clone()..);
        inside.map_while(|(class, _)| class.strip_prefix(&prefix)).any(|rest| !rest.contains('/'))
            || self.library.has_package(name)
    }

    fn likely_class(&self, simple_name: &str) -> Option<&str> {
        self.library.likely_class(simple_name)
    }

    fn lacks_class(&self, name: &str) -> bool {
        !self.own.contains_key(name) && self.library.lacks_class(name)
    }

    fn lacks_package(&self, name: &str) -> bool {
        self.library.lacks_package(name)
    }

    fn lacks_member(&self, class: &str, name: &str, arguments: Option<usize>) -> bool {
        !self.own.contains_key(class) && self.library.lacks_member(class, name, arguments)
    }
}
