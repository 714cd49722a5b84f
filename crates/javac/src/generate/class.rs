//! A class file as a whole (JVMS 4.1), and the attributes that tie it to other classes.

use heaplab_classfile::attribute::{Attribute, EnclosingMethod, Info, InnerClass, RecordComponent};
use heaplab_classfile::flags::{ClassFlags, InnerClassFlags};
use heaplab_classfile::index::{ClassIndex, Utf8Index};
use heaplab_classfile::pool_builder::PoolBuilder;
use heaplab_classfile::{ClassFile, Version, WriteError};
use rustc_hash::FxHashSet;

use super::annotation::deprecation;
use super::bootstrap::Bootstraps;
use super::descriptor::{Speller, is_generic};
use super::dynamic::{DESERIALIZE, LambdaSite, SERIALIZED_LAMBDA};
use super::lines::Lines;
use super::member::Generated;
use crate::context::Context;
use crate::lower::{Build, Nest, binary_name, since};
use crate::model::{Class, Flags, Nesting, Signature};
use crate::problem::complaint;
use crate::typed::{ClassDeclaration, Member};
use crate::{CompiledClass, Span};

pub struct ClassWriter<'a, 'c> {
    pub cx: &'a Context<'c>,
    pub declaration: &'c ClassDeclaration<'c>,
    pub lines: &'a Lines<'a>,
    pub pool: PoolBuilder,
    pub spell: Speller<'a, 'c>,
    pub bootstraps: Bootstraps<'c>,
    pub serializable: Vec<LambdaSite<'c>>,
    methods: Vec<Generated<'c>>,
    class_initializer: Option<Generated<'c>>,
    members: FxHashSet<(&'c str, &'c str)>,
}

impl<'a, 'c> ClassWriter<'a, 'c> {
    pub fn new(
        cx: &'a Context<'c>,
        declaration: &'c ClassDeclaration<'c>,
        lines: &'a Lines<'a>,
    ) -> Self {
        ClassWriter {
            cx,
            declaration,
            lines,
            pool: PoolBuilder::default(),
            spell: Speller::new(cx),
            bootstraps: Bootstraps::default(),
            serializable: Vec::new(),
            methods: Vec::new(),
            class_initializer: None,
            members: FxHashSet::default(),
        }
    }

    /// All but the accessors.
    pub fn add_methods(&mut self, nest: &mut Nest<'a, 'c>) {
        let (cx, class) = (self.cx, self.declaration.class);
        let lowered = nest.class(class);
        let (declared, class_initializer) = (lowered.methods.len(), lowered.class_initializer);
        let methods = [&lowered.methods[..], &lowered.lambdas].concat();
        // javac generates it first, as the constant pool shows, and writes it later.
        let values = lowered.values_method.map(|it| self.generate(nest, it));
        self.methods = methods.iter().map(|it| self.generate(nest, it)).collect();
        let position = if cx.targets(since::LATE_LAMBDAS) { declared } else { methods.len() };
        self.methods.splice(position..position, values);
        self.class_initializer = class_initializer.map(|it| self.generate(nest, it));
        if !self.serializable.is_empty() {
            let build = Build::at(cx, self.declaration.span.start);
            let parameter = build.local("lambda", cx.known(SERIALIZED_LAMBDA).erased());
            let signature = Signature::plain(cx.slice(&[parameter.ty.get()]), cx.object());
            let method = build.method(
                class,
                DESERIALIZE,
                Flags::PRIVATE | Flags::STATIC | Flags::SYNTHETIC,
                signature,
            );
            let method = self.generate(nest, build.define(method, &[parameter], build.block(&[])));
            self.methods.insert(declared, method);
        }
    }

    pub fn finish(mut self, nest: &mut Nest<'a, 'c>) -> Option<CompiledClass> {
        let (cx, &ClassDeclaration { class, file, span, .. }) = (self.cx, self.declaration);
        let accessors: Vec<_> =
            nest.take_accessors(class).iter().map(|it| self.generate(nest, it)).collect();
        let methods = std::mem::take(&mut self.methods)
            .into_iter()
            .chain(accessors)
            .chain(self.class_initializer.take());
        let header = cx.header(class);
        let this_class = self.class_constant(class);
        let super_class = header.superclass.map(|ty| self.pool.class(self.spell.name(ty)));
        let interfaces =
            header.interfaces.iter().map(|&ty| self.pool.class(self.spell.name(ty))).collect();
        let fields = nest.class(class).fields.iter().map(|field| self.field(field)).collect();
        let methods = methods.map(|method| self.method(nest, method)).collect();
        let attributes = self.class_attributes(nest);
        let (version, access_flags) = (Version::of_jdk(cx.options.jdk), self.class_flags(class));
        let bytes = self.pool.finish().and_then(|constant_pool| {
            ClassFile {
                version,
                constant_pool,
                access_flags,
                this_class,
                super_class,
                interfaces,
                fields,
                methods,
                attributes,
            }
            .write()
        });
        match bytes {
            Ok(bytes) => {
                return Some(CompiledClass { name: binary_name(class).to_owned(), file, bytes });
            }
            // It has been reported at a better place.
            Err(_) if cx.error_count() > 0 => {}
            Err(WriteError::StringTooLong) => cx.report(file, span, complaint!("string_too_long")),
            Err(_) => cx.report(file, span, complaint!("class_too_large")),
        }
        None
    }

    /// No two members may have the same name and descriptor, but a generated one might.
    pub fn name_member(
        &mut self,
        name: &'c str,
        descriptor: &'c str,
        span: Span,
    ) -> (Utf8Index, Utf8Index) {
        if !self.members.insert((name, descriptor)) {
            self.cx.report(self.declaration.file, span, complaint!("generated_clash", name = name));
        }
        (self.pool.utf8(name), self.pool.utf8(descriptor))
    }

    pub fn attributes(&mut self, all: Vec<Info>) -> Vec<Attribute> {
        all.into_iter().map(|info| self.pool.attribute(info)).collect()
    }

    fn class_constant(&mut self, class: Class<'c>) -> ClassIndex {
        self.pool.class(self.spell.class(class))
    }

    /// To the JVM a nested class is top-level, so it is either public or of its package.
    fn class_flags(&self, class: Class<'c>) -> ClassFlags {
        let mut flags = ClassFlags::from_bits_truncate(self.inner_flags(class).bits());
        flags.set(ClassFlags::PUBLIC, class.flags.intersects(Flags::PUBLIC | Flags::PROTECTED));
        flags.set(ClassFlags::SUPER, !class.is_interface());
        if class.nesting == Nesting::Anonymous
            && self.inner_flags(class).contains(InnerClassFlags::STATIC)
        {
            flags.set(ClassFlags::FINAL, class.source().is_some());
        }
        flags
    }

    fn inner_flags(&self, class: Class<'c>) -> InnerClassFlags {
        let mut flags = class.flags;
        if class.nesting == Nesting::Anonymous && class.source().is_some() {
            let is_plain = self.cx.targets(since::PLAIN_ANONYMOUS_CLASSES);
            flags.set(Flags::STATIC, !is_plain && class.outer_instance.is_none());
            flags.set(Flags::FINAL, is_plain && flags.contains(Flags::ENUM));
        }
        if class.is_enum() && class.source().is_some() && !flags.contains(Flags::FINAL) {
            flags.set(Flags::ABSTRACT, !self.cx.abstract_methods(class.erased()).is_empty());
        }
        InnerClassFlags::from_bits_truncate(flags.bits() as u16)
    }

    fn class_attributes(&mut self, nest: &Nest<'a, 'c>) -> Vec<Attribute> {
        let (cx, &ClassDeclaration { class, annotations, .. }) = (self.cx, self.declaration);
        let (header, parameters) = (cx.header(class), cx.type_parameters(class));
        let mut all = Vec::new();
        if !parameters.is_empty() || header.supertypes().any(is_generic) {
            all.push(Info::Signature(
                self.pool.utf8(self.spell.class_signature(parameters, header)),
            ));
        }
        all.push(Info::SourceFile(self.pool.utf8(self.lines.file_name)));
        all.extend(deprecation(annotations));
        self.annotations(annotations, &mut all);
        if let Some(owner) = class.owner.filter(|_| class.nesting != Nesting::Member) {
            let method_index = nest.class(class).enclosing_method.map(|method| {
                let descriptor = self
                    .spell
                    .method_descriptor(&nest.parameters(method), cx.signature(method).result);
                self.pool.name_and_type(nest.method_name(method), descriptor)
            });
            all.push(Info::EnclosingMethod(EnclosingMethod {
                class_index: self.class_constant(owner),
                method_index,
            }));
        }
        let nested = nest.classes[1..].iter().map(|it| it.declaration.class);
        if cx.targets(since::NESTMATES) && class.owner.is_some() {
            all.push(Info::NestHost(self.class_constant(nest.top().class)));
        } else if cx.targets(since::NESTMATES) && nest.classes.len() > 1 {
            all.push(Info::NestMembers(nested.rev().map(|it| self.class_constant(it)).collect()));
        }
        if class.is_record() && cx.targets(since::RECORDS) {
            all.push(self.record());
        }
        let permitted: Vec<_> = match class.flags.contains(Flags::SEALED) {
            _ if class.is_enum() => {
                let inner = nest.class(class).inner.iter().copied();
                inner.filter(|it| cx.superclass(it) == Some(class)).collect()
            }
            true => cx.permitted(class).to_vec(),
            false => Vec::new(),
        };
        if !permitted.is_empty() && cx.targets(since::SEALED_CLASSES) {
            all.push(Info::PermittedSubclasses(
                permitted.into_iter().map(|it| self.class_constant(it)).collect(),
            ));
        }
        all.extend(self.bootstraps.attribute(&mut self.pool));
        all.extend(self.inner_classes(nest));
        self.attributes(all)
    }

    fn record(&mut self) -> Info {
        let mut components = Vec::new();
        for member in self.declaration.members {
            if let Member::Field(it) = member
                && it.field.flags.contains(Flags::RECORD)
            {
                let ty = self.cx.field_type(it.field);
                let (name_index, descriptor_index) =
                    (self.pool.utf8(it.field.name), self.pool.utf8(self.spell.descriptor(ty)));
                let mut attributes = Vec::from_iter(self.type_signature(ty));
                self.annotations(it.component_annotations, &mut attributes);
                components.push(RecordComponent {
                    name_index,
                    descriptor_index,
                    attributes: self.attributes(attributes),
                });
            }
        }
        Info::Record(components)
    }

    /// Lists the classes declared in this one, and every nested class that its pool names.
    fn inner_classes(&mut self, nest: &Nest<'a, 'c>) -> Option<Info> {
        for class in nest.class(self.declaration.class).inner.iter().rev() {
            self.spell.class(class);
        }
        let mut entries = Vec::new();
        let mut add =
            |pool: &mut PoolBuilder, name: &str, outer: Option<&str>, simple_name: &str, flags| {
                entries.push(InnerClass {
                    inner_class_info_index: pool.class(name),
                    outer_class_info_index: outer.map(|outer| pool.class(outer)),
                    inner_name_index: (!simple_name.is_empty()).then(|| pool.utf8(simple_name)),
                    inner_class_access_flags: flags,
                });
            };
        let nested = self.spell.nested_classes();
        for &class in &nested {
            let (outer, flags) =
                (class.owner.filter(|_| class.nesting == Nesting::Member), self.inner_flags(class));
            add(&mut self.pool, binary_name(class), outer.map(binary_name), class.name, flags);
        }
        const LOOKUP: &str = "java/lang/invoke/MethodHandles$Lookup";
        if !self.bootstraps.is_empty() && !nested.iter().any(|class| class.is(LOOKUP)) {
            let flags = InnerClassFlags::PUBLIC | InnerClassFlags::STATIC | InnerClassFlags::FINAL;
            add(&mut self.pool, LOOKUP, LOOKUP.strip_suffix("$Lookup"), "Lookup", flags);
        }
        (!entries.is_empty()).then_some(Info::InnerClasses(entries))
    }
}
