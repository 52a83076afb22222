//! Spells, and the laws that judge them. Nothing here knows of a run.

mod drafting;
mod judge;
mod recipe;

pub use drafting::{Circumstances, TIERS};
pub use judge::Judge;
pub use recipe::{Phrase, Recipe};
