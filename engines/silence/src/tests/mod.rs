//! The rules, as play.

mod bunker;
mod content;
mod finale;
mod night;
mod reports;
mod saves;
