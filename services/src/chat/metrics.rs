//! The metrics of chat. docs/operating.md lists them.

use std::sync::LazyLock;

use crate::telemetry::instruments::{IntCounter, IntCounterVec, IntGauge, counters, gauge};

const CHANNELS: [&str; 3] = ["global", "team", "direct"];
const REFUSALS: [&str; 6] =
    ["muted", "blocked", "flooding", "repeated_message", "too_many_capitals", "too_many_links"];

static METRICS: LazyLock<Metrics> = LazyLock::new(|| {
    let signals = counters(
        "croupier_chat_signals_total",
        "Messages and changes of presence that were queued for a stream, or dropped because it was behind.",
        &["outcome"],
    );
    Metrics {
        messages: counters("croupier_chat_messages_total", "Messages sent.", &["channel"]),
        refusals: counters("croupier_chat_refusals_total", "Messages refused.", &["reason"]),
        queued: signals.with_label_values(&["queued"]),
        dropped: signals.with_label_values(&["dropped"]),
        listeners: gauge("croupier_chat_streams", "Streams that follow chat and presence."),
    }
});

struct Metrics {
    messages: IntCounterVec,
    refusals: IntCounterVec,
    queued: IntCounter,
    dropped: IntCounter,
    listeners: IntGauge,
}

/// Exports every series from the start: `rate` cannot see the event that creates one.
pub(crate) fn declare() {
    for channel in CHANNELS {
        METRICS.messages.with_label_values(&[channel]);
    }
    for reason in REFUSALS {
        METRICS.refusals.with_label_values(&[reason]);
    }
}

pub(super) fn sent(channel: &str) {
    METRICS.messages.with_label_values(&[channel]).inc();
}

pub(super) fn refused(reason: &str) {
    if let Some(known) = REFUSALS.iter().find(|known| known.eq_ignore_ascii_case(reason)) {
        METRICS.refusals.with_label_values(&[known]).inc();
    }
}

pub(crate) fn signal_handed_over(is_queued: bool) {
    if is_queued { METRICS.queued.inc() } else { METRICS.dropped.inc() }
}

pub(crate) fn listeners() -> &'static IntGauge {
    &METRICS.listeners
}
