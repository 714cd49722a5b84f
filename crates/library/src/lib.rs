//! The class library: the Java in `java/`, compiled by Heaplab's compiler when this crate is built.
//!
//! A bundle is a row of parts, each after its length in four bytes: the classes' names, sorted and
//! one to a line; the index of what real JDKs have besides; then each class file, in that order.

mod index;

use std::{borrow::Cow, error::Error, fmt, ops::Range, sync::OnceLock};

use heaplab_classfile::{ClassFile, flags::ClassFlags};
use heaplab_javac::ClassPath;

/// A program that never names this does not contain it, so the page can fetch it instead.
pub static BUNDLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/bundle"));

/// Whether a name is in a package of the library's own. No real JDK offers those, so the compiler
/// is not shown them.
fn is_helper(name: &str) -> bool {
    ["heaplab/", "sun/util/"].iter().any(|package| name.starts_with(package))
}

pub struct Library<'a> {
    bundle: Cow<'a, [u8]>,
    /// Sorted by name, each with the place of its class file in the bundle.
    classes: Vec<(String, Range<usize>)>,
    /// For each of those, once the compiler has asked.
    declarations: Vec<OnceLock<Box<ClassFile>>>,
    index: index::Index,
}

/// The bytes are not a whole bundle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DamagedBundle {
    /// Where the part that could not be read starts.
    pub offset: usize,
}

impl<'a> Library<'a> {
    /// Takes a `&[u8]` or a `Vec<u8>`. The class files themselves are not read yet.
    pub fn open(bundle: impl Into<Cow<'a, [u8]>>) -> Result<Self, DamagedBundle> {
        let bundle = bundle.into();
        let mut parts = Parts { bundle: &bundle, offset: 0 };
        let names = parts.text()?;
        let index = index::Index::new(parts.text()?);
        let classes = names.lines().map(|name| Ok((name.to_owned(), parts.range()?)));
        let classes: Vec<_> = classes.collect::<Result<_, _>>()?;
        let declarations = classes.iter().map(|_| OnceLock::new()).collect();
        if parts.offset < bundle.len() {
            return Err(DamagedBundle { offset: parts.offset });
        }
        Ok(Self { bundle, classes, declarations, index })
    }

    /// In internal form, sorted.
    pub fn class_names(&self) -> impl Iterator<Item = &str> {
        self.classes.iter().map(|(name, _)| name.as_str())
    }

    /// Any class of the bundle, even a helper that programs cannot name.
    pub fn class_file(&self, name: &str) -> Option<&[u8]> {
        let (found, range) = self.classes_from(name).first()?;
        (found == name).then(|| &self.bundle[range.clone()])
    }

    fn is_public(&self, name: &str) -> bool {
        self.declarations(name).is_some_and(|class| class.access_flags.contains(ClassFlags::PUBLIC))
    }

    /// The classes from the first whose name does not sort before `name`.
    fn classes_from(&self, name: &str) -> &[(String, Range<usize>)] {
        &self.classes[self.classes.partition_point(|(other, _)| other.as_str() < name)..]
    }
}

impl ClassPath for Library<'_> {
    fn class(&self, name: &str) -> Option<&[u8]> {
        self.class_file(name).filter(|_| !is_helper(name))
    }

    fn declarations(&self, name: &str) -> Option<Cow<'_, ClassFile>> {
        let bytes = self.class(name)?;
        let kept = &self.declarations[self.classes.len() - self.classes_from(name).len()];
        // Read outside the lock, which a full stack in the page would otherwise leave taken.
        if kept.get().is_none() {
            let _ = kept.set(Box::new(ClassFile::read_declarations(bytes).ok()?));
        }
        Some(Cow::Borrowed(kept.get()?))
    }

    fn has_package(&self, name: &str) -> bool {
        let prefix = format!("{name}/");
        let classes = self.classes_from(&prefix).iter().take_while(|(name, _)| !is_helper(name));
        classes.map_while(|(name, _)| name.strip_prefix(&prefix)).any(|rest| !rest.contains('/'))
    }

    fn likely_class(&self, simple_name: &str) -> Option<&str> {
        let ours = self.class_names().filter(|name| name.ends_with(simple_name));
        index::likeliest(ours.filter(|name| self.is_public(name)), simple_name)
            .or_else(|| index::likeliest(self.index.classes(), simple_name))
    }

    fn lacks_class(&self, name: &str) -> bool {
        let outer = name.split('$').next().unwrap_or(name);
        self.index.has_class(name) || self.index.has_class(outer)
    }

    fn lacks_package(&self, name: &str) -> bool {
        self.index.classes().any(|class| class.rsplit_once('/').is_some_and(|it| it.0 == name))
    }

    fn lacks_member(&self, class: &str, name: &str, arguments: Option<usize>) -> bool {
        self.index.has_member(class, name, arguments)
    }
}

struct Parts<'a> {
    bundle: &'a [u8],
    offset: usize,
}

impl<'a> Parts<'a> {
    fn range(&mut self) -> Result<Range<usize>, DamagedBundle> {
        let damage = DamagedBundle { offset: self.offset };
        let (length, rest) = self.bundle[self.offset..].split_first_chunk().ok_or(damage)?;
        let part = rest.get(..u32::from_be_bytes(*length) as usize).ok_or(damage)?;
        let start = self.offset + length.len();
        self.offset = start + part.len();
        Ok(start..self.offset)
    }

    fn text(&mut self) -> Result<&'a str, DamagedBundle> {
        let damage = DamagedBundle { offset: self.offset };
        str::from_utf8(&self.bundle[self.range()?]).or(Err(damage))
    }
}

impl fmt::Display for DamagedBundle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the class library is damaged at byte {}", self.offset)
    }
}

impl Error for DamagedBundle {}
