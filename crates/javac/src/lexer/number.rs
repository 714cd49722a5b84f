//! The values and ranges of numeric literals (JLS 3.10.1 and 3.10.2).

use crate::problem::Fault;
use crate::tree::Literal;

const MALFORMED: Fault = Fault("syntax.bad_number", "syntax.fix.digits");
pub const INT_RANGE: Fault = Fault("syntax.int_range", "syntax.fix.long");
pub const LONG_RANGE: Fault = Fault("syntax.long_range", "syntax.fix.big_number");

pub enum Number {
    Value(Literal),
    /// The type's least value, written without the minus that must precede it.
    Magnitude(Literal),
}

pub fn read(text: &str) -> Result<Number, Fault> {
    let text = text.to_ascii_lowercase();
    let (radix, body) = match text.split_at_checked(2) {
        Some(("0x", body)) => (16, body),
        Some(("0b", body)) => (2, body),
        _ => (10, text.as_str()),
    };
    let is_digit = |character: char| character.is_digit(radix.max(10));
    let mut parts = body.split(|character| !is_digit(character) && character != '_');
    if parts.any(|digits| digits.starts_with('_') || digits.ends_with('_')) {
        return Err(Fault("syntax.bad_underscore", "syntax.fix.remove"));
    }
    let body = body.replace('_', "");
    match radix {
        16 if body.contains(['.', 'p']) => floating(&body, radix).map(Number::Value),
        10 if body.contains(['.', 'e', 'f', 'd']) => floating(&body, radix).map(Number::Value),
        10 if body.starts_with('0') => integer(&body, 8),
        _ => integer(&body, radix),
    }
}

fn integer(body: &str, radix: u32) -> Result<Number, Fault> {
    let digits = body.trim_end_matches('l');
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
        let octal = Fault("syntax.bad_octal", "syntax.fix.leading_zero");
        return Err(if radix == 8 { octal } else { MALFORMED });
    }
    let value = u64::from_str_radix(digits, radix).map_err(|_| LONG_RANGE)?;
    let (literal, sign_bit, too_large) = if body.ends_with('l') {
        (Literal::Long(value as i64), 1 << 63, LONG_RANGE)
    } else {
        (Literal::Int(u32::try_from(value).map_err(|_| INT_RANGE)? as i32), 1 << 31, INT_RANGE)
    };
    // Only a decimal literal is barred from the sign bit.
    if radix != 10 || value < sign_bit {
        Ok(Number::Value(literal))
    } else if value == sign_bit {
        Ok(Number::Magnitude(literal))
    } else {
        Err(too_large)
    }
}

fn floating(body: &str, radix: u32) -> Result<Literal, Fault> {
    let is_float = body.ends_with('f');
    let body = body.strip_suffix(['f', 'd']).unwrap_or(body);
    // A float is rounded once, to its own precision. Widening it afterwards is exact.
    let value = match (radix, is_float) {
        (16, true) => hexadecimal(body, 24, -149).map(|value| f64::from(value as f32)),
        (16, false) => hexadecimal(body, 53, -1074),
        (_, true) => body.parse::<f32>().ok().map(f64::from),
        (_, false) => body.parse().ok(),
    };
    let value = value.ok_or(MALFORMED)?;
    let exponent_mark = if radix == 16 { 'p' } else { 'e' };
    let is_zero = body.chars().take_while(|&it| it != exponent_mark).all(|it| "0.".contains(it));
    if value.is_infinite() {
        Err(Fault("syntax.float_large", "syntax.fix.big_number"))
    } else if value == 0.0 && !is_zero {
        Err(Fault("syntax.float_small", "syntax.fix.big_number"))
    } else {
        Ok(if is_float { Literal::Float(value as f32) } else { Literal::Double(value) })
    }
}

/// Rounds to nearest, ties to even, keeping `precision` bits and none below 2^`least_exponent`.
fn hexadecimal(body: &str, precision: i64, least_exponent: i64) -> Option<f64> {
    let (digits, power) =
        body.split_once('p').filter(|(digits, _)| !matches!(*digits, "" | "."))?;
    let mut exponent = power.parse::<f64>().ok()?.clamp(-1e9, 1e9) as i64;
    exponent -= 4 * digits.split_once('.').map_or(0, |(_, fraction)| fraction.len() as i64);
    let mut significand = 0_u128;
    for digit in digits.chars().filter_map(|digit| digit.to_digit(16)) {
        if significand >> 100 == 0 {
            significand = significand << 4 | u128::from(digit);
        } else {
            // So far down, a digit can only break a tie.
            significand |= u128::from(digit != 0);
            exponent += 4;
        }
    }
    let width = i64::from(128 - significand.leading_zeros());
    let excess = (width - precision).max(least_exponent - exponent).min(120);
    if excess > 0 {
        let is_odd = significand >> excess & 1;
        significand = (significand + (1 << (excess - 1)) - 1 + is_odd) >> excess;
        exponent += excess;
    }
    // Scaled in two halves, since the whole power of two may be out of range.
    let exponent = exponent.clamp(-2044, 2046);
    let scale = |exponent: i64| f64::from_bits(((exponent + 1023) as u64) << 52);
    Some(significand as f64 * scale(exponent / 2) * scale(exponent - exponent / 2))
}
