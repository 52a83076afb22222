//! Sampled spans leave over OTLP/gRPC, in batches, from a thread of their own.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use croupier_services::telemetry::{Sampling, trace};
use opentelemetry::KeyValue;
use opentelemetry::trace::TracerProvider;
use opentelemetry_otlp::{SpanExporter, WithExportConfig, WithTonicConfig};
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::trace::{Sampler, SdkTracerProvider};
use tonic::transport::{ClientTlsConfig, Endpoint};
use tracing::Metadata;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::{Layer, Registry};

use super::TelemetrySettings;

const EXPORT_TIMEOUT: Duration = Duration::from_secs(5);
/// A collector that is down must not hold up a node's exit.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(1);

/// Dropping it sends the last spans. That blocks, and needs the runtime to be still running.
pub(crate) struct Traces(SdkTracerProvider);

impl Traces {
    /// `None` if no collector is configured. Needs a Tokio runtime.
    pub fn start(settings: &TelemetrySettings, node: &str) -> Result<Option<Self>> {
        let ratio = settings.sample_ratio;
        ensure!((0.0..=1.0).contains(&ratio), "telemetry.sample_ratio must be from 0 to 1");
        let Some(url) = &settings.otlp_endpoint else { return Ok(None) };
        let exporter = exporter(url)
            .context("telemetry.otlp_endpoint must look like http://HOST:4317, or https://")?;
        let resource = Resource::builder().with_service_name("croupier").with_attributes([
            KeyValue::new("service.instance.id", node.to_owned()),
            KeyValue::new("service.version", env!("CARGO_PKG_VERSION")),
        ]);
        let provider = SdkTracerProvider::builder()
            .with_resource(resource.build())
            .with_sampler(Sampler::AlwaysOn)
            .with_batch_exporter(exporter)
            .build();
        trace::install(Sampling::new(ratio, settings.requested_traces_per_second));
        Ok(Some(Self(provider)))
    }

    /// Exports the sampled spans, with the log lines written within them. Libraries' own spans stay out.
    pub fn layer(&self) -> impl Layer<Registry> + use<> {
        let is_exported = |it: &Metadata<'_>| !it.is_span() || it.target() == trace::TARGET;
        tracing_opentelemetry::layer()
            .with_tracer(self.0.tracer("croupier"))
            .with_location(false)
            .with_threads(false)
            .with_tracked_inactivity(false)
            .with_filter(filter_fn(is_exported))
    }
}

impl Drop for Traces {
    fn drop(&mut self) {
        if let Err(error) = self.0.shutdown_with_timeout(FLUSH_TIMEOUT) {
            tracing::warn!(%error, "could not send the last spans");
        }
    }
}

fn exporter(url: &str) -> Result<SpanExporter> {
    let mut endpoint = Endpoint::from_shared(url.to_owned())?.timeout(EXPORT_TIMEOUT);
    match endpoint.uri().scheme_str() {
        Some("https") => {
            endpoint = endpoint.tls_config(ClientTlsConfig::new().with_native_roots())?
        }
        scheme => ensure!(scheme == Some("http"), "it has neither scheme"),
    }
    let exporter = SpanExporter::builder().with_tonic().with_channel(endpoint.connect_lazy());
    Ok(exporter.with_timeout(EXPORT_TIMEOUT).build()?)
}
