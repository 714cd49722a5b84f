//! Constants as text. An index may name anything or nothing, since the file may be damaged.

use std::fmt::{Display, LowerExp};

use heaplab_classfile::index::Index;
use heaplab_classfile::pool::{Constant, ConstantPool, ReferenceKind};
use heaplab_classfile::string::JavaStr;

use crate::signature::Spelling;

/// A long text is cut to this many characters wherever it is referred to, which may be often.
const MAX_QUOTED: usize = 2000;
const MISSING: &str = "?";

#[derive(Clone, Copy)]
pub struct Names<'a>(pub &'a ConstantPool);

impl Names<'_> {
    pub fn utf8(self, index: impl Into<Index>) -> String {
        self.0.utf8(index).map_or_else(|| MISSING.into(), quote)
    }

    /// In internal form.
    pub fn class(self, index: impl Into<Index>) -> String {
        self.0.class_name(index).map_or_else(|| MISSING.into(), quote)
    }

    pub fn name_and_type(self, index: impl Into<Index>) -> (String, String) {
        let pair = self.0.name_and_type(index);
        pair.map_or_else(|| (MISSING.into(), MISSING.into()), |pair| (quote(pair.0), quote(pair.1)))
    }

    /// As javap's comments have it: `java/lang/Object."<init>":()V`.
    pub fn resolved(self, index: impl Into<Index>) -> String {
        use Constant::*;
        let index = index.into();
        let name_and_type = |index: Index| {
            let (name, descriptor) = self.name_and_type(index);
            format!("{}:{descriptor}", checked(name))
        };
        let Some(constant) = self.0.get(index) else { return MISSING.into() };
        match *constant {
            Utf8 { ref text } => quote(text),
            Integer { value } => value.to_string(),
            Float { bits } => decimal(f32::from_bits(bits)) + "f",
            Long { value } => format!("{value}l"),
            Double { bits } => decimal(f64::from_bits(bits)) + "d",
            Class { name_index } | Module { name_index } | Package { name_index } => {
                checked(self.utf8(name_index))
            }
            String { string_index: text } | MethodType { descriptor_index: text } => {
                self.utf8(text)
            }
            Fieldref { class_index: class, name_and_type_index: member }
            | Methodref { class_index: class, name_and_type_index: member }
            | InterfaceMethodref { class_index: class, name_and_type_index: member } => {
                format!("{}.{}", checked(self.class(class)), name_and_type(member.into()))
            }
            NameAndType { .. } => name_and_type(index),
            MethodHandle { reference_kind: kind, reference_index: member } => {
                let member = self.0.member(member).map(|_| self.resolved(member));
                format!("REF_{} {}", handle_kind(kind), member.as_deref().unwrap_or(MISSING))
            }
            Dynamic { bootstrap_method_attr_index: bootstrap, name_and_type_index: site }
            | InvokeDynamic { bootstrap_method_attr_index: bootstrap, name_and_type_index: site } =>
            {
                format!("#{bootstrap}:{}", name_and_type(site.into()))
            }
        }
    }

    /// With the word that javap puts first: `Field java/lang/System.out:…`, or `int 7`.
    pub fn tagged(self, index: impl Into<Index>) -> String {
        let index = index.into();
        let tag = self.0.get(index).map(|it| format!("{:?}", it.tag())).unwrap_or_default();
        let word = match tag.as_str() {
            "Integer" => "int".into(),
            "Float" | "Long" | "Double" | "Class" => tag.to_lowercase(),
            _ => tag.trim_end_matches("ref").into(),
        };
        format!("{word} {}", self.resolved(index))
    }

    /// As Java would write it: `PrintStream.println(String)`, or `"text"`.
    pub fn gist(self, index: impl Into<Index>) -> String {
        let index = index.into();
        if let Some(member) = self.0.member(index) {
            let class = Spelling::Simple.class(&quote(member.class));
            return format!("{class}.{}", call(quote(member.name), &quote(member.descriptor)));
        }
        match self.0.get(index) {
            Some(Constant::Class { .. }) => Spelling::Simple.class(&self.class(index)),
            Some(Constant::String { .. }) => format!("\"{}\"", self.resolved(index)),
            Some(Constant::Long { value }) => format!("{value}L"),
            Some(&Constant::MethodHandle { reference_index: member, .. })
                if self.0.member(member).is_some() =>
            {
                self.gist(member)
            }
            Some(
                &(Constant::Dynamic { name_and_type_index: site, .. }
                | Constant::InvokeDynamic { name_and_type_index: site, .. }),
            ) => {
                let (name, descriptor) = self.name_and_type(site);
                call(name, &descriptor)
            }
            _ => self.resolved(index),
        }
    }
}

/// A method's name with its parameters, or a field's alone.
fn call(name: String, descriptor: &str) -> String {
    match Spelling::Simple.method(descriptor) {
        Some(method) => format!("{name}({})", method.parameters.join(", ")),
        None => name,
    }
}

fn handle_kind(kind: ReferenceKind) -> String {
    let mut name = format!("{kind:?}");
    name[..1].make_ascii_lowercase();
    name
}

/// A name that Java could not write is put in quotes.
fn checked(name: String) -> String {
    let is_identifier = |part: &str| {
        part.starts_with(|first: char| !first.is_ascii_digit())
            && part.chars().all(|it| it.is_alphanumeric() || matches!(it, '_' | '$'))
    };
    if name.split('/').all(is_identifier) { name } else { format!("\"{name}\"") }
}

fn quote(text: &JavaStr) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => escape(&text[..end]) + "…",
        None => escape(text),
    }
}

/// Uses Java's escapes for whatever would not show as itself.
pub fn escape(text: &JavaStr) -> String {
    let mut escaped = String::with_capacity(text.len());
    for point in text.chars() {
        match point.as_char() {
            Some(special @ ('"' | '\'' | '\\')) => escaped.extend(['\\', special]),
            Some('\x08') => escaped += "\\b",
            Some('\t') => escaped += "\\t",
            Some('\n') => escaped += "\\n",
            Some('\x0c') => escaped += "\\f",
            Some('\r') => escaped += "\\r",
            Some(plain) if !plain.is_control() => escaped.push(plain),
            _ => escaped += &format!("\\u{:04x}", point.as_u32()),
        }
    }
    escaped
}

/// As `Double.toString` and `Float.toString` have it.
fn decimal(value: impl Display + LowerExp) -> String {
    let pointed =
        |digits: &str| format!("{digits}{}", if digits.contains('.') { "" } else { ".0" });
    let scientific = format!("{value:e}");
    match scientific.split_once('e') {
        None => scientific.replace("inf", "Infinity"),
        Some((_, power)) if matches!(power.parse(), Ok(-3..7)) => pointed(&value.to_string()),
        Some((digits, power)) => format!("{}E{power}", pointed(digits)),
    }
}
