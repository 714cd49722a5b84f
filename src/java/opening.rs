//! Reads the files that the reader drops or picks.

use heaplab_api::compile::check_size;
use heaplab_heap::message::Message;
use heaplab_listing::jar::{self, Budget, Class};
use web_sys::File;

use super::work::{SourceFile, check_count};
use crate::browser::files;

#[derive(Default)]
pub struct Opened {
    pub sources: Vec<SourceFile>,
    pub classes: Vec<Class>,
    /// The name of the first file that held classes.
    pub origin: String,
}

/// Whether the file is one for this tab. While it is shown, only a scene leads away from it.
pub fn takes(file: &File, is_shown: bool) -> bool {
    let extension = stem_and_extension(file).1;
    matches!(extension.as_str(), "java" | "class" | "jar") || is_shown && extension != "heap"
}

pub async fn open(all: Vec<File>) -> Result<Opened, Message> {
    let (mut opened, mut source_bytes) = (Opened::default(), 0_usize);
    let (mut stored, mut inflated) = (Budget::default(), Budget::default());
    for file in all {
        let (name, (stem, extension)) = (file.name(), stem_and_extension(&file));
        let is_source = matches!(extension.as_str(), "java" | "txt");
        if !is_source && !takes(&file, false) {
            return Err(Message::new("tab.files.unknown").with("file", name));
        } else if is_source {
            let name = if extension == "txt" {
                format!("{}.java", stem.trim_end_matches(".java"))
            } else {
                name
            };
            source_bytes = source_bytes.saturating_add(file.size() as usize);
            check_size(source_bytes).and(check_count(opened.sources.len()))?;
            opened.sources.push(SourceFile::new(&name, &files::read(file).await?));
            continue;
        }
        stored.spend(&name, file.size() as u64)?;
        let bytes = files::read_bytes(&file).await?;
        let classes = match extension.as_str() {
            "jar" => jar::read(&name, &bytes, &mut inflated)?,
            _ => vec![Class { name: stem, bytes }],
        };
        if classes.is_empty() {
            return Err(Message::new("listing.jar.empty").with("file", name));
        } else if opened.classes.is_empty() {
            opened.origin = name;
        }
        opened.classes.extend(classes);
    }
    Ok(opened)
}

fn stem_and_extension(file: &File) -> (String, String) {
    let name = file.name();
    let (stem, extension) = name.rsplit_once('.').unwrap_or_default();
    (stem.into(), extension.to_ascii_lowercase())
}
