//! The rules of an event, played through on a clock that the test moves.

mod clock;
mod cut;
mod entry;
mod hall;
mod sheets;
mod squads;
mod staff;
mod standings;
mod swiss;
