//! The class, its fields and its methods, declared much as Java would.

use bitflags::Flags;
use heaplab_classfile::attribute::{Attribute, Info};
use heaplab_classfile::flags::{ClassFlags, FieldFlags, MethodFlags};
use heaplab_classfile::index::Utf8Index;
use heaplab_classfile::{Field, Method};
use heaplab_heap::message::Message;

use super::attributes::Holder;
use super::{Level, Lister, MAX_NAMED, Node};
use crate::raw::jdk_of;
use crate::signature::{Spelling, clause};
use crate::{Kind, Row};

const HEADER: Level = Level(Kind::Header, 1);
const DETAIL: Level = Level(Kind::Detail, 2);

impl Lister<'_> {
    pub(super) fn class(&mut self, file: Node) {
        let class = self.class;
        if file.field("constant_pool").bytes().is_empty() {
            return;
        }
        self.header(file);
        self.pool(file.field("constant_pool"));
        self.each(&class.fields, file.field("fields"), Self::field);
        self.each(&class.methods, file.field("methods"), Self::method);
        self.attributes(&class.attributes, file, Level(Kind::ClassAttribute, 0), Holder::Other);
    }

    fn header(&mut self, file: Node) {
        let (class, names) = (self.class, self.names);
        let major = class.version.major_version;
        let jdk = jdk_of(major.into());
        let meaning = (Message::new("listing.class").with("name", names.gist(class.this_class)))
            .with("size", self.bytes.len())
            .with("jdk", &jdk);
        let name = self.declare_class(Spelling::Qualified);
        let flags = file.field("access_flags").bytes();
        self.push(Row {
            gist: self.declare_class(Spelling::Simple),
            bytes: flags.start..flags.end.max(file.field("interfaces").bytes().end),
            constants: [class.this_class]
                .into_iter()
                .chain(class.super_class)
                .map(Into::into)
                .collect(),
            ..Level(Kind::Class, 0).row(file, name, meaning)
        });
        let versions = [
            ("minor_version", "listing.raw.minor", class.version.minor_version),
            ("major_version", "listing.raw.major", major),
        ];
        for (item, key, value) in versions {
            let meaning = Message::new(key).with("value", value).with("jdk", &jdk);
            let text = format!("{}: {value}", item.replace('_', " "));
            self.push(HEADER.row(file.field("version").field(item), text, meaning));
        }
        self.flags(class.access_flags, file, HEADER);
        let classes = [
            ("this_class", "listing.this_class", Some(class.this_class)),
            ("super_class", "listing.super_class", class.super_class),
        ];
        for (item, key, index) in classes {
            let text = format!("{item}: #{}", index.map_or(0, |index| index.0));
            let comment = index.map(|index| names.resolved(index)).unwrap_or_default();
            self.push(Row { comment, ..HEADER.row(file.field(item), text, Message::new(key)) });
        }
        let counts = format!(
            "interfaces: {}, fields: {}, methods: {}, attributes: {}",
            class.interfaces.len(),
            class.fields.len(),
            class.methods.len(),
            class.attributes.len()
        );
        let count = file.field("interfaces").field("count");
        self.push(HEADER.row(count, counts, Message::new("listing.counts")));
    }

    fn declare_class(&self, spelling: Spelling) -> String {
        let (class, mut flags) = (self.class, self.class.access_flags);
        let spell = |&index| spelling.class(&self.names.class(index));
        let generic = self.signature(&class.attributes).and_then(|it| spelling.supertypes(&it));
        let (parameters, supertypes) = generic.unwrap_or_else(|| {
            let supertypes = class.super_class.iter().chain(&class.interfaces);
            (String::new(), supertypes.take(MAX_NAMED).map(spell).collect())
        });
        let (parent, interfaces) = supertypes.split_at(supertypes.len().min(1));
        let is_object = |&index| self.names.class(index) == "java/lang/Object";
        let parent = if class.super_class.iter().all(is_object) { &[] } else { parent };
        let (word, heritage) = if flags.contains(ClassFlags::INTERFACE) {
            flags.remove(ClassFlags::ABSTRACT);
            ("interface", clause(" extends ", interfaces, ", "))
        } else {
            ("class", clause(" extends ", parent, "") + &clause(" implements ", interfaces, ", "))
        };
        format!("{}{word} {}{parameters}{heritage}", modifiers(flags), spell(&class.this_class))
    }

    fn field(&mut self, field: &Field, node: Node) {
        let (flags, name) = (field.access_flags, self.names.utf8(field.name_index));
        let declare = |spelling| {
            let of_type = self.declared_type(field.descriptor_index, &field.attributes, spelling);
            format!("{}{of_type} {name}", modifiers(flags))
        };
        let value = field.attributes.iter().find_map(|attribute| match attribute.info {
            Info::ConstantValue(index) => Some(self.names.gist(index)),
            _ => None,
        });
        let is_synthetic = flags.contains(FieldFlags::SYNTHETIC);
        let key = match () {
            _ if is_synthetic && name.starts_with("this$") => "listing.field.outer",
            _ if is_synthetic && name.starts_with("val$") => "listing.field.captured",
            _ if is_synthetic => "listing.synthetic",
            _ if value.is_some() => "listing.field.constant",
            _ if flags.contains(FieldFlags::STATIC) => "listing.field.static",
            _ => "listing.field",
        };
        let level = Level(Kind::Member { is_private: flags.contains(FieldFlags::PRIVATE) }, 1);
        self.push(Row {
            gist: declare(Spelling::Simple) + &clause(" = ", value.as_slice(), ""),
            operands: marks(flags),
            constants: vec![field.descriptor_index.into()],
            ..level.row(node, declare(Spelling::Qualified), Message::new(key).with("name", &name))
        });
        self.descriptor(field.descriptor_index, node, Level(Kind::Descriptor, 2));
        self.flags(flags, node, DETAIL);
        self.attributes(&field.attributes, node, DETAIL, Holder::Other);
    }

    fn method(&mut self, method: &Method, node: Node) {
        let (flags, name) = (method.access_flags, self.names.utf8(method.name_index));
        let is_synthetic = flags.contains(MethodFlags::SYNTHETIC);
        let key = match name.as_str() {
            "<init>" => "listing.method.init",
            "<clinit>" => "listing.method.clinit",
            _ if flags.contains(MethodFlags::BRIDGE) => "listing.method.bridge",
            _ if is_synthetic && name.starts_with("lambda$") => "listing.method.lambda",
            _ if is_synthetic && name.starts_with("access$") => "listing.method.access",
            _ if is_synthetic => "listing.synthetic",
            _ if method.code().is_none() => "listing.method.bodiless",
            _ if flags.contains(MethodFlags::STATIC) => "listing.method.static",
            _ => "listing.method",
        };
        let level = Level(Kind::Member { is_private: flags.contains(MethodFlags::PRIVATE) }, 1);
        let declaration = self.declare_method(method, &name, Spelling::Qualified);
        self.push(Row {
            gist: self.declare_method(method, &name, Spelling::Simple),
            operands: if name.starts_with('<') { name.clone() } else { marks(flags) },
            constants: vec![method.descriptor_index.into()],
            ..level.row(node, declaration, Message::new(key).with("name", &name))
        });
        self.descriptor(method.descriptor_index, node, Level(Kind::Descriptor, 2));
        self.flags(flags, node, DETAIL);
        self.attributes(&method.attributes, node, DETAIL, Holder::Method(method));
    }

    fn declare_method(&self, method: &Method, name: &str, spelling: Spelling) -> String {
        let (flags, descriptor) = (method.access_flags, self.names.utf8(method.descriptor_index));
        let generic = self.signature(&method.attributes).and_then(|it| spelling.method(&it));
        let mut text = modifiers(flags);
        let Some(mut signature) = generic.or_else(|| spelling.method(&descriptor)) else {
            return format!("{text}{name}:{descriptor}");
        };
        if name == "<clinit>" {
            return text + "{}";
        }
        let is_default = self.class.access_flags.contains(ClassFlags::INTERFACE)
            && !flags
                .intersects(MethodFlags::ABSTRACT | MethodFlags::STATIC | MethodFlags::PRIVATE);
        text += if is_default { "default " } else { "" };
        if !signature.type_parameters.is_empty() {
            text += &format!("{} ", signature.type_parameters);
        }
        text += &match name {
            "<init>" => spelling.class(&self.names.class(self.class.this_class)),
            _ => format!("{} {name}", signature.result),
        };
        if let Some(last) = signature.parameters.last_mut()
            && let Some(element) = last.strip_suffix("[]")
            && flags.contains(MethodFlags::VARARGS)
        {
            *last = format!("{element}...");
        }
        if signature.throws.is_empty() {
            let thrown = method.attributes.iter().flat_map(|attribute| match &attribute.info {
                Info::Exceptions(classes) => classes.as_slice(),
                _ => &[],
            });
            let thrown = thrown.take(MAX_NAMED).map(|&it| spelling.class(&self.names.class(it)));
            signature.throws.extend(thrown);
        }
        let throws = clause(" throws ", &signature.throws, ", ");
        format!("{text}({}){throws}", signature.parameters.join(", "))
    }

    /// The type of a field or of a record's component.
    pub(super) fn declared_type(
        &self,
        descriptor: Utf8Index,
        attributes: &[Attribute],
        spelling: Spelling,
    ) -> String {
        let descriptor = self.names.utf8(descriptor);
        let generic = self.signature(attributes).and_then(|it| spelling.field(&it));
        generic.or_else(|| spelling.field(&descriptor)).unwrap_or(descriptor)
    }

    fn signature(&self, attributes: &[Attribute]) -> Option<String> {
        attributes.iter().find_map(|attribute| match attribute.info {
            Info::Signature(index) => Some(self.names.utf8(index)),
            _ => None,
        })
    }

    pub(super) fn descriptor(&mut self, index: Utf8Index, holder: Node, level: Level) {
        let descriptor = self.names.utf8(index);
        let method = Spelling::Simple.method(&descriptor);
        let method = method.map(|it| format!("{} ({})", it.result, it.parameters.join(", ")));
        let plain = method.or_else(|| Spelling::Simple.field(&descriptor));
        let meaning =
            Message::new("listing.descriptor").with("text", plain.as_ref().unwrap_or(&descriptor));
        let text = format!("descriptor: {descriptor}");
        self.push(level.row(holder.field("descriptor_index"), text, meaning));
    }

    fn flags(&mut self, flags: impl Flags<Bits = u16>, holder: Node, level: Level) {
        let names: Vec<_> = flags.iter_names().map(|(name, _)| format!("ACC_{name}")).collect();
        let text = format!("flags: ({:#06x}){}", flags.bits(), clause(" ", &names, ", "));
        self.push(level.row(holder.field("access_flags"), text, Message::new("listing.raw.flags")));
    }
}

/// The flags that Java has a keyword for, each followed by a space.
pub(super) fn modifiers(flags: impl Flags) -> String {
    let keyword = |(name, _): (&str, _)| match name {
        "SUPER" | "INTERFACE" | "ANNOTATION" | "ENUM" | "MODULE" => None,
        "SYNTHETIC" | "BRIDGE" | "VARARGS" => None,
        "STRICT" => Some("strictfp ".into()),
        _ => Some(name.to_lowercase() + " "),
    };
    flags.iter_names().filter_map(keyword).collect()
}

/// The word that gives away a member which the compiler made.
fn marks(flags: impl Flags) -> String {
    let mark = flags.iter_names().find(|(name, _)| matches!(*name, "BRIDGE" | "SYNTHETIC"));
    mark.map(|(name, _)| name.to_lowercase()).unwrap_or_default()
}
