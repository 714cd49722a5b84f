//! Puts a class around members that have none, and a `main` around bare statements.
//!
//! For a compact source file the language asks for this. For a fragment from a book it is a
//! kindness, so there everything that can be static is, and the pieces can reach each other.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::Span;
use crate::tree::*;

/// Returns the new class's name, which is the file's if it can be, and where the first item that
/// needed it starts.
pub fn wrap(tree: &mut Tree, file_name: &str, is_forgiving: bool) -> (String, Span) {
    let items = std::mem::take(&mut tree.items);
    let spans: Vec<_> = items.iter().map(|item| span_of(tree, item)).collect();
    let (first, last) = (spans[0], spans[spans.len() - 1]);
    let mut wrapper = Wrapper {
        start: Span { end: first.start, ..first },
        tree,
        members: Vec::new(),
        statements: Vec::new(),
    };
    let name = wrapper.class_name(&items, file_name);
    let is_instance = |item: &Item| match item {
        Item::Member(Member::Method(id)) => {
            !wrapper.tree.methods[*id].modifiers.has(Modifier::Static)
        }
        Item::Member(Member::Fields(ids)) => {
            !wrapper.tree.variables[ids[0]].modifiers.has(Modifier::Static)
        }
        _ => false,
    };
    let is_script = wrapper.tree.form == Form::BareStatements;
    let are_classes_static = is_script || (is_forgiving && !items.iter().any(is_instance));
    let bare = items.iter().position(|item| !matches!(item, Item::Member(Member::Class(_))));
    let bare = spans[bare.unwrap_or(0)];
    let shared = wrapper.names_used_by_members(&items, &spans);
    for item in items {
        match item {
            Item::Statement(statement) => wrapper.statements.push(statement),
            Item::Member(Member::Fields(variables)) if is_script => {
                wrapper.variables(variables, &shared)
            }
            Item::Member(member) => wrapper.member(member, is_script, are_classes_static),
        }
    }
    if is_script {
        wrapper.main(first.to(last));
    }
    wrapper.finish(&name, first.to(last));
    (name, Span { end: bare.start, ..bare })
}

fn span_of(tree: &Tree, item: &Item) -> Span {
    match *item {
        Item::Statement(id)
        | Item::Member(Member::InstanceInitializer(id) | Member::StaticInitializer(id)) => {
            tree.statements.span(id)
        }
        Item::Member(Member::Fields(ref ids)) => tree.variables.span(ids[0]),
        Item::Member(Member::Method(id)) => tree.methods.span(id),
        Item::Member(Member::Class(id)) => tree.classes.span(id),
    }
}

struct Wrapper<'a> {
    tree: &'a mut Tree,
    /// The place of all that is added.
    start: Span,
    members: Vec<Member>,
    statements: Vec<Id<Statement>>,
}

impl Wrapper<'_> {
    fn class_name(&self, items: &[Item], file_name: &str) -> String {
        let tree = &*self.tree;
        let constructor = items.iter().find_map(|item| match *item {
            Item::Member(Member::Method(id))
                if matches!(tree.methods[id].kind, MethodKind::Constructor) =>
            {
                Some(&tree.symbols[tree.methods[id].name.symbol])
            }
            _ => None,
        });
        let file = file_name.rsplit(['/', '\\']).next().and_then(|it| it.strip_suffix(".java"));
        let is_identifier = |it: &&str| {
            it.starts_with(unicode_ident::is_xid_start)
                && it.chars().all(unicode_ident::is_xid_continue)
        };
        let mut name = constructor.or(file.filter(is_identifier)).unwrap_or("Main").to_string();
        let taken: FxHashSet<_> =
            tree.classes.ids().map(|id| &tree.symbols[tree.classes[id].name.symbol]).collect();
        while taken.contains(name.as_str()) {
            name += "Main";
        }
        name
    }

    /// The names that a method or a class uses and does not itself declare.
    fn names_used_by_members(&self, items: &[Item], spans: &[Span]) -> FxHashSet<Symbol> {
        let tree = &*self.tree;
        let inside_member = |name: Name| {
            let index =
                spans.partition_point(|span| span.start <= name.span.start).checked_sub(1)?;
            let is_member =
                !matches!(items[index], Item::Statement(_) | Item::Member(Member::Fields(_)));
            is_member.then_some((index, name.symbol))
        };
        let declared: FxHashSet<_> =
            tree.variables.ids().filter_map(|id| inside_member(tree.variables[id].name)).collect();
        let used = tree.expressions.ids().filter_map(|id| match tree.expressions[id] {
            Expression::Name(name) => inside_member(name),
            _ => None,
        });
        used.filter(|it| !declared.contains(it)).map(|(_, symbol)| symbol).collect()
    }

    /// Among statements a variable is a local, unless it is written or used as a field.
    fn variables(&mut self, ids: Vec<Id<Variable>>, shared: &FxHashSet<Symbol>) {
        let modifiers = self.tree.variables[ids[0]].modifiers.clone();
        let is_field = modifiers.keywords.iter().any(|&(it, _)| it != Modifier::Final);
        if !is_field && !ids.iter().any(|&id| shared.contains(&self.tree.variables[id].name.symbol))
        {
            let span = self.tree.variables.span(ids[ids.len() - 1]);
            return self.statements.push(self.tree.statements.add(Statement::Variables(ids), span));
        }
        let mut shared = Modifiers {
            annotations: modifiers.annotations.clone(),
            keywords: modifiers.keywords.clone(),
        };
        make_static(&mut shared, self.start);
        let shared = Rc::new(shared);
        for &id in &ids {
            self.tree.variables[id].modifiers = shared.clone();
            if modifiers.keywords.is_empty() {
                self.assign_in_turn(id);
            }
        }
        self.members.push(Member::Fields(ids));
    }

    /// Moves a field's initializer to its place among the statements, which it may depend on.
    fn assign_in_turn(&mut self, id: Id<Variable>) {
        let span = self.tree.variables.span(id);
        let Variable { name, ty, ref mut initializer, .. } = self.tree.variables[id];
        let Some(mut value) = initializer.take() else { return };
        let expressions = &mut self.tree.expressions;
        if matches!(expressions[value], Expression::ArrayInitializer(_)) {
            value = expressions.add(
                Expression::NewArray { ty, lengths: Vec::new(), initializer: Some(value) },
                span,
            );
        }
        let variable = expressions.add(Expression::Name(name), name.span);
        let assignment = expressions.add(Expression::Assignment(None, variable, value), span);
        self.statements.push(self.tree.statements.add(Statement::Expression(assignment), span));
    }

    fn member(&mut self, member: Member, are_methods_static: bool, are_classes_static: bool) {
        match member {
            Member::Class(id) if are_classes_static => {
                make_static(&mut self.tree.classes[id].modifiers, self.start)
            }
            Member::Method(id)
                if are_methods_static
                    && matches!(self.tree.methods[id].kind, MethodKind::Returning(_)) =>
            {
                make_static(&mut self.tree.methods[id].modifiers, self.start);
            }
            _ => {}
        }
        self.members.push(member);
    }

    fn name(&mut self, text: &str) -> Name {
        Name { symbol: self.tree.symbols.intern(text), span: self.start }
    }

    fn library_type(&mut self, name: &str) -> Id<Type> {
        let segment =
            |text| Segment { annotations: Vec::new(), name: self.name(text), arguments: None };
        let segments = ["java", "lang", name].map(segment).into();
        self.tree.types.add(Type::Named(segments), self.start)
    }

    /// `public static void main(String[] args) throws Throwable`.
    fn main(&mut self, span: Span) {
        let (start, string) = (self.start, self.library_type("String"));
        let args = self.tree.symbols.intern("args");
        let is_taken =
            self.tree.variables.ids().any(|id| self.tree.variables[id].name.symbol == args);
        let name = self.name(if is_taken { "args$" } else { "args" });
        let ty = self.tree.types.add(Type::Array(string), start);
        let parameter = Variable {
            modifiers: Rc::default(),
            ty,
            name,
            is_variable_arity: false,
            initializer: None,
        };
        let keywords = vec![(Modifier::Public, start), (Modifier::Static, start)];
        let method = Method {
            modifiers: Modifiers { annotations: Vec::new(), keywords },
            type_parameters: Vec::new(),
            kind: MethodKind::Returning(self.tree.types.add(Type::Void, start)),
            name: self.name("main"),
            receiver: None,
            parameters: vec![self.tree.variables.add(parameter, start)],
            throws: vec![self.library_type("Throwable")],
            default: None,
            body: Some(
                self.tree
                    .statements
                    .add(Statement::Block(std::mem::take(&mut self.statements)), span),
            ),
        };
        self.members.push(Member::Method(self.tree.methods.add(method, span)));
    }

    fn finish(mut self, name: &str, span: Span) {
        let mut modifiers = Modifiers::default();
        modifiers
            .keywords
            .extend((self.tree.form == Form::Compact).then_some((Modifier::Final, self.start)));
        let name = self.name(name);
        let class =
            Class { members: self.members, ..Class::empty(modifiers, ClassKind::Class, name) };
        let id = self.tree.classes.add(class, span);
        (self.tree.items, self.tree.wrapper) = (vec![Item::Member(Member::Class(id))], Some(id));
    }
}

fn make_static(modifiers: &mut Modifiers, span: Span) {
    if !modifiers.has(Modifier::Static) {
        modifiers.keywords.push((Modifier::Static, span));
    }
}
