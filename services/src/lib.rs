//! Croupier's domains. Each module owns its tables, and keeps its policy as pure functions beside its SQL.

pub mod accounts;
pub mod audit;
pub mod cache;
pub mod changes;
pub mod cluster;
pub mod content;
pub mod database;
pub mod decks;
pub mod economy;
pub mod failures;
pub mod jobs;
pub mod journal;
pub mod ledger;
pub mod matches;
mod metrics;
pub mod moderation;
pub mod paging;
pub mod presence;
pub mod queues;
pub mod replays;
pub mod settlement;
pub mod telemetry;
pub mod tokens;
pub mod visit;
pub mod vitals;
