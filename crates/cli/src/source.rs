//! A file, or stdin, as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;
use heaplab_api::Text;
use heaplab_api::diagnostics::with_suggestion;
use heaplab_heap::message::Message;
use heaplab_scene::{MAX_SOURCE, lines};

use crate::markdown::Dialect;

/// Files of these kinds get a plain refusal, and not a mistake on their first line.
const NOT_SCENES: [&str; 3] = ["java", "class", "jar"];

pub struct Source {
    /// What messages call it.
    pub name: String,
    pub text: String,
}

impl Source {
    /// The scene that a file stands for: its own text, or that of the example which it names.
    pub fn read(path: &Path, encoding: &'static Encoding) -> Result<Source, Message> {
        let source = Source::read_as_written(path, encoding)?;
        let scene = Text::from(&source).scene().map_err(|problem| {
            (Message::new("cli.mistake").with("file", &source.name))
                .with("line", problem.span.line)
                .with("column", problem.span.column)
                .with_phrase("message", with_suggestion(&problem))
        })?;
        Ok(Source { name: scene.name.into(), text: scene.content.into() })
    }

    /// A file that should be a scene, with `example NAME` left as it is.
    pub fn read_as_written(path: &Path, encoding: &'static Encoding) -> Result<Source, Message> {
        let refusal = |key| Message::new(key).with("file", path.display());
        let extension = path.extension().unwrap_or_default();
        if NOT_SCENES.iter().any(|kind| extension.eq_ignore_ascii_case(kind)) {
            return Err(refusal("cli.not_a_scene"));
        } else if Dialect::of(path).is_some() {
            return Err(refusal("cli.markdown"));
        }
        Source::read_any(path, encoding)
    }

    /// The path `-` is stdin.
    pub fn read_any(path: &Path, encoding: &'static Encoding) -> Result<Source, Message> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "<stdin>".into() } else { path.display().to_string() };
        let refusal = |key| Message::new(key).with("file", &name);

        let bytes = if is_stdin { head(io::stdin()) } else { File::open(path).and_then(head) };
        let bytes = bytes.map_err(|cause| refusal("cli.unreadable").with("cause", cause))?;
        let (text, encoding, is_malformed) = encoding.decode(&bytes);
        if bytes.len() > MAX_SOURCE || (text.len() > MAX_SOURCE && !is_malformed) {
            return Err(refusal("cli.too_large"));
        }
        if is_malformed {
            let sound = lines(&text).take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER));
            let refusal = refusal("cli.undecodable").with("encoding", encoding.name());
            return Err(refusal.with("line", sound.count() + 1));
        }
        Ok(Source { text: text.into_owned(), name })
    }
}

impl<'a> From<&'a Source> for Text<'a> {
    fn from(source: &'a Source) -> Text<'a> {
        Text::new(&source.name, &source.text)
    }
}

/// One byte past the limit is enough to refuse a file, even an endless one.
fn head(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_SOURCE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
