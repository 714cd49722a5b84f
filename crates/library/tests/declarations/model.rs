//! A class's declarations as plain text, in which ours and a real JDK's can be compared.

use std::collections::{BTreeMap, BTreeSet};

use heaplab_classfile::ClassFile;
use heaplab_classfile::annotation::ElementKind;
use heaplab_classfile::attribute::{Attribute, Info};
use heaplab_classfile::flags::{ClassFlags, MethodFlags as Flags};
use heaplab_classfile::pool::{Constant, ConstantPool};

/// A class or a member. All kinds of flags share the bits that matter here.
#[derive(Default)]
pub struct Declaration {
    pub name: String,
    pub descriptor: String,
    pub flags: Flags,
    pub since: u8,
    pub last_interface_since: u8,
    pub signature: Option<String>,
    pub throws: BTreeSet<String>,
    pub constant: Option<String>,
}

pub struct Class {
    pub own: Declaration,
    pub parents: Vec<String>,
    pub members: Vec<Declaration>,
}

pub struct Classes(pub BTreeMap<String, Class>);

impl Declaration {
    fn read(pool: &ConstantPool, name: String, bits: u16, attributes: &[Attribute]) -> Self {
        let mut it = Self { name, flags: Flags::from_bits_retain(bits), ..Self::default() };
        let class = |&index| pool.class_name(index).unwrap().to_string();
        for attribute in attributes {
            match &attribute.info {
                Info::Signature(index) => it.signature = pool.utf8(*index).map(|s| s.to_string()),
                Info::Exceptions(classes) => it.throws = classes.iter().map(class).collect(),
                Info::ConstantValue(index) => {
                    let text = pool.string(*index).map(|text| text.to_string());
                    it.constant = text.or_else(|| Some(format!("{:?}", pool.get(*index))));
                }
                Info::InnerClasses(inner) => {
                    let own = inner.iter().find(|c| class(&c.inner_class_info_index) == it.name);
                    let bits = own.map_or(bits, |own| own.inner_class_access_flags.bits());
                    it.flags = Flags::from_bits_retain(bits);
                }
                Info::RuntimeInvisibleAnnotations(annotations) => {
                    for annotation in annotations {
                        let release = match pool.utf8(annotation.type_index).unwrap().as_str() {
                            Ok("Lheaplab/Since;") => &mut it.since,
                            Ok("Lheaplab/LastInterfaceSince;") => &mut it.last_interface_since,
                            _ => continue,
                        };
                        if let ElementKind::Primitive(_, value) =
                            annotation.element_value_pairs[0].value.elements()[0].kind
                            && let Some(&Constant::Integer { value: since }) = pool.get(value)
                        {
                            *release = since as u8;
                        }
                    }
                }
                _ => {}
            }
        }
        it
    }

    pub fn is_seen(&self) -> bool {
        self.flags.intersects(Flags::PUBLIC | Flags::PROTECTED)
            && !self.flags.contains(Flags::SYNTHETIC)
    }

    /// A method's descriptor without its result.
    pub fn parameters(&self) -> &str {
        self.descriptor.split_once(')').map_or("", |(parameters, _)| parameters)
    }
}

impl Class {
    fn read(bytes: &[u8]) -> Self {
        let file = ClassFile::read(bytes).unwrap();
        let pool = &file.constant_pool;
        let text = |index| pool.utf8(index).unwrap().to_string();
        let member = |name, descriptor, bits, attributes| Declaration {
            descriptor: text(descriptor),
            ..Declaration::read(pool, text(name), bits, attributes)
        };
        let fields = file.fields.iter().map(|it| {
            member(it.name_index, it.descriptor_index, it.access_flags.bits(), &it.attributes)
        });
        let methods = file.methods.iter().map(|it| {
            member(it.name_index, it.descriptor_index, it.access_flags.bits(), &it.attributes)
        });
        let parents = file.super_class.iter().chain(&file.interfaces);
        let name = file.name().unwrap().to_string();
        Self {
            own: Declaration::read(pool, name, file.access_flags.bits(), &file.attributes),
            parents: parents.map(|&it| pool.class_name(it).unwrap().to_string()).collect(),
            members: fields.chain(methods).collect(),
        }
    }
}

impl Classes {
    pub fn read<'a>(files: impl IntoIterator<Item = &'a [u8]>) -> Self {
        Self(files.into_iter().map(Class::read).map(|it| (it.own.name.clone(), it)).collect())
    }

    /// The class and its supertypes, in the order that linking searches them.
    pub fn lineage(&self, name: &str) -> Vec<&Class> {
        self.lineage_on(name, u8::MAX)
    }

    /// The lineage that the compiler sees when it compiles for this JDK.
    pub fn lineage_on(&self, name: &str, release: u8) -> Vec<&Class> {
        let class = &self.0[name];
        let count = class.parents.len() - usize::from(class.own.last_interface_since > release);
        let parents = class.parents[..count].iter().flat_map(|it| self.lineage_on(it, release));
        [class].into_iter().chain(parents).collect()
    }

    /// What a class declares or inherits, each with the class that declares it.
    pub fn members(&self, name: &str) -> Vec<(&Class, &Declaration)> {
        let all = self.lineage(name).into_iter();
        let all = all.flat_map(|class| class.members.iter().map(move |member| (class, member)));
        let is_inherited = |class: &Class, member: &Declaration| {
            member.name != "<init>"
                && !(class.is_interface()
                    && member.flags.contains(Flags::STATIC)
                    && member.descriptor.starts_with('('))
        };
        all.filter(|(class, member)| class.own.name == name || is_inherited(class, member))
            .collect()
    }
}

impl Class {
    pub fn is_interface(&self) -> bool {
        self.own.flags.bits() & ClassFlags::INTERFACE.bits() != 0
    }

    /// Whether a program can extend or implement it.
    pub fn is_open(&self) -> bool {
        let has_constructor = self.members.iter().any(|it| it.name == "<init>" && it.is_seen());
        self.is_interface() || has_constructor && !self.own.flags.contains(Flags::FINAL)
    }
}

/// A signature with its type variables' names left out, since those mean nothing to a caller.
pub fn anonymous(signature: &str) -> String {
    let mut result = String::new();
    for piece in signature.split_inclusive([';', '<', ':']) {
        let start = piece.find(['L', 'T']).unwrap_or(0);
        if piece.ends_with(':') {
            result.push(':');
        } else if piece[start..].starts_with('T') {
            result += &piece[..=start];
        } else {
            result += piece;
        }
    }
    result
}
