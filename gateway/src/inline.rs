//! Runs a connection's first few calls on the connection's own task.
//!
//! hyper would give each call a task. A move would then pass between two tasks on its way in and again on
//! its way out, and often between two cores. A player has few calls at once, so all of theirs run here;
//! a proxy's connection has many, and the rest of those get tasks as usual.

use std::future::poll_fn;
use std::pin::pin;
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
const ARRIVALS: u32 = CONNECTION << 1;
/// While this is set the task is running, and needs no waking.
const RUNNING: u32 = ARRIVALS << 1;

type Call = BoxFuture<'static, ()>;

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
}

/// A call holds its executor, so one that is never admitted would keep both alive.
struct DropArrivals<'a>(&'a Shared);

impl Drop for DropArrivals<'_> {
    fn drop(&mut self) {
        self.0.arrivals.lock().clear();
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
    /// Drives the connection that was given this executor. Its calls here end with it.
    pub async fn run<T>(self, connection: impl Future<Output = T>) -> T {
        let (mut connection, waker) = (pin!(connection), self.waker(CONNECTION));
        let mut calls: [Option<(Call, Waker)>; CALLS_MAX] = Default::default();
        let _unadmitted = DropArrivals(&self.0);
        self.0.wake(CONNECTION);
        poll_fn(|task| {
            let shared = &*self.0;
            shared.task.register(task.waker());
            for _ in 0..ROUNDS_MAX {
                let woken = shared.woken.swap(RUNNING, Ordering::AcqRel);
                if woken & ARRIVALS != 0 {
                    self.admit(&mut calls);
                }
                poll_calls(&mut calls, woken);
                if woken & CONNECTION != 0
                    && let Poll::Ready(end) =
                        connection.as_mut().poll(&mut Context::from_waker(&waker))
                {
                    return Poll::Ready(end);
                }
                let rest =
                    shared.woken.compare_exchange(RUNNING, 0, Ordering::AcqRel, Ordering::Acquire);
                if rest.is_ok() {
                    return Poll::Pending;
                }
            }
            task.waker().wake_by_ref();
            Poll::Pending
        })
        .await
    }

    fn admit(&self, calls: &mut [Option<(Call, Waker)>]) {
        for call in std::mem::take(&mut *self.0.arrivals.lock()) {
            let Some(index) = calls.iter().position(Option::is_none) else {
                tokio::spawn(call);
                continue;
            };
            calls[index] = Some((call, self.waker(1 << index)));
            self.0.wake(1 << index);
        }
    }

    fn waker(&self, part: u32) -> Waker {
        Arc::new(PartWaker { shared: Arc::clone(&self.0), part }).into()
    }
}

fn poll_calls(calls: &mut [Option<(Call, Waker)>], woken: u32) {
    for (index, slot) in calls.iter_mut().enumerate() {
        if woken & (1 << index) != 0 {
            slot.take_if(|(call, waker)| {
                call.as_mut().poll(&mut Context::from_waker(waker)).is_ready()
            });
        }
    }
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
        let connection = executor.clone().run(async move {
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
        });
        let are_inline = tokio::spawn(connection).await.unwrap();
        let inline = are_inline.iter().filter(|is_inline| **is_inline).count();
        assert_eq!((are_inline.len(), inline), (3 * CALLS_MAX, CALLS_MAX));
    }
}
