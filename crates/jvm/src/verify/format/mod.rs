//! Format checking (JVMS 4.8): all that can be said of a class file without its instructions or
//! any other class. The checks go in file order, so that the first fault is the one reported.

mod attributes;
mod code;
mod damage;
mod flags;
mod members;
mod names;
mod pool;

use std::cell::RefCell;
use std::fmt::Display;

use heaplab_classfile::flags::ClassFlags;
use heaplab_classfile::index::{ClassIndex, Utf8Index};
use heaplab_classfile::pool::Constant;
use heaplab_classfile::string::JavaStr;
use heaplab_classfile::{ClassFile, Version};
use heaplab_heap::jdk::Jdk;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{CLASS_FORMAT_ERROR, Refusal};

const NO_CLASS_DEF_FOUND_ERROR: &str = "java/lang/NoClassDefFoundError";

type Checked<T = ()> = Result<T, Refusal>;

/// Reads a class that should have this `name`, which may be written with dots or slashes.
///
/// In the result every name and descriptor is well formed, and a method has code unless it is
/// abstract or native. The flags that old files leave out are filled in: an interface is abstract,
/// and `<clinit>` is static.
pub fn parse(bytes: &[u8], name: Option<&str>, jdk: Jdk) -> Result<ClassFile, Refusal> {
    let expected = name.map(|name| name.replace('.', "/"));
    let expected = expected.as_deref();
    if let [0xca, 0xfe, 0xba, 0xbe, a, b, c, d, ..] = *bytes {
        let (minor_version, major_version) =
            (u16::from_be_bytes([a, b]), u16::from_be_bytes([c, d]));
        check_version(Version { minor_version, major_version }, expected.unwrap_or(UNKNOWN), jdk)?;
    }
    let mut class =
        ClassFile::read(bytes).map_err(|it| damage::refusal(bytes, it, expected, jdk))?;
    let mut format = Format::new(&class, expected, jdk);
    format.check_pool()?;
    format.check_header()?;
    format.check_superclass()?;
    format.check_members()?;
    format.check_class_attributes()?;
    flags::fill_in(&mut class);
    Ok(class)
}

const UNKNOWN: &str = "<Unknown>";

fn check_version(version: Version, name: &str, jdk: Jdk) -> Checked {
    const PREVIEW: u16 = u16::MAX;
    let Version { major_version: major, minor_version: minor } = version;
    let newest = Version::of_jdk(jdk as u8).major_version;
    let version = format!("(class file version {major}.{minor})");
    let compiled = format!("{name} {version} was compiled with");
    let message = if major > newest || jdk == Jdk::V8 && (major < 45 || (major, minor) > (52, 0)) {
        format!(
            "{name} has been compiled by a more recent version of the Java Runtime {version}, this \
             version of the Java Runtime only recognizes class file versions up to {newest}.0"
        )
    } else if major < 45 {
        format!("{compiled} an invalid major version")
    } else if major < 56 || minor == 0 {
        return Ok(());
    } else if minor != PREVIEW {
        format!("{compiled} an invalid non-zero minor version")
    } else if major == newest {
        format!(
            "Preview features are not enabled for {name} {version}. Try running with \
             '--enable-preview'"
        )
    } else {
        format!(
            "{compiled} preview features that are unsupported. This version of the Java Runtime \
             only recognizes preview features for class file version {newest}.{PREVIEW}"
        )
    };
    Err(Refusal { error: "java/lang/UnsupportedClassVersionError", message })
}

struct Format<'a> {
    class: &'a ClassFile,
    jdk: Jdk,
    major: u16,
    expected: Option<&'a str>,
    /// What messages call the class. Until its own name is read, that is the expected one.
    name: String,
    /// For each text, the first index that has it, so that comparing long names is cheap.
    first_with_text: FxHashMap<Utf8Index, u16>,
    /// Each text is scanned once for a role, however many items share it.
    scanned: RefCell<FxHashMap<(Utf8Index, names::Role), Option<usize>>>,
}

impl<'a> Format<'a> {
    fn new(class: &'a ClassFile, expected: Option<&'a str>, jdk: Jdk) -> Self {
        let mut firsts = FxHashMap::default();
        let texts = class.constant_pool.iter().filter_map(|(index, constant)| match constant {
            Constant::Utf8 { text } => {
                Some((Utf8Index(index.0), *firsts.entry(text).or_insert(index.0)))
            }
            _ => None,
        });
        Self {
            class,
            jdk,
            major: class.version.major_version,
            expected,
            name: expected.unwrap_or(UNKNOWN).into(),
            first_with_text: texts.collect(),
            scanned: RefCell::default(),
        }
    }

    fn check_header(&mut self) -> Checked {
        self.check_class_flags(self.class.access_flags.bits(), None)?;
        let name = self.class_name(self.class.this_class);
        self.require(!name.starts_with('['), "Bad class name")?;
        if let Some(expected) = self.expected.filter(|&expected| name != expected) {
            let message = format!("{expected} (wrong name: {name})");
            return Err(Refusal { error: NO_CLASS_DEF_FOUND_ERROR, message });
        }
        self.name = name.to_string();
        Ok(())
    }

    fn check_superclass(&self) -> Checked {
        let Some(superclass) = self.class.super_class.map(|it| self.class_name(it)) else {
            return self.require(self.name == "java/lang/Object", "Invalid superclass index 0");
        };
        self.require(!superclass.starts_with('['), "Bad superclass name")?;
        self.require(
            !self.is_interface() || superclass == "java/lang/Object",
            "Interfaces must have java.lang.Object as superclass",
        )
    }

    fn check_members(&self) -> Checked {
        let mut seen = FxHashSet::default();
        for &interface in &self.class.interfaces {
            let name = self.class_name(interface);
            self.require(!name.starts_with('['), "Bad interface name")?;
            self.require(seen.insert(name), format_args!("Duplicate interface name \"{name}\""))?;
        }
        self.check_fields()?;
        self.check_methods()
    }

    fn is_interface(&self) -> bool {
        self.class.access_flags.contains(ClassFlags::INTERFACE)
    }

    fn text(&self, index: Utf8Index) -> &'a JavaStr {
        self.class.constant_pool.utf8(index).unwrap_or_default()
    }

    fn class_name(&self, index: ClassIndex) -> &'a JavaStr {
        self.class.constant_pool.class_name(index).unwrap_or_default()
    }

    fn require(&self, holds: bool, fault: impl Display) -> Checked {
        if holds { Ok(()) } else { Err(self.in_file(fault)) }
    }

    fn in_file(&self, fault: impl Display) -> Refusal {
        malformed(format!("{fault} in class file {}", self.name))
    }
}

fn malformed(message: String) -> Refusal {
    Refusal { error: CLASS_FORMAT_ERROR, message }
}
