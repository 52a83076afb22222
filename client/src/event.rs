//! What a match stream tells its user.

use crate::{Failure, v1};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Update(v1::Update),
    /// Each intent that was submitted or repeated gets exactly one.
    Answer(Answer),
    /// The connection is gone, and the stream is looking for another.
    Disconnected(Failure),
    /// The stream is back, on the node at this place in the client's URLs.
    Reconnected {
        node: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// As it was sent, ready for [`MatchStream::send`](crate::MatchStream::send).
    pub request: v1::SubmitRequest,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// Stored for good. The sender's update `seq` shows its effect.
    Accepted { seq: u64 },
    /// Refused by the rules. Nothing changed.
    Rejected(v1::Rejected),
    /// Refused by the host, for a cause that no retry would mend.
    Failed(Failure),
}
