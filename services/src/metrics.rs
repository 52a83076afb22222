//! The stores' metrics. docs/operating.md lists them.

use std::sync::LazyLock;
use std::time::Duration;

use crate::telemetry::instruments::{
    Histogram, IntCounter, IntCounterVec, LATENCIES, counter, counters, histogram,
};

const BATCH_SIZES: &[f64] = &[1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0, 256.0, 512.0, 1024.0];

static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

struct Metrics {
    commit_time: Histogram,
    commit_size: Histogram,
    entries_refused: IntCounter,
    renewal_time: Histogram,
    failovers: IntCounter,
    redis_calls: Outcomes,
    job_attempts: Outcomes,
}

impl Metrics {
    fn new() -> Self {
        Self {
            commit_time: histogram(
                "croupier_commit_duration_seconds",
                "Time for Postgres to commit one batch of journal entries.",
                LATENCIES,
            ),
            commit_size: histogram(
                "croupier_commit_batch_entries",
                "Journal entries in one batch.",
                BATCH_SIZES,
            ),
            entries_refused: counter(
                "croupier_commit_failures_total",
                "Journal entries that were fenced out, refused or left in doubt.",
            ),
            renewal_time: histogram(
                "croupier_lease_renewal_duration_seconds",
                "Time to renew this node's lease.",
                LATENCIES,
            ),
            failovers: counter(
                "croupier_failovers_total",
                "Dead nodes whose shards this node has freed.",
            ),
            redis_calls: Outcomes::of(&counters(
                "croupier_redis_calls_total",
                "Round trips to Redis.",
                &["outcome"],
            )),
            job_attempts: Outcomes::of(&counters(
                "croupier_job_attempts_total",
                "Attempts to deliver a job.",
                &["outcome"],
            )),
        }
    }
}

struct Outcomes {
    ok: IntCounter,
    failed: IntCounter,
}

impl Outcomes {
    fn of(counters: &IntCounterVec) -> Self {
        let [ok, failed] = ["ok", "failed"].map(|outcome| counters.with_label_values(&[outcome]));
        Self { ok, failed }
    }
}

pub(crate) fn batch_ended(entries: usize, took: Duration) {
    METRICS.commit_size.observe(entries as f64);
    METRICS.commit_time.observe(took.as_secs_f64());
}

pub(crate) fn entry_not_committed() {
    METRICS.entries_refused.inc();
}

pub(crate) fn lease_renewed(took: Duration) {
    METRICS.renewal_time.observe(took.as_secs_f64());
}

pub(crate) fn failed_over() {
    METRICS.failovers.inc();
}

pub(crate) fn redis_called(is_ok: bool) {
    let Outcomes { ok, failed } = &METRICS.redis_calls;
    if is_ok { ok.inc() } else { failed.inc() }
}

pub(crate) fn jobs_delivered(count: usize) {
    METRICS.job_attempts.ok.inc_by(count as u64);
}

pub(crate) fn job_failed() {
    METRICS.job_attempts.failed.inc();
}

/// Exports every series from the start: `rate` cannot see the event that creates one.
pub(crate) fn declare() {
    LazyLock::force(&METRICS);
}
