//! The rules as they are played, and the properties that must hold however they are played.

mod content;
mod cycle;
mod golden;
mod laws;
mod properties;
mod run;
mod spells;
