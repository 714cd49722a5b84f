//! The file that is written: whole, or not at all.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use heaplab_heap::message::Message;
use tempfile::{Builder, NamedTempFile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Gif,
}

impl Format {
    pub fn of(path: &Path) -> Result<Format, Message> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Format::Svg),
            Some("png") => Ok(Format::Png),
            Some("gif") => Ok(Format::Gif),
            _ => Err(Message::new("export.format").with("file", path.display())),
        }
    }
}

pub struct Output<'a> {
    /// As it was given.
    name: &'a Path,
    /// Beyond any symbolic link, which then stays one.
    target: PathBuf,
}

impl Output<'_> {
    /// Fails now, and not after the drawing, if the file cannot be written.
    pub fn prepare(name: &Path) -> Result<Output<'_>, Message> {
        let output = Output { name, target: name.canonicalize().unwrap_or_else(|_| name.into()) };
        output.draft().map_err(|cause| output.failure(&cause))?;
        Ok(output)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Message> {
        let written = self.draft().and_then(|mut draft| {
            draft.write_all(bytes)?;
            Ok(draft.persist(&self.target)?)
        });
        written.map(drop).map_err(|cause| self.failure(&cause))
    }

    /// A file beside the target, which a rename puts in its place. Otherwise it removes itself.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let old = fs::metadata(&self.target).ok();
        match &old {
            Some(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Some(old) if !old.is_file() => return Err(ErrorKind::Unsupported.into()),
            Some(old) if old.permissions().readonly() => {
                return Err(ErrorKind::PermissionDenied.into());
            }
            _ => {}
        }
        // Made as any file is: tempfile's own can be read by their owner alone.
        let folder = self.target.parent().unwrap_or(Path::new("."));
        let draft = Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
        Ok(draft)
    }

    fn failure(&self, cause: &io::Error) -> Message {
        Message::new("export.unwritable").with("file", self.name.display()).with("cause", cause)
    }
}
