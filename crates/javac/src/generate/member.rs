//! Fields and methods, with their attributes (JVMS 4.5 and 4.6).

use heaplab_classfile::attribute::{Info, MethodParameter};
use heaplab_classfile::code::{
    self, Bytecode, ExceptionHandler, LineNumber, LocalVariable, LocalVariableType,
};
use heaplab_classfile::flags::{FieldFlags, MethodFlags, ParameterFlags};
use heaplab_classfile::{Field, Method, ShortList};
use rustc_hash::FxHashMap;

use super::annotation::deprecation;
use super::class::ClassWriter;
use super::code::{Code, intern};
use super::descriptor::is_generic;
use super::expression::check_length;
use super::frame::{Frames, Kind};
use super::method::Generator;
use super::variable::Variables;
use crate::lower::{Nest, since};
use crate::model::{Flags, Nesting};
use crate::problem::complaint;
use crate::typed::{FieldDeclaration, MethodDeclaration};
use crate::types::Type;

const MAX_PARAMETER_SLOTS: usize = 255;

/// A method with its code, if it has any. Its names enter the constant pool only after all the
/// class's code has, which leaves the low indexes to the short `ldc`.
pub type Generated<'c> = (&'c MethodDeclaration<'c>, Option<Assembled<'c>>);

pub struct Assembled<'c> {
    bytes: Vec<u8>,
    max_stack: usize,
    variables: Variables<'c>,
    frames: Frames<'c>,
    handlers: Vec<ExceptionHandler>,
    lines: Vec<LineNumber>,
}

impl<'a, 'c> ClassWriter<'a, 'c> {
    pub fn field(&mut self, declaration: &FieldDeclaration<'c>) -> Field {
        let (field, ty) = (declaration.field, self.cx.field_type(declaration.field));
        let (name_index, descriptor_index) =
            self.name_member(field.name, self.spell.descriptor(ty), field.span);
        let mut attributes = Vec::new();
        if let Some(constant) = self.cx.constant_value(field) {
            check_length(
                self.cx,
                constant,
                self.declaration.file,
                declaration.initializer.map_or(field.span, |it| it.span),
            );
            attributes.push(Info::ConstantValue(intern(&mut self.pool, constant)));
        }
        attributes.extend(deprecation(declaration.annotations));
        attributes.extend(self.type_signature(ty));
        self.annotations(declaration.annotations, &mut attributes);
        let access_flags = FieldFlags::from_bits_truncate(field.flags.bits() as u16);
        Field {
            access_flags,
            name_index,
            descriptor_index,
            attributes: self.attributes(attributes),
        }
    }

    pub fn type_signature(&mut self, ty: Type<'c>) -> Option<Info> {
        is_generic(ty).then(|| Info::Signature(self.pool.utf8(self.spell.signature(ty))))
    }

    pub fn method(&mut self, nest: &Nest<'a, 'c>, (declaration, code): Generated<'c>) -> Method {
        let (cx, method) = (self.cx, declaration.method);
        let (signature, parameters) = (cx.signature(method), nest.parameters(method));
        let slots = parameters.iter().map(|ty| ty.primitive().map_or(1, |it| Kind::of(it).width()));
        if slots.sum::<usize>() + usize::from(!method.flags.is_static()) > MAX_PARAMETER_SLOTS {
            cx.report(self.declaration.file, method.span, complaint!("too_many_parameters"));
        }

        let descriptor = self.spell.method_descriptor(&parameters, signature.result);
        let (name_index, descriptor_index) =
            self.name_member(nest.method_name(method), descriptor, method.span);
        let has_code = code.is_some();
        let mut attributes = Vec::from_iter(code.map(|code| Info::Code(self.code(code))));
        if !signature.throws.is_empty() {
            attributes.push(Info::Exceptions(
                signature.throws.iter().map(|&ty| self.pool.class(self.spell.name(ty))).collect(),
            ));
        }
        attributes.extend(
            declaration.default.map(|value| Info::AnnotationDefault(self.element_value(value))),
        );
        attributes.extend(self.method_parameters(declaration, parameters.len()));
        attributes.extend(
            deprecation(declaration.annotations)
                .filter(|_| !method.flags.contains(Flags::SYNTHETIC)),
        );

        let mut types =
            signature.parameters.iter().chain(signature.throws).chain([&signature.result]);
        let is_inner = method.is_constructor() && method.owner.outer_instance.is_some();
        let hides_parameters =
            parameters.len() > signature.parameters.len() + usize::from(is_inner);
        let is_anonymous = method.is_constructor() && method.owner.nesting == Nesting::Anonymous;
        let is_written = !is_anonymous && !method.flags.contains(Flags::SYNTHETIC);
        if is_written
            && (hides_parameters
                || !signature.type_parameters.is_empty()
                || types.any(|&ty| is_generic(ty)))
        {
            attributes
                .push(Info::Signature(self.pool.utf8(self.spell.method_signature(signature))));
        }
        self.annotations(declaration.annotations, &mut attributes);
        self.parameter_annotations(declaration.parameters, &mut attributes);

        let mut access_flags = MethodFlags::from_bits_truncate(method.flags.bits() as u16);
        access_flags.set(MethodFlags::VARARGS, method.flags.contains(Flags::VARARGS));
        if method.is_constructor()
            && method.owner.flags.contains(Flags::ENUM)
            && cx.targets(since::NESTMATES)
        {
            access_flags |= MethodFlags::PRIVATE;
        }
        let is_strict = has_code
            && method
                .owner
                .enclosing()
                .map(|it| it.flags)
                .chain([method.flags])
                .any(|it| it.contains(Flags::STRICTFP));
        access_flags.set(MethodFlags::STRICT, is_strict && !cx.targets(since::ALWAYS_STRICT));
        Method {
            access_flags,
            name_index,
            descriptor_index,
            attributes: self.attributes(attributes),
        }
    }

    /// Reflection needs the names of a record's components, and to tell which parameters are hidden.
    fn method_parameters(
        &mut self,
        declaration: &MethodDeclaration<'c>,
        count: usize,
    ) -> Option<Info> {
        let (method, class) = (declaration.method, declaration.method.owner);
        let is_canonical = method.flags.contains(Flags::CANONICAL);
        let is_value_of =
            class.is_enum() && method.name == "valueOf" && method.flags.contains(Flags::IMPLICIT);
        let hidden: &[_] = match (class.flags.contains(Flags::ENUM), class.outer_instance) {
            _ if !method.is_constructor() => &[],
            (true, _) => &[ParameterFlags::SYNTHETIC; 2],
            (_, Some(_)) if class.flags.contains(Flags::PRIVATE) => {
                &[ParameterFlags::FINAL.union(ParameterFlags::SYNTHETIC)]
            }
            (_, Some(_)) => &[ParameterFlags::FINAL.union(ParameterFlags::MANDATED)],
            _ => &[],
        };
        if !is_canonical
            && !(self.cx.targets(since::PARAMETER_FLAGS) && (is_value_of || !hidden.is_empty()))
        {
            return None;
        }
        let unnamed = |access_flags| MethodParameter { name_index: None, access_flags };
        let mut all: Vec<_> = hidden.iter().copied().map(unnamed).collect();
        all.extend(declaration.parameters.iter().map(|parameter| MethodParameter {
            name_index: is_canonical.then(|| self.pool.utf8(parameter.local.name)),
            access_flags: if is_value_of {
                ParameterFlags::MANDATED
            } else {
                ParameterFlags::empty()
            },
        }));
        all.resize(count, unnamed(ParameterFlags::FINAL | ParameterFlags::SYNTHETIC));
        Some(Info::MethodParameters(ShortList(all)))
    }

    /// A method is generated with short jumps, and again with wide ones if any does not reach.
    pub fn generate(
        &mut self,
        nest: &mut Nest<'a, 'c>,
        declaration: &'c MethodDeclaration<'c>,
    ) -> Generated<'c> {
        if declaration.method.flags.intersects(Flags::ABSTRACT | Flags::NATIVE) {
            return (declaration, None);
        }
        let mut has_wide_jumps = false;
        let code = loop {
            let mut generator = Generator {
                cx: self.cx,
                nest,
                spell: &self.spell,
                lines: self.lines,
                bootstraps: &mut self.bootstraps,
                serializable: &mut self.serializable,
                code: Code::new(&mut self.pool, has_wide_jumps),
                method: declaration.method,
                class: declaration.method.owner,
                slots: FxHashMap::default(),
                enclosures: Vec::new(),
                accessor_calls: None,
                has_given_up: false,
            };
            generator.method(declaration);
            if let Some(complaint) = generator.excess() {
                self.cx.report(self.declaration.file, declaration.method.span, complaint);
            } else if generator.code.needs_wide_jumps
                && !std::mem::replace(&mut has_wide_jumps, true)
            {
                continue;
            }
            break generator.code;
        };

        let Code { bytes, max_stack, variables, frames, handlers, lines, .. } = code;
        (declaration, Some(Assembled { bytes, max_stack, variables, frames, handlers, lines }))
    }

    fn code(&mut self, code: Assembled<'c>) -> code::Code {
        let (pool, Assembled { bytes, max_stack, variables, frames, handlers, lines }) =
            (&mut self.pool, code);
        let (mut names, mut generics) = (Vec::new(), Vec::new());
        for (local, slot, range) in variables.ranges {
            let [start_pc, length, index] = [range.start, range.len(), slot].map(|it| it as u16);
            let (name_index, ty) = (pool.utf8(local.name), local.ty.get());
            let descriptor_index = pool.utf8(self.spell.descriptor(ty));
            names.push(LocalVariable { start_pc, length, name_index, descriptor_index, index });
            if is_generic(ty) && !self.cx.is_lean {
                let signature_index = pool.utf8(self.spell.signature(ty));
                generics.push(LocalVariableType {
                    start_pc,
                    length,
                    name_index,
                    signature_index,
                    index,
                });
            }
        }
        let frames = if self.cx.is_lean { Vec::new() } else { frames.encode(pool) };
        let attributes = [
            (!lines.is_empty()).then_some(Info::LineNumberTable(lines)),
            (!names.is_empty()).then_some(Info::LocalVariableTable(names)),
            (!generics.is_empty()).then_some(Info::LocalVariableTypeTable(generics)),
            (!frames.is_empty()).then_some(Info::StackMapTable(frames)),
        ];
        code::Code {
            max_stack: max_stack as u16,
            max_locals: variables.max_locals as u16,
            code: Bytecode(bytes),
            exception_table: handlers,
            attributes: self.attributes(attributes.into_iter().flatten().collect()),
        }
    }
}
