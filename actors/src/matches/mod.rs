//! One actor for each match, run or endless instance, whatever its game.

mod actor;
mod bookmark;
mod refusals;
mod running;
mod store;
mod viewers;

pub(crate) use actor::MatchActor;
pub(crate) use bookmark::UpdateBookmark;
