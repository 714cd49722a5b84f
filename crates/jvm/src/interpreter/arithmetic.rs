//! Instructions that need only their operands.

use std::cmp::Ordering;

use heaplab_classfile::opcode::Opcode::{self, *};

use crate::trap::{Result, Trap};

/// Rust's `as` and wrapping operations give exactly Java's results.
#[inline]
pub fn compute(opcode: Opcode, a: u64, b: u64) -> Result<u64> {
    let int = |value: i32| u64::from(value as u32);
    let float = |value: f32| u64::from(value.to_bits());
    let sign = |order: Option<Ordering>, unordered| int(order.map_or(unordered, |it| it as i32));
    let (i, j, l, m) = (a as i32, b as i32, a as i64, b as i64);
    let (f, g, d, e) =
        (f32::from_bits(a as u32), f32::from_bits(b as u32), f64::from_bits(a), f64::from_bits(b));
    Ok(match opcode {
        Idiv | Irem if j == 0 => return Err(by_zero()),
        Ldiv | Lrem if m == 0 => return Err(by_zero()),
        Idiv => int(i.wrapping_div(j)),
        Irem => int(i.wrapping_rem(j)),
        Ineg => int(i.wrapping_neg()),
        Ishl => int(i.wrapping_shl(j as u32)),
        Ishr => int(i.wrapping_shr(j as u32)),
        Iushr => (i as u32).wrapping_shr(j as u32).into(),
        Ior => int(i | j),
        Ixor => int(i ^ j),
        Ladd => a.wrapping_add(b),
        Lsub => a.wrapping_sub(b),
        Lmul => a.wrapping_mul(b),
        Ldiv => l.wrapping_div(m) as u64,
        Lrem => l.wrapping_rem(m) as u64,
        Lneg => a.wrapping_neg(),
        Lshl => a.wrapping_shl(j as u32),
        Lshr => l.wrapping_shr(j as u32) as u64,
        Lushr => a.wrapping_shr(j as u32),
        Land => a & b,
        Lor => a | b,
        Lxor => a ^ b,
        Fadd => float(f + g),
        Fsub => float(f - g),
        Fmul => float(f * g),
        Fdiv => float(f / g),
        Frem => float(f % g),
        Fneg => float(-f),
        Dadd => (d + e).to_bits(),
        Dsub => (d - e).to_bits(),
        Dmul => (d * e).to_bits(),
        Ddiv => (d / e).to_bits(),
        Drem => (d % e).to_bits(),
        Dneg => (-d).to_bits(),
        I2l => i64::from(i) as u64,
        I2f => float(i as f32),
        I2d => f64::from(i).to_bits(),
        L2i => int(i),
        L2f => float(l as f32),
        L2d => (l as f64).to_bits(),
        F2i => int(f as i32),
        F2l => f as i64 as u64,
        F2d => f64::from(f).to_bits(),
        D2i => int(d as i32),
        D2l => d as i64 as u64,
        D2f => float(d as f32),
        I2b => int((i as i8).into()),
        I2c => int((i as u16).into()),
        I2s => int((i as i16).into()),
        Lcmp => int(l.cmp(&m) as i32),
        Fcmpl => sign(f.partial_cmp(&g), -1),
        Fcmpg => sign(f.partial_cmp(&g), 1),
        Dcmpl => sign(d.partial_cmp(&e), -1),
        Dcmpg => sign(d.partial_cmp(&e), 1),
        _ => unreachable!("the other instructions have operations of their own"),
    })
}

#[cold]
fn by_zero() -> Trap {
    Trap::raise("java/lang/ArithmeticException", "/ by zero")
}

pub fn shuffle(opcode: Opcode, slots: &mut [u64], top: usize) {
    let (count, order) = crate::code::shuffle(opcode);
    let taken: [u64; 4] = std::array::from_fn(|it| slots[top - count + it.min(count - 1)]);
    order.iter().enumerate().for_each(|(place, &it)| slots[top - count + place] = taken[it]);
}
