//! The commands, as a user runs them, against real nodes.

use std::path::Path;

use croupier::local::free_port;
use croupier_load::chaos::{Cluster, server_beside};
use serde_json::Value;
use tokio::process::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_croupier-load");

struct Ran {
    succeeded: bool,
    report: Value,
    stderr: String,
}

async fn run(arguments: &str) -> Ran {
    let mut command = Command::new(PROGRAM);
    let output =
        command.args(arguments.split(' ')).arg("--json").kill_on_drop(true).output().await.unwrap();
    Ran {
        succeeded: output.status.success(),
        report: serde_json::from_slice(&output.stdout).unwrap_or_default(),
        stderr: String::from_utf8_lossy(&output.stderr).into(),
    }
}

#[tokio::test]
async fn a_short_chaos_run_loses_nothing() {
    let faults = "kill,kill_mid_commit,late_write,lost_commit_reply,repeated_intents,clients_cut";
    let size = "--seconds 25 --matches 4 --soloists 1 --entrants 4 --squads 2 --recruits 6";
    let Ran { succeeded, report, stderr } =
        run(&format!("chaos --seed 1 --faults {faults} {size} --think 200ms --failover-limit 1h"))
            .await;
    assert!(succeeded, "{report:#}\n{stderr}");
    for invariant in ["lost", "duplicated", "stuck", "forked", "gaps", "phantom", "bad_replays"] {
        assert_eq!(report[invariant], 0, "{invariant}");
    }
    for invariant in ["wrong_purchases", "wrong_holdings", "wrong_rewards", "unsettled"] {
        assert_eq!(report[invariant], 0, "{invariant}");
    }
    for invariant in ["wrong_tables", "wrong_places", "wrong_awards"] {
        assert_eq!(report[invariant], 0, "{invariant}");
    }
    for invariant in ["wrong_team_changes", "broken_team_rules", "wrong_spoils"] {
        assert_eq!(report[invariant], 0, "{invariant}");
    }
    for game in ["vanguard", "imba", "silence", "twin-cores", "brov"] {
        assert!(report["games"][game]["acked"].as_u64() > Some(0), "{game}: {report:#}");
    }
    assert!(report["teams"]["changes"]["joined"].as_u64() > Some(0), "{report:#}");
    assert_eq!(report["event_matches"], serde_json::json!([4, 3]));
    assert!(report["rewards"].as_u64() > Some(0), "{report:#}");
    assert!(report["purchases"]["open_booster"].as_u64() > Some(0), "{report:#}");
    assert!(report["faults"].as_u64() > Some(0), "{report:#}");
    assert!(report["acked"].as_u64() > Some(0), "{report:#}");
}

#[tokio::test]
async fn the_fixture_of_every_release_opens_whole_and_plays_on() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures");
    let own = fixtures.join(env!("CARGO_PKG_VERSION"));
    assert!(own.is_dir(), "this release has no fixture: run scripts/make-fixture");
    for fixture in fixtures.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let mut open = Command::new(PROGRAM);
        open.args(["fixture", "open"]).arg(&fixture).kill_on_drop(true);
        let output = open.output().await.unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{}: {complaint}", fixture.display());
    }
}

#[tokio::test]
async fn bots_finish_their_matches_or_say_why_not() {
    let folder = tempfile::tempdir().unwrap();
    let server = server_beside(Path::new(PROGRAM)).unwrap();
    let cluster = Cluster::start(&server, folder.path()).await.unwrap();
    let play = format!("play --url {}", cluster.urls().join(" --url "));

    let Ran { succeeded, report, stderr } =
        run(&format!("{play} --matches 5 --concurrency 2")).await;
    assert!(succeeded, "{report:#}\n{stderr}");
    assert_eq!((&report["finished"], &report["errors"]), (&5.into(), &0.into()));
    assert!(report["moves"].as_u64() > Some(5), "{report:#}");

    let Ran { succeeded, report, .. } = run(&format!("{play} --matches 1 --queue nowhere")).await;
    assert!(!succeeded);
    assert!(report["problems"][0].as_str().unwrap().contains("QUEUE_NOT_FOUND"), "{report:#}");
    cluster.stop().await;
}

#[tokio::test]
async fn play_names_a_server_that_is_not_there() {
    let url = format!("http://127.0.0.1:{}", free_port().unwrap());
    let Ran { succeeded, stderr, .. } = run(&format!("play --url {url}")).await;
    assert!(!succeeded);
    assert!(stderr.contains(&format!("no handshake with {url}")), "{stderr}");
}

#[tokio::test]
async fn a_small_season_pays_everyone_once_through_a_crash_in_its_turn() {
    // So few matches say little of skill.
    let Ran { succeeded, report, stderr } =
        run("season --players 24 --matches 5 --correlation -1").await;
    assert!(succeeded, "{report:#}\n{stderr}");
    assert!(report["matches"].as_u64() >= Some(60), "{report:#}");
    assert_eq!((&report["rewards_missed"], &report["rewards_doubled"]), (&0.into(), &0.into()));
}
