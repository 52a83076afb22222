//! Croupier's actors, and the cluster that places them.
//!
//! [`Node`] is the only way in. It hands each call to `cluster`, which finds the shard's owner; there
//! `hosting` activates the actor, be it a match, a queue, a user, a team or a tournament, and guards its mailbox.

mod clock;
mod cluster;
mod failures;
mod feed;
mod games;
mod hosting;
mod library;
mod matches;
mod metrics;
mod node;
mod queue;
mod settings;
mod team;
mod tournament;
mod upkeep;
mod user;
pub mod wire;

pub use feed::Feed;
pub use games::{Games, QueueSpec};
pub use library::{Library, LibraryError};
pub use node::{Node, NodeSetup, StartError};
pub use settings::{ClusterSettings, HostSettings};
