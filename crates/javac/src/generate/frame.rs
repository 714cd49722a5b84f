//! What the verifier knows at each instruction, and its record in a `StackMapTable` (JVMS 4.10.1).

use fixedbitset::FixedBitSet;
use heaplab_classfile::pool_builder::PoolBuilder;
use heaplab_classfile::stack_map::{FrameKind, StackMapFrame, VerificationType};

use crate::tree::Primitive;

/// The type of an operand or a local, as the verifier tells types apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind<'c> {
    /// A slot that may not be read.
    Top,
    Int,
    Long,
    Float,
    Double,
    Null,
    Object(&'c str),
    /// Made by the `new` at this pc.
    Uninitialized(u16),
    UninitializedThis,
}

impl<'c> Kind<'c> {
    pub fn of(primitive: Primitive) -> Self {
        match primitive {
            Primitive::Long => Kind::Long,
            Primitive::Float => Kind::Float,
            Primitive::Double => Kind::Double,
            _ => Kind::Int,
        }
    }

    /// `None` for `V`.
    pub fn parse(descriptor: &'c str) -> Option<Self> {
        Some(match descriptor.chars().next()? {
            'L' => Kind::Object(&descriptor[1..descriptor.len() - 1]),
            '[' => Kind::Object(descriptor),
            letter => Kind::of(Primitive::ALL.into_iter().find(|it| it.descriptor() == letter)?),
        })
    }

    pub fn width(self) -> usize {
        1 + usize::from(matches!(self, Kind::Long | Kind::Double))
    }

    /// Opcodes come in runs such as `iload`, `lload`, `fload`, `dload`, `aload`.
    pub fn rank(self) -> usize {
        [Kind::Int, Kind::Long, Kind::Float, Kind::Double]
            .iter()
            .position(|&it| it == self)
            .unwrap_or(4)
    }

    fn encode(self, pool: &mut PoolBuilder) -> VerificationType {
        match self {
            Kind::Top => VerificationType::Top,
            Kind::Int => VerificationType::Integer,
            Kind::Long => VerificationType::Long,
            Kind::Float => VerificationType::Float,
            Kind::Double => VerificationType::Double,
            Kind::Null => VerificationType::Null,
            Kind::Object(name) => VerificationType::Object(pool.class(name)),
            Kind::Uninitialized(pc) => VerificationType::Uninitialized(pc),
            Kind::UninitializedThis => VerificationType::UninitializedThis,
        }
    }
}

#[derive(Clone, Default)]
pub struct State<'c> {
    pub stack: Vec<Kind<'c>>,
    /// The slots whose variables have been given a value on every path to here.
    pub assigned: FixedBitSet,
    /// How many variables had been declared. A later one is unassigned, whatever was in its slot.
    pub declared: usize,
}

struct Frame<'c> {
    pc: usize,
    change: Change<'c>,
    stack: Vec<Kind<'c>>,
}

/// How a frame's locals differ from those of the frame before.
enum Change<'c> {
    Append(Vec<Kind<'c>>),
    Chop(usize),
    Replace(Vec<Kind<'c>>),
}

#[derive(Default)]
pub struct Frames<'c> {
    all: Vec<Frame<'c>>,
    pub last_locals: Vec<Kind<'c>>,
    /// Those of the frame before the last, in case the last is replaced by another at its pc.
    earlier_locals: Vec<Kind<'c>>,
}

impl<'c> Frames<'c> {
    pub fn add(&mut self, pc: usize, locals: Vec<Kind<'c>>, stack: Vec<Kind<'c>>) {
        if self.all.pop_if(|last| last.pc == pc).is_none() {
            self.earlier_locals = std::mem::take(&mut self.last_locals);
        }
        let earlier = &self.earlier_locals[..];
        let change =
            match (stack.len(), locals.strip_prefix(earlier), earlier.strip_prefix(&locals[..])) {
                (1, Some([]), _) => Change::Append(Vec::new()),
                (0, Some(added), _) if added.len() <= 3 => Change::Append(added.to_vec()),
                (0, _, Some(removed)) if removed.len() <= 3 => Change::Chop(removed.len()),
                _ => Change::Replace(locals.clone()),
            };
        self.all.push(Frame { pc, change, stack });
        self.last_locals = locals;
    }

    pub fn encode(self, pool: &mut PoolBuilder) -> Vec<StackMapFrame> {
        let mut encode = |kinds: &[Kind]| Vec::from_iter(kinds.iter().map(|it| it.encode(pool)));
        let mut next = 0;
        let frame = |Frame { pc, change, stack }| {
            let kind = match change {
                Change::Append(added) if !added.is_empty() => FrameKind::Append(encode(&added)),
                Change::Append(_) => {
                    encode(&stack).pop().map_or(FrameKind::Same, FrameKind::SameLocals1StackItem)
                }
                Change::Chop(count) => FrameKind::Chop(count as u8),
                Change::Replace(locals) => {
                    FrameKind::Full { locals: encode(&locals), stack: encode(&stack) }
                }
            };
            StackMapFrame { offset_delta: (pc - std::mem::replace(&mut next, pc + 1)) as u16, kind }
        };
        self.all.into_iter().map(frame).collect()
    }
}
