//! Players that decide from a view and a prompt, as a client would. None concedes.

mod planner;
mod random;
mod sensible;

pub(crate) use planner::{Plan, PlannerBot};
pub use random::RandomBot;
pub use sensible::SensibleBot;
