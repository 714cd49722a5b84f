//! Small questions about the tree that several passes ask.

use super::*;
use crate::model::Constant;
use crate::tree::MethodKind;

impl<'c> Node<'c> {
    /// Visits the node and all that is inside it, each before its children.
    pub fn for_each_descendant(self, visit: &mut dyn FnMut(Node<'c>)) {
        visit(self);
        self.for_each_child(&mut |child| child.for_each_descendant(visit));
    }
}

impl<'c> ClassDeclaration<'c> {
    pub fn methods(&self) -> impl Iterator<Item = &'c MethodDeclaration<'c>> + use<'c> {
        self.members.iter().filter_map(|member| match *member {
            Member::Method(method) => Some(method),
            _ => None,
        })
    }

    pub fn constructors(&self) -> impl Iterator<Item = &'c MethodDeclaration<'c>> + use<'c> {
        self.methods().filter(|it| it.method.is_constructor())
    }
}

impl Member<'_> {
    /// Whether it is a static field or a static block.
    pub fn is_static_initializer(self) -> bool {
        match self {
            Member::Field(it) => it.field.flags.is_static(),
            Member::Initializer { is_static, .. } => is_static,
            Member::Method(_) | Member::Class(_) => false,
        }
    }
}

impl<'c> MethodDeclaration<'c> {
    pub fn is_compact(&self) -> bool {
        self.method.syntax.is_some_and(|it| matches!(it.kind, MethodKind::CompactConstructor))
    }

    /// A constructor's statements up to and with `this(…)` or `super(…)`, and those after it.
    pub fn split_after_call(&self) -> (&'c [&'c Statement<'c>], &'c [&'c Statement<'c>]) {
        let Some(&Statement { kind: StatementKind::Block(all), .. }) = self.body else {
            return (&[], &[]);
        };
        let call = all.iter().position(|it| matches!(it.kind, StatementKind::ConstructorCall(_)));
        all.split_at(call.map_or(0, |index| index + 1))
    }

    pub fn constructor_call(&self) -> Option<&'c ConstructorCall<'c>> {
        match self.split_after_call().0.last()?.kind {
            StatementKind::ConstructorCall(call) => Some(call),
            _ => None,
        }
    }

    /// Whether it is a constructor that calls `this(…)`.
    pub fn delegates(&self) -> bool {
        self.constructor_call().is_some_and(|call| !call.is_super)
    }
}

impl<'c> Switch<'c> {
    pub fn labels(&self) -> impl Iterator<Item = Label<'c>> + use<'c> {
        self.cases.iter().flat_map(|case| case.labels).map(|&(label, _)| label)
    }

    pub fn has_default(&self) -> bool {
        self.labels().any(|label| matches!(label, Label::Default))
    }
}

impl Case<'_> {
    /// Whether it is taken whenever a label matches.
    pub fn is_unguarded(&self) -> bool {
        self.guard.is_none_or(|guard| guard.constant() == Some(Constant::Boolean(true)))
    }
}
