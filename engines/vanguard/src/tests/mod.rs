//! The rules, tested by playing them.

mod simulation;
