use std::net::{Ipv4Addr, SocketAddr};

use serde::Deserialize;

/// The `[operations]` section of the configuration.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct OperationsSettings {
    pub listen: SocketAddr,
}

impl Default for OperationsSettings {
    fn default() -> Self {
        Self { listen: (Ipv4Addr::LOCALHOST, 7402).into() }
    }
}

/// The `[telemetry]` section of the configuration.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TelemetrySettings {
    pub log_format: LogFormat,
    pub log_filter: Option<String>,
    /// Without one, nothing is traced.
    pub otlp_endpoint: Option<String>,
    pub sample_ratio: f64,
    /// How many traces a node records because a client asked for them.
    pub requested_traces_per_second: u32,
}

impl Default for TelemetrySettings {
    fn default() -> Self {
        Self {
            log_format: LogFormat::Json,
            log_filter: None,
            otlp_endpoint: None,
            sample_ratio: 0.001,
            requested_traces_per_second: 10,
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LogFormat {
    Json,
    Text,
}
