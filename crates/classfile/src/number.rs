//! Numbers as Java writes them, on which the compiler and the JVM must agree.

use std::fmt::{Debug, LowerExp};

/// As `Double.toString` writes: the shortest digits that read back, and at least two of them.
pub fn floating_text<F: Copy + Into<f64> + Debug + LowerExp>(value: F, jdk: u8) -> String {
    let magnitude = value.into().abs();
    if magnitude == 0.0 || (1e-3..1e7).contains(&magnitude) {
        return format!("{value:?}");
    }
    let shortest = match jdk < 19 && magnitude.fract() == 0.0 && magnitude < 2_f64.powi(63) {
        true => old_digits(value.into() as i64, if size_of::<F>() == 4 { 24 } else { 53 }),
        false => format!("{value:e}"),
    };
    let text = if shortest.contains('.') { shortest } else { format!("{value:.1e}") };
    text.replace('e', "E").replace("inf", "Infinity")
}

/// Before JDK 19 a whole number may get more digits than it needs, as in `2.14748365E9`: it loses
/// only those that are below a quarter of the gap to its neighbour.
fn old_digits(whole: i64, precision: u32) -> String {
    let magnitude = whole.unsigned_abs();
    let quarter_gap = 1_u64 << magnitude.ilog2().saturating_sub(precision + 1);
    let unit = 10_u64.pow(quarter_gap.ilog10());
    format!("{:e}", whole.signum() * ((magnitude + unit / 2) / unit * unit) as i64)
}
