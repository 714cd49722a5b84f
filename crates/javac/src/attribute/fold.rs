//! Operators on constants, with the results that they would have at run time (JLS 15.29).

use crate::model::Constant::{self, *};
use crate::tree::{Binary, Unary};

/// The operand is already promoted.
pub fn unary(operator: Unary, operand: Constant) -> Constant {
    match (operator, operand) {
        (Unary::Not, Boolean(value)) => Boolean(!value),
        (Unary::Complement, Int(value)) => Int(!value),
        (Unary::Complement, Long(value)) => Long(!value),
        (Unary::Minus, Int(value)) => Int(value.wrapping_neg()),
        (Unary::Minus, Long(value)) => Long(value.wrapping_neg()),
        (Unary::Minus, Float(value)) => Float(-value),
        (Unary::Minus, Double(value)) => Double(-value),
        _ => operand,
    }
}

/// Both operands are of one type. A division by zero is left to throw at run time.
pub fn binary<'c>(
    operator: Binary,
    left: Constant<'c>,
    right: Constant<'c>,
) -> Option<Constant<'c>> {
    macro_rules! integer {
        ($make:ident, $unsigned:ty, $a:ident, $b:ident) => {
            match operator {
                Binary::Divide | Binary::Remainder if $b == 0 => return None,
                Binary::Add => $make($a.wrapping_add($b)),
                Binary::Subtract => $make($a.wrapping_sub($b)),
                Binary::Multiply => $make($a.wrapping_mul($b)),
                Binary::Divide => $make($a.wrapping_div($b)),
                Binary::Remainder => $make($a.wrapping_rem($b)),
                Binary::And => $make($a & $b),
                Binary::Or => $make($a | $b),
                Binary::Xor => $make($a ^ $b),
                Binary::ShiftLeft => $make($a.wrapping_shl($b as u32)),
                Binary::ShiftRight => $make($a.wrapping_shr($b as u32)),
                Binary::UnsignedShiftRight => {
                    $make(($a as $unsigned).wrapping_shr($b as u32).cast_signed())
                }
                _ => compare(operator, $a, $b),
            }
        };
    }
    macro_rules! floating {
        ($make:ident, $a:ident, $b:ident) => {
            match operator {
                Binary::Add => $make($a + $b),
                Binary::Subtract => $make($a - $b),
                Binary::Multiply => $make($a * $b),
                Binary::Divide => $make($a / $b),
                Binary::Remainder => $make($a % $b),
                _ => compare(operator, $a, $b),
            }
        };
    }
    Some(match (left, right) {
        (Int(a), Int(b)) => integer!(Int, u32, a, b),
        (Long(a), Long(b)) => integer!(Long, u64, a, b),
        (Float(a), Float(b)) => floating!(Float, a, b),
        (Double(a), Double(b)) => floating!(Double, a, b),
        (String(a), String(b)) => compare(operator, a, b),
        (Boolean(a), Boolean(b)) => match operator {
            Binary::And | Binary::ConditionalAnd => Boolean(a && b),
            Binary::Or | Binary::ConditionalOr => Boolean(a || b),
            _ => compare(operator, a, b),
        },
        _ => return None,
    })
}

fn compare<'c, T: PartialOrd>(operator: Binary, a: T, b: T) -> Constant<'c> {
    Boolean(match operator {
        Binary::Less => a < b,
        Binary::LessEqual => a <= b,
        Binary::Greater => a > b,
        Binary::GreaterEqual => a >= b,
        Binary::Equal => a == b,
        _ => a != b,
    })
}
