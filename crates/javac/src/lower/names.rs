//! Lists the classes of a nest, and names those inside bodies: `Outer$1` and `Outer$1Local`.

use heaplab_heap::sort::sort_by_key;
use rustc_hash::FxHashMap;

use super::{LoweredClass, Nest, Value, binary_name};
use crate::model::{Class, ClassSymbol, Flags, Method, Nesting, Origin, Parts};
use crate::problem::complaint;
use crate::typed::{ClassDeclaration, ExpressionKind, Member, Node};

#[derive(Default)]
struct Naming<'c> {
    /// Each with the method that it is in.
    classes: Vec<(&'c ClassDeclaration<'c>, Option<Method<'c>>)>,
    /// The last number given in each class to each simple name.
    numbers: FxHashMap<(Class<'c>, &'c str), u32>,
}

impl<'c> Nest<'_, 'c> {
    pub(super) fn name_classes(&mut self, top: &'c ClassDeclaration<'c>) {
        let mut naming = Naming::default();
        self.name_within(Node::Class(top), None, &mut naming);

        let start =
            |it: &ClassDeclaration<'c>| if it.class == top.class { 0 } else { it.span.start };
        sort_by_key(&mut naming.classes, |(declaration, _)| start(declaration).into());
        naming.classes.into_iter().for_each(|(class, method)| self.add_class(class, method));
    }

    /// javac numbers classes as it attributes them, and it attributes an argument whose type
    /// depends on the method only once it has chosen the method.
    fn name_within(&self, node: Node<'c>, mut method: Option<Method<'c>>, naming: &mut Naming<'c>) {
        let mut arguments: &[Value] = &[];
        match node {
            Node::Class(declaration) => {
                self.name_class(declaration, naming);
                naming.classes.push((declaration, method.take()));
            }
            Node::Member(Member::Method(declaration)) => method = Some(declaration.method),
            Node::Expression(expression) => match expression.kind {
                ExpressionKind::Call(call) => arguments = call.invocation.arguments,
                ExpressionKind::New(new) => arguments = new.invocation.arguments,
                _ => {}
            },
            _ => {}
        }
        if arguments.is_empty() {
            return node.for_each_child(&mut |child| self.name_within(child, method, naming));
        }
        let mut children = Vec::new();
        node.for_each_child(&mut |child| children.push(child));
        let first = children
            .iter()
            .position(|it| matches!(*it, Node::Expression(it) if std::ptr::eq(it, arguments[0])));
        children.drain(first.map_or(0..0, |first| first..first + arguments.len()));
        let those = |deferred| {
            arguments
                .iter()
                .filter(move |it| is_deferred(it) == deferred)
                .map(|it| Node::Expression(it))
        };
        for child in those(false).chain(children).chain(those(true)) {
            self.name_within(child, method, naming);
        }
    }

    fn name_class(&self, declaration: &ClassDeclaration<'c>, naming: &mut Naming<'c>) {
        let class = declaration.class;
        let (None, Some(owner)) = (class.binary_name.get(), class.owner) else { return };
        let name = match class.nesting {
            Nesting::Member => format!("{}${}", binary_name(owner), class.name),
            _ => self.numbered_name(
                owner,
                class.name,
                naming.numbers.entry((owner, class.name)).or_default(),
            ),
        };
        if self.is_taken(&name) {
            self.cx.report(
                declaration.file,
                declaration.span,
                complaint!("generated_clash", name = name),
            );
        }
        self.give_name(class, &name);
    }

    fn numbered_name(&self, owner: Class<'c>, simple_name: &str, number: &mut u32) -> String {
        loop {
            *number += 1;
            let name = format!("{}${number}{simple_name}", binary_name(owner));
            if !self.is_taken(&name) {
                return name;
            }
        }
    }

    fn is_taken(&self, name: &str) -> bool {
        self.cx
            .classes
            .borrow()
            .get(name)
            .is_some_and(|class| class.is_some_and(|it| it.source().is_some()))
    }

    fn give_name(&self, class: Class<'c>, name: &str) {
        let name = class.binary_name.get_or_init(|| self.cx.text(name));
        self.cx.classes.borrow_mut().insert(name, Some(class));
    }

    pub(super) fn add_class(
        &mut self,
        declaration: &'c ClassDeclaration<'c>,
        enclosing_method: Option<Method<'c>>,
    ) {
        let class = declaration.class;
        let outer = class.outer_instance.map(|outer| {
            let depth = std::iter::successors(outer.outer_instance, |it| it.outer_instance).count();
            self.build(declaration.span)
                .local(self.cx.text(&format!("this${depth}")), outer.erased())
        });
        if let Some(owner) = class.owner {
            self.class_mut(owner).inner.push(class);
        }
        self.positions.insert(class, self.classes.len());
        self.classes.push(LoweredClass {
            declaration,
            enclosing_method,
            inner: Vec::new(),
            outer,
            captures: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
            lambdas: Vec::new(),
            values_method: None,
            instance_initializers: &[],
            class_initializer: None,
            uses_outer: false,
            assertion_flag: None,
        });
    }

    /// It is named as one more anonymous class of the top-level class.
    pub(super) fn helper(&mut self) -> Class<'c> {
        self.helper.unwrap_or_else(|| {
            let top = self.top().class;
            let helper = self.cx.add_class(ClassSymbol {
                name: "",
                package: top.package,
                binary_name: Default::default(),
                flags: Flags::STATIC | Flags::SYNTHETIC,
                nesting: Nesting::Anonymous,
                owner: Some(top),
                outer_instance: None,
                since: 0,
                origin: Origin::Missing,
                parts: Parts::default(),
            });
            self.give_name(helper, &self.numbered_name(top, "", &mut 0));
            *self.helper.insert(helper)
        })
    }
}

fn is_deferred(argument: Value) -> bool {
    use ExpressionKind::*;
    match argument.kind {
        Lambda(_) | MethodReference(_) | Conditional { .. } | Switch(_) => true,
        Call(call) => !call.has_type_arguments,
        New(new) => new.is_diamond,
        _ => false,
    }
}
