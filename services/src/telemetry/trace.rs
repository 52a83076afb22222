//! Spans that cost next to nothing unless their trace is sampled.
//!
//! The trace follows a future through [`Span::over`], a mailbox as a [`Context`], and the network as a
//! W3C `traceparent`. An unsampled call builds no span, but keeps its client's trace id for the log.

use std::sync::OnceLock;

use futures_util::future::Either;
pub use opentelemetry::Context;
use opentelemetry::Value;
use opentelemetry::context::{FutureExt, WithContext};
use opentelemetry::propagation::{Extractor, TextMapPropagator};
pub use opentelemetry::trace::SpanKind;
use opentelemetry::trace::{SpanContext, Status, TraceContextExt, TraceFlags, TraceState};
use opentelemetry_sdk::propagation::TraceContextPropagator;
use tracing::Instrument;
use tracing::instrument::Instrumented;
use tracing_opentelemetry::OpenTelemetrySpanExt;

use super::Sampling;

/// Version 00 has 55. Later versions may append fields.
const TRACEPARENT_BYTES_MAX: usize = 128;

/// Of the `tracing` spans made here. The subscriber must export every one of them.
pub const TARGET: &str = "croupier::sampled";

static SAMPLING: OnceLock<Sampling> = OnceLock::new();

/// Until this is called, nothing is sampled.
pub fn install(sampling: Sampling) {
    SAMPLING.get_or_init(|| sampling);
}

/// Where a client's call comes in, and the one place where sampling is decided.
/// An empty or malformed `traceparent` counts as none.
pub fn root(name: &str, traceparent: &str) -> Span {
    let parent = parse(traceparent);
    let span = parent.span();
    let client = span.span_context();
    match SAMPLING.get() {
        Some(sampling) if sampling.admits(client.is_sampled()) => {
            Span::start(name, SpanKind::Server, parent.clone())
        }
        _ if client.is_sampled() => {
            let (trace, span, flags) =
                (client.trace_id(), client.span_id(), TraceFlags::NOT_SAMPLED);
            let declined = SpanContext::new(trace, span, flags, true, TraceState::NONE);
            Span::unrecorded(parent.with_remote_span_context(declined))
        }
        _ => Span::unrecorded(parent.clone()),
    }
}

/// A part of whatever is being traced at the moment.
pub fn child(name: &str, kind: SpanKind) -> Span {
    child_of(Context::current(), name, kind)
}

pub fn child_of(parent: Context, name: &str, kind: SpanKind) -> Span {
    let is_sampled = SAMPLING.get().is_some() && parent.span().span_context().is_sampled();
    if is_sampled { Span::start(name, kind, parent) } else { Span::unrecorded(parent) }
}

/// The trace and span of the moment, if there are any.
pub fn current() -> Option<SpanContext> {
    Context::map_current(|context| {
        Some(context.span().span_context()).filter(|span| span.is_valid()).cloned()
    })
}

/// [`current`], for another node. Empty if there is none.
pub fn traceparent() -> String {
    let format = |span: SpanContext| {
        format!("00-{}-{}-{:02x}", span.trace_id(), span.span_id(), span.trace_flags())
    };
    current().map(format).unwrap_or_default()
}

/// Believes the sampled flag, so a client's `traceparent` goes to [`root`] instead.
pub fn parse(traceparent: &str) -> Context {
    if traceparent.is_empty() || traceparent.len() > TRACEPARENT_BYTES_MAX {
        return Context::new();
    }
    TraceContextPropagator::new().extract_with_context(&Context::new(), &Carrier(traceparent))
}

struct Carrier<'a>(&'a str);

impl Extractor for Carrier<'_> {
    fn get(&self, key: &str) -> Option<&str> {
        (key == "traceparent").then_some(self.0)
    }

    fn keys(&self) -> Vec<&str> {
        vec!["traceparent"]
    }
}

/// Ends when it is dropped. The default belongs to no trace.
pub struct Span {
    context: Context,
    recorded: tracing::Span,
}

impl Default for Span {
    fn default() -> Self {
        Self::unrecorded(Context::new())
    }
}

impl Span {
    fn start(name: &str, kind: SpanKind, parent: Context) -> Self {
        let recorded = tracing::info_span!(target: TARGET, parent: None, "call", otel.name = name, otel.kind = ?kind);
        match recorded.set_parent(parent.clone()) {
            Ok(()) => Self { context: recorded.context(), recorded },
            // A server built on this library may have a subscriber of its own, which exports nothing.
            Err(_) => Self::unrecorded(parent),
        }
    }

    fn unrecorded(context: Context) -> Self {
        Self { context, recorded: tracing::Span::none() }
    }

    /// Makes this the parent of the spans, and the trace of the log lines, that `work` causes.
    pub fn over<F: Future>(&self, work: F) -> Either<F, Instrumented<WithContext<F>>> {
        if !self.context.has_active_span() {
            return Either::Left(work);
        }
        Either::Right(work.with_context(self.context.clone()).instrument(self.recorded.clone()))
    }

    /// [`Span::over`], for work that does not wait.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let _attached = self.context.clone().attach();
        self.recorded.in_scope(work)
    }

    pub fn note<V: Into<Value>>(&self, key: &'static str, value: impl FnOnce() -> V) {
        if !self.recorded.is_none() {
            self.recorded.set_attribute(key, value());
        }
    }

    pub fn fail(&self, cause: impl ToString) {
        if !self.recorded.is_none() {
            self.recorded.set_status(Status::error(cause.to_string()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const IDS: &str = "00-7d0b3c5e91a2486fb1c04e8a6f2d9b37-52c8e1f04a7b9d63";

    #[test]
    fn a_declined_trace_keeps_its_id_and_tells_other_nodes_not_to_record() {
        let span = root("intent", &format!("{IDS}-01"));
        assert!(span.recorded.is_none());
        assert_eq!(span.during(traceparent), format!("{IDS}-00"));
        assert_eq!(traceparent(), "");
    }

    #[test]
    fn a_malformed_traceparent_counts_as_none() {
        let (zeros, long) = (format!("00-{:032}-{:016}-01", 0, 0), format!("{IDS}-01{:200}", ""));
        for text in ["", "yes", "00-é-é-01", IDS, &zeros, &long] {
            assert_eq!(root("intent", text).during(traceparent), "", "{text}");
        }
    }
}
