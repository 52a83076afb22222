//! What goes into a mailbox, and the ways back out.

use std::pin::Pin;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::{Context, Poll};

use croupier_proto::cluster::v1::Reply;
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::v1::Failure;
use croupier_services::telemetry::trace;
use futures_channel::mpsc;
use futures_util::{Stream, StreamExt};
use tokio::sync::{OwnedSemaphorePermit, oneshot};
use tokio::time::Instant;

/// Holds a whole catch-up. A subscriber further behind is dropped, and subscribes again when it reads.
const SUBSCRIBER_BACKLOG_MAX: usize = 128;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SubscriberId(u64);

/// The sending end of a subscription. If it is dropped, the other end subscribes again.
pub(crate) struct Subscriber {
    id: SubscriberId,
    /// Not tokio's channel, which spreads over several cache lines. Boxed, since the last node outlives its delivery.
    deliveries: mpsc::UnboundedSender<Box<Delivery>>,
}

impl Subscriber {
    pub fn id(&self) -> SubscriberId {
        self.id
    }

    /// False if the other end has gone or fallen too far behind. Drop the subscriber then: it has a gap.
    #[must_use]
    pub fn send(&self, delivery: Delivery) -> bool {
        self.deliveries.len() < SUBSCRIBER_BACKLOG_MAX
            && self.deliveries.unbounded_send(Box::new(delivery)).is_ok()
    }

    /// The other end has gone, and word of that is on its way to the actor.
    pub fn is_closed(&self) -> bool {
        self.deliveries.is_closed()
    }

    /// Every subscription begins with this, or ends at once.
    #[must_use]
    pub fn accept(&self) -> bool {
        self.send(Ok(Reply::default()))
    }

    #[must_use]
    pub fn push(&self, body: Body) -> bool {
        self.send(Ok(Reply { body: Some(body) }))
    }

    pub fn end(self, failure: Failure) {
        let _ = self.send(Err(failure));
    }
}

/// The receiving end of a subscription, which tells the other end when it is dropped.
pub(crate) struct Subscription {
    deliveries: mpsc::UnboundedReceiver<Box<Delivery>>,
    on_drop: Option<Box<dyn FnOnce() + Send>>,
}

impl Subscription {
    pub fn new(on_drop: impl FnOnce(SubscriberId) + Send + 'static) -> (Subscriber, Self) {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = SubscriberId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        let (sender, deliveries) = mpsc::unbounded();
        let on_drop = Box::new(move || on_drop(id));
        (Subscriber { id, deliveries: sender }, Self { deliveries, on_drop: Some(on_drop) })
    }
}

impl Stream for Subscription {
    type Item = Delivery;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Delivery>> {
        self.deliveries.poll_next_unpin(context).map(|delivery| delivery.map(|boxed| *boxed))
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        if let Some(on_drop) = self.on_drop.take() {
            on_drop();
        }
    }
}
