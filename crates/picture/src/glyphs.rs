//! The marks on cards, as SVG strokes in a box of 16. Fonts cannot be relied on to have them.

use heaplab_timeline::reachability::Reach;

/// The collection under way has reached the object.
pub const FLAG: &str = "M5 13V3.5h7l-2 2.5l2 2.5H5";

/// The mark that tells a verdict without its colour.
pub fn mark(verdict: Option<Reach>) -> &'static str {
    match verdict {
        Some(Reach::Strong) => "M3 8.5l3.5 3.5L13 4",
        Some(Reach::Soft) => "M2 9.5C4 3 7 5.5 8 8s4 5 6-1.5",
        Some(Reach::Weak) => "M2.5 8h1M7.5 8h1M12.5 8h1",
        Some(Reach::Finalizable) => "M4 2.5h8l-8 11h8z",
        Some(Reach::Phantom) => "M3.5 13.5V7a4.5 4.5 0 019 0v6.5L10 11.5l-2 2l-2-2z",
        Some(Reach::Garbage) => "M4 4l8 8M12 4l-8 8",
        None => "M5 5.5a3 3 0 114.2 2.7C8.4 8.6 8 9.2 8 10M8 13v.2",
    }
}
