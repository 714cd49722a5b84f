//! Blocks and statements (JLS 14).

use super::Parser;
use crate::lexer::Kind;
use crate::problem::Fault;
use crate::tree::{Catch, Expression, For, Id, Modifier, Resource, Statement, Try, Type, Unary};

impl Parser<'_> {
    pub(super) fn block(&mut self) -> Id<Statement> {
        let start = self.span();
        let statements = self.in_braces(|parser| {
            parser.repeat(Self::at_statements_end, |parser| Some(parser.block_statement()))
        });
        self.add_statement(start, Statement::Block(statements))
    }

    /// No statement starts with an access modifier, so before one a `}` was most likely forgotten.
    fn at_statements_end(&self) -> bool {
        let mut index = self.past_annotations(self.position);
        if !matches!(self.kind_at(index), Kind::Public | Kind::Protected | Kind::Private) {
            return self.at_block_end();
        }
        index += 1 + usize::from(self.kind_at(index + 1) == Kind::Static);
        self.past_type(index).is_some_and(|end| self.kind_at(end + 1) == Kind::OpenParen)
    }

    pub(super) fn block_statement(&mut self) -> Id<Statement> {
        let start = self.span();
        let node = match self.peek(0) {
            Kind::OpenBrace => return self.block(),
            Kind::If => return self.if_statement(),
            _ if self.at_yield() => self.simple_statement(),
            _ if self.modifier().is_some() || self.class_kind().is_some() || self.at_variable() => {
                self.local_declaration()
            }
            _ => self.compound_statement(),
        };
        self.add_statement(start, node)
    }

    fn local_declaration(&mut self) -> Statement {
        let start = self.span();
        let modifiers = self.modifiers();
        if let Some(kind) = self.class_kind() {
            self.allow_only(&[Modifier::Abstract, Modifier::Final, Modifier::Strictfp], &modifiers);
            return Statement::Class(self.class(start, modifiers, kind));
        }
        if self.at_method() {
            self.fault(start, Fault("syntax.nested_method", "syntax.fix.move_out"));
            self.method_or_fields(start, modifiers, None);
            return Statement::Error;
        }
        self.allow_only(&[Modifier::Final], &modifiers);
        let ty = self.local_type();
        let variables = self.declarators(start, modifiers, ty);
        self.semicolon();
        Statement::Variables(variables)
    }

    /// The body of a loop, a branch or a label.
    fn statement(&mut self) -> Id<Statement> {
        if self.at(Kind::OpenBrace) {
            return self.block();
        }
        let id = self.nested(Self::block_statement);
        if matches!(self.tree.statements[id], Statement::Variables(_) | Statement::Class(_)) {
            let fault = Fault("syntax.declaration_here", "syntax.fix.add_braces");
            self.fault(self.tree.statements.span(id), fault);
        }
        id
    }

    fn compound_statement(&mut self) -> Statement {
        match self.peek(0) {
            Kind::For => self.for_statement(),
            Kind::Try => self.try_statement(),
            Kind::Switch => Statement::Switch(self.switch(Self::statement_expression)),
            Kind::While => Statement::While { condition: self.head(), body: self.statement() },
            Kind::Synchronized => Statement::Synchronized { lock: self.head(), body: self.block() },
            Kind::Do => {
                self.advance(1);
                let body = self.statement();
                self.expect(Kind::While);
                let condition = self.in_parentheses(Self::expression);
                self.semicolon();
                Statement::Do { body, condition }
            }
            Kind::Identifier if self.peek(1) == Kind::Colon => {
                let label = self.name();
                self.advance(1);
                Statement::Labeled(label, self.statement())
            }
            Kind::Else => self.orphan(Fault("syntax.lone_else", "syntax.fix.lone_else")),
            Kind::Catch | Kind::Finally => {
                self.orphan(Fault("syntax.lone_catch", "syntax.fix.check_braces"))
            }
            Kind::Case | Kind::Default => {
                self.orphan(Fault("syntax.lone_case", "syntax.fix.check_braces"))
            }
            _ => self.simple_statement(),
        }
    }

    /// Skips the start of a clause whose statement is missing.
    fn orphan(&mut self, fault: Fault) -> Statement {
        self.fault(self.span(), fault);
        self.advance(1);
        self.skip_line();
        Statement::Error
    }

    /// A statement that ends with a semicolon.
    fn simple_statement(&mut self) -> Statement {
        let node = if self.at(Kind::Semicolon) {
            Statement::Empty
        } else if self.eat(Kind::Break) {
            Statement::Break(self.at(Kind::Identifier).then(|| self.name()))
        } else if self.eat(Kind::Continue) {
            Statement::Continue(self.at(Kind::Identifier).then(|| self.name()))
        } else if self.eat(Kind::Return) {
            let has_value = !self.at(Kind::Semicolon) && !self.at_block_end();
            Statement::Return(has_value.then(|| self.expression()))
        } else if self.eat(Kind::Throw) {
            Statement::Throw(self.expression())
        } else if self.eat(Kind::Assert) {
            let condition = self.expression();
            Statement::Assert {
                condition,
                detail: self.eat(Kind::Colon).then(|| self.expression()),
            }
        } else if self.at_yield() {
            self.advance(1);
            Statement::Yield(self.expression())
        } else {
            self.statement_expression()
        };
        self.semicolon();
        node
    }

    /// Only an expression with an effect may be a statement (JLS 14.8).
    pub(super) fn statement_expression(&mut self) -> Statement {
        use Expression::*;
        let id = self.expression();
        match self.tree.expressions[id] {
            Assignment(..) | MethodInvocation(..) | ConstructorInvocation(..) | New(_) | Error => {}
            Postfix(..) | Prefix(Unary::Increment | Unary::Decrement, _) => {}
            _ => {
                let fault = Fault("syntax.not_a_statement", "syntax.fix.use_value");
                self.fault(self.tree.expressions.span(id), fault);
            }
        }
        Statement::Expression(id)
    }

    /// A keyword and the parenthesized expression after it.
    pub(super) fn head(&mut self) -> Id<Expression> {
        self.advance(1);
        self.in_parentheses(Self::expression)
    }

    /// Reads a whole `else if` chain in a loop, and links it from the end.
    fn if_statement(&mut self) -> Id<Statement> {
        let mut branches = Vec::new();
        let mut otherwise = loop {
            branches.push((self.span(), self.head(), self.statement()));
            if !self.eat(Kind::Else) {
                break None;
            } else if !self.at(Kind::If) {
                break Some(self.statement());
            }
        };
        for (start, condition, then) in branches.into_iter().rev() {
            otherwise =
                Some(self.add_statement(start, Statement::If { condition, then, otherwise }));
        }
        otherwise.expect("the loop reads at least one branch")
    }

    fn for_statement(&mut self) -> Statement {
        self.advance(1);
        let closer = self.closer(self.position).filter(|_| self.at(Kind::OpenParen));
        self.expect(Kind::OpenParen);
        let start = self.span();
        let init = if self.at_variable() {
            let variables = self.nested(Self::local_variables);
            if let [variable] = variables[..]
                && self.tree.variables[variable].initializer.is_none()
                && self.eat(Kind::Colon)
            {
                let iterable = self.nested(Self::expression);
                self.close(Kind::CloseParen, closer);
                return Statement::EnhancedFor { variable, iterable, body: self.statement() };
            }
            vec![self.add_statement(start, Statement::Variables(variables))]
        } else {
            self.statement_expressions(Kind::Semicolon)
        };
        let (mut condition, mut update) = (None, Vec::new());
        if self.expect(Kind::Semicolon) {
            condition = (!self.at(Kind::Semicolon)).then(|| self.nested(Self::expression));
            if self.expect(Kind::Semicolon) {
                update = self.statement_expressions(Kind::CloseParen);
            }
        }
        self.close(Kind::CloseParen, closer);
        Statement::For(For { init, condition, update, body: self.statement() })
    }

    fn statement_expressions(&mut self, end: Kind) -> Vec<Id<Statement>> {
        if self.at(end) {
            return Vec::new();
        }
        self.separated(Kind::Comma, |parser| {
            let (start, node) = (parser.span(), parser.nested(Self::statement_expression));
            parser.add_statement(start, node)
        })
    }

    fn try_statement(&mut self) -> Statement {
        let keyword = self.span();
        self.advance(1);
        let resources = if self.at(Kind::OpenParen) {
            self.in_parentheses(Self::resources)
        } else {
            Vec::new()
        };
        let body = self.block();
        let mut catches = Vec::new();
        while self.eat(Kind::Catch) {
            let parameter = self.in_parentheses(|parser| {
                parser.parameter(|parser| parser.joined_types(Kind::Or, Type::Union))
            });
            catches.push(Catch { parameter, body: self.block() });
        }
        let finally = self.eat(Kind::Finally).then(|| self.block());
        if resources.is_empty() && catches.is_empty() && finally.is_none() {
            self.fault(keyword, Fault("syntax.lone_try", "syntax.fix.add_catch"));
        }
        Statement::Try(Try { resources, body, catches, finally })
    }

    fn resources(&mut self) -> Vec<Resource> {
        let mut resources = vec![self.resource()];
        while self.eat(Kind::Semicolon) && !self.at(Kind::CloseParen) {
            resources.push(self.resource());
        }
        resources
    }

    fn resource(&mut self) -> Resource {
        use Expression::{FieldAccess, Name, This};
        let start = self.span();
        let (resource, is_valid) = if self.at_variable() {
            let variables = self.local_variables();
            let has_value = self.tree.variables[variables[0]].initializer.is_some();
            (Resource::Declared(variables[0]), has_value && variables.len() == 1)
        } else {
            let id = self.expression();
            let is_variable =
                matches!(self.tree.expressions[id], Name(_) | FieldAccess(..) | This(_));
            (Resource::Existing(id), is_variable)
        };
        if !is_valid {
            self.fault(self.since(start), Fault("syntax.bad_resource", "syntax.fix.resource"));
        }
        resource
    }
}
