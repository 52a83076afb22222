//! Tickets: a player's conversations with staff.

pub mod desk;
pub mod own;
mod policy;
mod store;
