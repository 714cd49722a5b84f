//! A method's instructions, and the tables that speak of them.

use std::ops::Range;

use heaplab_classfile::Method;
use heaplab_classfile::attribute::Info;
use heaplab_classfile::code::{Code, ExceptionHandler, LineNumber, LocalVariable};
use heaplab_classfile::descriptor::MethodType;
use heaplab_classfile::flags::MethodFlags;
use heaplab_classfile::index::{Index, Utf8Index};
use heaplab_classfile::instruction::{Instruction, Operands};
use heaplab_classfile::opcode::Opcode;
use heaplab_heap::message::Message;
use heaplab_heap::sort::sort_by_key;

use super::attributes::Holder;
use super::{Level, Lister, Node};
use crate::{Kind, Row, fault};

/// A method's code, with its tables sorted for searching.
pub struct Body<'a> {
    bytes: Range<usize>,
    lines: Vec<&'a LineNumber>,
    locals: Vec<&'a LocalVariable>,
}

pub fn lines(code: &Code) -> impl Iterator<Item = &LineNumber> {
    code.attributes.iter().flat_map(|attribute| match &attribute.info {
        Info::LineNumberTable(lines) => lines.as_slice(),
        _ => &[],
    })
}

impl<'a> Body<'a> {
    fn of(code: &'a Code, bytes: Range<usize>) -> Body<'a> {
        let locals = code.attributes.iter().flat_map(|attribute| match &attribute.info {
            Info::LocalVariableTable(locals) => locals.as_slice(),
            _ => &[],
        });
        let mut body = Body { bytes, lines: lines(code).collect(), locals: locals.collect() };
        sort_by_key(&mut body.lines, |line| line.start_pc.into());
        sort_by_key(&mut body.locals, |it| u64::from(it.index) << 16 | u64::from(it.start_pc));
        body
    }

    fn line_at(&self, pc: usize) -> Option<u16> {
        let started = self.lines.partition_point(|line| usize::from(line.start_pc) <= pc);
        Some(self.lines[..started].last()?.line_number)
    }

    /// The name of the variable that is in a slot at this pc.
    pub fn local_at(&self, slot: u16, pc: usize) -> Option<Utf8Index> {
        let started =
            self.locals.partition_point(|it| (it.index, it.start_pc.into()) <= (slot, pc));
        let local = self.locals[..started].last().filter(|local| local.index == slot)?;
        (pc < usize::from(local.start_pc) + usize::from(local.length)).then_some(local.name_index)
    }

    /// Where in the file these pcs lie, as far as they are within the code.
    fn stretch(&self, start: i64, end: i64) -> Range<usize> {
        let offset = |pc: i64| self.bytes.start + pc.clamp(0, self.bytes.len() as i64) as usize;
        offset(start)..offset(end)
    }

    pub fn target(&self, pc: impl Into<i64>) -> Vec<Range<usize>> {
        let pc = pc.into();
        vec![self.stretch(pc, pc + 1)]
    }
}

impl Lister<'_> {
    pub(super) fn code(&mut self, code: &Code, method: &Method, attribute: Node) {
        let node = attribute.contents();
        let instructions = node.field("code").field("instructions");
        let body = Body::of(code, instructions.bytes());
        self.push(Level(Kind::Code, 2).row(
            attribute,
            "Code:",
            Message::new("listing.attribute.code"),
        ));
        self.limits(code, method, node);
        self.each(code.code.instructions().flatten(), instructions, |lister, (pc, it), node| {
            lister.instruction(&it, pc, &body, node);
        });
        let error = code.code.instructions().find_map(Result::err);
        self.faults.extend(error.map(|error| fault::of(error, body.bytes.start)));
        self.handlers(&code.exception_table, &body, node.field("exception_table"));
        self.attributes(&code.attributes, node, Level(Kind::Detail, 3), Holder::Code(&body));
    }

    fn limits(&mut self, code: &Code, method: &Method, node: Node) {
        let descriptor = MethodType::parse(self.names.utf8(method.descriptor_index).as_str());
        let receiver = usize::from(!method.access_flags.contains(MethodFlags::STATIC));
        let arguments = receiver + descriptor.map_or(0, |it| it.parameters.len());
        let (stack, locals) = (code.max_stack, code.max_locals);
        let meaning = Message::new("listing.limits").with("stack", stack).with("locals", locals);
        let text = format!("stack={stack}, locals={locals}, args_size={arguments}");
        let bytes = node.bytes().start..node.field("max_locals").bytes().end;
        self.push(Row { bytes, ..Level(Kind::Detail, 3).row(node, text, meaning) });
    }

    fn instruction(&mut self, instruction: &Instruction, pc: usize, body: &Body, node: Node) {
        let to = |offset: i32| pc as i64 + i64::from(offset);
        let (meaning, gist) = self.explain(instruction, pc..pc + node.bytes().len(), body);
        let mut row = Row {
            label: pc.to_string(),
            comment: instruction.constant().map(|it| self.comment(it)).unwrap_or_default(),
            gist,
            line: body.line_at(pc),
            ..Level(Kind::Instruction, 3).row(node, instruction.opcode.mnemonic(), meaning)
        };
        let mut cases = Vec::new();
        row.operands = match instruction.operands {
            Operands::None => String::new(),
            Operands::Immediate(value) => value.to_string(),
            Operands::Constant(site) if instruction.opcode == Opcode::Invokedynamic => {
                format!("#{},  0", site.0)
            }
            Operands::Constant(index) => format!("#{}", index.0),
            Operands::Interface { method: index, count }
            | Operands::MultiArray { class: index, dimensions: count } => {
                format!("#{},  {count}", index.0)
            }
            Operands::Local { index, .. } => index.to_string(),
            Operands::Increment { index, amount, .. } => format!("{index}, {amount}"),
            Operands::ArrayType(element) => format!(" {element:?}").to_lowercase(),
            Operands::Branch(offset) => {
                row.targets = body.target(to(offset));
                to(offset).to_string()
            }
            Operands::TableSwitch { default, low, ref offsets } => {
                cases.extend((i64::from(low)..).map(Some).zip(offsets.iter().copied()));
                cases.push((None, default));
                format!("{low} to {}", i64::from(low) + offsets.len() as i64 - 1)
            }
            Operands::LookupSwitch { default, ref pairs } => {
                cases.extend(pairs.iter().map(|&(key, offset)| (Some(key.into()), offset)));
                cases.push((None, default));
                pairs.len().to_string()
            }
        };
        if let Operands::Local { wide: true, .. } | Operands::Increment { wide: true, .. } =
            instruction.operands
        {
            row.name += "_w";
        }
        row.targets.extend(cases.iter().flat_map(|&(_, offset)| body.target(to(offset))));
        self.push(row);
        for (key, offset) in cases {
            let label = key.map_or("default".into(), |key: i64| key.to_string());
            let meaning = Message::new(key.map_or("listing.op.default", |_| "listing.op.case"));
            let meaning = meaning.with("value", &label).with("target", to(offset));
            self.push(Row {
                label,
                operands: to(offset).to_string(),
                line: body.line_at(pc),
                targets: body.target(to(offset)),
                ..Level(Kind::Case, 3).row(node, "", meaning)
            });
        }
    }

    /// A member of the class itself is named without its class.
    fn comment(&self, index: Index) -> String {
        let comment = self.names.tagged(index);
        match self.class.constant_pool.member(index) {
            Some(member) if Some(member.class) == self.class.name() => comment.replacen(
                &format!(" {}.", self.names.resolved(self.class.this_class)),
                " ",
                1,
            ),
            _ => comment,
        }
    }

    fn handlers(&mut self, handlers: &[ExceptionHandler], body: &Body, table: Node) {
        if handlers.is_empty() {
            return;
        }
        let (level, purpose) = (Level(Kind::Handler, 3), || Message::new("listing.handlers"));
        self.push(level.row(table, "Exception table:", purpose()));
        self.push(level.deeper().row(table, " from    to  target type", purpose()));
        self.each(handlers, table, |lister, handler, node| {
            let &ExceptionHandler { start_pc, end_pc, handler_pc, catch_type } = handler;
            let (names, mut targets) = (lister.names, body.target(handler_pc));
            targets.push(body.stretch(start_pc.into(), end_pc.into()));
            let meaning = match catch_type {
                Some(class) => Message::new("listing.handler").with("name", names.gist(class)),
                None => Message::new("listing.handler.any"),
            };
            let meaning =
                meaning.with("start", start_pc).with("end", end_pc).with("target", handler_pc);
            let caught =
                catch_type.map_or("any".into(), |it| format!("Class {}", names.resolved(it)));
            let text = format!(" {start_pc:5} {end_pc:5} {handler_pc:5}   {caught}");
            lister.push(Row { targets, ..level.deeper().row(node, text, meaning) });
        });
    }

    /// The entries of an attribute of the code.
    pub(super) fn code_table(&mut self, info: &Info, body: &Body, attribute: Node, level: Level) {
        let table = attribute.contents();
        let locals: Vec<_> = match info {
            Info::StackMapTable(frames) => return self.frames(frames, body, table, level),
            Info::LineNumberTable(lines) => {
                return self.each(
                    lines,
                    table,
                    |lister, &LineNumber { start_pc, line_number }, node| {
                        let meaning = Message::new("listing.line").with("line", line_number);
                        let text = format!("line {line_number}: {start_pc}");
                        let row = level.row(node, text, meaning.with("start", start_pc));
                        lister.push(Row {
                            line: Some(line_number),
                            targets: body.target(start_pc),
                            ..row
                        });
                    },
                );
            }
            Info::LocalVariableTable(locals) => (locals.iter())
                .map(|it| (it.start_pc, it.length, it.index, it.name_index, it.descriptor_index))
                .collect(),
            Info::LocalVariableTypeTable(locals) => (locals.iter())
                .map(|it| (it.start_pc, it.length, it.index, it.name_index, it.signature_index))
                .collect(),
            _ => return,
        };
        let columns = "Start  Length  Slot  Name   Signature";
        self.push(level.row(attribute, columns, super::attributes::purpose(info)));
        self.each(locals, table, |lister, (start, length, slot, name, of_type), node| {
            let (name, of_type) = (lister.names.utf8(name), lister.names.utf8(of_type));
            let end = i64::from(start) + i64::from(length);
            let meaning = (Message::new("listing.local").with("name", &name).with("slot", slot))
                .with("start", start)
                .with("end", end);
            let text = format!("{start:5} {length:7} {slot:5} {name:>5}   {of_type}");
            let targets = vec![body.stretch(start.into(), end)];
            lister.push(Row { targets, ..level.row(node, text, meaning) });
        });
    }
}
