//! The way from an actor to one of its subscribers.
//!
//! Both ends are seldom in the cache when an update comes. A channel would have them follow a list through
//! several allocations; here they meet in one.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::{Context, Poll, Waker};

use croupier_proto::cluster::v1::Reply;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::v1::Failure;
use futures_util::Stream;
use parking_lot::Mutex;

use super::Delivery;

/// Holds a whole catch-up. A subscriber further behind is dropped, and subscribes again when it reads.
const SUBSCRIBER_BACKLOG_MAX: usize = 128;

#[derive(Default)]
struct Tray {
    /// Mostly there is no other.
    oldest: Option<Box<Delivery>>,
    later: VecDeque<Delivery>,
    reader: Option<Waker>,
    /// One of the ends has gone.
    is_closed: bool,
}

impl Tray {
    fn len(&self) -> usize {
        usize::from(self.oldest.is_some()) + self.later.len()
    }

    fn put(&mut self, delivery: Delivery) {
        match self.len() {
            0 => self.oldest = Some(Box::new(delivery)),
            _ => self.later.push_back(delivery),
        }
    }

    fn take(&mut self) -> Option<Delivery> {
        if let Some(oldest) = self.oldest.take() {
            return Some(*oldest);
        }
        let next = self.later.pop_front()?;
        if self.later.is_empty() {
            // A catch-up may have made it large.
            self.later.shrink_to_fit();
        }
        Some(next)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SubscriberId(u64);

/// The sending end of a subscription. If it is dropped, the other end subscribes again.
pub(crate) struct Subscriber {
    id: SubscriberId,
    tray: Arc<Mutex<Tray>>,
}

impl Subscriber {
    pub fn id(&self) -> SubscriberId {
        self.id
    }

    /// False if the other end has gone or fallen too far behind. Drop the subscriber then: it has a gap.
    #[must_use]
    pub fn send(&self, delivery: Delivery) -> bool {
        self.change(|tray| {
            let has_room = !tray.is_closed && tray.len() < SUBSCRIBER_BACKLOG_MAX;
            if has_room {
                tray.put(delivery);
            }
            has_room
        })
    }

    /// The other end has gone, and word of that is on its way to the actor.
    pub fn is_closed(&self) -> bool {
        self.tray.lock().is_closed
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

    /// Wakes the reader afterwards, once the lock is free.
    fn change<T>(&self, change: impl FnOnce(&mut Tray) -> T) -> T {
        let mut tray = self.tray.lock();
        let (result, reader) = (change(&mut tray), tray.reader.take());
        drop(tray);
        if let Some(reader) = reader {
            reader.wake();
        }
        result
    }
}

impl Drop for Subscriber {
    fn drop(&mut self) {
        self.change(|tray| tray.is_closed = true);
    }
}

/// The receiving end of a subscription, which tells the other end when it is dropped.
pub(crate) struct Subscription {
    tray: Arc<Mutex<Tray>>,
    on_drop: Option<Box<dyn FnOnce() + Send>>,
}

impl Subscription {
    pub fn new(on_drop: impl FnOnce(SubscriberId) + Send + 'static) -> (Subscriber, Self) {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = SubscriberId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        let tray = Arc::default();
        let subscriber = Subscriber { id, tray: Arc::clone(&tray) };
        (subscriber, Self { tray, on_drop: Some(Box::new(move || on_drop(id))) })
    }
}

impl Stream for Subscription {
    type Item = Delivery;

    fn poll_next(self: Pin<&mut Self>, task: &mut Context<'_>) -> Poll<Option<Delivery>> {
        let mut tray = self.tray.lock();
        let next = tray.take();
        if next.is_some() || tray.is_closed {
            return Poll::Ready(next);
        }
        match &mut tray.reader {
            Some(reader) => reader.clone_from(task.waker()),
            None => tray.reader = Some(task.waker().clone()),
        }
        Poll::Pending
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        *self.tray.lock() = Tray { is_closed: true, ..Tray::default() };
        if let Some(on_drop) = self.on_drop.take() {
            on_drop();
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::{FutureExt, StreamExt};
    use tokio::task::yield_now;

    use super::*;

    fn numbered(number: usize) -> Delivery {
        Ok(Reply { body: Some(Body::Changed(number.to_le_bytes().into())) })
    }

    #[tokio::test(flavor = "multi_thread")]
    async fn a_reader_gets_all_that_was_taken_in_order_and_then_the_end() {
        let (subscriber, subscription) = Subscription::new(drop);
        let read = tokio::spawn(subscription.collect::<Vec<_>>());
        for number in 0..10_000 {
            while !subscriber.send(numbered(number)) {
                yield_now().await;
            }
        }
        drop(subscriber);
        assert!(read.await.unwrap().into_iter().eq((0..10_000).map(numbered)));
    }

    #[test]
    fn a_reader_that_is_too_far_behind_or_gone_is_sent_nothing() {
        let (subscriber, mut subscription) = Subscription::new(drop);
        assert!((0..SUBSCRIBER_BACKLOG_MAX).all(|number| subscriber.send(numbered(number))));
        assert!(!subscriber.accept() && !subscriber.is_closed());
        assert_eq!(subscription.next().now_or_never(), Some(Some(numbered(0))));
        assert!(subscriber.accept());
        drop(subscription);
        assert!(!subscriber.accept() && subscriber.is_closed());
    }
}
