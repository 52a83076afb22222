//! Postgres, Redis and nodes as child processes on loopback, for development, tests and chaos runs.
//!
//! None of them outlives its handle, nor this process, even if this process is killed.

mod folder;
mod node;
mod port;
mod postgres;
mod process;
mod programs;
mod recovered;
mod redis;
mod unprivileged;

pub(crate) use folder::Folder;
pub use nix::sys::signal::Signal;
pub use node::{NodeLaunch, NodeProcess};
pub(crate) use port::can_bind;
pub use port::free_port;
pub use postgres::Postgres;
pub(crate) use process::{PidFile, Process, run_to_end};
pub(crate) use programs::postgres_tool;
pub(crate) use recovered::Recovered;
pub use redis::Redis;
