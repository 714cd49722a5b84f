//! Code that boxes, unboxes, widens and casts the value on top of the operand stack.

use heaplab_classfile::opcode::Opcode::*;

use super::assembler::{Assembler, OBJECT, Variable, name_of};
use crate::classes::{Primitive, slots};

const NUMBER: &str = "Ljava/lang/Number;";

fn wrapped(descriptor: &str) -> Option<Primitive> {
    Primitive::ALL[..8].iter().copied().find(|&it| it.box_name() == name_of(descriptor))
}

/// Widening primitive conversion (JLS 5.1.2).
fn widens(from: Primitive, to: Primitive) -> bool {
    use Primitive::*;
    let rank = |wanted| [Byte, Short, Int, Long, Float, Double].iter().position(|&it| it == wanted);
    from == to
        || rank(if from == Char { Short } else { from }).is_some_and(|it| Some(it) < rank(to))
}

/// Whether [`Assembler::convert`] can do it. A cast may still fail when it runs.
pub fn converts(from: &str, to: &str) -> bool {
    match (Primitive::of(from), Primitive::of(to)) {
        (_, Some(Primitive::Void)) => true,
        (Some(Primitive::Void), _) => false,
        (unboxed, target) => {
            let (from, to) = (unboxed.or(wrapped(from)), target.or(unboxed.and(wrapped(to))));
            from.zip(to).is_none_or(|(from, to)| widens(from, to))
        }
    }
}

impl Assembler {
    /// To `void`, the value is dropped. From `void` to a reference, it is null.
    pub fn convert(&mut self, from: &str, to: &str) {
        match (Primitive::of(from), Primitive::of(to)) {
            _ if from == to => {}
            (_, Some(Primitive::Void)) => self.op(if slots(from) == 2 { Pop2 } else { Pop }),
            (Some(Primitive::Void), _) => self.op(AconstNull),
            (Some(from), Some(to)) => self.widen(from, to),
            (Some(from), None) => {
                let boxed = wrapped(to).unwrap_or(from);
                let (class, primitive) = (boxed.box_name(), boxed.descriptor());
                self.widen(from, boxed);
                self.member(Invokestatic, class, "valueOf", &format!("({primitive})L{class};"));
                self.convert(&format!("L{class};"), to);
            }
            (None, Some(to)) if from == NUMBER && widens(Primitive::Byte, to) => {
                let (getter, descriptor) = (format!("{}Value", to.keyword()), to.descriptor());
                self.member(Invokevirtual, name_of(NUMBER), &getter, &format!("(){descriptor}"));
            }
            (None, Some(to)) => {
                let boxed = wrapped(from).unwrap_or(to);
                let (class, getter) = (boxed.box_name(), format!("{}Value", boxed.keyword()));
                self.convert(from, &format!("L{class};"));
                self.member(Invokevirtual, class, &getter, &format!("(){}", boxed.descriptor()));
                self.widen(boxed, to);
            }
            (None, None) if to == OBJECT => {}
            (None, None) => self.with_class(Checkcast, name_of(to)),
        }
    }

    /// As a lambda converts, for which a number of any class will do for a primitive one.
    pub fn adapt(&mut self, from: &str, to: &str) {
        let is_numeric = Primitive::of(to).is_some_and(|it| widens(Primitive::Byte, it));
        let between =
            if is_numeric && from.len() > 1 && wrapped(from).is_none() { NUMBER } else { from };
        self.convert(from, between);
        self.convert(between, to);
    }

    fn widen(&mut self, from: Primitive, to: Primitive) {
        use Primitive::*;
        match (from, to) {
            _ if from == to => {}
            (Long, Float) => self.op(L2f),
            (Long, Double) => self.op(L2d),
            (Float, Double) => self.op(F2d),
            (_, Long) => self.op(I2l),
            (_, Float) => self.op(I2f),
            (_, Double) => self.op(I2d),
            _ => {}
        }
    }

    pub fn push_as(&mut self, variable: Variable, descriptor: &str) {
        self.push(variable);
        self.convert(variable.descriptor(), descriptor);
    }

    /// Pushes an `Object[]` of the values.
    pub fn push_boxed(&mut self, variables: &[Variable]) {
        self.array("java/lang/Object", variables, |code, it| code.push_as(it, OBJECT));
    }

    /// Ends a method whose result is on the stack as an `Object`.
    pub fn return_unboxed(&mut self, descriptor: &str) {
        self.convert(OBJECT, descriptor);
        self.return_value(descriptor);
    }
}
