//! Definite assignment in a class, whose initializers and constructors must assign each final field
//! exactly once (JLS 16.8 and 16.9).

use std::ops::Range;

use super::{Analysis, Demand, Jump, State, Variable};
use crate::Span;
use crate::model::{Flags, Nesting};
use crate::problem::{Complaint, complaint};
use crate::typed::*;

impl<'c> Analysis<'_, 'c> {
    pub(super) fn class(&mut self, declaration: &'c ClassDeclaration<'c>) {
        let outer_fields = std::mem::take(&mut self.fields);
        self.behind_boundary(Demand::Class, |this| {
            for &member in declaration.members {
                match member {
                    Member::Class(class) => this.class(class),
                    Member::Method(it) if !it.method.is_constructor() => this.aside(|this| {
                        it.parameters.iter().for_each(|parameter| this.define(parameter.local));
                        this.statements(it.body.as_slice());
                    }),
                    _ => {}
                }
            }
            this.aside(|this| this.class_initialization(declaration));
            // An anonymous class's initializers run right here, when a field may have no value yet.
            let is_anonymous = declaration.class.nesting == Nesting::Anonymous;
            this.fields = if is_anonymous { outer_fields.clone() } else { Default::default() };
            this.aside(|this| this.instance_initialization(declaration));
        });
        self.fields = outer_fields;
    }

    fn class_initialization(&mut self, declaration: &ClassDeclaration<'c>) {
        let fields = self.declare_blank_finals(declaration, true);
        self.initializers(declaration, true);
        self.require(fields, None, |name| complaint!("flow_static_never_assigned", name = name));
    }

    /// The instance initializers run when `super(…)` returns, in the middle of a constructor. So
    /// that they are analysed only once, every constructor is first taken up to that point.
    fn instance_initialization(&mut self, declaration: &ClassDeclaration<'c>) {
        let fields = self.declare_blank_finals(declaration, false);
        let (start, mut before) = (self.leave(), State::default());
        let mut paused = Vec::new();
        for constructor in declaration.constructors() {
            self.state = start.clone();
            let boundary = self.boundary;
            // A compact constructor may not assign the fields: that is done for it.
            if constructor.is_compact() {
                self.boundary.outside = self.variables.len();
            }
            constructor.parameters.iter().for_each(|parameter| self.define(parameter.local));
            let (prologue, epilogue) = constructor.split_after_call();
            self.statements(prologue);
            match constructor.constructor_call().filter(|call| !call.is_super) {
                Some(call) => fields.clone().for_each(|it| self.write(it, call.invocation.span)),
                None => before.join(&self.state),
            }
            paused.push((constructor, epilogue, self.leave(), self.boundary));
            self.boundary = boundary;
        }
        self.state = before.clone();
        self.initializers(declaration, false);
        let after = self.leave();
        for (constructor, epilogue, state, boundary) in paused {
            (self.state, self.boundary) = (state, boundary);
            for number in fields.clone() {
                if !after.may_be_unassigned(number) {
                    self.state.excuse(number);
                }
                if after.may_be_assigned(number) && !before.may_be_assigned(number) {
                    self.state.perhaps_assign(number);
                }
            }
            self.aside(|this| this.finish(constructor, epilogue, fields.clone()));
        }
    }

    fn finish(
        &mut self,
        constructor: &MethodDeclaration<'c>,
        epilogue: &[&'c Statement<'c>],
        fields: Range<usize>,
    ) {
        if constructor.is_compact() {
            return self.statements(&epilogue[..epilogue.len().saturating_sub(fields.len())]);
        }
        let mark = self.jumps.len();
        self.statements(epilogue);
        if constructor.method.flags.contains(Flags::IMPLICIT) {
            return self
                .require(fields, None, |name| complaint!("flow_never_assigned", name = name));
        }
        self.jump(Jump::Return(
            constructor.body.map_or(constructor.method.span, |it| it.span.last()),
        ));
        for (jump, state) in self.jumps.split_off(mark) {
            if let Jump::Return(span) = jump {
                self.state = state;
                self.require(fields.clone(), Some(span), |name| {
                    complaint!("flow_left_unassigned", name = name)
                });
            }
        }
    }

    /// Returns their numbers.
    fn declare_blank_finals(
        &mut self,
        declaration: &ClassDeclaration<'c>,
        is_static: bool,
    ) -> Range<usize> {
        let first = self.variables.len();
        for member in declaration.members {
            if let Member::Field(&FieldDeclaration { field, initializer: None, .. }) = *member
                && field.flags.contains(Flags::FINAL)
                && field.flags.is_static() == is_static
            {
                self.declare(Variable::Field(field));
            }
        }
        first..self.variables.len()
    }

    fn initializers(&mut self, declaration: &ClassDeclaration<'c>, is_static: bool) {
        for &member in declaration.members {
            let is_initializer = matches!(member, Member::Field(_) | Member::Initializer { .. });
            if is_initializer && member.is_static_initializer() == is_static {
                self.in_scope(|this| this.children(Node::Member(member)));
            }
        }
    }

    /// Reports each field that may have no value by now, at `span` or else where it is declared.
    fn require(&self, fields: Range<usize>, span: Option<Span>, complain: fn(&str) -> Complaint) {
        for number in fields.filter(|&number| self.state.may_be_unassigned(number)) {
            if let Variable::Field(field) = self.variables[number] {
                self.report(span.unwrap_or(field.span), complain(field.name));
            }
        }
    }
}
