//! The load: a task for each match, which makes one move at a time, whatever the server.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::runtime::{Builder, Runtime};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::tables::Table;

/// A server that keeps any one step of the benchmark waiting this long has hung.
const STEP_TIMEOUT: Duration = Duration::from_secs(300);

/// Has threads of its own, and few: passing work between them would cost more than the work.
pub(super) struct Generator(Option<Runtime>);

impl Generator {
    pub fn new(threads: usize) -> Result<Self> {
        let mut runtime = Builder::new_multi_thread();
        runtime.worker_threads(threads).thread_name("generator").enable_all();
        Ok(Self(Some(runtime.build()?)))
    }

    /// Runs the jobs, `at_once` at a time, until all are done or one fails.
    pub async fn run_all<T: Send + 'static>(
        &self,
        jobs: impl IntoIterator<Item = impl Future<Output = Result<T>> + Send + 'static>,
        at_once: usize,
    ) -> Result<Vec<T>> {
        let runtime = self.0.as_ref().context("the generator has stopped")?;
        let tasks = stream::iter(jobs).map(|job| AbortOnDropHandle::new(runtime.spawn(job)));
        let results = tasks.buffer_unordered(at_once).map(|joined| joined?).try_collect();
        timeout(STEP_TIMEOUT, results).await.context("the server stopped answering")?
    }
}

impl Drop for Generator {
    fn drop(&mut self) {
        if let Some(runtime) = self.0.take() {
            runtime.shutdown_background();
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    /// Each match makes its next move as soon as the last has arrived.
    Closed,
    PerSecond(u32),
}

/// One match's part in one window.
pub(super) struct Shift {
    /// When the first move is due, and the time from each to the next. `None` in a closed loop.
    schedule: Option<(Instant, Duration)>,
    measured: Range<Instant>,
    completed: Arc<AtomicU64>,
}

impl Shift {
    /// Paced matches take turns, evenly spaced from `start`.
    pub fn all(
        matches: u32,
        pace: Pace,
        start: Instant,
        measured: &Range<Instant>,
        completed: &Arc<AtomicU64>,
    ) -> Vec<Self> {
        let shift = |index| {
            let schedule = match pace {
                Pace::Closed => None,
                Pace::PerSecond(rate) => {
                    let time_of = |moves: u32| Duration::from_secs(moves.into()) / rate;
                    Some((start + time_of(index), time_of(matches)))
                }
            };
            Self { schedule, measured: measured.clone(), completed: Arc::clone(completed) }
        };
        (0..matches).map(shift).collect()
    }

    /// Returns the latency of each move that was due in the window.
    ///
    /// It runs from when the move was due, so a stall counts against every move that it held up.
    pub async fn work(self, table: &mut dyn Table) -> Result<Vec<Duration>> {
        let mut latencies = Vec::new();
        let mut seated_at = Instant::now();
        for number in 0.. {
            let due = self.schedule.map_or_else(Instant::now, |(first, gap)| first + gap * number);
            if due >= self.measured.end {
                break;
            }
            if due > Instant::now() {
                sleep_until(due).await;
            }
            // A move that is still unsent when the window closes counts with its wait so far.
            if Instant::now() < self.measured.end {
                table.play().await?;
                self.completed.fetch_add(1, Ordering::Relaxed);
            }
            if self.measured.contains(&due) {
                latencies.push(due.max(seated_at).elapsed());
            }
            if table.is_over() {
                table.requeue().await?;
                seated_at = Instant::now();
            }
        }
        Ok(latencies)
    }
}

/// The least value that 99% of them do not exceed.
pub(super) fn p99(mut latencies: Vec<Duration>) -> Option<Duration> {
    let rank = (latencies.len() * 99).div_ceil(100).checked_sub(1)?;
    Some(*latencies.select_nth_unstable(rank).1)
}

#[cfg(test)]
mod tests {
    use tokio::time::sleep;

    use super::*;

    const MILLISECOND: Duration = Duration::from_millis(1);

    /// Takes the given time over each move.
    struct Slow(Duration);

    #[tonic::async_trait]
    impl Table for Slow {
        async fn play(&mut self) -> Result<()> {
            sleep(self.0).await;
            Ok(())
        }
    }

    #[tokio::test]
    async fn a_server_that_falls_behind_is_charged_for_every_move_that_was_due() {
        let (start, completed) = (Instant::now(), Arc::default());
        let measured = start..start + 100 * MILLISECOND;
        let shift = Shift::all(1, Pace::PerSecond(50), start, &measured, &completed).remove(0);
        let latencies = shift.work(&mut Slow(100 * MILLISECOND)).await.unwrap();
        assert!(completed.load(Ordering::Relaxed) <= 1);
        assert_eq!(latencies.len(), 5);
        for (latency, least) in latencies.into_iter().zip([100, 80, 60, 40, 20]) {
            assert!(latency >= least * MILLISECOND, "{latency:?} is under {least} ms");
        }
    }

    #[test]
    fn paced_matches_take_turns() {
        let start = Instant::now();
        let shifts = Shift::all(4, Pace::PerSecond(200), start, &(start..start), &Arc::default());
        let schedules: Vec<_> = shifts.iter().filter_map(|shift| shift.schedule).collect();
        assert_eq!(
            schedules,
            [0, 5, 10, 15].map(|ms| (start + ms * MILLISECOND, 20 * MILLISECOND))
        );
    }

    #[test]
    fn the_percentile_is_by_nearest_rank() {
        assert_eq!(
            p99((1..=200).rev().map(|n| n * MILLISECOND).collect()),
            Some(198 * MILLISECOND)
        );
        assert_eq!(p99(Vec::new()), None);
    }
}
