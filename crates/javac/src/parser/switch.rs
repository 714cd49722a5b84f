//! Switch blocks and patterns (JLS 14.11, 14.30 and 15.28).

use super::Parser;
use crate::lexer::Kind;
use crate::problem::Fault;
use crate::tree::{Case, CaseBody, CaseLabel, Id, Pattern, Statement, Switch};

impl Parser<'_> {
    /// `rule` reads a bare expression after an arrow, where statements and expressions differ.
    pub(super) fn switch(&mut self, rule: fn(&mut Self) -> Statement) -> Switch {
        let selector = self.head();
        let cases =
            self.in_braces(|parser| parser.repeat(Self::at_block_end, |parser| parser.case(rule)));
        let is_rule = |case: &Case| matches!(case.body, CaseBody::Rule(_));
        if let Some(odd) = cases.iter().find(|case| is_rule(case) != is_rule(&cases[0])) {
            self.fault(odd.span, Fault("syntax.mixed_cases", "syntax.fix.one_case_form"));
        }
        Switch { selector, cases }
    }

    fn case(&mut self, rule: fn(&mut Self) -> Statement) -> Option<Case> {
        let start = self.span();
        let (labels, guard) = if self.eat(Kind::Default) {
            (vec![CaseLabel::Default], None)
        } else if self.eat(Kind::Case) {
            let outer = self.label_depth.replace(self.depth);
            let labels = self.separated(Kind::Comma, Self::case_label);
            let is_pattern = matches!(labels.last(), Some(CaseLabel::Pattern(_)));
            let guard = (is_pattern && self.eat_word("when")).then(|| self.expression());
            self.label_depth = outer;
            (labels, guard)
        } else {
            self.expected("syntax.a_case");
            return None;
        };
        let is_rule = self.eat(Kind::Arrow);
        if !is_rule {
            self.expect(Kind::Colon);
        }
        let span = self.since(start);
        let body = if is_rule {
            CaseBody::Rule(self.rule_body(rule))
        } else {
            CaseBody::Group(
                self.repeat(Self::at_group_end, |parser| Some(parser.block_statement())),
            )
        };
        Some(Case { labels, guard, body, span })
    }

    fn at_group_end(&self) -> bool {
        self.at_block_end() || matches!(self.peek(0), Kind::Case | Kind::Default)
    }

    fn rule_body(&mut self, rule: fn(&mut Self) -> Statement) -> Id<Statement> {
        if matches!(self.peek(0), Kind::OpenBrace | Kind::Throw) {
            return self.block_statement();
        }
        let (start, node) = (self.span(), rule(self));
        self.semicolon();
        self.add_statement(start, node)
    }

    fn case_label(&mut self) -> CaseLabel {
        if self.previous().kind == Kind::Comma && self.eat(Kind::Default) {
            CaseLabel::Default
        } else if self.at_pattern() {
            CaseLabel::Pattern(self.pattern())
        } else {
            CaseLabel::Constant(self.expression())
        }
    }

    pub(super) fn pattern(&mut self) -> Id<Pattern> {
        let start = self.span();
        let node = if self.at_word("_") && matches!(self.peek(1), Kind::Comma | Kind::CloseParen) {
            Pattern::Type(self.inferred_variable())
        } else {
            let (modifiers, ty) = (self.variable_modifiers(), self.local_type());
            if modifiers.is_empty() && self.at(Kind::OpenParen) {
                Pattern::Record(ty, self.parenthesized_list(Self::pattern))
            } else {
                let name = self.name();
                Pattern::Type(self.bare_variable(start, modifiers, ty, name))
            }
        };
        self.tree.patterns.add(node, self.since(start))
    }
}
