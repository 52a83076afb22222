//! What clients are shown.

mod catalogue;
mod view;

pub use catalogue::{catalogue, storylet};
pub use view::{audit, view};
