//! How errors reach a client: always with a reason, and never with an internal cause, which is logged instead.

use std::fmt::Display;

use croupier_proto::v1::Failure;
use croupier_services::accounts::AccountError;
use tonic::{Code, Status};
use uuid::Uuid;

pub fn account(error: AccountError) -> Failure {
    let (code, reason) = match error {
        AccountError::BadLogin => (Code::InvalidArgument, "BAD_LOGIN"),
        AccountError::BadPassword => (Code::InvalidArgument, "BAD_PASSWORD"),
        AccountError::BadCount => (Code::InvalidArgument, "BAD_FIELD"),
        AccountError::LoginTaken => (Code::AlreadyExists, "LOGIN_TAKEN"),
        AccountError::WrongCredentials => (Code::Unauthenticated, "WRONG_LOGIN_OR_PASSWORD"),
        AccountError::BadRefreshToken => (Code::Unauthenticated, "BAD_REFRESH_TOKEN"),
        AccountError::NotFound => (Code::NotFound, "ACCOUNT_NOT_FOUND"),
        AccountError::OwnRole => (Code::FailedPrecondition, "OWN_ROLE"),
        AccountError::Busy => (Code::ResourceExhausted, "SIGN_IN_BUSY"),
        AccountError::Hashing(_) | AccountError::Signing(_) => return internal(error),
        AccountError::Database(error) => return database(error),
        AccountError::Cache(_) => return unavailable(error),
    };
    Failure::new(code, reason, error.to_string())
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

pub fn match_not_found() -> Failure {
    Failure::new(Code::NotFound, "MATCH_NOT_FOUND", "there is no such match")
}

/// Gives a reason to the status with which tonic refuses to read a request message.
pub fn unreadable(status: &Status, message_bytes: usize) -> Failure {
    match status.code() {
        // Not RESOURCE_EXHAUSTED, which would invite a retry.
        Code::OutOfRange => {
            let message = format!("a request message may have at most {message_bytes} bytes");
            Failure::new(Code::OutOfRange, "MESSAGE_TOO_LARGE", message)
        }
        _ => Failure::new(Code::InvalidArgument, "MALFORMED_REQUEST", status.message()),
    }
}
