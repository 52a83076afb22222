//! How a service fails a call: always with a reason, and never with an internal cause, which is logged instead.

use std::fmt::Display;

use croupier_engine::Rejection;
use croupier_proto::v1::Failure;
use tonic::{Code, Status};
use uuid::Uuid;

/// A [`Failure`] that `?` can make of a store's error or a game's rejection.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Refusal(pub Failure);

pub type Answer<T> = Result<T, Refusal>;

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        Self(failure)
    }
}

impl From<sqlx::Error> for Refusal {
    fn from(error: sqlx::Error) -> Self {
        Self(database(error))
    }
}

impl From<Rejection> for Refusal {
    fn from(Rejection { reason, message, details }: Rejection) -> Self {
        Self(Failure { details, ..Failure::new(Code::InvalidArgument, reason, message) })
    }
}

impl From<Refusal> for Failure {
    fn from(Refusal(failure): Refusal) -> Self {
        failure
    }
}

impl From<Refusal> for Status {
    fn from(Refusal(failure): Refusal) -> Self {
        failure.into()
    }
}

/// The request is sound, but the caller's state does not allow it.
pub(crate) fn unmet(reason: &str, message: impl Into<String>) -> Refusal {
    Refusal(Failure::new(Code::FailedPrecondition, reason, message))
}

pub(crate) fn not_found(reason: &str, message: impl Into<String>) -> Refusal {
    Refusal(Failure::new(Code::NotFound, reason, message))
}

pub fn database(error: sqlx::Error) -> Failure {
    // SQLSTATE classes: connection, read-only transaction (a failover), rollback, resources, operator intervention.
    const PASSING_CLASSES: [&str; 5] = ["08", "25", "40", "53", "57"];
    let may_pass = match &error {
        sqlx::Error::Database(error) => {
            let state = error.code().unwrap_or_default();
            PASSING_CLASSES.iter().any(|class| state.starts_with(class))
        }
        sqlx::Error::Io(_)
        | sqlx::Error::Tls(_)
        | sqlx::Error::Protocol(_)
        | sqlx::Error::PoolTimedOut
        | sqlx::Error::PoolClosed => true,
        _ => false,
    };
    if may_pass { unavailable(error) } else { internal(error) }
}

pub fn unavailable(cause: impl Display) -> Failure {
    tracing::warn!(%cause, "a call failed for want of a store");
    Failure::new(Code::Unavailable, "UNAVAILABLE", "the server cannot do this now; try again")
}

pub fn internal(cause: impl Display) -> Failure {
    tracing::error!(%cause, "a call failed unexpectedly");
    Failure::new(Code::Internal, "INTERNAL", "the server failed; its log has the cause")
}

pub fn bad_field(field: &str, expected: impl Display) -> Failure {
    Failure::new(Code::InvalidArgument, "BAD_FIELD", format!("{field} must be {expected}"))
}

pub fn parse_id(field: &str, text: &str) -> Result<Uuid, Failure> {
    text.parse().map_err(|_| bad_field(field, "a UUID"))
}

/// `None` if it is empty.
pub fn parse_optional_id(field: &str, text: &str) -> Result<Option<Uuid>, Failure> {
    (!text.is_empty()).then(|| parse_id(field, text)).transpose()
}

/// Text that a user chose for a label, without the spaces around it.
pub(crate) fn one_line<'a>(
    field: &str,
    text: &'a str,
    chars_max: usize,
) -> Result<&'a str, Failure> {
    let text = text.trim();
    let is_fit =
        (1..=chars_max).contains(&text.chars().count()) && !text.contains(char::is_control);
    let expected = || bad_field(field, format!("one line of 1 to {chars_max} characters"));
    is_fit.then_some(text).ok_or_else(expected)
}

/// As [`one_line`], or empty.
pub(crate) fn optional_line<'a>(
    field: &str,
    text: &'a str,
    chars_max: usize,
) -> Result<&'a str, Failure> {
    if text.trim().is_empty() { Ok("") } else { one_line(field, text, chars_max) }
}

/// Text of any number of lines, without the spaces around it.
pub(crate) fn prose<'a>(field: &str, text: &'a str, chars_max: usize) -> Result<&'a str, Failure> {
    let text = text.trim();
    let is_fit = (1..=chars_max).contains(&text.chars().count()) && !text.contains(is_unprintable);
    let expected = || bad_field(field, format!("1 to {chars_max} printable characters"));
    is_fit.then_some(text).ok_or_else(expected)
}

pub(crate) fn is_unprintable(letter: char) -> bool {
    letter.is_control() && !matches!(letter, '\n' | '\r' | '\t')
}
