//! Puts the fields and methods of a class in javac's order, and gathers its initializers into
//! `<clinit>` and `<init>` (JLS 12.4.2 and 12.5).

use rustc_hash::{FxHashMap, FxHashSet};

use super::enums::unused;
use super::{Body, Build, Nest, since};
use crate::model::{Field, Flags, Signature};
use crate::typed::*;
use crate::types::Type;

pub const CLASS_INITIALIZER: &str = "<clinit>";

impl<'c> Nest<'_, 'c> {
    pub(super) fn gather_members(&mut self, declaration: &'c ClassDeclaration<'c>) {
        let (cx, class, build) = (self.cx, declaration.class, self.build(declaration.span));
        let (mut fields, mut declared) = (Vec::new(), FxHashMap::default());
        let (mut of_class, mut of_instance) = (Vec::new(), Vec::new());
        for &member in declaration.members {
            match member {
                Member::Field(it) => {
                    fields.push(it);
                    let list =
                        if it.field.flags.is_static() { &mut of_class } else { &mut of_instance };
                    list.extend(self.field_initializer(it));
                }
                Member::Initializer { is_static: true, body } => of_class.push(body),
                Member::Initializer { is_static: false, body } => of_instance.push(body),
                Member::Method(it) => drop(declared.insert(it.method, it)),
                Member::Class(_) => {}
            }
        }

        let values = class.is_enum().then(|| self.add_values_field(declaration));
        if let Some((field, assignment)) = values {
            fields.push(build.declare_field(field));
            of_class.insert(cx.members(class).enum_constants().count(), assignment);
        }
        match self.class(class).assertion_flag {
            Some(flag) if flag.owner == class => {
                fields.push(build.declare_field(flag));
                of_class.insert(0, self.set_assertion_flag(flag));
            }
            // Reading the helper's flag settles it when the interface is initialized.
            Some(flag) => {
                of_class.insert(0, build.when(build.select(None, flag), build.block(&[]), None))
            }
            None => {}
        }
        fields.extend(
            self.add_copies(declaration).into_iter().map(|field| build.declare_field(field)),
        );

        let complete = |it: &'c MethodDeclaration<'c>| match values {
            _ if it.body.is_some() || !it.method.flags.contains(Flags::IMPLICIT) => it,
            Some((values, _)) => self.enum_method(it, values),
            None if class.is_record() && !cx.targets(since::RECORDS) => {
                build.record_method(it.method)
            }
            None => it,
        };
        let in_order =
            cx.members(class).methods.iter().filter_map(|method| declared.get(method).copied());
        let mut methods: Vec<_> = in_order.map(complete).collect();
        methods.extend(self.bridges(declaration));
        methods.extend(self.launcher(class));

        let class_initializer = self.class_initializer(declaration, &of_class);
        let lowered = self.class_mut(class);
        (lowered.fields, lowered.methods) = (fields, methods);
        (lowered.class_initializer, lowered.instance_initializers) =
            (class_initializer, cx.slice(&of_instance));
    }

    /// A static constant needs none, since the JVM sets it from its `ConstantValue`.
    fn field_initializer(&self, declaration: &FieldDeclaration<'c>) -> Option<Body<'c>> {
        let (field, build) = (declaration.field, self.build(declaration.field.span));
        let is_static = field.flags.is_static();
        let value = declaration
            .initializer
            .filter(|_| !is_static || self.cx.constant_value(field).is_none())?;
        Some(
            build.assign(build.select((!is_static).then(|| build.this(field.owner)), field), value),
        )
    }

    fn class_initializer(
        &self,
        declaration: &ClassDeclaration<'c>,
        statements: &[Body<'c>],
    ) -> Option<&'c MethodDeclaration<'c>> {
        let span = statements.first()?.span;
        let end = statements.last()?.span;
        let method = self.build(span).method(
            declaration.class,
            CLASS_INITIALIZER,
            Flags::STATIC,
            Signature::plain(&[], Type::Void),
        );
        // The block ends where its last statement does, which is the line of its `return`.
        let build = Build { cx: self.cx, span: end };
        Some(build.define(method, &[], build.block(statements)))
    }

    /// The fields `val$name` and `this$0`.
    fn add_copies(&mut self, declaration: &ClassDeclaration<'c>) -> Vec<Field<'c>> {
        let (cx, class, build) = (self.cx, declaration.class, self.build(declaration.span));
        let lowered = self.class(class);
        let keeps_outer = |_: &_| {
            lowered.uses_outer
                || !cx.targets(since::OPTIONAL_OUTER_FIELD)
                || cx.is_a(class.erased(), "java/io/Serializable")
        };
        let outer = lowered.outer.filter(keeps_outer).map(|outer| (outer, outer.name.to_owned()));
        let captures =
            self.captures(class).iter().map(|&local| (local, format!("val${}", local.name)));
        let mut names = FxHashSet::default();
        let copy = |(local, name): (crate::model::Local<'c>, String)| {
            let name = unused(&name, &|name| {
                names.contains(name) || cx.members(class).field(name).is_some()
            });
            let field = build.field(class, &name, Flags::empty(), cx.erasure(local.ty.get()));
            names.insert(field.name);
            self.copies.insert((class, local), field);
            field
        };
        captures.chain(outer).map(copy).collect()
    }

    /// Adds the helper class, if the code generated so far has needed one.
    pub fn add_helper(&mut self) {
        let Some(class) = self.helper else { return };
        let declaration = self.cx.alloc(ClassDeclaration {
            class,
            annotations: &[],
            members: &[],
            ..*self.top()
        });
        let flag =
            self.classes.iter().filter_map(|it| it.assertion_flag).find(|flag| flag.owner == class);
        let mut fields = self.switch_map_fields();
        fields.extend(flag.map(|flag| (flag, self.set_assertion_flag(flag))));
        let (fields, statements): (Vec<_>, Vec<_>) = fields.into_iter().unzip();
        let (build, class_initializer) =
            (self.build(declaration.span), self.class_initializer(declaration, &statements));
        self.add_class(declaration, None);
        let lowered = self.class_mut(class);
        lowered.fields = fields.into_iter().rev().map(|field| build.declare_field(field)).collect();
        lowered.class_initializer = class_initializer;
    }
}
