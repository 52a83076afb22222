//! What is held about a user: giving them a copy, and erasing it once they have deleted their account.

pub mod erasure;
pub mod export;
mod inventory;

pub use self::inventory::{Fate, INVENTORY, Table};
