//! The static constraints on an instruction (JVMS 4.9.1), which hold whatever the frame.

use heaplab_classfile::index::Index;
use heaplab_classfile::instruction::{Instruction, Operands};
use heaplab_classfile::opcode::Opcode::{self, *};
use heaplab_classfile::pool::{Constant, Tag};

use super::body::Body;
use super::fault::{Fault, Style, Verdict, require};
use super::types::Type;

/// The instruction with its local spelled out, so that `iload_2` is `iload 2`.
pub fn local_access(instruction: &Instruction) -> Option<(Opcode, u16)> {
    let byte = instruction.opcode as u8;
    let (first, general) = match instruction.operands {
        Operands::Local { index, .. } | Operands::Increment { index, .. } => {
            return Some((instruction.opcode, index));
        }
        _ if (Iload0 as u8..=Aload3 as u8).contains(&byte) => (Iload0, Iload),
        _ if (Istore0 as u8..=Astore3 as u8).contains(&byte) => (Istore0, Istore),
        _ => return None,
    };
    let offset = byte - first as u8;
    Some((Opcode::from_byte(general as u8 + offset / 4)?, u16::from(offset % 4)))
}

impl Body<'_, '_> {
    pub fn check_operands(&mut self, instruction: &Instruction) -> Verdict {
        if let Some(index) = instruction.constant() {
            self.check_constant(instruction.opcode, index)?;
        }
        let array = "Illegal dimension in multianewarray instruction";
        match (instruction.opcode, &instruction.operands) {
            (Tableswitch, _) => self.check_padding(),
            (_, Operands::LookupSwitch { pairs, .. }) => {
                self.check_padding()?;
                let is_sorted = pairs.is_sorted_by(|a, b| a.0 < b.0);
                require(is_sorted, "Bad lookupswitch instruction", "Unsorted lookup switch")
            }
            (New, &Operands::Constant(class)) => require(
                self.types.class_at(class).dimensions == 0,
                "Illegal new instruction",
                "Illegal creation of multi-dimensional array",
            ),
            (Anewarray, &Operands::Constant(class)) => require(
                self.types.class_at(class).dimensions < u8::MAX,
                "Illegal anewarray instruction, array has more than 255 dimensions",
                "Array with too many dimensions",
            ),
            (_, &Operands::MultiArray { class, dimensions }) => {
                let most = self.types.class_at(class).dimensions;
                let plain = "Illegal constant pool index in multianewarray instruction";
                let words = match most {
                    0 => plain.replace("index", &format!("index {}", class.0)),
                    _ => format!("{array}: {dimensions}"),
                };
                require((1..=most).contains(&dimensions), &words, "Illegal dimension argument")
            }
            (Invokevirtual | Invokespecial | Invokestatic | Invokeinterface | Invokedynamic, _) => {
                self.check_call(instruction)
            }
            _ => Ok(()),
        }
    }

    fn check_padding(&self) -> Verdict {
        let padding = &self.code.code.0[self.pc + 1..(self.pc + 1).next_multiple_of(4)];
        require(
            self.types.class.version.major_version >= 51 || padding.iter().all(|&it| it == 0),
            "Nonzero padding byte in lookupswitch or tableswitch",
            "Non zero padding bytes in switch",
        )
    }

    fn check_constant(&mut self, opcode: Opcode, index: Index) -> Verdict {
        let class = self.types.class;
        let (pool, major) = (&class.constant_pool, class.version.major_version);
        let name = class.name().unwrap_or_default();
        if !(1..pool.count()).contains(&index.0) {
            let words = format!(
                "Illegal constant pool index {} in class {}",
                index.0,
                name.replace('/', ".")
            );
            let fault = Fault::new(words, "Illegal constant pool index");
            return Err(fault.because(format!("Constant pool index {} is invalid", index.0)));
        }
        let suits = match (opcode, pool.get(index).map(Constant::tag)) {
            (Ldc | LdcW | Ldc2W, Some(Tag::Dynamic)) => {
                let is_wide = self.constant_type(index).second_half().is_some();
                return require(is_wide == (opcode == Ldc2W), "Invalid type in ldc", "");
            }
            (Ldc | LdcW, Some(Tag::Class)) => major >= 49,
            (Ldc | LdcW, Some(tag)) => matches!(
                tag,
                Tag::Integer | Tag::Float | Tag::String | Tag::MethodHandle | Tag::MethodType
            ),
            (Ldc2W, Some(Tag::Long | Tag::Double))
            | (Getstatic | Putstatic | Getfield | Putfield, Some(Tag::Fieldref))
            | (Invokevirtual | Invokespecial | Invokestatic, Some(Tag::Methodref))
            | (Invokeinterface, Some(Tag::InterfaceMethodref))
            | (Invokedynamic, Some(Tag::InvokeDynamic))
            | (New | Anewarray | Multianewarray | Checkcast | Instanceof, Some(Tag::Class)) => true,
            (Invokespecial | Invokestatic, Some(Tag::InterfaceMethodref)) => major >= 52,
            _ => false,
        };
        if suits {
            return Ok(());
        }
        let words = format!(
            "Illegal type at constant pool entry {} in class {}",
            index.0,
            name.replace('/', ".")
        );
        let fault = Fault::new(words, "Illegal type in constant pool");
        Err(fault.because(format!("Constant pool index {} is invalid", index.0)))
    }

    fn check_call(&mut self, instruction: &Instruction) -> Verdict {
        let member = self.member(instruction.constant().unwrap_or(Index(0)));
        if let Operands::Interface { count, .. } = instruction.operands {
            self.types.spend(member.signature.parameters.len())?;
            let slots = member.signature.parameters.iter().flat_map(|it| it.slots()).count();
            require(
                usize::from(count) == slots + 1,
                "Inconsistent args count operand in invokeinterface",
                "Inconsistent args_size for opc_invokeinterface",
            )?;
        }
        let (is_special, internal) =
            (instruction.opcode == Invokespecial, "Illegal call to internal method");
        if member.name == "<init>" {
            return require(is_special, internal, "Must call initializers using invokespecial");
        }
        require(!member.name.starts_with('<'), internal, internal)?;
        if !is_special || member.class == self.types.this {
            return Ok(());
        }
        if self.style == Style::Inference {
            let is_inherited = self.types.is_superclass(member.class)?;
            return require(is_inherited, "", "Illegal use of nonvirtual function call");
        }
        let class = self.types.class;
        self.types.spend(class.interfaces.len())?;
        let mut parents = class.super_class.iter().chain(&class.interfaces);
        if parents.any(|&it| self.types.class_at(it) == member.class) {
            return Ok(());
        }
        let this = Type::Object(self.types.this);
        require(
            self.types.is_assignable(this, Type::Object(member.class))?,
            "Bad invokespecial instruction: current class isn't assignable to reference class.",
            "",
        )?;
        require(
            !member.is_of_interface,
            "Bad invokespecial instruction: interface method reference is in an indirect \
             superinterface.",
            "",
        )
    }

    /// The type of what `ldc` pushes.
    pub fn constant_type(&mut self, index: Index) -> Type {
        let class = match self.types.class.constant_pool.get(index).map(Constant::tag) {
            Some(Tag::Integer) => return Type::Int,
            Some(Tag::Float) => return Type::Float,
            Some(Tag::Long) => return Type::Long,
            Some(Tag::Double) => return Type::Double,
            Some(Tag::String) => "java/lang/String",
            Some(Tag::Class) => "java/lang/Class",
            Some(Tag::MethodHandle) => "java/lang/invoke/MethodHandle",
            Some(Tag::MethodType) => "java/lang/invoke/MethodType",
            _ => return self.member(index).signature.result.unwrap_or(Type::Top),
        };
        Type::Object(self.types.named(class))
    }
}
