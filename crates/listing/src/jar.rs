//! The class files of a jar, read and written.

use std::io::Write;

use heaplab_heap::message::Message;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter, ZipFileHeaderRecord};

/// For class files or a jar, once inflated.
pub const MAX_BYTES: usize = 32 << 20;
pub const MAX_ENTRIES: usize = 65_535;

const SUFFIX: &str = ".class";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    /// Its path without `.class`, which in a sound jar is its name in internal form.
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Counts the bytes of class files, which may come from several files.
#[derive(Default)]
pub struct Budget(u64);

impl Budget {
    pub fn spend(&mut self, file: &str, bytes: u64) -> Result<(), Message> {
        self.0 = self.0.saturating_add(bytes);
        if self.0 > MAX_BYTES as u64 {
            let refusal = Message::new("listing.jar.too_large").with("file", file);
            return Err(refusal.with("limit", MAX_BYTES >> 20));
        }
        Ok(())
    }
}

/// The classes, sorted by name. The limits are checked before anything is inflated.
pub fn read(file: &str, jar: &[u8], budget: &mut Budget) -> Result<Vec<Class>, Message> {
    let class = |(mut name, bytes): (String, Vec<u8>)| {
        name.truncate(name.len() - SUFFIX.len());
        Class { name, bytes }
    };
    Ok(files(file, jar, budget, |path| path.ends_with(SUFFIX))?.into_iter().map(class).collect())
}

/// As [`read`], for the files of any kind whose paths are wanted.
pub fn files(
    file: &str,
    jar: &[u8],
    budget: &mut Budget,
    is_wanted: fn(&str) -> bool,
) -> Result<Vec<(String, Vec<u8>)>, Message> {
    let refusal = |key| Message::new(key).with("file", file);
    let damaged = |_| refusal("listing.jar.damaged");
    let archive = ZipArchive::from_slice(jar).map_err(damaged)?;
    let (mut entries, mut wanted, mut count) = (archive.entries(), Vec::new(), 0);
    let mut stored = Budget::default();
    while let Some(entry) = entries.next_entry().map_err(damaged)? {
        count += 1;
        if count > MAX_ENTRIES {
            return Err(refusal("listing.jar.too_many").with("limit", MAX_ENTRIES));
        }
        let path = String::from_utf8_lossy(entry.file_path().as_bytes());
        if is_wanted(&path) && !path.ends_with('/') {
            budget.spend(file, entry.uncompressed_size_hint())?;
            // Entries may overlap, so that a small jar would be read many times over.
            stored.spend(file, entry.compressed_size_hint())?;
            wanted.push((path.into_owned(), entry));
        }
    }
    // A class comes before those inside it.
    wanted
        .sort_by(|one, other| one.0.trim_end_matches(SUFFIX).cmp(other.0.trim_end_matches(SUFFIX)));
    let contents = |(name, entry): (String, ZipFileHeaderRecord)| {
        let data = archive.get_entry(entry.wayfinder()).ok();
        match data.and_then(|data| inflate(&entry, data.data())) {
            Some(bytes) => Ok((name, bytes)),
            None => Err(refusal("listing.jar.bad_entry").with("entry", name)),
        }
    };
    wanted.into_iter().map(contents).collect()
}

/// An entry is held to the size that it declares.
fn inflate(entry: &ZipFileHeaderRecord, data: &[u8]) -> Option<Vec<u8>> {
    let size = entry.uncompressed_size_hint() as usize;
    let bytes = match entry.compression_method() {
        CompressionMethod::STORE => data.to_vec(),
        CompressionMethod::DEFLATE => decompress_to_vec_with_limit(data, size).ok()?,
        _ => return None,
    };
    (bytes.len() == size && rawzip::crc32(&bytes) == entry.crc32()).then_some(bytes)
}

pub fn write(classes: &[Class]) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for Class { name, bytes } in classes {
        let path = format!("{name}{SUFFIX}");
        let file = archive.new_file(path.as_str()).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start()?;
        // This pass only takes the size and the checksum.
        let mut measure = config.wrap(std::io::sink());
        measure.write_all(bytes)?;
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(bytes, 6))?;
        entry.finish(measure.finish()?.1)?;
    }
    archive.finish()
}
