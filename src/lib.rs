//! The Croupier server: its command line, configuration and wiring.

pub mod local;
