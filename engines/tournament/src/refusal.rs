use std::fmt::Display;

/// Why an event did not do what it was asked. Whoever gets one throws the changed event away.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub kind: RefusalKind,
    /// A stable code in `UPPER_SNAKE_CASE`.
    pub reason: &'static str,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    Malformed,
    Missing,
    Forbidden,
    /// The request is sound, but the event's state does not allow it.
    Unmet,
}

impl Refusal {
    pub(crate) fn new(kind: RefusalKind, reason: &'static str, message: impl Into<String>) -> Self {
        Self { kind, reason, message: message.into() }
    }

    pub(crate) fn unmet(reason: &'static str, message: impl Into<String>) -> Self {
        Self::new(RefusalKind::Unmet, reason, message)
    }

    pub(crate) fn missing(reason: &'static str, message: impl Into<String>) -> Self {
        Self::new(RefusalKind::Missing, reason, message)
    }

    pub(crate) fn forbidden(reason: &'static str, message: impl Into<String>) -> Self {
        Self::new(RefusalKind::Forbidden, reason, message)
    }

    pub(crate) fn bad_field(field: &str, expected: impl Display) -> Self {
        Self::new(RefusalKind::Malformed, "BAD_FIELD", format!("{field} must be {expected}"))
    }
}

pub(crate) fn require(holds: bool, reason: &'static str, message: &str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::unmet(reason, message)) }
}

pub(crate) fn require_field(holds: bool, field: &str, expected: &str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::bad_field(field, expected)) }
}
