//! How errors reach a client: always with a reason, and never with an internal cause, which is logged instead.

use croupier_proto::v1::Failure;
pub use croupier_services::failures::{bad_field, database, internal, parse_id};
use tonic::{Code, Status};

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
