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

/// Each frame is written as its difference from the one before.
#[derive(Default)]
pub struct Frames<'c> {
    written: Vec<StackMapFrame>,
    last_pc: Option<usize>,
    pub last_locals: Vec<Kind<'c>>,
    /// The newest frame is held back, since another may yet replace it at the same pc.
    held: Option<(usize, Vec<Kind<'c>>, Vec<Kind<'c>>)>,
}

impl<'c> Frames<'c> {
    pub fn add(
        &mut self,
        pc: usize,
        locals: Vec<Kind<'c>>,
        stack: Vec<Kind<'c>>,
        pool: &mut PoolBuilder,
    ) {
        self.held.take_if(|held| held.0 == pc);
        self.write_held(pool);
        self.held = Some((pc, locals, stack));
    }

    pub fn finish(mut self, pool: &mut PoolBuilder) -> Vec<StackMapFrame> {
        self.write_held(pool);
        self.written
    }

    fn write_held(&mut self, pool: &mut PoolBuilder) {
        let Some((pc, locals, stack)) = self.held.take() else { return };
        let mut encode =
            |kinds: &[Kind]| Vec::from_iter(kinds.iter().map(|kind| kind.encode(pool)));
        let last = &self.last_locals[..];
        let kind = match (&stack[..], locals.strip_prefix(last), last.strip_prefix(&locals[..])) {
            ([], Some([]), _) => FrameKind::Same,
            ([_], Some([]), _) => FrameKind::SameLocals1StackItem(encode(&stack)[0]),
            ([], Some(added), _) if added.len() <= 3 => FrameKind::Append(encode(added)),
            ([], _, Some(removed)) if removed.len() <= 3 => FrameKind::Chop(removed.len() as u8),
            _ => FrameKind::Full { locals: encode(&locals), stack: encode(&stack) },
        };
        let offset_delta = (pc - self.last_pc.map_or(0, |last| last + 1)) as u16;
        self.written.push(StackMapFrame { offset_delta, kind });
        (self.last_pc, self.last_locals) = (Some(pc), locals);
    }
}
