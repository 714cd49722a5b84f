//! A tree as one line of S-expressions. A work list stands in for recursion, since chains are long.

use std::fmt;

use super::*;

/// Appends what a node is made of. Whatever is absent appends nothing.
trait Print {
    fn parts<'a>(&'a self, tree: &'a Tree, out: &mut Vec<Part<'a>>);
}

enum Part<'a> {
    Word(&'a str),
    Literal(&'a Literal),
    Node(&'a dyn Print),
}

/// Appends each argument: a string as a word, and anything else as a node to expand later.
macro_rules! put {
    ($out:ident: $($part:expr),*) => {{ $($out.push(Part::from($part));)* }};
}

impl<'a> From<&'a str> for Part<'a> {
    fn from(word: &'a str) -> Self {
        Part::Word(word)
    }
}

impl<'a, T: Print> From<&'a T> for Part<'a> {
    fn from(node: &'a T) -> Self {
        Part::Node(node)
    }
}

/// Appends a labelled list, unless it is empty.
fn clause<'a, T: Print>(out: &mut Vec<Part<'a>>, label: &'a str, items: &'a [T]) {
    if !items.is_empty() {
        put!(out: "(", label);
        out.extend(items.iter().map(Part::from));
        put!(out: ")");
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut work =
            vec![Part::from(&self.items), (&self.imports).into(), (&self.package).into()];
        let mut needs_space = false;
        while let Some(part) = work.pop() {
            match part {
                Part::Node(node) => {
                    let first = work.len();
                    node.parts(self, &mut work);
                    work[first..].reverse();
                }
                Part::Word("") => {}
                Part::Word(word) => {
                    let is_spaced = needs_space && !matches!(word, ")" | "]" | "}" | ".");
                    write!(formatter, "{}{word}", if is_spaced { " " } else { "" })?;
                    needs_space = !matches!(word, "(" | "[" | "{" | "." | "@");
                }
                Part::Literal(literal) => {
                    write!(formatter, "{}{literal}", if needs_space { " " } else { "" })?;
                    needs_space = true;
                }
            }
        }
        Ok(())
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let escaped = |units: &[u16]| -> String {
            let escape = |unit: &u16| match *unit {
                0x20..0x7f => char::from(*unit as u8).to_string(),
                0x0a => "\\n".to_string(),
                _ => format!("\\u{unit:04x}"),
            };
            units.iter().map(escape).collect()
        };
        match self {
            Literal::Int(value) => write!(formatter, "{value}"),
            Literal::Long(value) => write!(formatter, "{value}L"),
            Literal::Float(value) => write!(formatter, "{value:?}f"),
            Literal::Double(value) => write!(formatter, "{value:?}"),
            Literal::Boolean(value) => write!(formatter, "{value}"),
            Literal::Char(unit) => write!(formatter, "'{}'", escaped(&[*unit])),
            Literal::String(units) => write!(formatter, "\"{}\"", escaped(units)),
            Literal::Null => write!(formatter, "null"),
        }
    }
}

impl<T: Print> Print for Vec<T> {
    fn parts<'a>(&'a self, _: &'a Tree, out: &mut Vec<Part<'a>>) {
        out.extend(self.iter().map(Part::from));
    }
}

impl<T: Print> Print for Option<T> {
    fn parts<'a>(&'a self, _: &'a Tree, out: &mut Vec<Part<'a>>) {
        out.extend(self.iter().map(Part::from));
    }
}

fn dotted<'a, T: Print>(out: &mut Vec<Part<'a>>, names: &'a [T]) {
    out.extend(names.iter().flat_map(|name| [Part::Word("."), name.into()]).skip(1));
}

macro_rules! print_as {
    ($tree:ident, $out:ident; $($node:ident: $ty:ty => $body:expr;)*) => {$(
        impl Print for $ty {
            fn parts<'a>(&'a self, $tree: &'a Tree, $out: &mut Vec<Part<'a>>) {
                let ($node, _) = (self, $tree);
                $body
            }
        }
    )*};
}

print_as! { tree, out;
    it: Name => put!(out: &tree.symbols[it.symbol]);
    it: Id<Class> => class(&tree.classes[*it], out);
    it: Id<Method> => method(&tree.methods[*it], out);
    it: Id<Statement> => statement(&tree.statements[*it], out);
    it: Id<Expression> => expression(&tree.expressions[*it], out);
    it: Id<Type> => ty(&tree.types[*it], out);
    it: Id<Literal> => out.push(Part::Literal(&tree.literals[*it]));
    it: Id<Variable> => {
        let Variable { modifiers, ty, name, is_variable_arity, initializer } = &tree.variables[*it];
        let dots = if *is_variable_arity { "..." } else { "" };
        put!(out: "[", &**modifiers, ty, dots, name, initializer, "]")
    };
    it: Id<Pattern> => match &tree.patterns[*it] {
        Pattern::Type(variable) => put!(out: variable),
        Pattern::Record(ty, components) => put!(out: "(", ty, components, ")"),
    };
    it: Id<Annotation> => {
        put!(out: "@");
        dotted(out, &tree.annotations[*it].name);
        for (name, value) in &tree.annotations[*it].elements {
            put!(out: "[", name, value, "]");
        }
    };
    it: Modifiers => {
        put!(out: &it.annotations);
        out.extend(it.keywords.iter().map(|(keyword, _)| Part::Word(keyword.text())))
    };
    it: Package => {
        put!(out: "(", "package", &it.annotations);
        dotted(out, &it.name);
        put!(out: ")")
    };
    it: Import => {
        put!(out: "(", "import", if it.is_static { "static" } else { "" });
        dotted(out, &it.name);
        put!(out: if it.is_on_demand { "*" } else { "" }, ")")
    };
    it: Item => match it {
        Item::Member(member) => put!(out: member),
        Item::Statement(statement) => put!(out: statement),
    };
    it: Member => match it {
        Member::Fields(fields) => put!(out: fields),
        Member::Method(method) => put!(out: method),
        Member::Class(class) => put!(out: class),
        Member::InstanceInitializer(block) => put!(out: block),
        Member::StaticInitializer(block) => put!(out: "(", "static", block, ")"),
    };
    it: EnumConstant => put!(out: "[", &it.annotations, &it.name, &it.arguments, &it.body, "]");
    it: TypeParameter => put!(out: "[", &it.annotations, &it.name, &it.bounds, "]");
    it: Segment => {
        put!(out: &it.annotations, &it.name);
        it.arguments.iter().for_each(|types| put!(out: "(", "<>", types, ")"))
    };
    it: Arguments => {
        clause(out, "<>", &it.types);
        put!(out: &it.values)
    };
    it: Resource => match it {
        Resource::Declared(variable) => put!(out: variable),
        Resource::Existing(variable) => put!(out: variable),
    };
    it: Catch => put!(out: "(", "catch", &it.parameter, &it.body, ")");
    it: Switch => put!(out: "(", "switch", &it.selector, &it.cases, ")");
    it: Case => {
        put!(out: "(", "case", &it.labels);
        clause(out, "when", it.guard.as_slice());
        match &it.body {
            CaseBody::Group(statements) => put!(out: ":", statements, ")"),
            CaseBody::Rule(statement) => put!(out: "->", statement, ")"),
        }
    };
    it: CaseLabel => match it {
        CaseLabel::Constant(constant) => put!(out: constant),
        CaseLabel::Pattern(pattern) => put!(out: pattern),
        CaseLabel::Default => put!(out: "default"),
    };
}

fn class<'a>(class: &'a Class, out: &mut Vec<Part<'a>>) {
    put!(out: "(", &class.modifiers, class.kind.text(), &class.name);
    clause(out, "<>", &class.type_parameters);
    clause(out, "components", &class.components);
    clause(out, "extends", class.superclass.as_slice());
    clause(out, "implements", &class.interfaces);
    clause(out, "permits", &class.permits);
    put!(out: &class.constants, &class.members, ")");
}

fn method<'a>(method: &'a Method, out: &mut Vec<Part<'a>>) {
    put!(out: "(", &method.modifiers);
    clause(out, "<>", &method.type_parameters);
    match &method.kind {
        MethodKind::Returning(result) => put!(out: result, &method.name),
        MethodKind::Constructor => put!(out: "constructor", &method.name),
        MethodKind::CompactConstructor => put!(out: "compact", &method.name),
    }
    clause(out, "this", method.receiver.as_slice());
    put!(out: &method.parameters);
    clause(out, "throws", &method.throws);
    clause(out, "default", method.default.as_slice());
    put!(out: &method.body, ")");
}

fn ty<'a>(ty: &'a Type, out: &mut Vec<Part<'a>>) {
    match ty {
        Type::Primitive(primitive) => put!(out: primitive.text()),
        Type::Void => put!(out: "void"),
        Type::Inferred => put!(out: "var"),
        Type::Named(segments) => dotted(out, segments),
        Type::Array(component) => put!(out: "(", "array", component, ")"),
        Type::Wildcard => put!(out: "?"),
        Type::WildcardExtends(bound) => put!(out: "(", "extends", bound, ")"),
        Type::WildcardSuper(bound) => put!(out: "(", "super", bound, ")"),
        Type::Intersection(types) => clause(out, "&", types),
        Type::Union(types) => clause(out, "|", types),
        Type::Annotated(annotations, ty) => put!(out: annotations, ty),
        Type::Error => put!(out: "<error>"),
    }
}

fn statement<'a>(statement: &'a Statement, out: &mut Vec<Part<'a>>) {
    use Statement as S;
    match statement {
        S::Block(statements) => put!(out: "{", statements, "}"),
        S::Variables(variables) => put!(out: variables),
        S::Class(class) => put!(out: class),
        S::Empty => put!(out: ";"),
        S::Labeled(label, body) => put!(out: "(", "label", label, body, ")"),
        S::Expression(expression) => put!(out: expression),
        S::If { condition, then, otherwise } => {
            put!(out: "(", "if", condition, then, otherwise, ")")
        }
        S::Assert { condition, detail } => put!(out: "(", "assert", condition, detail, ")"),
        S::Switch(switch) => put!(out: switch),
        S::While { condition, body } => put!(out: "(", "while", condition, body, ")"),
        S::Do { body, condition } => put!(out: "(", "do", body, condition, ")"),
        S::For(For { init, condition, update, body }) => {
            put!(out: "(", "for", init, ";", condition, ";", update, body, ")");
        }
        S::EnhancedFor { variable, iterable, body } => {
            put!(out: "(", "for", variable, ":", iterable, body, ")");
        }
        S::Break(label) => put!(out: "(", "break", label, ")"),
        S::Continue(label) => put!(out: "(", "continue", label, ")"),
        S::Yield(value) => put!(out: "(", "yield", value, ")"),
        S::Return(value) => put!(out: "(", "return", value, ")"),
        S::Throw(exception) => put!(out: "(", "throw", exception, ")"),
        S::Synchronized { lock, body } => put!(out: "(", "synchronized", lock, body, ")"),
        S::Try(Try { resources, body, catches, finally }) => {
            put!(out: "(", "try", resources, body, catches, finally, ")");
        }
        S::Error => put!(out: "<error>"),
    }
}

fn expression<'a>(expression: &'a Expression, out: &mut Vec<Part<'a>>) {
    use Expression as E;
    let dot = |target: &Option<_>| if target.is_some() { "." } else { "" };
    match expression {
        E::Literal(literal) => put!(out: literal),
        E::Name(name) => put!(out: name),
        E::This(class) => put!(out: class, dot(class), "this"),
        E::Super(class) => put!(out: class, dot(class), "super"),
        E::ClassLiteral(ty) => put!(out: ty, ".", "class"),
        E::Parenthesized(inner) => put!(out: "(", inner, ")"),
        E::FieldAccess(target, name) => put!(out: target, ".", name),
        E::ArrayAccess { array, index } => put!(out: "(", "at", array, index, ")"),
        E::MethodInvocation(target, name, arguments) => {
            put!(out: "(", "call", target, dot(target), name, arguments, ")");
        }
        E::ConstructorInvocation(target, arguments) => {
            put!(out: "(", "init", target, arguments, ")")
        }
        E::MethodReference { target, types, name } => {
            put!(out: "(", "::", target, types, name, if name.is_none() { "new" } else { "" }, ")");
        }
        E::Type(ty) => put!(out: ty),
        E::New(New { outer, ty, arguments, body }) => {
            put!(out: "(", outer, dot(outer), "new", ty, arguments, body, ")");
        }
        E::NewArray { ty, lengths, initializer } => {
            put!(out: "(", "new", ty, lengths, initializer, ")")
        }
        E::ArrayInitializer(elements) => put!(out: "{", elements, "}"),
        E::Annotation(annotation) => put!(out: annotation),
        E::Prefix(operator, operand) => put!(out: "(", operator.text(), operand, ")"),
        E::Postfix(operator, operand) => put!(out: "(", operand, operator.text(), ")"),
        E::Cast(ty, operand) => put!(out: "(", "cast", ty, operand, ")"),
        E::Binary(operator, left, right) => put!(out: "(", operator.text(), left, right, ")"),
        E::InstanceOf(operand, ty) => put!(out: "(", "instanceof", operand, ty, ")"),
        E::Matches(operand, pattern) => put!(out: "(", "instanceof", operand, pattern, ")"),
        E::Conditional { condition, then, otherwise } => {
            put!(out: "(", "?", condition, then, otherwise, ")");
        }
        E::Assignment(operator, variable, value) => {
            put!(out: "(", operator.map_or("", Binary::text), "=", variable, value, ")");
        }
        E::Lambda(parameters, LambdaBody::Expression(body)) => {
            put!(out: "(", "->", parameters, body, ")")
        }
        E::Lambda(parameters, LambdaBody::Block(body)) => {
            put!(out: "(", "->", parameters, body, ")")
        }
        E::Switch(switch) => put!(out: switch),
        E::Error => put!(out: "<error>"),
    }
}
