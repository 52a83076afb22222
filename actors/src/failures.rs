//! The failures that more than one part of the host reports.

use croupier_proto::v1::Failure;
use tonic::Code;

pub(crate) fn unavailable(why: &str) -> Failure {
    Failure::new(Code::Unavailable, "UNAVAILABLE", format!("{why}; try again"))
}

pub(crate) fn actor_stopped() -> Failure {
    unavailable("the actor is moving or reloading")
}

pub(crate) fn waited_too_long() -> Failure {
    unavailable("the request waited too long")
}

pub(crate) fn busy(what: &str) -> Failure {
    let message = format!("{what} has too many requests waiting; try again");
    Failure::new(Code::ResourceExhausted, "ACTOR_BUSY", message)
}

pub(crate) fn too_many_viewers(limit: usize) -> Failure {
    let message = format!("the limit of {limit} such streams is reached");
    Failure::new(Code::ResourceExhausted, "TOO_MANY_VIEWERS", message)
}

pub(crate) fn queue_not_found() -> Failure {
    Failure::new(Code::NotFound, "QUEUE_NOT_FOUND", "there is no such queue; see ListQueues")
}

/// Only a peer of another build could cause this.
pub(crate) fn not_understood() -> Failure {
    Failure::new(Code::Unimplemented, "UNKNOWN_CALL", "the nodes do not agree on this call")
}
