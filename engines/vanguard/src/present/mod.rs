//! What a viewer is sent. Each message is built up from what they may know, never cut down from the state.

mod prompt;
mod query;
mod view;

pub use prompt::prompt;
pub use query::answer;
pub use view::view;
