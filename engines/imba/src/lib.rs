//! IMBA: a Raven builds spells, and a living World answers. `docs/imba.md` is its manual.
//!
//! Imports run one way: `game` → `present` → `rules` → `state` → `spell` → `content` → `proto`.
//! The `bots` know the content and the public arithmetic, but never a run's state.

pub mod bots;
mod chronicle;
mod content;
mod game;
mod present;
pub mod proto;
mod refusal;
mod review;
mod rules;
mod sim;
mod spell;
mod state;
mod strike;
#[cfg(test)]
mod tests;
mod vitals;

pub use game::Imba;
pub use review::{ContentSummary, review};
pub use sim::Report;
pub use state::State;
