//! Numbers as Java writes them, on which the compiler and the JVM must agree.

use std::fmt::{Debug, LowerExp};

/// As `Double.toString` writes: the shortest digits that read back, and at least two of them.
pub fn floating_text<F: Copy + Into<f64> + Debug + LowerExp>(value: F) -> String {
    let magnitude = value.into().abs();
    if magnitude == 0.0 || (1e-3..1e7).contains(&magnitude) {
        return format!("{value:?}");
    }
    let shortest = format!("{value:e}");
    let text = if shortest.contains('.') { shortest } else { format!("{value:.1e}") };
    text.replace('e', "E").replace("inf", "Infinity")
}
