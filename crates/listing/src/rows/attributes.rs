//! Attributes, but for those that only code has.

use heaplab_classfile::Method;
use heaplab_classfile::attribute::{Attribute, BootstrapMethod, Info, InnerClass};
use heaplab_classfile::flags::InnerClassFlags;
use heaplab_classfile::index::ClassIndex;
use heaplab_heap::message::Message;

use super::code::Body;
use super::declarations::modifiers;
use super::{Level, Lister, MAX_NAMED, Node};
use crate::signature::Spelling;
use crate::{Kind, Row};

#[derive(Clone, Copy)]
pub enum Holder<'a> {
    Method(&'a Method),
    Code(&'a Body<'a>),
    Other,
}

impl Lister<'_> {
    pub(super) fn attributes(
        &mut self,
        all: &[Attribute],
        node: Node,
        level: Level,
        holder: Holder,
    ) {
        self.each(all, node.field("attributes"), |lister, attribute, node| {
            match (&attribute.info, holder) {
                (Info::Code(code), Holder::Method(method)) => lister.code(code, method, node),
                (info, _) => {
                    let is_debug =
                        matches!(info, Info::LineNumberTable(_) | Info::LocalVariableTable(_));
                    let level = if is_debug { Level(Kind::Debug, level.1) } else { level };
                    lister.heading(attribute, node, level);
                    match holder {
                        Holder::Code(body) => lister.code_table(info, body, node, level.deeper()),
                        _ => lister.table(info, node.contents(), level.deeper()),
                    }
                }
            }
        });
    }

    /// An attribute's first row, which for many is the only one.
    fn heading(&mut self, attribute: &Attribute, node: Node, level: Level) {
        let (names, mut comment) = (self.names, String::new());
        let value = match &attribute.info {
            Info::ConstantValue(index) => names.tagged(*index),
            Info::NestHost(index) => names.tagged(*index),
            Info::SourceFile(index) => format!("\"{}\"", names.utf8(*index)),
            Info::Synthetic | Info::Deprecated => "true".into(),
            Info::StackMapTable(frames) => format!("number_of_entries = {}", frames.len()),
            Info::Unknown(bytes) => format!("length = {:#x}", bytes.len()),
            Info::Signature(index) => {
                comment = names.utf8(*index);
                format!("#{}", index.0)
            }
            Info::EnclosingMethod(enclosing) => {
                comment = Spelling::Qualified.class(&names.class(enclosing.class_index));
                comment.extend(
                    enclosing.method_index.map(|it| format!(".{}", names.name_and_type(it).0)),
                );
                format!(
                    "#{}.#{}",
                    enclosing.class_index.0,
                    enclosing.method_index.map_or(0, |it| it.0)
                )
            }
            _ => String::new(),
        };
        let text = format!("{}: {value}", names.utf8(attribute.attribute_name_index));
        self.push(Row { comment, ..level.row(node, text.trim_end(), purpose(&attribute.info)) });
    }

    fn table(&mut self, info: &Info, table: Node, level: Level) {
        let names = self.names;
        let row = |node, text: String| level.row(node, text, purpose(info));
        match info {
            Info::Exceptions(classes) => {
                let spell = |&class: &ClassIndex| Spelling::Qualified.class(&names.class(class));
                let thrown: Vec<_> = classes.iter().take(MAX_NAMED).map(spell).collect();
                self.push(row(table, format!("throws {}", thrown.join(", "))));
            }
            Info::NestMembers(classes) | Info::PermittedSubclasses(classes) => {
                self.each(classes, table, |lister, &class, node| {
                    lister.push(row(node, names.resolved(class)));
                });
            }
            Info::InnerClasses(classes) => self.each(classes, table, |lister, class, node| {
                let (text, comment) = lister.inner_class(class);
                lister.push(Row { comment, ..row(node, text) });
            }),
            Info::BootstrapMethods(methods) => {
                self.each(methods.iter().enumerate(), table, |lister, (position, method), node| {
                    lister.bootstrap(position, method, node, level);
                });
            }
            Info::MethodParameters(parameters) => {
                self.push(row(table, format!("{:<30} Flags", "Name")));
                self.each(&parameters.0, table, |lister, parameter, node| {
                    let name = parameter.name_index.map_or("<no name>".into(), |it| names.utf8(it));
                    let flags = parameter.access_flags.iter_names().map(|(name, _)| name);
                    let flags = flags.collect::<Vec<_>>().join(" ").to_lowercase();
                    lister.push(row(node, format!("{name:<30} {flags}")));
                });
            }
            Info::Record(components) => self.each(components, table, |lister, component, node| {
                let (descriptor, attributes) = (component.descriptor_index, &component.attributes);
                let of_type = lister.declared_type(descriptor, attributes, Spelling::Qualified);
                lister.push(row(node, format!("{of_type} {};", names.utf8(component.name_index))));
                lister.descriptor(descriptor, node, level.deeper());
                lister.attributes(attributes, node, level.deeper(), Holder::Other);
            }),
            Info::RuntimeVisibleAnnotations(all) | Info::RuntimeInvisibleAnnotations(all) => {
                self.each(all, table, |lister, annotation, node| {
                    lister.push(row(node, lister.annotation(annotation)));
                });
            }
            Info::RuntimeVisibleParameterAnnotations(parameters)
            | Info::RuntimeInvisibleParameterAnnotations(parameters) => {
                self.each(
                    parameters.0.iter().enumerate(),
                    table,
                    |lister, (position, all), node| {
                        lister.push(row(node, format!("parameter {position}:")));
                        lister.each(all, node, |lister, annotation, node| {
                            lister.push(row(node, format!("  {}", lister.annotation(annotation))));
                        });
                    },
                );
            }
            Info::AnnotationDefault(value) => {
                self.push(row(table, format!("default_value: {}", self.element_value(value))));
            }
            _ => {}
        }
    }

    /// The entry's indexes, and the same with their names.
    fn inner_class(&self, class: &InnerClass) -> (String, String) {
        let mut flags = class.inner_class_access_flags;
        if flags.contains(InnerClassFlags::INTERFACE) {
            flags.remove(InnerClassFlags::ABSTRACT);
        }
        let (mut text, mut comment) = (modifiers(flags), String::new());
        if let Some(name) = class.inner_name_index {
            text += &format!("#{}= ", name.0);
            comment += &format!("{}=", self.names.utf8(name));
        }
        text += &format!("#{}", class.inner_class_info_index.0);
        comment += &self.names.tagged(class.inner_class_info_index);
        if let Some(outer) = class.outer_class_info_index {
            text += &format!(" of #{}", outer.0);
            comment += &format!(" of {}", self.names.tagged(outer));
        }
        (text + ";", comment)
    }

    fn bootstrap(&mut self, position: usize, method: &BootstrapMethod, node: Node, level: Level) {
        let (names, handle) = (self.names, method.bootstrap_method_ref);
        let meaning = Message::new("listing.bootstrap").with("name", names.gist(handle));
        let text = format!("{position}: #{} {}", handle.0, names.resolved(handle));
        self.push(level.row(node, text, meaning));
        let (level, arguments) = (level.deeper(), node.field("bootstrap_arguments"));
        let meaning = || Message::new("listing.bootstrap.argument");
        self.push(level.row(arguments, "Method arguments:", meaning()));
        self.each(&method.bootstrap_arguments, arguments, |lister, &argument, node| {
            let text = format!("#{} {}", argument.0, names.resolved(argument));
            lister.push(level.deeper().row(node, text, meaning()));
        });
    }
}

pub(super) fn purpose(info: &Info) -> Message {
    Message::new(match info {
        Info::ConstantValue(_) => "listing.attribute.constant",
        Info::Code(_) => "listing.attribute.code",
        Info::Exceptions(_) => "listing.attribute.exceptions",
        Info::SourceFile(_) => "listing.attribute.source",
        Info::LineNumberTable(_) => "listing.attribute.lines",
        Info::LocalVariableTable(_) => "listing.attribute.locals",
        Info::LocalVariableTypeTable(_) | Info::Signature(_) => "listing.attribute.signature",
        Info::InnerClasses(_) => "listing.attribute.inner",
        Info::Synthetic => "listing.attribute.synthetic",
        Info::Deprecated => "listing.attribute.deprecated",
        Info::EnclosingMethod(_) => "listing.attribute.enclosing",
        Info::RuntimeVisibleAnnotations(_) | Info::RuntimeVisibleParameterAnnotations(_) => {
            "listing.attribute.visible"
        }
        Info::RuntimeInvisibleAnnotations(_) | Info::RuntimeInvisibleParameterAnnotations(_) => {
            "listing.attribute.invisible"
        }
        Info::AnnotationDefault(_) => "listing.attribute.default",
        Info::StackMapTable(_) => "listing.attribute.frames",
        Info::BootstrapMethods(_) => "listing.attribute.bootstraps",
        Info::MethodParameters(_) => "listing.attribute.parameters",
        Info::NestHost(_) | Info::NestMembers(_) => "listing.attribute.nest",
        Info::Record(_) => "listing.attribute.record",
        Info::PermittedSubclasses(_) => "listing.attribute.permitted",
        Info::Unknown(_) => "listing.raw.unread",
    })
}
