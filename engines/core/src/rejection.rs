use prost_types::Any;

use crate::{Message, pack};

/// Why an intent, a query or a queue entry was refused. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{reason}: {message}")]
pub struct Rejection {
    /// A stable code in `UPPER_SNAKE_CASE`, for programs.
    pub reason: &'static str,
    /// The cause in an English sentence, for developers and logs. It holds nothing that its reader may not know.
    pub message: String,
    /// The same cause as a message of the game's own schema.
    pub details: Option<Any>,
}

impl Rejection {
    pub fn new(reason: &'static str, message: impl Into<String>) -> Self {
        Self { reason, message: message.into(), details: None }
    }

    pub fn id_reused() -> Self {
        Self::new("INTENT_ID_REUSED", "this intent_id was already used with other content")
    }

    #[must_use]
    pub fn with_details(self, details: &impl Message) -> Self {
        Self { details: Some(pack(details)), ..self }
    }
}
