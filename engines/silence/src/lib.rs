//! Protocol of Silence: one night's duty in an early-warning bunker, in real time.
//!
//! The story is data ([`story`]), and the rules run it on deadlines, never on ticks. See `docs/silence.md`.

mod clock;
mod flags;
mod game;
mod meters;
mod present;
pub mod proto;
mod refusal;
mod rules;
mod shift;
pub mod sim;
mod story;
#[cfg(test)]
mod tests;

pub use game::Silence;
pub use story::review;
