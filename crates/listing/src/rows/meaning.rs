//! What an instruction does, in one line that names its variable, member or target.

use std::ops::Range;

use heaplab_classfile::attribute::BootstrapMethod;
use heaplab_classfile::index::Index;
use heaplab_classfile::instruction::{Instruction, Operands};
use heaplab_classfile::opcode::Opcode;
use heaplab_classfile::pool::Constant;
use heaplab_heap::message::Message;

use super::Lister;
use super::code::Body;
use crate::signature::primitive;

#[rustfmt::skip]
const OPERATORS: [(&str, &str); 17] = [
    ("add", "+"), ("sub", "-"), ("mul", "*"), ("div", "/"), ("rem", "%"), ("shl", "<<"),
    ("shr", ">>"), ("ushr", ">>>"), ("and", "&"), ("or", "|"), ("xor", "^"),
    ("eq", "=="), ("ne", "!="), ("lt", "<"), ("ge", ">="), ("gt", ">"), ("le", "<="),
];

impl Lister<'_> {
    /// The meaning, and the name of the constant or the variable that the instruction uses.
    pub(super) fn explain(
        &self,
        instruction: &Instruction,
        pcs: Range<usize>,
        body: &Body,
    ) -> (Message, String) {
        if let Some(index) = instruction.constant() {
            return self.explain_constant(instruction, index);
        }
        // Most mnemonics are a type's letter, a verb, and perhaps an operand: `i` `load` `_1`.
        let mnemonic = instruction.opcode.mnemonic();
        let (stem, suffix) = mnemonic.split_once('_').unwrap_or((mnemonic, ""));
        let (letter, verb) = stem.split_at(1);
        let slot = match instruction.operands {
            Operands::Local { index, .. } | Operands::Increment { index, .. } => Some(index),
            _ if matches!(verb, "load" | "store") => suffix.parse().ok(),
            _ => None,
        };
        let meaning = match slot {
            Some(slot) => return self.explain_local(instruction, verb, slot, pcs, body),
            None => explain_plain(instruction, pcs.start, verb, suffix),
        };
        (meaning.with_phrase("type", type_of(letter)), String::new())
    }

    fn explain_local(
        &self,
        instruction: &Instruction,
        verb: &str,
        slot: u16,
        pcs: Range<usize>,
        body: &Body,
    ) -> (Message, String) {
        // A variable's scope starts after the store that first gives it a value.
        let born = body.local_at(slot, pcs.end).filter(|_| verb == "store");
        let name = born.or(body.local_at(slot, pcs.start)).map(|name| self.names.utf8(name));
        let local = match &name {
            Some(name) => Message::new("listing.op.named").with("name", name),
            None => Message::new("listing.op.unnamed"),
        };
        let meaning = match (verb, &instruction.operands) {
            (_, Operands::Increment { amount, .. }) => {
                Message::new("listing.op.increment").with("value", amount)
            }
            ("load", _) => Message::new("listing.op.load"),
            ("store", _) => Message::new("listing.op.store"),
            _ => Message::new("listing.op.ret"),
        };
        (meaning.with_phrase("local", local.with("slot", slot)), name.unwrap_or_default())
    }

    fn explain_constant(&self, instruction: &Instruction, index: Index) -> (Message, String) {
        let pool = &self.class.constant_pool;
        let mut name = self.names.gist(index);
        let is_constructor = pool.member(index).is_some_and(|member| member.name == "<init>");
        let key = match instruction.opcode {
            _ if pool.get(index).is_none() => "listing.fault.no_constant",
            Opcode::Getstatic => "listing.op.getstatic",
            Opcode::Putstatic => "listing.op.putstatic",
            Opcode::Getfield => "listing.op.getfield",
            Opcode::Putfield => "listing.op.putfield",
            Opcode::Invokevirtual => "listing.op.invokevirtual",
            Opcode::Invokespecial if is_constructor => "listing.op.construct",
            Opcode::Invokespecial => "listing.op.invokespecial",
            Opcode::Invokestatic => "listing.op.invokestatic",
            Opcode::Invokeinterface => "listing.op.invokeinterface",
            Opcode::Invokedynamic => {
                let known = self.bootstrap_of(index).and_then(|it| self.explain_call_site(it));
                let (key, subject) = known.unwrap_or(("listing.op.invokedynamic", name));
                name = subject;
                key
            }
            Opcode::New => "listing.op.new",
            Opcode::Anewarray => "listing.op.newarray",
            Opcode::Multianewarray => "listing.op.multianewarray",
            Opcode::Checkcast => "listing.op.checkcast",
            Opcode::Instanceof => "listing.op.instanceof",
            _ => "listing.op.ldc",
        };
        (Message::new(key).with("name", &name).with("value", index.0), name)
    }

    fn bootstrap_of(&self, site: Index) -> Option<&BootstrapMethod> {
        let &Constant::InvokeDynamic { bootstrap_method_attr_index: position, .. } =
            self.class.constant_pool.get(site)?
        else {
            return None;
        };
        self.bootstraps.get(usize::from(position))
    }

    /// The call sites that javac writes for a lambda and for `+` on strings.
    fn explain_call_site(&self, bootstrap: &BootstrapMethod) -> Option<(&'static str, String)> {
        let method = self.names.gist(bootstrap.bootstrap_method_ref);
        let (key, argument) = match method.split_once('.')?.0 {
            "LambdaMetafactory" => ("listing.op.lambda", 1),
            "StringConcatFactory" => ("listing.op.concat", 0),
            _ => return None,
        };
        Some((key, self.names.gist(*bootstrap.bootstrap_arguments.get(argument)?)))
    }
}

/// An instruction that names neither a constant nor a variable.
fn explain_plain(instruction: &Instruction, pc: usize, verb: &str, suffix: &str) -> Message {
    let mnemonic = instruction.opcode.mnemonic();
    let push = |value: &str| Message::new("listing.op.push").with("value", value);
    match instruction.operands {
        Operands::Immediate(value) => {
            return push(&value.to_string()).with_phrase("type", type_of("i"));
        }
        Operands::ArrayType(element) => {
            let name = format!("{element:?}").to_lowercase();
            return Message::new("listing.op.newarray").with("name", name);
        }
        Operands::Branch(offset) => {
            return explain_branch(mnemonic, offset).with("target", pc as i64 + i64::from(offset));
        }
        _ => {}
    }
    Message::new(match (mnemonic, verb) {
        ("aconst_null", _) => "listing.op.null",
        (_, "const") => return push(&suffix.replace('m', "-")),
        ("pop", _) => "listing.op.pop",
        ("pop2", _) => "listing.op.pop2",
        ("dup", _) => "listing.op.dup",
        ("dup2", _) => "listing.op.dup2",
        ("dup_x1" | "dup_x2", _) => {
            return Message::new("listing.op.dup_x").with("count", &suffix[1..]);
        }
        ("dup2_x1" | "dup2_x2", _) => {
            return Message::new("listing.op.dup2_x").with("count", &suffix[1..]);
        }
        ("swap", _) => "listing.op.swap",
        ("tableswitch", _) => "listing.op.tableswitch",
        ("lookupswitch", _) => "listing.op.lookupswitch",
        ("return", _) => "listing.op.return_void",
        ("arraylength", _) => "listing.op.arraylength",
        ("athrow", _) => "listing.op.athrow",
        ("monitorenter", _) => "listing.op.monitorenter",
        ("monitorexit", _) => "listing.op.monitorexit",
        (_, "aload") => "listing.op.array_load",
        (_, "astore") => "listing.op.array_store",
        (_, "return") => "listing.op.return",
        (_, "neg") => "listing.op.negate",
        (_, "cmp") => "listing.op.compare",
        (_, "cmpl") => return Message::new("listing.op.compare_nan").with("value", -1),
        (_, "cmpg") => return Message::new("listing.op.compare_nan").with("value", 1),
        _ => match (verb.strip_prefix('2'), operator(verb)) {
            (Some(to), _) => {
                return Message::new("listing.op.convert").with_phrase("to", type_of(to));
            }
            (_, Some(operator)) => {
                return Message::new("listing.op.binary").with("operator", operator);
            }
            _ => "listing.op.nop",
        },
    })
}

fn explain_branch(mnemonic: &str, offset: i32) -> Message {
    let (test, condition) = mnemonic.split_at(mnemonic.len() - 2);
    let key = match (mnemonic, test) {
        ("ifnull", _) => "listing.op.if_null",
        ("ifnonnull", _) => "listing.op.if_not_null",
        ("if_acmpeq", _) => "listing.op.if_same",
        ("if_acmpne", _) => "listing.op.if_different",
        ("jsr" | "jsr_w", _) => "listing.op.jsr",
        (_, "if") => "listing.op.if_zero",
        (_, "if_icmp") => "listing.op.if_ints",
        _ if offset > 0 => "listing.op.goto",
        _ => "listing.op.loop",
    };
    Message::new(key).with("operator", operator(condition).unwrap_or_default())
}

fn operator(word: &str) -> Option<&'static str> {
    OPERATORS.iter().find(|(name, _)| *name == word).map(|&(_, operator)| operator)
}

/// Mnemonics use the letters of descriptors, but for `l`, and `a` for a reference.
fn type_of(letter: &str) -> Message {
    let letter = letter.replace('l', "j").to_uppercase().chars().next();
    match letter.and_then(primitive) {
        Some(name) => Message::new("listing.op.primitive").with("name", name),
        None => Message::new("listing.op.reference"),
    }
}
