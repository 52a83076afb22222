//! Runs `engines/vanguard/benches/moves.rs`, and reads criterion's estimate.

use std::{fs, io};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tokio::process::Command;

use super::Options;

const BENCHMARK: &str = "vanguard/move";

pub(super) async fn micros_per_move(options: &Options) -> Result<f64> {
    let results = tempfile::tempdir()?;
    let mut cargo = Command::new("cargo");
    cargo.args(["bench", "--locked", "--features=croupier-vanguard/bench", "--bench=moves"]);
    if cfg!(debug_assertions) {
        cargo.arg("--profile=dev");
    }
    cargo.args(["--", "--exact", BENCHMARK]).env("CRITERION_HOME", results.path());
    cargo.current_dir(&options.source).stdout(io::stderr()).kill_on_drop(true);
    let status = cargo.status().await.context("cannot run cargo")?;
    ensure!(status.success(), "the engine's benchmark ended with {status} (see --source)");

    let estimates = fs::read(results.path().join(BENCHMARK).join("new/estimates.json"));
    let estimates: Value = serde_json::from_slice(&estimates.context("criterion left no result")?)?;
    let nanos = estimates["median"]["point_estimate"].as_f64();
    Ok(nanos.context("criterion's result has no median")? / 1e3)
}
