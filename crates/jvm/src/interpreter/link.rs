//! The first run of an instruction that names a constant: it is resolved, its class is initialized
//! if the instruction calls for that, and the operation is rewritten so as never to ask again.

use heaplab_classfile::flags::{ClassFlags, FieldFlags, MethodFlags};
use heaplab_classfile::index::Index;
use heaplab_classfile::instruction::{Instruction, Operands};
use heaplab_classfile::opcode::Opcode;
use heaplab_classfile::pool::Constant;

use crate::Jvm;
use crate::classes::{Cell, ClassId, State};
use crate::code::{Kind, Op, Site, Slot};
use crate::memory::slot;
use crate::trap::{Result, Trap};

const CHANGE: &str = "java/lang/IncompatibleClassChangeError";

impl Jvm {
    /// `draft` has the operation's slots.
    #[cold]
    pub(super) fn link_op(&mut self, pc: u32, draft: Op, slots: &[u64]) -> Result<Op> {
        let method = self.threads.top().method;
        let (user, bytecode) =
            (self.classes[method].class, self.classes.method_info(method).and_then(|it| it.code()));
        let decoded = bytecode.and_then(|it| {
            Instruction::decode(&it.code.0, self.code.origins[pc as usize].pc.into()).ok()
        });
        let (instruction, _) = decoded.ok_or_else(|| Trap::bare("java/lang/VerifyError"))?;
        let (opcode, index) = (instruction.opcode, instruction.constant().unwrap_or(Index(0)));
        let mut initialized = None;
        let op = match (draft, &instruction.operands) {
            // Null passes a test without its class being loaded.
            (Op::CheckCast { object, .. } | Op::InstanceOf { object, .. }, _)
                if slots[usize::from(object)] as u32 == 0 =>
            {
                return Ok(draft);
            }
            (Op::CheckCast { object, .. }, _) => {
                Op::CheckCast { object, class: self.resolve_class_at(user, index)? }
            }
            (Op::InstanceOf { to, object, .. }, _) => {
                Op::InstanceOf { to, object, class: self.resolve_class_at(user, index)? }
            }
            (Op::New { to, .. }, _) => {
                let class = self.resolve_class_at(user, index)?;
                if self.classes[class]
                    .flags
                    .intersects(ClassFlags::ABSTRACT | ClassFlags::INTERFACE)
                {
                    return Err(Trap::raise(
                        "java/lang/InstantiationError",
                        self.class_name(class),
                    ));
                }
                initialized = Some(class);
                Op::New { to, class }
            }
            (Op::NewArray { to, length, .. }, operands) => {
                let component = match *operands {
                    Operands::ArrayType(code) => self.classes.known.primitives[code as usize - 4],
                    _ => self.resolve_class_at(user, index)?,
                };
                Op::NewArray { to, length, class: self.array_class(component)? }
            }
            (Op::Construct { at }, &Operands::MultiArray { dimensions, .. }) => {
                Op::NewMultiArray { at, dimensions, class: self.resolve_class_at(user, index)? }
            }
            (Op::Construct { at }, _) => {
                self.link_call(user, opcode, index, at, &mut initialized)?
            }
            (Op::WideConstant { to, .. }, _) if opcode != Opcode::Getstatic => {
                let bits = self.load_constant(user, index)?;
                Op::WideConstant { to, bits: [bits as u32, (bits >> 32) as u32] }
            }
            _ => self.link_field(user, opcode, index, draft, &mut initialized)?,
        };
        initialized.map_or(Ok(()), |class| self.initialize(class))?;
        // While a class is being initialized, other threads that come here must still be stopped.
        if initialized
            .is_none_or(|class| class == user || self.classes[class].state == State::Initialized)
        {
            self.code.ops[pc as usize] = op;
        }
        Ok(op)
    }

    /// Any constant that `ldc` can load.
    pub(crate) fn load_constant(&mut self, user: ClassId, index: Index) -> Result<u64> {
        match self.classes[user].file.as_ref().and_then(|file| file.constant_pool.get(index)) {
            Some(Constant::Class { .. }) => {
                let class = self.resolve_class_at(user, index)?;
                self.mirror(class).map(slot)
            }
            Some(
                Constant::MethodType { .. }
                | Constant::MethodHandle { .. }
                | Constant::Dynamic { .. },
            ) => self.dynamic_constant(user, index),
            _ => self.constant_value(user, index),
        }
    }

    fn link_field(
        &mut self,
        user: ClassId,
        opcode: Opcode,
        index: Index,
        draft: Op,
        initialized: &mut Option<ClassId>,
    ) -> Result<Op> {
        let reference = self.reference_at(user, index)?;
        let field = self.resolve_field(user, &reference)?;
        let (name, wants_static) = (
            format!("{}.{}", self.class_name(field.class), field.name),
            matches!(opcode, Opcode::Getstatic | Opcode::Putstatic),
        );
        if field.is_static() != wants_static {
            return Err(Trap::raise(
                CHANGE,
                format!("Expected {}static field {name}", if wants_static { "" } else { "non-" }),
            ));
        } else if matches!(opcode, Opcode::Putfield | Opcode::Putstatic)
            && field.flags.contains(FieldFlags::FINAL)
            && field.class != user
            && !self.classes[user].is_hidden
        {
            return Err(Trap::raise(
                "java/lang/IllegalAccessError",
                format!("Update to final field {name} attempted from a different class"),
            ));
        }
        *initialized = wants_static.then_some(field.class);
        let (kind, cell) = match field.cell {
            Cell::Reference(cell) => (Kind::Reference, cell),
            Cell::Word(cell) => (Kind::Word, cell),
            Cell::Pair(cell) => (Kind::Pair, cell),
        };
        Ok(match (draft, kind) {
            (Op::WideConstant { to, .. }, _) => {
                Op::GetStatic { to, kind, mirror: self.mirror(field.class)?, cell }
            }
            (Op::Move { from, .. }, _) => {
                Op::PutStatic { from, kind, mirror: self.mirror(field.class)?, cell }
            }
            (Op::GetWord { to, object, .. }, Kind::Reference) => {
                Op::GetReference { to, object, field: cell }
            }
            (Op::GetWord { to, object, .. }, Kind::Word) => Op::GetWord { to, object, word: cell },
            (Op::GetWord { to, object, .. }, Kind::Pair) => Op::GetPair { to, object, word: cell },
            (Op::PutWord { object, from, .. }, Kind::Reference) => {
                Op::PutReference { object, from, field: cell }
            }
            (Op::PutWord { object, from, .. }, Kind::Word) => {
                Op::PutWord { object, from, word: cell }
            }
            (Op::PutWord { object, from, .. }, Kind::Pair) => {
                Op::PutPair { object, from, word: cell }
            }
            _ => unreachable!("only a field's instruction is left"),
        })
    }

    fn link_call(
        &mut self,
        user: ClassId,
        opcode: Opcode,
        index: Index,
        at: Slot,
        initialized: &mut Option<ClassId>,
    ) -> Result<Op> {
        if opcode == Opcode::Invokedynamic {
            return Ok(Op::CallStatic { at, method: self.link_call_site(user, index)? });
        }
        let reference = self.reference_at(user, index)?;
        if opcode == Opcode::Invokevirtual
            && let Some(method) = self.link_polymorphic(user, &reference)?
        {
            return Ok(Op::CallDirect { at, method });
        }
        let mut method = self.resolve_method(user, &reference)?;
        let (owner, flags) = (self.classes[method].class, self.classes[method].flags);
        if flags.contains(MethodFlags::STATIC) != (opcode == Opcode::Invokestatic) {
            let wanted = if opcode == Opcode::Invokestatic {
                "Expected static"
            } else {
                "Expecting non-static"
            };
            return Err(Trap::raise(
                CHANGE,
                format!("{wanted} method {}", self.describe_method(method)),
            ));
        }
        let is_fixed = flags.intersects(MethodFlags::FINAL | MethodFlags::PRIVATE)
            || self.classes[owner].flags.contains(ClassFlags::FINAL);
        Ok(match opcode {
            Opcode::Invokestatic => {
                *initialized = Some(owner);
                Op::CallStatic { at, method }
            }
            Opcode::Invokespecial if &*reference.name == "<init>" => match owner == reference.class
            {
                true if owner == self.classes.known.object => Op::Construct { at },
                true => Op::CallDirect { at, method },
                false => {
                    return Err(Trap::raise(
                        "java/lang/NoSuchMethodError",
                        self.describe_member(reference.class, "<init>", &reference.descriptor),
                    ));
                }
            },
            Opcode::Invokespecial => {
                // `super.f()` means the nearest `f` above the caller, whichever class it names.
                let is_above = reference.class != user
                    && !self.classes[reference.class].is_interface()
                    && !self.classes[user].is_hidden;
                if let Some(parent) = self.classes[user].superclass.filter(|_| is_above) {
                    method = self
                        .classes
                        .find_method(parent, &reference.name, &reference.descriptor)
                        .filter(|&it| !self.classes[it].is_static())
                        .unwrap_or(method);
                }
                Op::CallDirect { at, method }
            }
            Opcode::Invokevirtual if is_fixed => Op::CallDirect { at, method },
            _ => {
                self.code.sites.push(Site { resolved: method, class: None, selected: method });
                Op::CallVirtual { at, site: self.code.sites.len() as u32 - 1 }
            }
        })
    }
}
