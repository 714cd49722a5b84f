//! The panels that the page and an embed put beside the player.

#[cfg(not(feature = "small"))]
mod chart;
#[cfg(not(feature = "small"))]
pub mod details;
pub mod editor;
pub mod findings;
#[cfg(not(feature = "small"))]
mod inspector;
#[cfg(not(feature = "small"))]
mod log;
