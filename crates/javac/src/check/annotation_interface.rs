//! The elements of an annotation interface, and the container of a repeatable one (JLS 9.6).

use rustc_hash::FxHashSet;

use super::Checker;
use crate::model::{Class, Flags, Method};
use crate::problem::complaint;
use crate::typed::{Annotation, ElementValue};
use crate::types::Type;

impl<'c> Checker<'_, 'c> {
    pub(super) fn annotation_element(&self, method: Method<'c>) {
        let Some(syntax) = method.syntax else { return };
        if !self.class.flags.contains(Flags::ANNOTATION) {
            if syntax.default.is_some() {
                self.report(method.span, complaint!("element_default"));
            }
            return;
        }
        let (name, ty) = (method.name, self.cx.signature(method).result);
        let complaint = if !(syntax.parameters.is_empty()
            && syntax.type_parameters.is_empty()
            && syntax.throws.is_empty())
        {
            complaint!("element_form", name = name)
        } else if !self.is_element_type(ty.component().unwrap_or(ty)) {
            complaint!("element_type", ty = ty)
        } else if let Some(class) =
            self.namesakes(method).map(|it| it.owner).find(|&it| it != self.class)
        {
            complaint!("element_name" | "decl_rename", name = name, class = class)
        } else if self.leads_back(method) {
            complaint!("element_cycle", name = name, class = self.class)
        } else {
            return;
        };
        self.report(method.span, complaint);
    }

    fn is_element_type(&self, ty: Type<'c>) -> bool {
        matches!(ty, Type::Primitive(_) | Type::Error)
            || ty == self.cx.string()
            || ty.is("java/lang/Class")
            || ty.class().is_some_and(|it| it.flags.intersects(Flags::ENUM | Flags::ANNOTATION))
    }

    /// Whether a value of the element would have to hold an annotation of this interface.
    fn leads_back(&self, element: Method<'c>) -> bool {
        let (mut pending, mut seen) = (vec![element], FxHashSet::default());
        while let Some(element) = pending.pop() {
            let class = self.cx.signature(element).result.element().class();
            if let Some(class) =
                class.filter(|&it| it.flags.contains(Flags::ANNOTATION) && seen.insert(it))
            {
                pending.extend(&self.cx.members(class).methods);
            }
        }
        seen.contains(self.class)
    }

    pub(super) fn container(&self, repeatable: &Annotation<'c>) {
        let &[(_, ElementValue::Class(Type::Class(container)))] = repeatable.values else { return };
        let (class, container) = (self.class, container.class);
        let elements = &self.cx.members(container).methods;
        let holds_them = |it: &Method<'c>| {
            it.name == "value" && self.cx.signature(it).result.component() == Some(class.erased())
        };
        let is_required =
            |it: &&Method<'c>| it.name != "value" && !it.flags.contains(Flags::OPTIONAL);
        let complaint = if !elements.iter().any(holds_them) {
            complaint!("element_container_value", container = container, class = class)
        } else if let Some(element) = elements.iter().find(is_required) {
            complaint!("element_container_default", container = container, name = element.name)
        } else if let Some(meta) = self.disagreement(container) {
            complaint!(
                "element_container_narrower",
                container = container,
                class = class,
                meta = meta
            )
        } else {
            return;
        };
        self.report(repeatable.span, complaint);
    }

    /// The meta-annotation by which a container could not go wherever this annotation goes, or
    /// could go where this one cannot (JLS 9.6.3).
    fn disagreement(&self, container: Class<'c>) -> Option<&'static str> {
        let both = |name| [self.class, container].map(|it| self.env.meta_annotation(it, name));
        let [kept, container_kept] = [self.class, container].map(|it| self.env.retention(it));
        let [targets, container_targets] =
            both("Target").map(|it| it.unwrap_or(DECLARATIONS.to_vec()));
        let is_target = |&kind: &&str| targets.iter().any(|&it| includes(it, kind));
        if container_kept < kept {
            Some("Retention")
        } else if !container_targets.iter().all(is_target) {
            Some("Target")
        } else {
            ["Documented", "Inherited"]
                .into_iter()
                .find(|&name| matches!(both(name), [Some(_), None]))
        }
    }
}

/// Where an annotation without `@Target` may stand.
const DECLARATIONS: [&str; 11] = [
    "ANNOTATION_TYPE",
    "CONSTRUCTOR",
    "FIELD",
    "LOCAL_VARIABLE",
    "METHOD",
    "MODULE",
    "PACKAGE",
    "PARAMETER",
    "RECORD_COMPONENT",
    "TYPE",
    "TYPE_PARAMETER",
];

/// Whether every place of one `ElementType` is also a place of a wider one.
fn includes(wider: &str, kind: &str) -> bool {
    wider == kind
        || matches!(
            (wider, kind),
            ("TYPE" | "TYPE_USE", "ANNOTATION_TYPE") | ("TYPE_USE", "TYPE" | "TYPE_PARAMETER")
        )
}
