//! [`Failure`] is the one error type from actor to client. This is its way into a gRPC status and back.

use std::fmt;

use prost::Message;
use prost_types::Any;
use tonic::{Code, Status};
use tonic_types::pb;

use crate::v1::Failure;

/// The `domain` of every `google.rpc.ErrorInfo` that the server sends.
pub const ERROR_DOMAIN: &str = "croupier";
const ERROR_INFO_URL: &str = tonic_types::ErrorInfo::TYPE_URL;
/// A status travels in headers, and a client drops the whole connection for more than 16 KiB of those.
const MESSAGE_BYTES_MAX: usize = 1_000;
const DETAILS_BYTES_MAX: usize = 6_000;

impl Failure {
    pub fn new(code: Code, reason: &str, message: impl Into<String>) -> Self {
        Self { code: code as i32, reason: reason.into(), message: message.into(), details: None }
    }

    pub fn status_code(&self) -> Code {
        Code::from_i32(self.code)
    }

    /// Whether the same request may succeed later.
    pub fn is_transient(&self) -> bool {
        matches!(self.status_code(), Code::Unavailable | Code::ResourceExhausted)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}: {}", self.status_code(), self.reason, self.message)
    }
}

impl std::error::Error for Failure {}

impl From<Failure> for Status {
    fn from(failure: Failure) -> Self {
        let code = failure.status_code();
        let Failure { reason, mut message, details, .. } = failure;
        if message.len() > MESSAGE_BYTES_MAX {
            message.replace_range(message.floor_char_boundary(MESSAGE_BYTES_MAX).., "…");
        }
        let details = details.filter(|details| details.value.len() <= DETAILS_BYTES_MAX);
        let info = pb::ErrorInfo { reason, domain: ERROR_DOMAIN.into(), ..Default::default() };
        let info = Any { type_url: ERROR_INFO_URL.into(), value: info.encode_to_vec() };
        let details = [info].into_iter().chain(details).collect();
        let status = pb::Status { code: code as i32, message, details };
        Self::with_details(code, &status.message, status.encode_to_vec().into())
    }
}

/// A status that Croupier did not make, such as a broken connection, has an empty reason.
impl From<Status> for Failure {
    fn from(status: Status) -> Self {
        let mut failure = Self::new(status.code(), "", status.message());
        for detail in pb::Status::decode(status.details()).unwrap_or_default().details {
            if detail.type_url == ERROR_INFO_URL {
                failure.reason = pb::ErrorInfo::decode(&*detail.value).unwrap_or_default().reason;
            } else {
                failure.details = Some(detail);
            }
        }
        failure
    }
}
