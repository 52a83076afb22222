//! What staff may do to a user or a match, what they may read, and what is flagged for them.

mod bans;
pub mod flags;
pub mod sanctions;
pub mod sightings;
pub(crate) mod trading;
pub mod users;
mod voiding;

pub use self::bans::{Bans, banned};
pub use self::voiding::{VoidError, void_match};

/// Of a reason, or of a note.
const REASON_CHARS_MAX: usize = 200;
