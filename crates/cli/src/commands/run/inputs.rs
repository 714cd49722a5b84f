//! The files of a Java program, from what the command line names.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use heaplab_api::compile::check_size;
use heaplab_api::java::entry::File;
use heaplab_classfile::ClassFile;
use heaplab_heap::message::Message;
use heaplab_listing::jar::{self, Budget};
use walkdir::{DirEntry, WalkDir};

use crate::classes::{has_extension, read, unreadable};
use crate::source::Source;

#[derive(Default)]
pub struct Inputs {
    pub sources: Vec<Source>,
    /// Classes and resources.
    pub files: Vec<File>,
}

/// Whether its name or kind alone says that it is no scene.
pub fn is_java(path: &Path) -> bool {
    path.is_dir() || ["java", "class", "jar"].iter().any(|kind| has_extension(path, kind))
}

impl Inputs {
    pub fn read(paths: &[PathBuf], encoding: &'static Encoding) -> Result<Inputs, Message> {
        let (mut files, mut budget, mut source_paths) = (Vec::new(), Budget::default(), Vec::new());
        for path in paths {
            if path.is_dir() {
                source_paths.extend(read_folder(path, &mut files, &mut budget)?);
            } else if has_extension(path, "jar") {
                let bytes = read(path, &mut Budget::default())?;
                files.extend(jar::files(&path.display().to_string(), &bytes, &mut budget, |_| {
                    true
                })?);
            } else if has_extension(path, "class") {
                for class in with_nested(path) {
                    files.push(read_class(&class, &mut budget)?);
                }
            } else {
                source_paths.push(path.clone());
            }
        }
        let (mut sources, mut seen, mut bytes) = (Vec::new(), HashSet::new(), 0);
        source_paths
            .retain(|path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())));
        for path in source_paths {
            let source = Source::read_any(&path, encoding)?;
            bytes += source.text.len();
            check_size(bytes)?;
            sources.push(source);
        }
        Ok(Inputs { sources, files })
    }
}

/// Takes the folder's classes and resources, and returns its sources if it has no class.
fn read_folder(
    folder: &Path,
    files: &mut Vec<File>,
    budget: &mut Budget,
) -> Result<Vec<PathBuf>, Message> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let mut paths = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown) {
        let path = entry.map_err(|cause| unreadable(folder, cause))?.into_path();
        paths.extend(path.is_file().then_some(path));
    }
    let (sources, others): (Vec<_>, Vec<_>) =
        paths.into_iter().partition(|path| has_extension(path, "java"));
    let has_classes = others.iter().any(|path| has_extension(path, "class"));
    if sources.is_empty() && !has_classes {
        return Err(Message::new("launch.empty_folder").with("file", folder.display()));
    }
    for path in others {
        let inside = path.strip_prefix(folder).unwrap_or(&path);
        let parts: Vec<_> = inside.iter().map(|part| part.to_string_lossy()).collect();
        files.push((parts.join("/"), read(&path, budget)?));
    }
    Ok(if has_classes { Vec::new() } else { sources })
}

/// `A.class` brings `A$1.class` and the like with it, from beside it.
fn with_nested(class: &Path) -> Vec<PathBuf> {
    let prefix = format!("{}$", class.file_stem().unwrap_or_default().to_string_lossy());
    let folder = class.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let beside = WalkDir::new(folder).max_depth(1).sort_by_file_name().into_iter().flatten();
    let nested = beside.filter(|entry| entry.file_name().to_string_lossy().starts_with(&prefix));
    let nested = nested.map(DirEntry::into_path).filter(|path| has_extension(path, "class"));
    [class.to_path_buf()].into_iter().chain(nested).collect()
}

/// A class that is named alone goes in its package's folder, wherever its file lies.
fn read_class(path: &Path, budget: &mut Budget) -> Result<File, Message> {
    let bytes = read(path, budget)?;
    let (class, ..) = ClassFile::salvage(&bytes);
    let stem = || path.file_stem().unwrap_or_default().to_string_lossy();
    let name = class.name().map_or_else(stem, |name| name.as_str_lossy());
    Ok((format!("{name}.class"), bytes))
}
