//! Tiny benchmark runs. They check what was counted and stored, never how fast.

use std::process::{Command, Output};

use serde_json::Value;

const MATCHES: u64 = 3;

fn bench(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_croupier-load"));
    command.arg("bench").args(arguments.split(' ')).output().unwrap()
}

fn report(arguments: &str) -> Value {
    let sizes = format!("--matches {MATCHES} --scale-matches {MATCHES} --rate 60 --scale-rate 60");
    let output = bench(&format!("--json --allow-debug --runs 1 --seconds 1 {sizes} {arguments}"));
    let progress = String::from_utf8_lossy(&output.stderr);
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("no report:\n{progress}"))
}

fn count(value: &Value) -> u64 {
    value.as_u64().unwrap_or_else(|| panic!("{value} is not a count"))
}

#[test]
fn every_move_that_is_counted_is_stored() {
    let report = report("--rows moves,scale --servers croupier,croupier-3-nodes,floor");
    for (row, server, other_rows) in [
        ("servers", "floor", 0),
        ("scale", "floor", 0),
        // Each match's first row is its start.
        ("servers", "croupier", MATCHES),
        ("servers", "croupier-3-nodes", MATCHES),
        ("scale", "croupier", MATCHES),
    ] {
        let figures = &report[row][server];
        let (moves, rows) = (count(&figures["moves"]), count(&figures["journal_rows"]));
        // A busy machine can add notices to Croupier's journal, such as that a seat came late.
        assert!(rows == moves || other_rows > 0, "{row}.{server}: {figures}");
        assert!(rows >= moves + other_rows, "{row}.{server}: {figures}");
        for key in ["moves_per_s", "cpu_us_per_move", "postgres_us_per_move", "p99_ms", "rss_mb"] {
            assert!(figures[key].as_f64().unwrap() > 0.0, "{row}.{server}.{key}: {figures}");
        }
    }
    let targets = report["targets"].as_array().unwrap();
    assert_eq!(targets.iter().filter(|target| target["met"].is_boolean()).count(), 5);
}

#[test]
fn bots_finish_vanguard_matches_and_their_bytes_are_counted() {
    let report = report("--rows moves --servers croupier-vanguard");
    let stored = &report["servers"]["croupier-vanguard"]["stored"];
    assert!(count(&stored["finished_matches"]) >= MATCHES, "{stored}");
    assert!(count(&stored["bytes_per_match"]) > count(&stored["archive_bytes"]), "{stored}");
}

#[cfg(debug_assertions)]
#[test]
fn a_debug_build_is_refused() {
    let output = bench("--rows moves --servers floor");
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("--allow-debug"));
}
