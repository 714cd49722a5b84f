//! What either compiler is given, and what it gives back.

use std::fmt;

/// Source files that are compiled together.
#[derive(Clone)]
pub struct Unit {
    pub name: String,
    pub files: Vec<File>,
}

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub text: String,
}

/// A name in internal form, and the class file.
pub type Class = (String, Vec<u8>);

pub enum Outcome {
    Accepted(Vec<Class>),
    Refused(Vec<Error>),
    /// The compiler itself failed or hung.
    Crashed(String),
}

pub struct Error {
    pub line: usize,
    pub key: String,
    pub detail: String,
}

impl Unit {
    pub fn of_one_file(name: String, text: String) -> Unit {
        Unit { name, files: vec![File { name: "Main.java".into(), text }] }
    }
}

impl Outcome {
    pub fn classes(&self) -> Result<&[Class], String> {
        match self {
            Outcome::Accepted(classes) if classes.is_empty() => Err("no classes".into()),
            Outcome::Accepted(classes) => Ok(classes),
            other => Err(other.to_string()),
        }
    }

    pub fn errors(&self) -> &[Error] {
        if let Outcome::Refused(errors) = self { errors } else { &[] }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Outcome::Accepted(_) => write!(formatter, "accepted"),
            Outcome::Crashed(cause) => write!(formatter, "CRASHED: {cause}"),
            Outcome::Refused(errors) => {
                write!(formatter, "refused ({})", errors.len())?;
                errors.iter().take(3).try_for_each(|Error { line, key, detail }| {
                    write!(formatter, " [line {line}: {key}{detail}]")
                })
            }
        }
    }
}

/// The number of the line that holds this byte.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
