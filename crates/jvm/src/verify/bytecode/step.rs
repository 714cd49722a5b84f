//! What each instruction does to the frame (JVMS 4.10.1.9). Jumps are the drivers' business.

use heaplab_classfile::descriptor::BaseType;
use heaplab_classfile::index::Index;
use heaplab_classfile::instruction::{ArrayType, Instruction, Operands};
use heaplab_classfile::opcode::Opcode::{self, *};

use super::body::Body;
use super::fault::{Fault, Style, Verdict, require};
use super::frame::expecting;
use super::operands::local_access;
use super::types::Type::{self, Double, Float, Int, Long};
use super::types::{Class, Element, primitive};

const OBJECT: Type = Type::Object(Class::OBJECT);

pub fn falls_through(opcode: Opcode) -> bool {
    let jumps = matches!(opcode, Goto | GotoW | Jsr | JsrW | Ret | Tableswitch | Lookupswitch);
    !jumps && !matches!(opcode, Ireturn | Lreturn | Freturn | Dreturn | Areturn | Return | Athrow)
}

/// What an instruction pops, deepest first, and pushes, if that is the same wherever it stands.
fn fixed_effect(opcode: Opcode) -> Option<(&'static [Type], Option<Type>)> {
    Some(match opcode {
        Nop | Goto | GotoW => (&[], None),
        AconstNull => (&[], Some(Type::Null)),
        IconstM1 | Iconst0 | Iconst1 | Iconst2 | Iconst3 | Iconst4 | Iconst5 | Bipush | Sipush => {
            (&[], Some(Int))
        }
        Lconst0 | Lconst1 => (&[], Some(Long)),
        Fconst0 | Fconst1 | Fconst2 => (&[], Some(Float)),
        Dconst0 | Dconst1 => (&[], Some(Double)),
        Iadd | Isub | Imul | Idiv | Irem | Ishl | Ishr | Iushr | Iand | Ior | Ixor => {
            (&[Int, Int], Some(Int))
        }
        Ladd | Lsub | Lmul | Ldiv | Lrem | Land | Lor | Lxor => (&[Long, Long], Some(Long)),
        Lshl | Lshr | Lushr => (&[Long, Int], Some(Long)),
        Fadd | Fsub | Fmul | Fdiv | Frem => (&[Float, Float], Some(Float)),
        Dadd | Dsub | Dmul | Ddiv | Drem => (&[Double, Double], Some(Double)),
        Ineg | I2b | I2c | I2s => (&[Int], Some(Int)),
        I2l => (&[Int], Some(Long)),
        I2f => (&[Int], Some(Float)),
        I2d => (&[Int], Some(Double)),
        L2i => (&[Long], Some(Int)),
        Lneg => (&[Long], Some(Long)),
        L2f => (&[Long], Some(Float)),
        L2d => (&[Long], Some(Double)),
        F2i => (&[Float], Some(Int)),
        F2l => (&[Float], Some(Long)),
        Fneg => (&[Float], Some(Float)),
        F2d => (&[Float], Some(Double)),
        D2i => (&[Double], Some(Int)),
        D2l => (&[Double], Some(Long)),
        D2f => (&[Double], Some(Float)),
        Dneg => (&[Double], Some(Double)),
        Lcmp => (&[Long, Long], Some(Int)),
        Fcmpl | Fcmpg => (&[Float, Float], Some(Int)),
        Dcmpl | Dcmpg => (&[Double, Double], Some(Int)),
        Ifeq | Ifne | Iflt | Ifge | Ifgt | Ifle | Tableswitch | Lookupswitch => (&[Int], None),
        IfIcmpeq | IfIcmpne | IfIcmplt | IfIcmpge | IfIcmpgt | IfIcmple => (&[Int, Int], None),
        Instanceof => (&[OBJECT], Some(Int)),
        _ => return None,
    })
}

impl Body<'_, '_> {
    /// The instruction's operands must have been checked.
    pub fn step(&mut self, instruction: &Instruction) -> Verdict {
        let opcode = instruction.opcode;
        if let Some((operands, result)) = fixed_effect(opcode) {
            operands.iter().rev().try_for_each(|&it| self.pop(it))?;
            return result.map_or(Ok(()), |it| self.push(it));
        }
        if let Some((opcode, index)) = local_access(instruction) {
            return self.access_local(opcode, index);
        }
        let constant = instruction.constant().unwrap_or(Index(0));
        match opcode {
            Ldc | LdcW | Ldc2W => {
                let it = self.constant_type(constant);
                self.push(it)
            }
            Iaload | Laload | Faload | Daload | Aaload | Baload | Caload | Saload => {
                let component = self.pop_component(opcode)?;
                self.push(component)
            }
            Iastore | Lastore | Fastore | Dastore | Aastore | Bastore | Castore | Sastore => {
                // Whether an array may hold an object is checked as the program runs.
                self.pop(array_base(opcode).map_or(OBJECT, primitive))?;
                self.pop_component(opcode).map(drop)
            }
            Pop => self.shuffle(&[1], &[]),
            Pop2 => self.shuffle(&[2], &[]),
            Dup => self.shuffle(&[1], &[0, 0]),
            DupX1 => self.shuffle(&[1, 1], &[0, 1, 0]),
            DupX2 => self.shuffle(&[1, 2], &[0, 1, 0]),
            Dup2 => self.shuffle(&[2], &[0, 0]),
            Dup2X1 => self.shuffle(&[2, 1], &[0, 1, 0]),
            Dup2X2 => self.shuffle(&[2, 2], &[0, 1, 0]),
            Swap => self.shuffle(&[1, 1], &[0, 1]),
            IfAcmpeq | IfAcmpne => self.pop_identity().and_then(|()| self.pop_identity()),
            Ifnull | Ifnonnull => self.pop_reference().map(drop),
            Monitorenter | Monitorexit => self.pop_identity(),
            Ireturn => self.leave(Some(Int)),
            Lreturn => self.leave(Some(Long)),
            Freturn => self.leave(Some(Float)),
            Dreturn => self.leave(Some(Double)),
            Areturn => self.leave(Some(OBJECT)),
            Return => self.leave(None),
            Getstatic | Putstatic | Getfield | Putfield => self.access_field(opcode, constant),
            Invokevirtual | Invokespecial | Invokestatic | Invokeinterface | Invokedynamic => {
                self.invoke(opcode, constant)
            }
            New => self.push(Type::Uninitialized(self.pc as u16)),
            Newarray | Anewarray | Multianewarray => self.make_array(&instruction.operands),
            Arraylength => self.pop_array(opcode, |_| true).and_then(|_| self.push(Int)),
            Athrow => {
                if self.frame.stack.last().is_some_and(|it| !it.is_reference()) {
                    let found = self.pop_slot()?;
                    return Err(self.bad_operand(
                        found,
                        "'java/lang/Throwable'",
                        expecting("object"),
                    ));
                }
                let throwable = Type::Object(self.types.named("java/lang/Throwable"));
                self.pop_as(throwable, "Can only throw Throwable objects").map(drop)
            }
            Checkcast => {
                self.pop(OBJECT)?;
                let class = self.types.class_at(constant);
                self.push(Type::Object(class))
            }
            _ => Err(self.bad_instruction(opcode)),
        }
    }

    /// Type checking has no rule for subroutines.
    fn bad_instruction(&self, opcode: Opcode) -> Fault {
        Fault::plain(format!("Bad instruction: {:x}", opcode as u8))
    }

    fn access_local(&mut self, opcode: Opcode, index: u16) -> Verdict {
        let kind = match opcode {
            Iload | Istore | Iinc => Some(Int),
            Lload | Lstore => Some(Long),
            Fload | Fstore => Some(Float),
            Dload | Dstore => Some(Double),
            Aload | Astore => None,
            _ => return Err(self.bad_instruction(opcode)),
        };
        let stored = match (opcode, kind, self.frame.stack.last()) {
            (Iinc, ..) => return self.load(index, kind).map(drop),
            (Iload | Lload | Fload | Dload | Aload, ..) => {
                return self.push(self.load(index, kind)?);
            }
            (_, Some(kind), _) => self.pop(kind).map(|()| kind)?,
            (_, None, Some(Type::ReturnAddress(_))) => self.pop_slot()?,
            (_, None, _) => self.pop_reference()?,
        };
        self.store(index, stored)
    }

    /// Pops a reference of which only the identity matters.
    fn pop_identity(&mut self) -> Verdict {
        match self.style {
            Style::Checking => self.pop_reference().map(drop),
            Style::Inference => self.pop(OBJECT),
        }
    }

    /// Pops groups of slots of these sizes, and pushes the groups at the positions in `order`.
    fn shuffle(&mut self, sizes: &[usize], order: &[usize]) -> Verdict {
        let mut groups = [[Type::Top; 2]; 2];
        for (group, &size) in groups.iter_mut().zip(sizes) {
            for slot in group[..size].iter_mut().rev() {
                *slot = self.pop_slot()?;
            }
            if group[0].is_second_half() {
                let split = "Attempt to split long or double on the stack";
                return Err(self.bad_operand(group[0], "category1 type", split));
            }
        }
        self.frame.stack.extend(order.iter().flat_map(|&at| &groups[at][..sizes[at]]));
        self.check_depth()
    }

    /// Pops an index and an array, and gives the type of what is there.
    fn pop_component(&mut self, opcode: Opcode) -> Verdict<Type> {
        self.pop(Int)?;
        let Some(base) = array_base(opcode) else {
            let holds_references =
                |it: Class| it.dimensions > 1 || matches!(it.element, Element::Named(_));
            let array = self.pop_array(opcode, holds_references)?;
            return Ok(array.map_or(Type::Null, |it| Type::Object(it.component(1))));
        };
        let twin = if base == BaseType::Byte { BaseType::Boolean } else { base };
        self.pop_array(opcode, |it| [base, twin].map(Class::array_of).contains(&it))?;
        Ok(primitive(base))
    }

    /// Gives `None` for null.
    fn pop_array(
        &mut self,
        opcode: Opcode,
        suits: impl Fn(Class) -> bool,
    ) -> Verdict<Option<Class>> {
        let found = match self.pop_slot()? {
            Type::Null => return Ok(None),
            Type::Object(array) if array.dimensions > 0 && suits(array) => return Ok(Some(array)),
            found => found,
        };
        let wanted = match (opcode, array_base(opcode)) {
            _ if found.is_uninitialized() => "object/array".into(),
            (Arraylength, _) => "array".into(),
            (_, Some(base)) => format!("array of {base:?}s").to_lowercase(),
            (_, None) => "array of objects or arrays".into(),
        };
        if !found.is_reference() {
            return Err(self.bad_operand(found, "reference type", expecting(&wanted)));
        }

        let (found, slot) = (self.types.show(found), self.frame.stack.len());
        let reason = format!("Invalid type: {found} (current frame, stack[{slot}])");
        Err(Fault::new("Bad type on operand stack", expecting(&wanted))
            .during(opcode)
            .because(reason))
    }

    fn make_array(&mut self, operands: &Operands) -> Verdict {
        let (lengths, array) = match *operands {
            Operands::MultiArray { class, dimensions } => (dimensions, self.types.class_at(class)),
            Operands::Constant(component) => {
                let component = self.types.class_at(component);
                (1, Class { dimensions: component.dimensions + 1, ..component })
            }
            Operands::ArrayType(it) => (1, Class::array_of(base_of(it))),
            _ => return Err(self.bad_instruction(Newarray)),
        };
        (0..lengths).try_for_each(|_| self.pop(Int))?;
        self.push(Type::Object(array))
    }

    /// Returns a value of this kind.
    fn leave(&mut self, kind: Option<Type>) -> Verdict {
        const WRONG: &str = "Wrong return type in function";
        let declared = self.types.signature(self.method.descriptor_index).result;
        let Some(kind) = kind else {
            require(declared.is_none(), "Method expects a return value", WRONG)?;
            return require(
                !self.frame.is_this_uninitialized,
                "Constructor must call super() or this() before return",
                "Constructor must call super() or this()",
            );
        };
        let found = match (kind, self.style) {
            (OBJECT, Style::Checking) => self.pop_reference()?,
            _ => self.pop_as(kind, WRONG)?,
        };
        let Some(declared) = declared else {
            return Err(Fault::new("Method does not expect a return value", WRONG));
        };
        if self.types.is_assignable(found, declared)? {
            return Ok(());
        }
        let wanted = format!("{} (from method signature)", self.types.show(declared));
        Err(Fault::new("Bad return type", WRONG).because(self.misfit(found, &wanted)))
    }
}

/// What the array of a load or store holds, unless that is references.
fn array_base(opcode: Opcode) -> Option<BaseType> {
    Some(match opcode {
        Iaload | Iastore => BaseType::Int,
        Laload | Lastore => BaseType::Long,
        Faload | Fastore => BaseType::Float,
        Daload | Dastore => BaseType::Double,
        Baload | Bastore => BaseType::Byte,
        Caload | Castore => BaseType::Char,
        Saload | Sastore => BaseType::Short,
        _ => return None,
    })
}

fn base_of(array: ArrayType) -> BaseType {
    match array {
        ArrayType::Boolean => BaseType::Boolean,
        ArrayType::Char => BaseType::Char,
        ArrayType::Float => BaseType::Float,
        ArrayType::Double => BaseType::Double,
        ArrayType::Byte => BaseType::Byte,
        ArrayType::Short => BaseType::Short,
        ArrayType::Int => BaseType::Int,
        ArrayType::Long => BaseType::Long,
    }
}
