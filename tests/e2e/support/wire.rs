//! The protocol without the client's help: nothing here resumes or resends.

use croupier_client::v1::{play_request, play_response::Frame};
use croupier_client::{Failure, Raw, authorized, v1};
use croupier_engine::pack;
use croupier_vanguard::proto::Intent;
use tokio::sync::mpsc;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tonic::Streaming;

use super::within;

pub fn request(intent_id: &str, intent: &Intent) -> v1::SubmitRequest {
    let intent = Some(pack(intent));
    v1::SubmitRequest { intent_id: intent_id.into(), intent, ..Default::default() }
}

/// One unary `Submit`.
pub async fn submit(
    raw: &Raw,
    token: &str,
    request: &v1::SubmitRequest,
) -> Result<v1::submit_response::Result, Failure> {
    let mut matches = raw.matches();
    let response = within("an answer", matches.submit(authorized(token, request.clone()))).await?;
    Ok(response.into_inner().result.unwrap())
}

/// One `Play` stream. Dropping it closes the stream.
pub struct Wire {
    pub attached: v1::Attached,
    requests: mpsc::UnboundedSender<v1::PlayRequest>,
    responses: Streaming<v1::PlayResponse>,
}

impl Wire {
    pub async fn open(raw: &Raw, token: &str, after_seq: Option<u64>) -> Result<Self, Failure> {
        let (requests, outgoing) = mpsc::unbounded_channel();
        let attach = play_request::Frame::Attach(v1::WatchRequest { after_seq });
        requests.send(v1::PlayRequest { frame: Some(attach) }).unwrap();
        let outgoing = authorized(token, UnboundedReceiverStream::new(outgoing));
        let responses = within("a stream", raw.matches().play(outgoing)).await?.into_inner();
        let mut wire = Self { attached: v1::Attached::default(), requests, responses };
        match wire.frame().await? {
            Some(Frame::Attached(attached)) => Ok(Self { attached, ..wire }),
            other => panic!("the first frame is {other:?}"),
        }
    }

    pub fn send(&self, request: v1::SubmitRequest) {
        let frame = Some(play_request::Frame::Submit(request));
        self.requests.send(v1::PlayRequest { frame }).unwrap();
    }

    /// The next frame but heartbeats, or `None` at the stream's end.
    pub async fn frame(&mut self) -> Result<Option<Frame>, Failure> {
        let next = async {
            loop {
                match self.responses.message().await?.and_then(|response| response.frame) {
                    Some(Frame::Heartbeat(_)) => {}
                    frame => return Ok(frame),
                }
            }
        };
        within("a frame", next).await
    }

    /// Skips to the next update.
    pub async fn update(&mut self) -> v1::Update {
        loop {
            if let Frame::Update(update) = self.frame().await.unwrap().expect("an update") {
                return update;
            }
        }
    }

    /// Skips to the next answer to an intent.
    pub async fn ack(&mut self) -> v1::Ack {
        loop {
            if let Frame::Ack(ack) = self.frame().await.unwrap().expect("an answer") {
                return ack;
            }
        }
    }

    /// Skips to the end, and returns the failure that ended the stream, if one did.
    pub async fn end(&mut self) -> Option<Failure> {
        loop {
            match self.frame().await {
                Ok(Some(_)) => {}
                ended => return ended.err(),
            }
        }
    }
}
