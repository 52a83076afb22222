//! The operations port: `/metrics`, `/livez` and `/readyz`. No request to it reaches a store.

use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::get;
use croupier_services::telemetry::instruments::{IntGauge, gauge, gauges};
use prometheus::{TEXT_FORMAT, TextEncoder};
use tokio::net::TcpListener;
use tokio::sync::watch;

use super::OperationsSettings;

#[derive(Clone)]
pub(crate) struct Operations {
    /// Unset while the node is starting.
    serving: Arc<OnceLock<watch::Receiver<bool>>>,
    ready: IntGauge,
}

impl Operations {
    /// Answers for as long as the runtime lasts, so a node is live while it starts and while it drains.
    pub async fn open(settings: &OperationsSettings, node: &str) -> Result<Self> {
        let address = settings.listen;
        let listener = TcpListener::bind(address).await;
        let listener =
            listener.with_context(|| format!("cannot listen on {address} (operations.listen)"))?;
        gauges("croupier_node_info", "Always 1.", &["name", "version"])
            .with_label_values(&[node, env!("CARGO_PKG_VERSION")])
            .set(1);
        let ready = gauge("croupier_ready", "1 while /readyz succeeds.");
        let operations = Self { serving: Arc::default(), ready };
        let routes = Router::new()
            .route("/livez", get(async || "live\n"))
            .route("/readyz", get(readiness))
            .route("/metrics", get(metrics))
            .with_state(operations.clone());
        tokio::spawn(axum::serve(listener, routes).into_future());
        Ok(operations)
    }

    pub fn follow(&self, serving: watch::Receiver<bool>) {
        self.serving.get_or_init(|| serving);
    }

    fn is_ready(&self) -> bool {
        self.serving.get().is_some_and(|serving| *serving.borrow())
    }
}

async fn readiness(State(operations): State<Operations>) -> (StatusCode, &'static str) {
    match operations.is_ready() {
        true => (StatusCode::OK, "ready\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "starting, draining or without a lease\n"),
    }
}

async fn metrics(State(operations): State<Operations>) -> impl IntoResponse {
    operations.ready.set(operations.is_ready().into());
    match TextEncoder::new().encode_to_string(&prometheus::gather()) {
        Ok(text) => Ok(([(CONTENT_TYPE, TEXT_FORMAT)], text)),
        Err(error) => Err((StatusCode::INTERNAL_SERVER_ERROR, error.to_string())),
    }
}
