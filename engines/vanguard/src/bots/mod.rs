//! Players that decide from a view and a prompt, as a client would. Neither concedes.

mod random;
mod sensible;

pub use random::RandomBot;
pub use sensible::SensibleBot;
