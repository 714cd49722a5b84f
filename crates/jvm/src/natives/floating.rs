//! `Double` and `Float`: their bits, and their text.

use std::str::FromStr;

use heaplab_classfile::number::floating_text;

use super::{Arguments, Native};
use crate::Jvm;
use crate::memory::slot;
use crate::trap::{Result, Trap};

pub fn find(class: &str, method: &str) -> Option<Native> {
    Some(match (class, method) {
        // A slot has no type to change.
        ("Double", "doubleToRawLongBits" | "longBitsToDouble")
        | ("Float", "floatToRawIntBits" | "intBitsToFloat") => |_, a| Ok(a.0[0]),
        ("Double", "toString") => |jvm, a| {
            jvm.new_string(&floating_text(f64::from_bits(a.0[0]), jvm.jdk() as u8)).map(slot)
        },
        ("Float", "toString") => |jvm, a| {
            jvm.new_string(&floating_text(f32::from_bits(a.0[0] as u32), jvm.jdk() as u8)).map(slot)
        },
        ("Double", "parseDouble") => |jvm, a| parse::<f64>(jvm, a, DOUBLE).map(f64::to_bits),
        ("Float", "parseFloat") => {
            |jvm, a| parse::<f32>(jvm, a, FLOAT).map(|value| (value as f32).to_bits().into())
        }
        _ => return None,
    })
}

struct Precision {
    bits: i32,
    /// The power of two of the smallest number.
    lowest: i32,
}

const DOUBLE: Precision = Precision { bits: 53, lowest: -1074 };
const FLOAT: Precision = Precision { bits: 24, lowest: -149 };

/// The value is rounded once only, to the precision of `F`.
fn parse<F: FromStr + Into<f64>>(jvm: &Jvm, a: Arguments, precision: Precision) -> Result<f64> {
    let text = jvm.string(a.object(0)?);
    let text = text.trim_matches(|it| it <= ' ');
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let number = unsigned.strip_suffix(['f', 'F', 'd', 'D']).unwrap_or(unsigned);
    let magnitude = match number.as_bytes() {
        _ if unsigned == "NaN" => return Ok(f64::NAN),
        _ if unsigned == "Infinity" => Some(f64::INFINITY),
        [b'0', b'x' | b'X', ..] => hexadecimal(&number[2..], precision),
        [b'0'..=b'9' | b'.', ..] => number.parse::<F>().ok().map(Into::into),
        _ => None,
    };
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    magnitude.map(|magnitude| sign * magnitude).ok_or_else(|| refusal(text, unsigned))
}

fn refusal(text: &str, unsigned: &str) -> Trap {
    let start = unsigned.chars().take_while(|&it| it.is_ascii_digit() || it == '.');
    let message = match start.filter(|&it| it == '.').count() {
        _ if text.is_empty() => "empty String".to_string(),
        2.. => "multiple points".to_string(),
        _ => format!("For input string: \"{text}\""),
    };
    Trap::raise("java/lang/NumberFormatException", message)
}

/// Such as `1.8p3`, which is 12.
fn hexadecimal(text: &str, precision: Precision) -> Option<f64> {
    let (digits, power) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let is_integer = power.bytes().all(|it| matches!(it, b'0'..=b'9' | b'+' | b'-'));
    if !is_integer || whole.len() + fraction.len() == 0 {
        return None;
    }
    let mut power = power.parse::<f64>().ok()? - 4.0 * fraction.len() as f64;
    let mut mantissa = 0_u64;
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = u64::from(digit.to_digit(16)?);
        if mantissa >> 59 == 0 {
            mantissa = mantissa << 4 | digit;
        } else {
            // A digit this far down can only break a tie.
            mantissa |= u64::from(digit != 0);
            power += 4.0;
        }
    }
    let (power, length) = (power.clamp(-2000.0, 2000.0) as i32, 64 - mantissa.leading_zeros());
    let dropped = (length as i32 - precision.bits).max(precision.lowest - power).clamp(0, 64);
    let (mantissa, unit) = (u128::from(mantissa), 1_u128 << dropped);
    let (kept, rest) = (mantissa / unit, mantissa % unit);
    // To the nearest, and from a tie to the even one.
    let rounded = kept + u128::from(2 * rest + kept % 2 > unit);
    Some(libm::scalbn(rounded as f64, power + dropped))
}
