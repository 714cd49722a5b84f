//! Compilation units (JLS 7.3), and the fragments that people paste in place of one.

use super::Parser;
use crate::lexer::Kind;
use crate::problem::Fault;
use crate::tree::{Form, Import, Item, Member, Package};

const MODULES: Fault = Fault("syntax.modules", "syntax.fix.no_modules");

impl Parser<'_> {
    pub(super) fn compilation_unit(&mut self) {
        if self.kind_at(self.past_annotations(0)) == Kind::Package {
            let annotations = self.annotations();
            self.advance(1);
            self.tree.package = Some(Package { annotations, name: self.qualified_name() });
            self.semicolon();
        }
        while self.at(Kind::Import) || self.at(Kind::Semicolon) {
            if !self.eat(Kind::Semicolon) {
                self.import();
            }
        }
        self.tree.items = self.repeat(|parser| parser.at(Kind::End), Self::item);
        self.tree.form = self.form();
    }

    fn import(&mut self) {
        let start = self.span();
        self.advance(1);
        if self.at_word("module") && self.peek(1) == Kind::Identifier {
            self.advance(1);
            let name = self.qualified_name();
            if name.len() < 2 || &self.tree.symbols[name[0].symbol] != "java" {
                self.fault(self.since(start), MODULES);
            }
            self.tree.imports_library = true;
            return self.semicolon();
        }
        let (is_static, name) = (self.eat(Kind::Static), self.qualified_name());
        let is_on_demand = (self.at(Kind::Dot) || name.len() == 1) && self.expect(Kind::Dot);
        self.advance(is_on_demand.into());
        self.semicolon();
        self.tree.imports.push(Import { is_static, name, is_on_demand, span: self.since(start) });
    }

    fn item(&mut self) -> Option<Item> {
        match self.peek(0) {
            Kind::Semicolon => self.advance(1),
            Kind::CloseBrace => {
                self.fault(self.span(), Fault("syntax.extra_brace", "syntax.fix.extra_brace"));
                self.advance(1);
            }
            Kind::Package if self.tree.package.is_some() => {
                self.fault(self.span(), Fault("syntax.second_file", "syntax.fix.own_file"));
                while self.eat(Kind::Package) || self.eat(Kind::Import) {
                    self.skip_line();
                }
            }
            Kind::Import | Kind::Package => {
                self.fault(self.span(), Fault("syntax.late_header", "syntax.fix.move_up"));
                self.advance(1);
                self.skip_line();
            }
            _ if self.at_module() => {
                self.fault(self.span(), MODULES);
                self.advance(self.tokens.len());
            }
            _ if self.at_bare_member() => return self.member(None).map(Item::Member),
            _ => return Some(Item::Statement(self.block_statement())),
        }
        None
    }

    fn at_module(&self) -> bool {
        let index = self.position + usize::from(self.at_word("open"));
        self.word_at(index) == "module"
            && self.past_type(index + 1).is_some_and(|end| self.kind_at(end) == Kind::OpenBrace)
    }

    fn at_bare_member(&self) -> bool {
        let is_local = self.word_at(self.position + usize::from(self.at(Kind::Final))) == "var";
        let is_constructor = self.at(Kind::Identifier)
            && self.peek(1) == Kind::OpenParen
            && self.at_body_after(self.position + 1);
        let is_declaration = self.modifier().is_some()
            || self.class_kind().is_some()
            || self.at(Kind::Less)
            || self.at_variable();
        is_constructor || is_declaration && !is_local
    }

    fn form(&self) -> Form {
        let tree = &*self.tree;
        let is_main = |item: &Item| match *item {
            Item::Member(Member::Method(id)) => {
                &tree.symbols[tree.methods[id].name.symbol] == "main"
            }
            _ => false,
        };
        if tree.items.iter().any(|item| matches!(item, Item::Statement(_))) {
            Form::BareStatements
        } else if tree.items.iter().all(|item| matches!(item, Item::Member(Member::Class(_)))) {
            Form::Ordinary
        } else if tree.items.iter().any(is_main) {
            Form::Compact
        } else {
            Form::BareMembers
        }
    }
}
