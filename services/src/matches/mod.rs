//! A match's row: how its owner loads, saves and finishes it, and what others may read of it.

mod owned;
mod reports;

pub use owned::{
    MatchState, Snapshot, StoredMatch, finish, keep, list_live, load, mark_live, mark_parked, save,
};
pub use reports::{MatchReport, Roster, archive, inspect, list_replayable, roster};
