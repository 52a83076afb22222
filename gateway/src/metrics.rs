//! The metrics of the public port. docs/operating.md lists them.

use std::sync::LazyLock;
use std::time::Duration;

use croupier_proto::v1::{Failure, SubmitResponse, submit_response};
use croupier_services::telemetry::instruments::{
    Histogram, HistogramVec, IntCounter, IntCounterVec, IntGauge, LATENCIES, Tally, counter,
    counters, gauge, histogram, histograms,
};
use tonic::Code;

static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

struct Metrics {
    requests: IntCounterVec,
    request_time: HistogramVec,
    intents: Intents,
    intent_time: Histogram,
    rejections: IntCounterVec,
    connections: IntGauge,
    refused_connections: IntCounter,
    streams: IntGauge,
    stream_failures: IntCounterVec,
    reconnects: IntCounter,
}

struct Intents {
    accepted: IntCounter,
    rejected: IntCounter,
    /// The client's doing: over a limit, or malformed.
    refused: IntCounter,
    /// Ours.
    failed: IntCounter,
}

impl Metrics {
    fn new() -> Self {
        let intents = counters("croupier_intents_total", "Intents answered.", &["outcome"]);
        let [accepted, rejected, refused, failed] = ["accepted", "rejected", "refused", "failed"]
            .map(|outcome| intents.with_label_values(&[outcome]));
        Self {
            requests: counters(
                "croupier_rpc_requests_total",
                "Calls answered, and streams opened.",
                &["method", "code"],
            ),
            request_time: histograms(
                "croupier_rpc_duration_seconds",
                "Time to answer a call, or to open a stream.",
                &["method"],
                LATENCIES,
            ),
            intents: Intents { accepted, rejected, refused, failed },
            intent_time: histogram(
                "croupier_intent_duration_seconds",
                "Time from admitting an intent to its acknowledgement.",
                LATENCIES,
            ),
            rejections: counters(
                "croupier_intent_rejections_total",
                "Intents that a game rejected.",
                &["reason"],
            ),
            connections: gauge("croupier_connections", "Connections to the public port."),
            refused_connections: counter(
                "croupier_connections_refused_total",
                "Connections closed at once, because their address had too many.",
            ),
            streams: gauge("croupier_match_streams", "Play and Watch streams that are attached."),
            stream_failures: counters(
                "croupier_match_stream_failures_total",
                "Play and Watch streams that the server ended with an error.",
                &["code"],
            ),
            reconnects: counter(
                "croupier_reconnects_total",
                "Streams that took a match up again from an earlier update.",
            ),
        }
    }
}

/// One RPC's instruments.
#[derive(Debug)]
pub struct RpcMetrics {
    method: String,
    succeeded: IntCounter,
    time: Histogram,
}

impl RpcMetrics {
    /// `method` comes from our descriptors, never from a request.
    pub fn of(method: &str) -> Self {
        // The codes that alerts watch start at zero: `rate` cannot see the event that creates a series.
        let [succeeded, ..] = [Code::Ok, Code::Unavailable, Code::Internal]
            .map(|code| METRICS.requests.with_label_values(&[method, &label(code)]));
        METRICS.stream_failures.with_label_values(&[label(Code::Unavailable)]);
        let time = METRICS.request_time.with_label_values(&[method]);
        Self { method: method.into(), succeeded, time }
    }

    pub fn answered(&self, code: Code, took: Duration) {
        self.time.observe(took.as_secs_f64());
        match code {
            Code::Ok => self.succeeded.inc(),
            _ => METRICS.requests.with_label_values(&[&self.method, &label(code)]).inc(),
        }
    }
}

pub fn unknown_method_called() {
    METRICS.requests.with_label_values(&["unknown", &label(Code::Unimplemented)]).inc();
}

pub fn intent_answered(answer: &Result<SubmitResponse, Failure>, took: Duration) {
    METRICS.intent_time.observe(took.as_secs_f64());
    match answer.as_ref().map(|response| &response.result) {
        Ok(Some(submit_response::Result::Rejected(rejected))) => {
            METRICS.intents.rejected.inc();
            METRICS.rejections.with_label_values(&[&rejected.reason]).inc();
        }
        Ok(_) => METRICS.intents.accepted.inc(),
        Err(failure) if failure.status_code() == Code::InvalidArgument => intent_refused(),
        Err(_) => METRICS.intents.failed.inc(),
    }
}

pub fn intent_refused() {
    METRICS.intents.refused.inc();
}

pub fn connection_refused() {
    METRICS.refused_connections.inc();
}

pub fn connection_lives() -> Tally {
    Tally::of(&METRICS.connections)
}

pub fn stream_lives(is_resumed: bool) -> Tally {
    METRICS.reconnects.inc_by(is_resumed.into());
    Tally::of(&METRICS.streams)
}

pub fn stream_failed(failure: &Failure) {
    METRICS.stream_failures.with_label_values(&[label(failure.status_code())]).inc();
}

fn label(code: Code) -> String {
    format!("{code:?}")
}
