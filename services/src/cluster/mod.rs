//! Which nodes are alive and which shards they own. Postgres decides both; there is no consensus of our own.

mod incarnation;
mod lease;
mod shard;
mod survey;

pub use incarnation::{Changes, Incarnation, Registration};
pub use lease::{Lease, StoreError};
pub use shard::Shard;
pub use survey::{NodeRow, ShardRow, list_nodes, list_rules, list_shards, request_drain};
