//! The rules of a tournament, for any game of two sides. `docs/tournaments.md` is its manual.
//!
//! Like a game's engine, it is handed its time and its seed, and does no I/O. An [`Event`] is the whole state.
//! Imports run one way: `event`, `sheet` → `swiss`, `bracket` → `standings` → `meeting`.

mod bracket;
mod event;
mod meeting;
mod names;
mod refusal;
pub mod sheet;
mod standings;
pub mod swiss;

pub use event::*;
pub use meeting::{EntrantId, Meeting, Score, Verdict};
pub use refusal::{Refusal, RefusalKind};
pub use standings::{Share, Standing, standings};
