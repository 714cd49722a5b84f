//! Annotations: their values, and where each may stand (JLS 9.6.4 and 9.7).

use crate::enter::{Env, Place};
use crate::model::{Class, Field, Flags, Method, Origin};
use crate::problem::complaint;
use crate::tree::{self, Id};
use crate::typed::{Annotation, ElementValue, ExpressionKind, Retention};
use crate::types::Type;

impl<'c> Env<'c> {
    /// `kinds` are the names of the `ElementType`s that this place counts as. An annotation that is
    /// allowed only as a `TYPE_USE` is checked and dropped.
    pub fn annotations(
        &self,
        ids: &[Id<tree::Annotation>],
        kinds: &[&str],
    ) -> &'c [Annotation<'c>] {
        let mut all = Vec::from_iter(ids.iter().filter_map(|&id| self.annotation(id)));
        for annotation in
            all.iter().filter(|it| !kinds.iter().any(|kind| self.applies_to(it.class, kind)))
        {
            self.report(annotation.span, complaint!("annotation_target", name = annotation.class));
        }
        all = self.gather_repeats(&all);
        all.retain(|it| {
            kinds.iter().any(|&kind| kind != "TYPE_USE" && self.applies_to(it.class, kind))
        });
        self.cx.slice(&all)
    }

    /// Those of a record's component that pass on to one kind of declaration.
    pub(super) fn component_annotations(
        &self,
        field: Field<'c>,
        kind: &str,
    ) -> &'c [Annotation<'c>] {
        let ids = field.syntax.iter().flat_map(|it| &it.modifiers.annotations);
        let all =
            ids.filter_map(|&id| self.annotation(id)).filter(|it| self.applies_to(it.class, kind));
        self.cx.slice(&self.gather_repeats(&Vec::from_iter(all)))
    }

    /// Inside a type only the names are checked, since members may not be known yet.
    pub fn check_type_annotations(&self, ids: &[Id<tree::Annotation>]) {
        for &id in ids {
            if let Some(class) =
                self.annotation_class(id).filter(|class| !self.applies_to(class, "TYPE_USE"))
            {
                self.report(
                    self.tree().annotations.span(id),
                    complaint!("annotation_target", name = class),
                );
            }
        }
    }

    fn annotation_class(&self, id: Id<tree::Annotation>) -> Option<Class<'c>> {
        let ty = self.named_type(&self.tree().annotations[id].name);
        let class = ty.class().filter(|class| class.flags.contains(Flags::ANNOTATION));
        if class.is_none() && ty != Type::Error {
            self.report(self.tree().annotations.span(id), complaint!("not_annotation", name = ty));
        }
        class
    }

    fn annotation(&self, id: Id<tree::Annotation>) -> Option<Annotation<'c>> {
        let (cx, class, span) =
            (self.cx, self.annotation_class(id)?, self.tree().annotations.span(id));
        let (mut given, mut values) = (Vec::<Method>::new(), Vec::new());
        for &(name, value) in &self.tree().annotations[id].elements {
            let (name, span) = name.map_or(("value", span), |name| (self.text(name), name.span));
            match cx.members(class).methods_named(name).first() {
                None if self.report_library_gap(class.erased(), name, Some(0), span) => {
                    return None;
                }
                None => {
                    self.report(span, complaint!("no_element", name = name, class = class));
                    return None;
                }
                Some(method) if given.contains(method) => {
                    self.report(span, complaint!("element_twice", name = name))
                }
                Some(&method) => {
                    given.push(method);
                    values.extend(
                        self.element_value(value, cx.signature(method).result)
                            .map(|it| (method, it)),
                    );
                }
            }
        }
        let is_missing = |it: &&Method<'c>| {
            it.flags & (Flags::ABSTRACT | Flags::OPTIONAL) == Flags::ABSTRACT && !given.contains(it)
        };
        if let Some(missing) = cx.members(class).methods.iter().find(is_missing) {
            self.report(span, complaint!("element_missing", name = missing.name, class = class));
        }
        Some(Annotation {
            class,
            retention: self.retention(class),
            span,
            values: cx.slice(&values),
        })
    }

    pub fn retention(&self, class: Class<'c>) -> Retention {
        match self.meta_annotation(class, "Retention").as_deref() {
            Some(["SOURCE"]) => Retention::Source,
            Some(["RUNTIME"]) => Retention::Runtime,
            _ => Retention::Class,
        }
    }

    pub(super) fn element_value(
        &self,
        id: Id<tree::Expression>,
        ty: Type<'c>,
    ) -> Option<ElementValue<'c>> {
        let (cx, span) = (self.cx, self.tree().expressions.span(id));
        let complaint = match (&self.tree().expressions[id], ty) {
            (_, Type::Error) => return None,
            (tree::Expression::ArrayInitializer(ids), Type::Array(&ty)) => {
                return Some(ElementValue::Array(
                    cx.collect(ids.iter().filter_map(|&id| self.element_value(id, ty))),
                ));
            }
            (_, Type::Array(&ty)) => {
                return Some(ElementValue::Array(cx.slice(&[self.element_value(id, ty)?])));
            }
            (&tree::Expression::Annotation(id), _) => match self.annotation(id)? {
                annotation if ty.class() == Some(annotation.class) => {
                    return Some(ElementValue::Annotation(cx.alloc(annotation)));
                }
                annotation => complaint!("mismatch", found = annotation.class, wanted = ty),
            },
            (tree::Expression::ArrayInitializer(_), _) => complaint!("not_array_type", found = ty),
            _ => {
                // A value is never run, so the rules on what may be used when do not apply.
                let place =
                    if self.place == Place::Header { Place::Header } else { Place::Declarations };
                let env = Env { place, is_static: false, ..*self };
                let value = env.metered(span, || env.assigned(id, ty))?;
                return match value.kind {
                    ExpressionKind::Error => None,
                    ExpressionKind::ClassLiteral(&class) => Some(ElementValue::Class(class)),
                    ExpressionKind::Field(it) if it.field.flags.contains(Flags::ENUM) => {
                        Some(ElementValue::Enum(it.field))
                    }
                    ExpressionKind::Constant(it) => Some(ElementValue::Constant(
                        ty,
                        ty.primitive().map_or(it, |to| it.cast(to)),
                    )),
                    _ => {
                        self.report(span, complaint!("element_not_constant"));
                        None
                    }
                };
            }
        };
        self.report(span, complaint);
        None
    }

    /// Puts the annotations of one repeatable interface into its container.
    fn gather_repeats(&self, all: &[Annotation<'c>]) -> Vec<Annotation<'c>> {
        let (cx, mut gathered, mut seen) = (self.cx, Vec::new(), rustc_hash::FxHashSet::default());
        for &first in all.iter().filter(|it| seen.insert(it.class)) {
            let alike: Vec<_> = all.iter().filter(|it| it.class == first.class).collect();
            let container = (alike.len() > 1).then(|| self.container(first.class)).flatten();
            match container.and_then(|class| cx.members(class).methods_named("value").first()) {
                _ if alike.len() == 1 => gathered.push(first),
                Some(&value) if all.iter().all(|it| it.class != value.owner) => {
                    let repeats =
                        cx.collect(alike.iter().map(|&&it| ElementValue::Annotation(cx.alloc(it))));
                    let values = cx.slice(&[(value, ElementValue::Array(repeats))]);
                    gathered.push(Annotation { class: value.owner, values, ..first });
                }
                _ => self
                    .report(alike[1].span, complaint!("annotation_repeated", name = first.class)),
            }
        }
        gathered
    }

    fn applies_to(&self, class: Class<'c>, kind: &str) -> bool {
        self.meta_annotation(class, "Target")
            .map_or(kind != "TYPE_USE", |kinds| kinds.contains(&kind))
    }

    /// The names of the constants in an annotation interface's `@Target` or `@Retention`.
    pub fn meta_annotation(&self, class: Class<'c>, name: &str) -> Option<Vec<&'c str>> {
        if let Origin::ClassFile(file) = &class.origin {
            return self.cx.read_meta_annotation(file, &format!("Ljava/lang/annotation/{name};"));
        }
        let (env, values) = written_meta_annotation(class, name)?;
        let names = values.iter().filter_map(|&id| match env.tree().expressions[id] {
            tree::Expression::Name(name) | tree::Expression::FieldAccess(_, name) => {
                Some(env.text(name))
            }
            _ => None,
        });
        Some(names.collect())
    }

    fn container(&self, class: Class<'c>) -> Option<Class<'c>> {
        let Some((env, values)) = written_meta_annotation(class, "Repeatable") else {
            let descriptor = *self.meta_annotation(class, "Repeatable")?.first()?;
            return self.cx.find_class(descriptor.strip_prefix('L')?.strip_suffix(';')?);
        };
        let tree::Expression::ClassLiteral(ty) = env.tree().expressions[*values.first()?] else {
            return None;
        };
        env.unchecked_type(ty).class()
    }
}

/// Read from the syntax, since an annotation may be used before its interface is attributed.
fn written_meta_annotation<'c>(
    class: Class<'c>,
    name: &str,
) -> Option<(Env<'c>, &'c [Id<tree::Expression>])> {
    let source = class.source()?;
    let env = source.env.get().inside(class, Place::Header);
    let mut all = source.syntax.modifiers.annotations.iter().map(|&id| &env.tree().annotations[id]);
    let annotation = all.find(|it| it.name.last().is_some_and(|&last| env.text(last) == name))?;
    let Some((_, value)) = annotation.elements.first() else { return Some((env, &[])) };
    Some(match &env.tree().expressions[*value] {
        tree::Expression::ArrayInitializer(values) => (env, values),
        _ => (env, std::slice::from_ref(value)),
    })
}
