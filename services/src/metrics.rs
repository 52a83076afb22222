//! The stores' metrics. docs/operating.md lists them.

use std::sync::LazyLock;
use std::time::Duration;

use croupier_proto::v1::Unpaid;

use crate::failures::Refusal;
use crate::ledger::{DUST, GOLD, Kind, Posted, TOKENS};
use crate::telemetry::instruments::{
    Histogram, IntCounter, IntCounterVec, LATENCIES, counter, counters, histogram,
};

const BATCH_SIZES: &[f64] = &[1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0, 256.0, 512.0, 1024.0];

const CURRENCIES: [&str; 3] = [GOLD, DUST, TOKENS];

static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

struct Metrics {
    commit_time: Histogram,
    commit_size: Histogram,
    entries_refused: IntCounter,
    renewal_time: Histogram,
    failovers: IntCounter,
    redis_calls: Outcomes,
    job_attempts: Outcomes,
    changes: IntCounterVec,
    transactions: IntCounterVec,
    currency_moved: IntCounterVec,
    settlements: IntCounterVec,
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
            changes: counters(
                "croupier_user_changes_total",
                "Changes that users' actors were asked to make.",
                &["outcome"],
            ),
            transactions: counters(
                "croupier_ledger_transactions_total",
                "Transactions booked.",
                &["kind"],
            ),
            currency_moved: counters(
                "croupier_ledger_currency_total",
                "Currency that players gained or spent.",
                &["currency", "direction", "kind"],
            ),
            settlements: counters(
                "croupier_settlements_total",
                "Seats of finished matches that were settled.",
                &["outcome"],
            ),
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

pub(crate) fn change_ended(ended: Result<&str, &Refusal>) {
    let outcome = ended.unwrap_or_else(|Refusal(failure)| match failure.status_code() {
        tonic::Code::Unavailable | tonic::Code::Internal => "failed",
        _ => "refused",
    });
    METRICS.changes.with_label_values(&[outcome]).inc();
}

pub(crate) fn posted(transactions: &[Posted]) {
    for Posted { kind: Kind(kind), changes } in transactions {
        METRICS.transactions.with_label_values(&[kind]).inc();
        for currency in CURRENCIES {
            let Some(&amount) = changes.0.get(currency) else { continue };
            let direction = if amount > 0 { "gained" } else { "spent" };
            let moved = METRICS.currency_moved.with_label_values(&[currency, direction, kind]);
            moved.inc_by(amount.unsigned_abs());
        }
    }
}

fn settlements(unpaid: Unpaid) -> IntCounter {
    let outcome = match unpaid {
        Unpaid::Unspecified => "paid".into(),
        _ => unpaid.as_str_name().trim_start_matches("UNPAID_").to_lowercase(),
    };
    METRICS.settlements.with_label_values(&[outcome])
}

pub(crate) fn settled(unpaid: Unpaid) {
    settlements(unpaid).inc();
}

/// Exports every series from the start: `rate` cannot see the event that creates one.
pub(crate) fn declare() {
    crate::chat::metrics::declare();
    crate::tournaments::declare();
    for outcome in ["applied", "repeated", "refused", "failed"] {
        METRICS.changes.with_label_values(&[outcome]);
    }
    for Kind(kind) in Kind::ALL {
        METRICS.transactions.with_label_values(&[kind]);
        for currency in CURRENCIES {
            for direction in ["gained", "spent"] {
                METRICS.currency_moved.with_label_values(&[currency, direction, kind]);
            }
        }
    }
    for unpaid in (0..).map_while(|number| Unpaid::try_from(number).ok()) {
        settlements(unpaid);
    }
}
