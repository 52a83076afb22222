//! Runs a connection's first few calls on the connection's own task.
//!
//! hyper would give each call a task. A move would then pass between two tasks on its way in and again on
//! its way out, and often between two cores. A player has few calls at once, so all of theirs run here;
//! a proxy's connection has many, and the rest of those get tasks as usual.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::task::{Context, Poll, Wake, Waker};

use futures_util::future::BoxFuture;
use futures_util::task::AtomicWaker;
use parking_lot::Mutex;

const CALLS_MAX: usize = 4;
/// Then other tasks get a turn, even if this one has more to do.
const ROUNDS_MAX: usize = 8;

/// The low bits are the calls'.
const CONNECTION: u32 = 1 << CALLS_MAX;
const INTERRUPTION: u32 = CONNECTION << 1;
const ARRIVALS: u32 = INTERRUPTION << 1;
/// While this is set the task is running, and needs no waking.
const RUNNING: u32 = ARRIVALS << 1;

type Call = BoxFuture<'static, ()>;
type Slot = Option<(Call, Waker)>;

/// hyper's executor for one connection.
#[derive(Clone, Default)]
pub struct Inline(Arc<Shared>);

#[derive(Default)]
struct Shared {
    /// A bit for each part that has asked to be polled.
    woken: AtomicU32,
    task: AtomicWaker,
    arrivals: Mutex<Vec<Call>>,
}

impl Shared {
    fn wake(&self, part: u32) {
        if self.woken.fetch_or(part, Ordering::AcqRel) == 0 {
            self.task.wake();
        }
    }

    /// False if a part has woken since the round began.
    fn try_to_rest(&self) -> bool {
        self.woken.compare_exchange(RUNNING, 0, Ordering::AcqRel, Ordering::Acquire).is_ok()
    }
}

struct PartWaker {
    shared: Arc<Shared>,
    part: u32,
}

impl Wake for PartWaker {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        self.shared.wake(self.part);
    }
}

impl<F: Future<Output = ()> + Send + 'static> hyper::rt::Executor<F> for Inline {
    fn execute(&self, call: F) {
        self.0.arrivals.lock().push(Box::pin(call));
        self.0.wake(ARRIVALS);
    }
}

impl Inline {
    /// `connection` is the one that was given this executor.
    pub fn drive<C>(self, connection: C, interruption: Call) -> Driver<C> {
        self.0.wake(CONNECTION | INTERRUPTION);
        Driver {
            connection: Box::pin(connection),
            connection_waker: self.waker(CONNECTION),
            interruption: Some((interruption, self.waker(INTERRUPTION))),
            calls: Default::default(),
            executor: self,
        }
    }

    fn waker(&self, part: u32) -> Waker {
        Arc::new(PartWaker { shared: Arc::clone(&self.0), part }).into()
    }
}

/// Polls a connection and its calls, which end with it. Not an `async fn`, so that what a move touches lies together.
///
/// It gives `None` when the interruption has come, and may then be polled on for the connection's end.
pub struct Driver<C> {
    executor: Inline,
    pub connection: Pin<Box<C>>,
    connection_waker: Waker,
    interruption: Slot,
    calls: [Slot; CALLS_MAX],
}

impl<C: Future> Future for Driver<C> {
    type Output = Option<C::Output>;

    fn poll(mut self: Pin<&mut Self>, task: &mut Context<'_>) -> Poll<Self::Output> {
        self.executor.0.task.register(task.waker());
        for _ in 0..ROUNDS_MAX {
            let woken = self.executor.0.woken.swap(RUNNING, Ordering::AcqRel);
            if let Poll::Ready(end) = self.poll_parts(woken) {
                return Poll::Ready(end);
            }
            if self.executor.0.try_to_rest() {
                return Poll::Pending;
            }
        }
        task.waker().wake_by_ref();
        Poll::Pending
    }
}

impl<C: Future> Driver<C> {
    fn poll_parts(&mut self, woken: u32) -> Poll<Option<C::Output>> {
        if woken & ARRIVALS != 0 {
            self.admit();
        }
        for (index, call) in self.calls.iter_mut().enumerate() {
            if woken & (1 << index) != 0 {
                finish(call);
            }
        }
        if woken & INTERRUPTION != 0 && finish(&mut self.interruption) {
            // The caller will change the connection, and it may have missed this round.
            self.executor.0.wake(CONNECTION);
            return Poll::Ready(None);
        }
        if woken & CONNECTION == 0 {
            return Poll::Pending;
        }
        self.connection.as_mut().poll(&mut Context::from_waker(&self.connection_waker)).map(Some)
    }

    fn admit(&mut self) {
        for call in std::mem::take(&mut *self.executor.0.arrivals.lock()) {
            let Some(index) = self.calls.iter().position(Option::is_none) else {
                tokio::spawn(call);
                continue;
            };
            self.calls[index] = Some((call, self.executor.waker(1 << index)));
            self.executor.0.wake(1 << index);
        }
    }
}

/// A call holds its executor, so one that is never admitted would keep both alive.
impl<C> Drop for Driver<C> {
    fn drop(&mut self) {
        self.executor.0.arrivals.lock().clear();
    }
}

/// Polls what is in the slot. True if that has now ended.
fn finish(slot: &mut Slot) -> bool {
    let has_ended = |(call, waker): &mut (Call, Waker)| {
        call.as_mut().poll(&mut Context::from_waker(waker)).is_ready()
    };
    slot.take_if(has_ended).is_some()
}

#[cfg(test)]
mod tests {
    use hyper::rt::Executor;
    use tokio::sync::mpsc;
    use tokio::task::{self, yield_now};

    use super::*;

    #[tokio::test(flavor = "multi_thread")]
    async fn every_call_runs_to_its_end_and_the_first_few_on_the_connections_task() {
        let executor = Inline::default();
        let connection = executor.clone().drive(
            async move {
                let (sender, mut ended) = mpsc::unbounded_channel();
                for _ in 0..3 * CALLS_MAX {
                    let sender = sender.clone();
                    executor.execute(async move {
                        for _ in 0..3 * ROUNDS_MAX {
                            yield_now().await;
                        }
                        sender.send(task::id()).unwrap();
                    });
                }
                drop(sender);
                let mut are_inline = Vec::new();
                while let Some(id) = ended.recv().await {
                    are_inline.push(id == task::id());
                }
                are_inline
            },
            Box::pin(std::future::pending()),
        );
        let are_inline = tokio::spawn(connection).await.unwrap().unwrap();
        let inline = are_inline.iter().filter(|is_inline| **is_inline).count();
        assert_eq!((are_inline.len(), inline), (3 * CALLS_MAX, CALLS_MAX));
    }
}
