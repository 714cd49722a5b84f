//! Finds what each lambda and each inner class needs from the code around it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Address, Closure, Nest, Value, since};
use crate::model::{Class, Local, LocalKind, Nesting};
use crate::typed::*;

/// A class or a lambda that the walk is inside.
#[derive(Clone, Copy)]
struct Scope<'c> {
    class: Class<'c>,
    lambda: Option<Address>,
    is_constructor: bool,
    /// Before `super(…)` returns there is no `this` to read a field from.
    is_early: bool,
}

struct Walk<'n, 'a, 'c> {
    nest: &'n mut Nest<'a, 'c>,
    scopes: Vec<Scope<'c>>,
    /// How many scopes enclose each variable's declaration.
    depths: FxHashMap<Local<'c>, usize>,
    captured: FxHashSet<(Address, Local<'c>)>,
    /// Whether a class was instantiated inside itself, when not all its captures were known.
    is_recursive: bool,
}

impl<'c> Nest<'_, 'c> {
    pub(super) fn find_captures(&mut self, top: &'c ClassDeclaration<'c>) {
        let (depths, captured) = Default::default();
        let mut walk =
            Walk { nest: self, scopes: Vec::new(), depths, captured, is_recursive: false };
        loop {
            let known = walk.captured.len();
            walk.visit(Node::Class(top));
            if !walk.is_recursive || walk.captured.len() == known {
                return;
            }
        }
    }
}

impl<'c> Walk<'_, '_, 'c> {
    fn visit(&mut self, node: Node<'c>) {
        match node {
            Node::Class(&ClassDeclaration { class, .. }) => {
                self.scopes.push(Scope {
                    class,
                    lambda: None,
                    is_constructor: false,
                    is_early: false,
                });
                self.visit_children(node);
                self.scopes.pop();
            }
            Node::Member(member) => {
                let mut is_constructor = false;
                if let Member::Method(declaration) = member {
                    is_constructor = declaration.method.is_constructor();
                    declaration.parameters.iter().for_each(|it| self.declare(it.local));
                }
                *self.scope() = Scope { is_constructor, is_early: is_constructor, ..*self.scope() };
                self.visit_children(node);
            }
            Node::Statement(statement) => self.statement(statement),
            Node::Expression(expression) => self.expression(expression),
            Node::Pattern(&Pattern { kind: PatternKind::Binding(local), .. }) => {
                self.declare(local)
            }
            Node::Pattern(_) => self.visit_children(node),
        }
    }

    fn visit_children(&mut self, node: Node<'c>) {
        node.for_each_child(&mut |child| self.visit(child));
    }

    fn scope(&mut self) -> &mut Scope<'c> {
        self.scopes.last_mut().expect("the walk starts at a class")
    }

    fn declare(&mut self, local: Local<'c>) {
        self.depths.insert(local, self.scopes.len());
    }

    fn statement(&mut self, statement: &'c Statement<'c>) {
        match statement.kind {
            StatementKind::Variable(local, _) => self.declare(local),
            StatementKind::EnhancedFor(it) => self.declare(it.variable),
            StatementKind::Try(it) => {
                it.resources.iter().filter_map(|it| it.variable).for_each(|it| self.declare(it));
                it.catches.iter().for_each(|catch| self.declare(catch.parameter));
            }
            _ => {}
        }
        self.visit_children(Node::Statement(statement));
        if let StatementKind::ConstructorCall(call) = statement.kind {
            if call.is_super {
                self.instantiate(call.invocation.method.owner);
            }
            self.scope().is_early = false;
        }
    }

    fn expression(&mut self, expression: Value<'c>) {
        use ExpressionKind as Kind;
        if let Kind::Lambda(lambda) = expression.kind {
            return self.closure(expression, &|_| Some(Closure::new(lambda, None)));
        }
        self.visit_children(Node::Expression(expression));
        match expression.kind {
            Kind::Local(local) => {
                if local.kind == LocalKind::Pattern {
                    let last = self.nest.last_uses.entry(local).or_default();
                    *last = expression.span.start.max(*last);
                }
                self.use_local(local);
            }
            Kind::This(class)
            | Kind::Field(&FieldAccess { receiver: Receiver::Super(class), .. })
            | Kind::Call(&Call { receiver: Receiver::Super(class), .. }) => self.use_this(class),
            Kind::New(new) => self.instantiate(new.invocation.method.owner),
            Kind::MethodReference(reference) => {
                let class = self.scope().class;
                self.closure(expression, &|nest| {
                    nest.reference_as_lambda(class, reference, expression.span)
                });
            }
            _ => {}
        }
    }

    fn closure(
        &mut self,
        expression: Value<'c>,
        make: &dyn Fn(&Nest<'_, 'c>) -> Option<Closure<'c>>,
    ) {
        let address = Address::of(expression);
        if !self.nest.closures.contains_key(&address) {
            let Some(closure) = make(self.nest) else { return };
            self.nest.closures.insert(address, closure);
        }
        let Closure { lambda, receiver, .. } = self.nest.closures[&address];
        let scope = Scope { lambda: Some(address), ..*self.scope() };
        receiver.into_iter().for_each(|(local, _)| self.declare(local));
        self.scopes.push(scope);
        lambda.parameters.iter().for_each(|local| self.declare(local));
        self.visit(Node::Statement(lambda.body));
        self.scopes.pop();
    }

    fn instantiate(&mut self, class: Class<'c>) {
        let is_local = class.enclosing().any(|it| it.nesting == Nesting::Local);
        self.is_recursive |= is_local && self.scopes.iter().any(|scope| scope.class == class);
        // In javac, a class comes upon them in the opposite order.
        let mut locals = self.nest.captures(class).to_vec();
        if self.scope().lambda.is_none() {
            locals.reverse();
        }
        locals.into_iter().for_each(|local| self.use_local(local));
    }

    /// The outermost class inside a variable's scope keeps a copy of it. A class inside that one
    /// reads the copy if it can get there, and otherwise takes its own, as a lambda always does.
    fn use_local(&mut self, local: Local<'c>) {
        let end = self.scopes.len();
        let depth = self.depths.get(local).map_or(end, |&depth| depth);
        let keeper = (depth..end).find(|&it| self.scopes[it].lambda.is_none()).unwrap_or(end);
        for index in (depth..end).rev() {
            let scope = self.scopes[index];
            let has_way_out = scope.lambda.is_none()
                && scope.class.outer_instance == scope.class.owner
                && (scope.class.nesting == Nesting::Member
                    || !self.nest.cx.targets(since::OWN_CAPTURES));
            if index > keeper && has_way_out {
                self.pass_through(index)
            } else {
                self.capture(scope, local)
            }
        }
    }

    fn use_this(&mut self, class: Class<'c>) {
        for index in (0..self.scopes.len()).rev() {
            let scope = self.scopes[index];
            match (scope.lambda, self.nest.class(scope.class).outer) {
                (None, _) if scope.class == class => return,
                (Some(_), Some(outer)) if scope.is_early => self.capture(scope, outer),
                _ => self.pass_through(index),
            }
        }
    }

    /// Notes that a lambda needs `this`, or a class its outer instance.
    fn pass_through(&mut self, index: usize) {
        let scope = self.scopes[index];
        let has_parameter = scope.is_constructor && index + 1 == self.scopes.len();
        match scope.lambda.and_then(|lambda| self.nest.closures.get_mut(&lambda)) {
            Some(closure) => closure.uses_this = true,
            None => self.nest.class_mut(scope.class).uses_outer |= !has_parameter,
        }
    }

    fn capture(&mut self, scope: Scope<'c>, local: Local<'c>) {
        if self.captured.insert((scope.lambda.unwrap_or(Address::of(scope.class)), local)) {
            match scope.lambda.and_then(|lambda| self.nest.closures.get_mut(&lambda)) {
                Some(closure) => closure.captures.push(local),
                None => self.nest.class_mut(scope.class).captures.push(local),
            }
        }
    }
}
