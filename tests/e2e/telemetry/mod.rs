//! A cluster as its operators see it: probes, logs, metrics, traces, dashboards and alerts.

mod alerts;
mod collector;
mod dashboards;
mod operations;
mod prometheus;
mod traces;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use axum::body::Bytes;
use http_body_util::{BodyExt, Empty};
use hyper_util::client::legacy::Client;
use hyper_util::rt::TokioExecutor;

use crate::support::within;

fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read(path: &str) -> String {
    std::fs::read_to_string(project_file(path)).unwrap()
}

/// The status and body of an HTTP GET, or `None` if nobody answers.
async fn get(address: SocketAddr, path: &str) -> Option<(u16, String)> {
    let client = Client::builder(TokioExecutor::new()).build_http::<Empty<Bytes>>();
    let request = client.get(format!("http://{address}{path}").parse().unwrap());
    let response = within("an HTTP response", request).await.ok()?;
    let status = response.status().as_u16();
    let body = response.into_body().collect().await.ok()?.to_bytes();
    Some((status, String::from_utf8(body.into()).unwrap()))
}
