//! Which modifiers each kind of declaration may have, and which exclude each other.

use super::Checker;
use crate::model::{Field, Flags, Method, Nesting};
use crate::problem::complaint;
use crate::tree::Modifier::{self, *};
use crate::tree::{ClassKind, Modifiers};

/// Each modifier, with some that cannot stand beside it.
type Conflicts = &'static [(Modifier, &'static [Modifier])];

const ANYWHERE: Conflicts = &[(Public, &[Protected, Private]), (Protected, &[Private])];
const ON_CLASSES: Conflicts = &[(Final, &[Abstract, Sealed, NonSealed]), (Sealed, &[NonSealed])];
const ON_FIELDS: Conflicts = &[(Final, &[Volatile])];
const ON_METHODS: Conflicts = &[
    (Abstract, &[Private, Static, Default, Final, Native, Synchronized, Strictfp]),
    (Default, &[Private, Static]),
    (Native, &[Strictfp]),
];

impl<'c> Checker<'_, 'c> {
    pub(super) fn class_modifiers(&self) {
        let sealing = Flags::SEALED | Flags::NON_SEALED;
        let by_place = match (self.class.nesting, self.class.owner) {
            (Nesting::TopLevel, _) => Flags::PUBLIC | sealing,
            (Nesting::Member, Some(owner)) if owner.is_interface() => {
                Flags::PUBLIC | Flags::STATIC | sealing
            }
            (Nesting::Member, _) => Flags::ACCESS | Flags::STATIC | sealing,
            (Nesting::Local | Nesting::Anonymous, _) => Flags::empty(),
        };
        let by_kind = match self.syntax.kind {
            ClassKind::Class | ClassKind::Anonymous => Flags::empty(),
            ClassKind::Interface => Flags::FINAL,
            ClassKind::Annotation => Flags::FINAL | sealing,
            ClassKind::Record => Flags::ABSTRACT | sealing,
            ClassKind::Enum => Flags::ABSTRACT | Flags::FINAL | sealing,
        };
        let allowed = (by_place | Flags::ABSTRACT | Flags::FINAL | Flags::STRICTFP) - by_kind;
        self.modifiers(&self.syntax.modifiers, self.class.name, allowed, ON_CLASSES);
    }

    pub(super) fn field_modifiers(&self, field: Field<'c>) {
        let Some(syntax) = field.syntax else { return };
        let allowed = if field.flags.contains(Flags::RECORD) {
            Flags::empty()
        } else if self.class.is_interface() {
            Flags::PUBLIC | Flags::STATIC | Flags::FINAL
        } else {
            Flags::ACCESS | Flags::STATIC | Flags::FINAL | Flags::TRANSIENT | Flags::VOLATILE
        };
        self.modifiers(&syntax.modifiers, field.name, allowed, ON_FIELDS);
    }

    pub(super) fn method_modifiers(&self, method: Method<'c>) {
        let Some(syntax) = method.syntax else { return };
        let concrete = Flags::DEFAULT | Flags::STATIC | Flags::PRIVATE;
        let in_classes = Flags::ACCESS
            | Flags::ABSTRACT
            | Flags::STATIC
            | Flags::FINAL
            | Flags::SYNCHRONIZED
            | Flags::STRICTFP;
        let allowed = match self.syntax.kind {
            ClassKind::Enum if method.is_constructor() => Flags::PRIVATE,
            _ if method.is_constructor() => Flags::ACCESS,
            ClassKind::Interface if Flags::written(&syntax.modifiers).intersects(concrete) => {
                Flags::PUBLIC | Flags::ABSTRACT | Flags::STRICTFP | concrete
            }
            ClassKind::Interface | ClassKind::Annotation => Flags::PUBLIC | Flags::ABSTRACT,
            ClassKind::Record => in_classes,
            ClassKind::Class | ClassKind::Enum | ClassKind::Anonymous => in_classes | Flags::NATIVE,
        };
        self.modifiers(&syntax.modifiers, &self.cx.describe(method), allowed, ON_METHODS);
    }

    fn modifiers(&self, written: &Modifiers, name: &str, allowed: Flags, conflicts: Conflicts) {
        let excludes = |one: Modifier, other: Modifier| {
            ANYWHERE
                .iter()
                .chain(conflicts)
                .any(|(it, others)| *it == one && others.contains(&other))
        };
        for (index, &(modifier, span)) in written.keywords.iter().enumerate() {
            let word = modifier.text();
            if !allowed.contains(Flags::of(modifier)) {
                return self.report(span, complaint!("decl_modifier", word = word, name = name));
            }
            let mut earlier = written.keywords[..index].iter().map(|&(it, _)| it);
            if let Some(other) =
                earlier.find(|&it| excludes(it, modifier) || excludes(modifier, it))
            {
                let complaint =
                    complaint!("decl_modifier_pair", one = other.text(), other = word, name = name);
                return self.report(span, complaint);
            }
        }
    }
}
