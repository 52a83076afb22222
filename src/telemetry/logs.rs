//! The log, on standard error. A line written on behalf of a call carries the call's trace id.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::fmt;
use std::io::{IsTerminal, stderr};
use std::panic::PanicHookInfo;

use anyhow::{Context, Result};
use croupier_services::telemetry::trace;
use serde::Serialize;
use tracing::Event;
use tracing_serde::fields::{AsMap, SerializeFieldMap};
use tracing_subscriber::field::RecordFields;
use tracing_subscriber::fmt::format::{DefaultFields, Writer};
use tracing_subscriber::fmt::time::{FormatTime, SystemTime};
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{EnvFilter, Layer, Registry};

use super::Traces;
use super::settings::{LogFormat, TelemetrySettings};

/// Postgres's notices are routine: "already exists, skipping" comes with every migration.
/// At `info`, ractor would enter a span each time that an actor is polled.
const DEFAULT_FILTER: &str = "info,ractor=warn,sqlx::postgres::notice=warn";

/// For a command that a person is watching.
pub(crate) fn start_plain() {
    install(LogFormat::Text, ambient_filter(), None);
}

pub(crate) fn start(settings: &TelemetrySettings, traces: Option<&Traces>) -> Result<()> {
    let mut filter = match &settings.log_filter {
        Some(filter) => filter.parse().context("telemetry.log_filter")?,
        None => ambient_filter(),
    };
    if traces.is_some() {
        filter = filter.add_directive(format!("{}=info", trace::TARGET).parse()?);
    }
    install(settings.log_format, filter, traces);
    Ok(())
}

fn ambient_filter() -> EnvFilter {
    EnvFilter::try_from_default_env().unwrap_or_else(|_| DEFAULT_FILTER.into())
}

fn install(format: LogFormat, filter: EnvFilter, traces: Option<&Traces>) {
    let lines = tracing_subscriber::fmt::layer().with_writer(stderr);
    let lines = match format {
        LogFormat::Json => lines.event_format(JsonLines).boxed(),
        LogFormat::Text => lines.with_ansi(stderr().is_terminal()).fmt_fields(TextFields).boxed(),
    };
    let layers = lines.and_then(traces.map(Traces::layer));
    // A server built on this library may have set up its own.
    let is_ours = Registry::default().with(layers).with(filter).try_init().is_ok();
    if is_ours && matches!(format, LogFormat::Json) {
        std::panic::set_hook(Box::new(log_panic));
    }
}

/// The standard hook would write lines that are not JSON.
fn log_panic(panic: &PanicHookInfo<'_>) {
    let backtrace = Some(Backtrace::capture());
    let backtrace = backtrace.filter(|it| it.status() == BacktraceStatus::Captured);
    tracing::error!(
        cause = panic.payload_as_str(),
        location = panic.location().map(tracing::field::display),
        backtrace = backtrace.map(tracing::field::display),
        "a panic"
    );
}

struct TextFields;

impl<'w> FormatFields<'w> for TextFields {
    fn format_fields<R: RecordFields>(&self, mut writer: Writer<'w>, fields: R) -> fmt::Result {
        DefaultFields::new().format_fields(writer.by_ref(), fields)?;
        trace::current().map_or(Ok(()), |span| write!(writer, " trace_id={}", span.trace_id()))
    }
}

struct JsonLines;

#[derive(Serialize)]
struct Line<'a> {
    timestamp: String,
    level: &'static str,
    target: &'a str,
    #[serde(flatten)]
    fields: SerializeFieldMap<'a, Event<'a>>,
    #[serde(flatten)]
    trace: Option<TraceIds>,
}

#[derive(Serialize)]
struct TraceIds {
    trace_id: String,
    span_id: String,
}

impl FormatEvent<Registry, DefaultFields> for JsonLines {
    fn format_event(
        &self,
        _: &FmtContext<'_, Registry, DefaultFields>,
        mut writer: Writer<'_>,
        event: &Event<'_>,
    ) -> fmt::Result {
        let mut timestamp = String::new();
        SystemTime.format_time(&mut Writer::new(&mut timestamp))?;
        let line = Line {
            timestamp,
            level: event.metadata().level().as_str(),
            target: event.metadata().target(),
            fields: event.field_map(),
            trace: trace::current().map(|span| TraceIds {
                trace_id: span.trace_id().to_string(),
                span_id: span.span_id().to_string(),
            }),
        };
        writeln!(writer, "{}", serde_json::to_string(&line).map_err(|_| fmt::Error)?)
    }
}
