//! What goes into a mailbox, and the way back out.

use croupier_proto::cluster::v1::Reply;
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::v1::Failure;
use croupier_services::telemetry::trace;
use tokio::sync::{OwnedSemaphorePermit, oneshot};
use tokio::time::Instant;

use super::{Subscriber, SubscriberId};

pub(crate) type Delivery = Result<Reply, Failure>;

/// Each request holds a place in the mailbox until it is handled. The other kinds are few by nature.
/// Requests are boxed, because ractor copies a handler's future, with the mail in it, several times.
pub(crate) enum Mail {
    Call(Box<Call>),
    Subscribe {
        request: Box<Request>,
        subscriber: Subscriber,
        place: OwnedSemaphorePermit,
    },
    Unsubscribe(SubscriberId),
    /// Answered once the actor is running.
    Wake(oneshot::Sender<()>),
    Alarm,
    /// Answered once the actor has saved itself and stopped.
    Handover(oneshot::Sender<()>),
}

pub(crate) struct Call {
    pub request: Request,
    pub responder: Responder,
    pub deadline: Instant,
    pub place: OwnedSemaphorePermit,
    pub postmark: Postmark,
}

/// When a call was posted, and as part of which trace.
pub(crate) struct Postmark {
    pub at: Instant,
    pub trace: trace::Context,
}

impl Postmark {
    pub fn now() -> Self {
        Self { at: Instant::now(), trace: trace::Context::current() }
    }
}

/// The way to answer one call. If it is dropped instead, the caller tries again.
pub(crate) struct Responder(oneshot::Sender<Delivery>);

impl Responder {
    pub fn new() -> (Self, oneshot::Receiver<Delivery>) {
        let (sender, receiver) = oneshot::channel();
        (Self(sender), receiver)
    }

    pub fn send(self, delivery: Delivery) {
        // A caller who has gone will ask again.
        let _ = self.0.send(delivery);
    }

    pub fn reply(self, body: Body) {
        self.send(Ok(Reply { body: Some(body) }));
    }

    pub fn done(self) {
        self.send(Ok(Reply::default()));
    }

    pub fn fail(self, failure: Failure) {
        self.send(Err(failure));
    }
}
