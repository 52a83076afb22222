//! What a client is told. None of these messages has a place for a signal's truth, a meter or the schedule.

mod books;
mod prompt;
mod view;

pub use books::archive;
