//! A task polls all that it waits for whenever any of it wakes. With thousands of connections, each of
//! those polls is a walk through memory that has left the cache. This spares the ones that did not wake.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};

use futures_util::Stream;
use futures_util::task::AtomicWaker;

/// A stream that is polled only after it has asked to be.
pub struct Dormant<T> {
    inner: T,
    bell: Arc<Bell>,
    waker: Waker,
}

struct Bell {
    has_rung: AtomicBool,
    task: AtomicWaker,
}

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        self.has_rung.store(true, Ordering::Release);
        self.task.wake();
    }
}

impl<T: Unpin> Dormant<T> {
    pub fn new(inner: T) -> Self {
        let bell = Arc::new(Bell { has_rung: true.into(), task: AtomicWaker::new() });
        Self { inner, waker: Arc::clone(&bell).into(), bell }
    }
}

impl<S: Stream + Unpin> Stream for Dormant<S> {
    type Item = S::Item;

    fn poll_next(self: Pin<&mut Self>, task: &mut Context<'_>) -> Poll<Option<S::Item>> {
        let Self { inner, bell, waker } = self.get_mut();
        bell.task.register(task.waker());
        if !bell.has_rung.swap(false, Ordering::AcqRel) {
            return Poll::Pending;
        }
        let polled = Pin::new(inner).poll_next(&mut Context::from_waker(waker));
        // A stream that has yielded promises no wake-up for its next item.
        if polled.is_ready() {
            bell.has_rung.store(true, Ordering::Release);
        }
        polled
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use futures_util::{FutureExt, StreamExt, stream};

    use super::*;

    #[test]
    fn a_stream_is_left_alone_until_it_wakes_and_then_loses_nothing() {
        let (polls, (sender, mut receiver)) =
            (Cell::new(0), tokio::sync::mpsc::unbounded_channel());
        let mut numbers = Dormant::new(stream::poll_fn(|task| {
            polls.set(polls.get() + 1);
            receiver.poll_recv(task)
        }));
        let mut next_three = || [(); 3].map(|()| numbers.next().now_or_never().flatten());
        assert_eq!((next_three(), polls.get()), ([None; 3], 1));
        sender.send(1).and(sender.send(2)).unwrap();
        assert_eq!(next_three(), [Some(1), Some(2), None]);
    }
}
