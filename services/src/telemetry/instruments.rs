//! Prometheus instruments, in the process's one registry.
//!
//! Each crate keeps its own in a `metrics` module. On the path of a move their labels are bound
//! beforehand, so that recording is a few atomic additions. No label holds what a client chose.

use prometheus::core::Collector;
pub use prometheus::{Histogram, HistogramVec, IntCounter, IntCounterVec, IntGauge, IntGaugeVec};
use prometheus::{HistogramOpts, Opts};

/// In seconds. The objective for an acknowledgement, 250 ms, must be one of the bounds.
pub const LATENCIES: &[f64] =
    &[0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0];

pub fn counter(name: &str, help: &str) -> IntCounter {
    register(IntCounter::new(name, help))
}

pub fn counters(name: &str, help: &str, labels: &[&str]) -> IntCounterVec {
    register(IntCounterVec::new(Opts::new(name, help), labels))
}

pub fn gauge(name: &str, help: &str) -> IntGauge {
    register(IntGauge::new(name, help))
}

pub fn gauges(name: &str, help: &str, labels: &[&str]) -> IntGaugeVec {
    register(IntGaugeVec::new(Opts::new(name, help), labels))
}

pub fn histogram(name: &str, help: &str, bounds: &[f64]) -> Histogram {
    register(Histogram::with_opts(HistogramOpts::new(name, help).buckets(bounds.into())))
}

pub fn histograms(name: &str, help: &str, labels: &[&str], bounds: &[f64]) -> HistogramVec {
    register(HistogramVec::new(HistogramOpts::new(name, help).buckets(bounds.into()), labels))
}

fn register<C: Collector + Clone + 'static>(instrument: prometheus::Result<C>) -> C {
    let instrument = instrument.expect("a metric's name and labels are well formed");
    prometheus::register(Box::new(instrument.clone())).expect("a metric is declared once");
    instrument
}

/// Counts in a gauge for as long as it lives.
pub struct Tally(&'static IntGauge);

impl Tally {
    pub fn of(gauge: &'static IntGauge) -> Self {
        gauge.inc();
        Self(gauge)
    }
}

impl Drop for Tally {
    fn drop(&mut self) {
        self.0.dec();
    }
}
