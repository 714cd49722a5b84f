//! `Math`. The `libm` crate does not ask the host, so every machine gives the same bits.

use super::{Arguments, Native};
use crate::trap::Result;

pub fn find(class: &str, method: &str) -> Option<Native> {
    Some(match (class, method) {
        ("Math", "sqrt") => |_, a| unary(a, libm::sqrt),
        ("Math", "cbrt") => |_, a| unary(a, libm::cbrt),
        ("Math", "exp") => |_, a| unary(a, libm::exp),
        ("Math", "expm1") => |_, a| unary(a, libm::expm1),
        ("Math", "log") => |_, a| unary(a, libm::log),
        ("Math", "log10") => |_, a| unary(a, libm::log10),
        ("Math", "log1p") => |_, a| unary(a, libm::log1p),
        ("Math", "sin") => |_, a| unary(a, libm::sin),
        ("Math", "cos") => |_, a| unary(a, libm::cos),
        ("Math", "tan") => |_, a| unary(a, libm::tan),
        ("Math", "asin") => |_, a| unary(a, libm::asin),
        ("Math", "acos") => |_, a| unary(a, libm::acos),
        ("Math", "atan") => |_, a| unary(a, libm::atan),
        ("Math", "sinh") => |_, a| unary(a, libm::sinh),
        ("Math", "cosh") => |_, a| unary(a, libm::cosh),
        ("Math", "tanh") => |_, a| unary(a, libm::tanh),
        ("Math", "floor") => |_, a| unary(a, libm::floor),
        ("Math", "ceil") => |_, a| unary(a, libm::ceil),
        ("Math", "rint") => |_, a| unary(a, libm::rint),
        ("Math", "pow") => |_, a| binary(a, power),
        ("Math", "atan2") => |_, a| binary(a, libm::atan2),
        ("Math", "hypot") => |_, a| binary(a, libm::hypot),
        ("Math", "IEEEremainder") => |_, a| binary(a, libm::remainder),
        _ => return None,
    })
}

fn unary(arguments: Arguments, function: fn(f64) -> f64) -> Result<u64> {
    Ok(bits(function(f64::from_bits(arguments.0[0]))))
}

fn binary(arguments: Arguments, function: fn(f64, f64) -> f64) -> Result<u64> {
    Ok(bits(function(f64::from_bits(arguments.0[0]), f64::from_bits(arguments.0[2]))))
}

/// Processors differ in which NaN they make.
fn bits(value: f64) -> u64 {
    if value.is_nan() { 0x7ff8 << 48 } else { value.to_bits() }
}

/// In C, any power of 1 is 1.
fn power(base: f64, exponent: f64) -> f64 {
    if base.abs() == 1.0 && !exponent.is_finite() { f64::NAN } else { libm::pow(base, exponent) }
}
