//! The Croupier server: its command line, configuration and wiring.
//!
//! A server with one more game is a short `main`:
//!
//! ```no_run
//! # use croupier_vanguard::Vanguard as Chess;
//! fn main() -> std::process::ExitCode {
//!     croupier::Server::standard().game(Chess::new()).run()
//! }
//! ```

mod cli;
mod commands;
mod config;
mod content_folder;
mod database;
mod input;
pub mod local;
mod output;
mod server;
mod signals;
mod telemetry;

pub use server::Server;

/// A move touches a little of a lot of memory, and mimalloc keeps that in huge pages.
/// A program with an allocator of its own turns the feature off.
#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
