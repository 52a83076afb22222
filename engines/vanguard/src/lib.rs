//! Cardfight!! Vanguard under the base-era rules. `docs/vanguard.md` is its manual.
//!
//! Imports run one way: `game` → `modes` → `script`, `present` → `rules` → `state` → `content`. The catalogue is `consult`, and its
//! words are `text`. The `bots` know only `proto`. What lies around a match, such as boosters, is `meta`.

pub mod bots;
mod consult;
mod content;
mod coverage;
mod deck;
mod game;
pub mod meta;
mod modes;
mod options;
mod present;
pub mod proto;
mod refusal;
mod review;
mod rules;
pub mod scenario;
mod script;
mod sim;
mod state;
#[cfg(test)]
mod tests;
mod text;
mod wire;

pub use game::Vanguard;
pub use review::{ContentSummary, review};
pub use rules::Timer;
pub use sim::Report;
pub use state::State;
