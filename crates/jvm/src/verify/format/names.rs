//! Which texts are names and descriptors (JVMS 4.2 and 4.3).

use heaplab_classfile::descriptor::{ElementType, FieldType, MethodType};
use heaplab_classfile::index::Utf8Index;
use heaplab_classfile::string::JavaStr;

use super::{Checked, Format, malformed};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    ClassName,
    FieldName,
    MethodName,
    FieldDescriptor,
    MethodDescriptor,
}

impl Format<'_> {
    pub(super) fn check_class_name(&self, name: Utf8Index) -> Checked {
        let is_legal = self.scan(name, Role::ClassName).is_some();
        self.require(is_legal, format_args!("Illegal class name \"{}\"", self.text(name)))
    }

    pub(super) fn check_field_name(&self, name: Utf8Index) -> Checked {
        self.scan(name, Role::FieldName).map(drop).ok_or_else(|| self.illegal_name("field", name))
    }

    pub(super) fn check_method_name(&self, name: Utf8Index) -> Checked {
        self.scan(name, Role::MethodName).map(drop).ok_or_else(|| self.illegal_name("method", name))
    }

    /// Returns the slots that a value takes.
    pub(super) fn check_field_type(&self, name: Utf8Index, of: Utf8Index) -> Checked<usize> {
        let slots = self.scan(of, Role::FieldDescriptor);
        slots.ok_or_else(|| self.illegal_signature("Field", self.text(name), of))
    }

    /// Returns the slots that the parameters take.
    pub(super) fn check_method_type(&self, name: &JavaStr, of: Utf8Index) -> Checked<usize> {
        let descriptor = self.text(of);
        let suits_name = (!name.starts_with('<') || descriptor.ends_with('V'))
            && (name != "<clinit>" || self.major < 51 || descriptor == "()V");
        let slots = self.scan(of, Role::MethodDescriptor).filter(|_| suits_name);
        slots.ok_or_else(|| self.illegal_signature("Method", name, of))
    }

    fn illegal_name(&self, kind: &str, name: Utf8Index) -> super::Refusal {
        malformed(format!("Illegal {kind} name \"{}\" in class {}", self.text(name), self.name))
    }

    fn illegal_signature(&self, kind: &str, name: &JavaStr, of: Utf8Index) -> super::Refusal {
        let (class, text) = (&self.name, self.text(of));
        malformed(format!("{kind} \"{name}\" in class {class} has illegal signature \"{text}\""))
    }

    /// `None` if the text does not suit the role, or else the slots that a descriptor takes.
    fn scan(&self, index: Utf8Index, role: Role) -> Option<usize> {
        let text = self.text(index);
        let name = |is_legal: bool| is_legal.then_some(0);
        let field_type = || FieldType::parse(text).ok().filter(|it| self.is_type(it));
        *self.scanned.borrow_mut().entry((index, role)).or_insert_with(|| match role {
            Role::ClassName if text.starts_with('[') => name(field_type().is_some()),
            Role::ClassName => name(self.is_class_name(text)),
            Role::FieldName => name(self.is_unqualified(text)),
            Role::MethodName if text == "<init>" || text == "<clinit>" => name(true),
            Role::MethodName => name(self.is_unqualified(text) && !text.contains(&['<', '>'][..])),
            Role::FieldDescriptor => field_type().map(|it| it.slots()),
            Role::MethodDescriptor => {
                let method = MethodType::parse(text).ok()?;
                let mut types = method.parameters.iter().chain(&method.result);
                types.all(|it| self.is_type(it)).then(|| method.parameter_slots())
            }
        })
    }

    fn is_type(&self, field_type: &FieldType) -> bool {
        !matches!(&field_type.element, ElementType::Class(name) if !self.is_class_name(name))
    }

    fn is_class_name(&self, name: &JavaStr) -> bool {
        name.split('/').all(|part| self.is_unqualified(part))
    }

    /// Before Java 5 a name had to be an identifier of the language.
    fn is_unqualified(&self, name: &JavaStr) -> bool {
        if self.major >= 49 {
            return !name.is_empty() && !name.bytes().any(|byte| b".;[/".contains(&byte));
        }
        name.chars().next().is_some_and(|first| !first.is_numeric())
            && name.chars().all(|it| it.is_alphanumeric() || it == '_' || it == '$')
    }
}
