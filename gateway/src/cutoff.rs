//! Ends the streams of a user who has been banned, or whose session has ended. It works on the
//! response's body, so no handler has to know of it but a match's, whose every layer is paid for by each move.

use std::convert::Infallible;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use croupier_proto::v1::Failure;
use croupier_services::tokens::SessionKey;
use futures_util::FutureExt;
use http::HeaderMap;
use hyper::body::{Bytes, Frame};
use parking_lot::Mutex;
use tokio::sync::oneshot;
use tokio::time::sleep;
use tonic::Status;
use tonic::body::Body;
use uuid::Uuid;

const SWEEP_EVERY: Duration = Duration::from_secs(1);

/// Whose credential a call was admitted on.
#[derive(Clone, Copy)]
pub struct Holder {
    pub user: Uuid,
    /// `None` for a credential that descends from no sign-in.
    pub session: Option<SessionKey>,
    pub may_be_banned: bool,
}

#[derive(Default)]
pub struct OpenStreams(Mutex<Vec<(Holder, oneshot::Sender<Failure>)>>);

impl OpenStreams {
    pub fn watch(&self, holder: Holder, body: Body) -> Body {
        Body::new(Cuttable { body, cut: Some(self.cut_of(holder)) })
    }

    /// For a stream that ends itself, with the failure that this gives it.
    pub fn cut_of(&self, holder: Holder) -> oneshot::Receiver<Failure> {
        let (sender, cut) = oneshot::channel();
        self.0.lock().push((holder, sender));
        cut
    }

    /// Asks about every stream each time, so one that opened just as its user was banned is not missed.
    pub async fn sweep(&self, check: impl Fn(Holder) -> Result<(), Failure>) -> Infallible {
        loop {
            sleep(SWEEP_EVERY).await;
            let streams = std::mem::take(&mut *self.0.lock());
            let mut kept = Vec::with_capacity(streams.len());
            for (holder, sender) in streams.into_iter().filter(|(_, sender)| !sender.is_closed()) {
                match check(holder) {
                    Ok(()) => kept.push((holder, sender)),
                    Err(failure) => drop(sender.send(failure)),
                }
            }
            self.0.lock().append(&mut kept);
        }
    }
}

struct Cuttable {
    body: Body,
    /// `None` once it has been answered.
    cut: Option<oneshot::Receiver<Failure>>,
}

impl hyper::body::Body for Cuttable {
    type Data = Bytes;
    type Error = Status;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        task: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Status>>> {
        if let Some(Poll::Ready(verdict)) = self.cut.as_mut().map(|cut| cut.poll_unpin(task)) {
            self.cut = None;
            if let Ok(failure) = verdict {
                // tonic's frames hold whole messages, so the cut falls between two.
                self.body = Body::empty();
                let mut trailers = HeaderMap::new();
                let written = Status::from(failure).add_header(&mut trailers);
                return Poll::Ready(Some(written.map(|()| Frame::trailers(trailers))));
            }
        }
        let frame = Pin::new(&mut self.body).poll_frame(task);
        if matches!(&frame, Poll::Ready(Some(Ok(frame))) if frame.is_trailers()) {
            self.cut = None;
        }
        frame
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }
}
