//! How a program that speaks only JSON over HTTP, such as a coding agent, reaches a game.

use crate::{Any, Rejection};

/// Turns a program's calls into intents of a [`Viewer::Agent`](crate::Viewer::Agent). The host sees to
/// tokens, limits and connections, and stores nothing of a call but its intent.
pub trait HookAdapter: Send + Sync {
    /// The id of the game whose agents' calls it reads.
    fn game(&self) -> &'static str;

    /// `key` is unique to this call. `None` if it means nothing to the game.
    fn read(&self, body: &[u8], key: &str) -> Result<Option<Hook>, Rejection>;
}

pub struct Hook {
    pub intent: Any,
    /// Without one, the call is answered `{}` at once.
    pub wait: Option<Box<dyn Wait>>,
}

/// A call that is held open until the game has decided it.
pub trait Wait: Send + Sync {
    /// Judges the agent's `View`, as it is at some time after the intent was accepted.
    fn judge(&self, view: &Any) -> Decision;

    /// The intent which says that the caller no longer waits.
    fn withdrawal(&self) -> Any;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    Pending,
    /// The game has nothing to say, so the call is answered `{}`. So is one that the host cannot see through.
    Abstain,
    Reply(serde_json::Value),
}
