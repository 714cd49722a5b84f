//! `Field`, `Method` and `Constructor` objects: making them, and finding what one stands for.
//!
//! Each holds its class and its place in that class's file, which is all that the JVM believes.

use heaplab_classfile::attribute::Attribute;
use heaplab_classfile::flags::{FieldFlags, MethodFlags};
use heaplab_classfile::index::Utf8Index;
use heaplab_classfile::string::to_utf16;
use heaplab_heap::objects::ObjectId;

use super::{Arguments, Native};
use crate::Jvm;
use crate::classes::{ClassId, Field, LoaderId, MethodId, parameters, result};
use crate::memory::slot;
use crate::trap::{Result, Trap};

/// What the first attribute of a kind holds, if there is one.
macro_rules! attribute {
    ($attributes:expr, $kind:ident) => {
        $attributes.iter().find_map(|it| match &it.info {
            heaplab_classfile::attribute::Info::$kind(contents) => Some(contents),
            _ => None,
        })
    };
}
pub(super) use attribute;

pub fn find(class: &str, method: &str) -> Option<Native> {
    Some(match (class, method) {
        ("Class", "fields") => fields,
        ("Class", "methods") => |jvm, a| executables(jvm, a, "java/lang/reflect/Method"),
        ("Class", "constructors") => |jvm, a| executables(jvm, a, "java/lang/reflect/Constructor"),
        ("Class", "getRecordComponents") => record_components,
        _ => return None,
    })
}

fn fields(jvm: &mut Jvm, arguments: Arguments) -> Result<u64> {
    let (class, name) = (jvm.mirrored(arguments.object(0)?), arguments.nullable(1));
    let (name, all) = (name.map(|it| jvm.string(it)), jvm.classes[class].fields.clone());
    jvm.link(class)?;
    let mut wanted = Vec::new();
    for (place, field) in all.iter().enumerate() {
        let is_named = name.as_ref().is_none_or(|name| *field.name == **name);
        if (field.flags.contains(FieldFlags::PUBLIC) || !arguments.boolean(2))
            && (is_named || jvm.loads_every_type(class))
            && jvm.shows_field(class, place)
        {
            let kind = jvm.resolve_descriptor(jvm.classes[class].loader, &field.descriptor)?;
            wanted.extend(is_named.then_some((place, kind)));
        }
    }
    let (made, mut objects) = (jvm.boot_class("java/lang/reflect/Field")?, Vec::new());
    for (place, kind) in wanted {
        let Some(file) = jvm.classes[class].file.clone() else { break };
        let info = &file.fields[place];
        let object = jvm.new_member(made, class, place, &info.attributes)?;
        let (name, kind) = (jvm.pool_string(class, Some(info.name_index))?, jvm.mirror(kind)?);
        jvm.set(object, "name", name);
        jvm.set(object, "type", Some(kind));
        jvm.set_bits(object, "modifiers", info.access_flags.bits().into());
        objects.push(Some(object));
    }
    jvm.new_references(made, &objects).map(slot)
}

fn executables(jvm: &mut Jvm, arguments: Arguments, made: &str) -> Result<u64> {
    let (class, name) = (jvm.mirrored(arguments.object(0)?), arguments.nullable(1));
    let (name, mut wanted) = (name.map(|it| jvm.string(it)), Vec::new());
    jvm.link(class)?;
    for id in jvm.classes[class].method_ids() {
        let method = &jvm.classes[id];
        let is_of_kind = match made.ends_with("Constructor") {
            true => &*method.name == "<init>",
            false => !method.name.starts_with('<'),
        };
        let is_named = name.as_ref().is_none_or(|name| *method.name == **name);
        if is_of_kind
            && (method.flags.contains(MethodFlags::PUBLIC) || !arguments.boolean(2))
            && (is_named || jvm.loads_every_type(class))
            && jvm.shows_method(id)
        {
            jvm.types_of(id)?;
            wanted.extend(is_named.then_some(id));
        }
    }
    let objects: Result<Vec<_>> =
        wanted.into_iter().map(|id| jvm.new_executable(id).map(Some)).collect();
    let made = jvm.boot_class(made)?;
    jvm.new_references(made, &objects?).map(slot)
}

fn record_components(jvm: &mut Jvm, arguments: Arguments) -> Result<u64> {
    let class = jvm.mirrored(arguments.object(0)?);
    let Some(file) = jvm.classes[class].file.clone() else { return Ok(slot(None)) };
    let Some(components) = attribute!(file.attributes, Record) else { return Ok(slot(None)) };
    let (made, mut objects) = (jvm.boot_class("java/lang/reflect/RecordComponent")?, Vec::new());
    for (place, component) in components.iter().enumerate() {
        let descriptor = crate::classes::text(file.constant_pool.utf8(component.descriptor_index));
        let kind = jvm.resolve_descriptor(jvm.classes[class].loader, &descriptor)?;
        let object = jvm.new_member(made, class, place, &component.attributes)?;
        let (name, kind) = (jvm.pool_string(class, Some(component.name_index))?, jvm.mirror(kind)?);
        jvm.set(object, "name", name);
        jvm.set(object, "type", Some(kind));
        objects.push(Some(object));
    }
    jvm.new_references(made, &objects).map(slot)
}

/// The classes that a method's declaration names.
struct Types {
    parameters: Vec<ClassId>,
    result: ClassId,
    exceptions: Vec<ClassId>,
}

impl Jvm {
    /// HotSpot makes every member to find one, and a program can see which classes that loads.
    fn loads_every_type(&self, class: ClassId) -> bool {
        self.classes[class].loader != LoaderId::BOOTSTRAP
    }

    pub(super) fn parameter_classes(&mut self, method: MethodId) -> Result<Vec<ClassId>> {
        let method = &self.classes[method];
        let (loader, descriptor) = (self.classes[method.class].loader, method.descriptor.clone());
        parameters(&descriptor).map(|it| self.resolve_descriptor(loader, it)).collect()
    }

    fn types_of(&mut self, id: MethodId) -> Result<Types> {
        let (class, descriptor) = (self.classes[id].class, self.classes[id].descriptor.clone());
        let info = self.classes.method_info(id);
        let thrown = info.and_then(|it| attribute!(it.attributes, Exceptions)).cloned();
        Ok(Types {
            parameters: self.parameter_classes(id)?,
            result: self.resolve_descriptor(self.classes[class].loader, result(&descriptor))?,
            exceptions: self.named_classes(class, &thrown.unwrap_or_default())?,
        })
    }

    /// A `Method` or a `Constructor`.
    pub(crate) fn new_executable(&mut self, id: MethodId) -> Result<ObjectId> {
        let (types, class) = (self.types_of(id)?, self.classes[id].class);
        let file = self.classes[class].file.clone().ok_or_else(Trap::null)?;
        let place = (id.0 - self.classes[class].methods.start) as usize;
        let (info, is_method) = (&file.methods[place], &*self.classes[id].name != "<init>");
        let made = if is_method { "Method" } else { "Constructor" };
        let made = self.boot_class(&format!("java/lang/reflect/{made}"))?;
        let object = self.new_member(made, class, place, &info.attributes)?;
        self.set_bits(object, "modifiers", info.access_flags.bits().into());
        for (field, classes) in
            [("parameterTypes", types.parameters), ("exceptionTypes", types.exceptions)]
        {
            let mirrors = self.new_mirrors(&classes)?;
            self.set(object, field, Some(mirrors));
        }
        if let Some(named) = attribute!(info.attributes, MethodParameters) {
            let names: Result<Vec<_>> =
                named.0.iter().map(|it| self.pool_string(class, it.name_index)).collect();
            let names = self.new_references(self.classes.known.string, &names?)?;
            self.set(object, "parameterNames", Some(names));
        }
        if is_method {
            let name = self.pool_string(class, Some(info.name_index))?;
            let result = self.mirror(types.result)?;
            self.set(object, "name", name);
            self.set(object, "returnType", Some(result));
        }
        Ok(object)
    }

    /// An object of class `made`, with the fields that every kind of member has.
    fn new_member(
        &mut self,
        made: ClassId,
        owner: ClassId,
        place: usize,
        attributes: &[Attribute],
    ) -> Result<ObjectId> {
        self.initialize(made)?;
        let (object, mirror) = (self.new_object(made)?, self.mirror(owner)?);
        let signature = self.pool_string(owner, attribute!(attributes, Signature).copied())?;
        self.set(object, "clazz", Some(mirror));
        self.set(object, "signature", signature);
        self.set_bits(object, "slot", place as u64);
        Ok(object)
    }

    /// A `Class[]`.
    pub(super) fn new_mirrors(&mut self, classes: &[ClassId]) -> Result<ObjectId> {
        let mirrors: Result<Vec<_>> = classes.iter().map(|&it| self.mirror(it).map(Some)).collect();
        self.new_references(self.classes.known.class, &mirrors?)
    }

    /// A text of the class's constant pool, interned.
    pub(super) fn pool_string(
        &mut self,
        class: ClassId,
        index: Option<Utf8Index>,
    ) -> Result<Option<ObjectId>> {
        let file = self.classes[class].file.as_ref();
        let units = file.zip(index).and_then(|(file, index)| file.constant_pool.utf8(index));
        units.map(to_utf16).map(|units| self.literal(&units)).transpose()
    }

    /// The class that declares a member, and the member's place among those of its kind.
    pub(super) fn reflected_place(&self, member: ObjectId) -> Result<(ClassId, usize)> {
        let mirror = self.get(member, "clazz").ok_or_else(Trap::null)?;
        Ok((self.mirrored(mirror), self.get_bits(member, "slot") as usize))
    }

    /// What a `Field` stands for.
    pub(crate) fn reflected_field(&self, field: ObjectId) -> Result<Field> {
        let (class, place) = self.reflected_place(field)?;
        self.classes[class].fields.get(place).cloned().ok_or_else(Trap::null)
    }

    /// What a `Method` or a `Constructor` stands for.
    pub(crate) fn reflected_method(&self, executable: ObjectId) -> Result<MethodId> {
        let (class, place) = self.reflected_place(executable)?;
        self.classes[class].method_ids().nth(place).ok_or_else(Trap::null)
    }
}
