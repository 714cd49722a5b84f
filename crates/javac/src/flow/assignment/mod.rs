//! Definite assignment (JLS 16): a variable has a value before it is read, and a final one gets
//! only one. The same facts say which variables are effectively final (JLS 4.12.4).
//!
//! Each statement is analysed once. The variables in scope are numbered as on a stack, so a
//! [`State`] is only as large as they are many.

mod class;
mod expression;
mod state;
mod statement;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::Span;
use crate::context::Context;
use crate::model::{Field, Flags, Local, LocalKind};
use crate::problem::{Complaint, complaint};
use crate::typed::{ClassDeclaration, Target};
use state::State;

pub fn check<'c>(cx: &Context<'c>, declaration: &'c ClassDeclaration<'c>) {
    let mut analysis = Analysis {
        cx,
        file: declaration.file,
        state: State::default(),
        variables: Vec::new(),
        locals: FxHashMap::default(),
        fields: FxHashMap::default(),
        boundary: Boundary { outside: 0, demand: Demand::Class },
        jumps: Vec::new(),
        first_assignments: Vec::new(),
        initialized: FxHashSet::default(),
        reassigned: FxHashSet::default(),
        demands: Vec::new(),
    };
    analysis.class(declaration);
    for (local, span, demand) in std::mem::take(&mut analysis.demands) {
        if analysis.reassigned.contains(local) {
            analysis.report(span, demand.complaint(local.name));
        }
    }
}

#[derive(Clone, Copy)]
enum Variable<'c> {
    Local(Local<'c>),
    /// A final field without an initializer.
    Field(Field<'c>),
}

/// What may use only variables that are final or effectively final.
#[derive(Clone, Copy)]
enum Demand {
    Lambda,
    Class,
    Guard,
    Resource,
}

impl Demand {
    fn complaint(self, name: &str) -> Complaint {
        match self {
            Demand::Lambda => complaint!("flow_changing_in_lambda" | "flow_changing", name = name),
            Demand::Class => complaint!("flow_changing_in_class" | "flow_changing", name = name),
            Demand::Guard => complaint!("flow_changing_in_guard" | "flow_changing", name = name),
            Demand::Resource => complaint!("flow_changing_resource", name = name),
        }
    }
}

/// The start of the innermost lambda, class or guard.
#[derive(Clone, Copy)]
struct Boundary {
    /// How many variables were declared before it.
    outside: usize,
    demand: Demand,
}

#[derive(Clone, Copy, PartialEq)]
enum Jump {
    Break(Target),
    Continue(Target),
    /// A `yield` makes two jumps: for when its value is true, and for when it is false.
    Yield(Target, bool),
    Return(Span),
}

struct Analysis<'a, 'c> {
    cx: &'a Context<'c>,
    file: usize,
    state: State,
    /// Those in scope. A variable's number is its place here.
    variables: Vec<Variable<'c>>,
    locals: FxHashMap<Local<'c>, usize>,
    /// The fields that the current constructor or initializer is to assign.
    fields: FxHashMap<Field<'c>, usize>,
    boundary: Boundary,
    /// Those whose targets have not ended yet, each with the state in which it is made.
    jumps: Vec<(Jump, State)>,
    /// Each assignment to a variable that had no value, unless a loop comes back to it.
    first_assignments: Vec<(usize, Span)>,
    /// The locals that get their values where they are declared.
    initialized: FxHashSet<Local<'c>>,
    /// The locals that are not effectively final, so far.
    reassigned: FxHashSet<Local<'c>>,
    /// The uses that are wrong if the local turns out to be reassigned, even later.
    demands: Vec<(Local<'c>, Span, Demand)>,
}

impl<'c> Analysis<'_, 'c> {
    fn report(&self, span: Span, complaint: Complaint) {
        self.cx.report(self.file, span, complaint);
    }

    fn declare(&mut self, variable: Variable<'c>) -> usize {
        let number = self.variables.len();
        self.variables.push(variable);
        self.state.declare(number);
        match variable {
            Variable::Local(local) => self.locals.insert(local, number),
            Variable::Field(field) => self.fields.insert(field, number),
        };
        number
    }

    /// Declares a local that has its value from the start, as a parameter does.
    fn define(&mut self, local: Local<'c>) {
        let number = self.declare(Variable::Local(local));
        self.state.assign(number);
        self.initialized.insert(local);
    }

    fn in_scope<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let count = self.variables.len();
        let result = work(self);
        self.variables.truncate(count);
        result
    }

    fn behind_boundary<T>(&mut self, demand: Demand, work: impl FnOnce(&mut Self) -> T) -> T {
        let inner = Boundary { outside: self.variables.len(), demand };
        let outer = std::mem::replace(&mut self.boundary, inner);
        let result = work(self);
        self.boundary = outer;
        result
    }

    /// Analyses code that runs at some other time, and so changes nothing here.
    fn aside(&mut self, work: impl FnOnce(&mut Self)) {
        let (state, jumps, assignments) =
            (self.state.clone(), self.jumps.len(), self.first_assignments.len());
        self.in_scope(work);
        self.state = state;
        self.jumps.truncate(jumps);
        self.first_assignments.truncate(assignments);
    }

    fn read_local(&mut self, local: Local<'c>, span: Span) {
        let Some(&number) = self.locals.get(local) else { return };
        if number < self.boundary.outside {
            self.demands.push((local, span, self.boundary.demand));
        }
        // A pattern's variable is in scope only where it has matched.
        if local.kind != LocalKind::Pattern && self.is_newly_unassigned(number) {
            self.report(span, complaint!("flow_unassigned", name = local.name));
        }
    }

    fn read_field(&mut self, field: Field<'c>, span: Span) {
        if self.fields.get(field).copied().is_some_and(|number| self.is_newly_unassigned(number)) {
            self.report(span, complaint!("flow_unassigned_field", name = field.name));
        }
    }

    /// Whether the variable may have no value. From now on it has one, to be reported only once.
    fn is_newly_unassigned(&mut self, number: usize) -> bool {
        let is_unassigned = self.state.may_be_unassigned(number);
        if is_unassigned {
            self.state.excuse(number);
        }
        is_unassigned
    }

    fn write_local(&mut self, local: Local<'c>, span: Span) {
        let Some(&number) = self.locals.get(local) else { return };
        let (name, is_outside) = (local.name, number < self.boundary.outside);
        if local.is_final && (is_outside || self.initialized.contains(local)) {
            let complaint = match local.kind {
                LocalKind::Resource => {
                    complaint!("flow_final_resource" | "flow_new_variable", name = name)
                }
                LocalKind::MultiException => {
                    complaint!("flow_final_exception" | "flow_new_variable", name = name)
                }
                _ => complaint!("flow_final", name = name),
            };
            self.report(span, complaint);
        } else if is_outside {
            self.reassigned.insert(local);
            self.demands.push((local, span, self.boundary.demand));
        } else if local.kind == LocalKind::Pattern {
            self.reassigned.insert(local);
        } else {
            self.write(number, span);
        }
    }

    fn write_field(&mut self, field: Field<'c>, span: Span) {
        match self.fields.get(field) {
            Some(&number) if number >= self.boundary.outside => self.write(number, span),
            Some(_) if field.flags.contains(Flags::RECORD) => {
                self.report(span, complaint!("flow_compact_field", name = field.name));
            }
            _ if field.flags.contains(Flags::FINAL) => {
                self.report(span, complaint!("flow_final", name = field.name));
            }
            _ => {}
        }
    }

    fn write(&mut self, number: usize, span: Span) {
        if self.state.may_be_assigned(number) {
            self.reassign(number, span, |name| complaint!("flow_assigned_twice", name = name));
        } else if self.state.may_be_unassigned(number) {
            self.first_assignments.push((number, span));
        }
        self.state.assign(number);
    }

    /// Notes an assignment that may not be the variable's first.
    fn reassign(&mut self, number: usize, span: Span, complain: fn(&str) -> Complaint) {
        match self.variables[number] {
            Variable::Local(local) if !local.is_final => self.reassigned.extend([local]),
            Variable::Local(local) => self.report(span, complain(local.name)),
            Variable::Field(field) => self.report(span, complain(field.name)),
        }
    }

    /// Takes the state away, and leaves that of a point which nothing reaches.
    fn leave(&mut self) -> State {
        std::mem::take(&mut self.state)
    }

    fn jump(&mut self, jump: Jump) {
        let state = self.leave();
        self.jumps.push((jump, state));
    }

    /// Lets the jumps of one kind that were made since `mark` arrive here.
    fn land(&mut self, mark: usize, jump: Jump) {
        for (_, state) in self.jumps.extract_if(mark.., |it| it.0 == jump) {
            self.state.join(&state);
        }
    }
}
