//! Icons, as strokes in a box of 16. Fonts cannot be relied on to have such symbols.

use yew::prelude::*;

pub use heaplab_picture::glyphs::{FLAG, mark};

pub const CLOSE: &str = "M4 4l8 8M12 4l-8 8";
pub const PLUS: &str = "M8 3v10M3 8h10";
pub const MINUS: &str = "M3 8h10";
pub const DOWN: &str = "M4.5 6.5L8 10l3.5-3.5";
pub const MORE: &str = "M2.5 8h1M7.5 8h1M12.5 8h1";
pub const FIT: &str = "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10";
pub const UNDO: &str = "M5.5 3L2.5 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7";
pub const REDO: &str = "M10.5 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H9";
pub const PLAY: &str = "M5 3l8 5-8 5z";
pub const PAUSE: &str = "M4.5 3.5h1.5v9H4.5zM10 3.5h1.5v9H10z";
pub const BACK: &str = "M10 3.5L5.5 8l4.5 4.5";
pub const FORWARD: &str = "M6 3.5L10.5 8L6 12.5";
pub const PHASE_BACK: &str = "M4 3.5v9M12 3.5L7.5 8l4.5 4.5";
pub const PHASE_FORWARD: &str = "M12 3.5v9M4 3.5L8.5 8L4 12.5";
pub const CUT: &str =
    "M5.5 10.5L12 2M10.5 10.5L4 2M6 12a2 2 0 10-4 0a2 2 0 004 0M14 12a2 2 0 10-4 0a2 2 0 004 0";
pub const ARROW: &str = "M3.5 8h9M9 4.5L12.5 8L9 11.5";
pub const CODE: &str = "M5 4.5L1.5 8L5 11.5M11 4.5L14.5 8L11 11.5M9 3L7 13";
pub const BOOK: &str =
    "M8 4.5v9M8 4.5C6.5 3 4 3 2 3v9c2 0 4.5 0 6 1.5C9.5 12 12 12 14 12V3c-2 0-4.5 0-6 1.5";
pub const LENS: &str = "M11.5 7a4.5 4.5 0 10-9 0a4.5 4.5 0 009 0M10.5 10.5L14 14";
pub const SHARE: &str = "M8 10V2M5 5l3-3l3 3M3 9v4.5h10V9";
pub const RESET: &str = "M2.5 2.5V6H6M3 6a5.3 5.3 0 11-.2 3.2";
pub const OUT: &str = "M4.5 11.5l7-7M6 4.5h5.5V10";
pub const SLIDERS: &str = "M2 4.5h12M2 11.5h12M6 2.5v4M10 9.5v4";

pub fn draw(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg> }
}

/// A button that shows nothing but an icon. With nothing to call, it is disabled.
pub fn button(
    path: &'static str,
    label: String,
    onclick: impl Into<Option<Callback<MouseEvent>>>,
) -> Html {
    let onclick = onclick.into();
    html! {
        <button
            type="button"
            class="square"
            aria-label={label.clone()}
            title={label}
            disabled={onclick.is_none()}
            {onclick}
        >
            { draw(path) }
        </button>
    }
}
