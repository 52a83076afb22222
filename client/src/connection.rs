//! One `Play` stream on one node.

use tokio::sync::mpsc;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::{Code, Streaming};

use crate::v1::{play_request, play_response};
use crate::{Failure, Raw, authorized, v1};

pub(crate) struct Connection {
    /// The outbox bounds what is sent.
    requests: mpsc::UnboundedSender<v1::PlayRequest>,
    responses: Streaming<v1::PlayResponse>,
}

impl Connection {
    pub async fn open(
        raw: Raw,
        token: String,
        after_seq: Option<u64>,
    ) -> Result<(Self, v1::Attached), Failure> {
        let (requests, outgoing) = mpsc::unbounded_channel();
        let attach = play_request::Frame::Attach(v1::WatchRequest { after_seq });
        requests.send(v1::PlayRequest { frame: Some(attach) }).ok();
        let request = authorized(&token, UnboundedReceiverStream::new(outgoing));
        let responses = raw.matches().play(request).await?.into_inner();
        let mut connection = Self { requests, responses };
        match connection.receive().await? {
            play_response::Frame::Attached(attached) => Ok((connection, attached)),
            _ => Err(Failure::new(Code::Unavailable, "NOT_ATTACHED", "the node did not attach")),
        }
    }

    /// A broken stream shows itself in [`Connection::receive`].
    pub fn send(&self, request: v1::SubmitRequest) {
        let frame = Some(play_request::Frame::Submit(request));
        self.requests.send(v1::PlayRequest { frame }).ok();
    }

    /// Skips frames that this version does not know.
    pub async fn receive(&mut self) -> Result<play_response::Frame, Failure> {
        while let Some(response) = self.responses.message().await? {
            if let Some(frame) = response.frame {
                return Ok(frame);
            }
        }
        Err(Failure::new(Code::Unavailable, "STREAM_ENDED", "the node ended the stream"))
    }
}
