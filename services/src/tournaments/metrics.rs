//! The metrics of tournaments. docs/operating.md lists them.

use std::sync::LazyLock;
use std::time::Duration;

use croupier_proto::v1::BoardState;
use croupier_tournament::{Event, Round, Stage};

use super::view;
use crate::telemetry::instruments::{
    Histogram, IntCounter, IntCounterVec, LATENCIES, counters, histogram,
};

const STEPS: [&str; 5] = ["paired", "begun", "finished", "cancelled", "judge_called"];

static METRICS: LazyLock<Metrics> = LazyLock::new(|| Metrics {
    steps: counters("croupier_tournament_steps_total", "Steps that events have taken.", &["step"]),
    results: counters(
        "croupier_tournament_results_total",
        "Boards that were decided or disputed, by how.",
        &["cause"],
    ),
    lateness: histogram(
        "croupier_tournament_step_lateness_seconds",
        "Time from an event's deadline to its actor's acting on it.",
        LATENCIES,
    ),
});

struct Metrics {
    steps: IntCounterVec,
    results: IntCounterVec,
    lateness: Histogram,
}

/// Exports every series from the start: `rate` cannot see the event that creates one.
pub(crate) fn declare() {
    for step in STEPS {
        METRICS.steps.with_label_values(&[step]);
    }
    for state in (BoardState::Disputed as i32..).map_while(|it| BoardState::try_from(it).ok()) {
        results(state);
    }
}

fn results(state: BoardState) -> IntCounter {
    let cause = state.as_str_name().trim_start_matches("BOARD_STATE_").to_lowercase();
    METRICS.results.with_label_values(&[cause])
}

pub(super) fn stepped_after(lateness: Duration) {
    METRICS.lateness.observe(lateness.as_secs_f64());
}

pub(super) fn changed(before: &Event, after: &Event) {
    for ((step, was), is) in STEPS.iter().zip(steps_of(before)).zip(steps_of(after)) {
        METRICS.steps.with_label_values(&[step]).inc_by(is.saturating_sub(was) as u64);
    }
    let mut earlier = before.rounds.iter().flat_map(Round::boards).map(view::state_of);
    for state in after.rounds.iter().flat_map(Round::boards).map(view::state_of) {
        if earlier.next() != Some(state) && state != BoardState::Open {
            results(state).inc();
        }
    }
}

/// How often it has taken each of [`STEPS`].
fn steps_of(event: &Event) -> [usize; STEPS.len()] {
    let tables = event.rounds.iter().flat_map(|round| &round.tables);
    [
        event.rounds.len(),
        event.rounds.iter().filter(|round| round.ends_at.is_some()).count(),
        (event.head.stage == Stage::Finished).into(),
        (event.head.stage == Stage::Cancelled).into(),
        tables.filter(|table| table.call.is_some()).count(),
    ]
}
