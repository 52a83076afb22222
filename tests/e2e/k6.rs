//! The k6 scenarios, under real k6.

use std::process::Output;

use croupier_services::accounts::Role;

use crate::support::{Cluster, PASSWORD, TOTP_SECRET, tool, until, within};

/// No test here judges speed: the machine may be busy.
const PATIENT_MS: &str = "600000";
/// k6's exit status when the script ran, and a threshold was crossed.
const THRESHOLD_CROSSED: i32 = 99;

async fn cluster_with_admin(nodes: usize) -> Cluster {
    let cluster = Cluster::with(nodes, &[("economy.sandbox", "false")]).await;
    cluster.create_account("admin", Role::Admin).await;
    cluster
}

async fn k6(cluster: &Cluster, scenario: &str, settings: &[(&str, &str)]) -> Output {
    let targets: Vec<_> = (0..cluster.node_count()).map(|index| cluster.url(index)).collect();
    let mut k6 = tool("k6");
    k6.args(["run", "--quiet", "--no-color", "--no-usage-report", "--address="]);
    k6.arg(format!("loadtest/k6/{scenario}.js"));
    k6.env("TARGET", targets.join(","))
        .env("ADMIN_PASSWORD", PASSWORD)
        .env("ADMIN_TOTP", TOTP_SECRET);
    k6.env("ACK_P99_MS", PATIENT_MS).env("RESUME_P99_MS", PATIENT_MS);
    k6.envs(settings.iter().copied());
    within("k6", k6.output()).await.expect("k6 is installed, as ./test sees to")
}

fn printed(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr[..]].concat()).into()
}

async fn finished_matches(cluster: &Cluster) -> i64 {
    let count = sqlx::query_scalar("SELECT count(*) FROM matches WHERE state = 'finished'");
    count.fetch_one(&cluster.database).await.unwrap()
}

#[tokio::test]
async fn the_smoke_scenario_passes_until_the_server_is_stopped() {
    let mut cluster = cluster_with_admin(2).await;
    let running = k6(&cluster, "smoke", &[]).await;
    assert!(running.status.success(), "{}", printed(&running));
    until("both archives", async || finished_matches(&cluster).await == 2).await;

    cluster.kill(0).await;
    cluster.kill(1).await;
    let stopped = k6(&cluster, "smoke", &[]).await;
    let report = printed(&stopped);
    assert!(!stopped.status.success(), "{report}");
    assert!(report.contains("cannot connect to"), "{report}");
    assert!(report.contains("✗ 'count>=2' count=0"), "{report}");
}

#[tokio::test]
async fn a_run_in_which_nobody_plays_crosses_its_thresholds() {
    let cluster = cluster_with_admin(1).await;
    let output = k6(&cluster, "smoke", &[("QUEUE", "missing")]).await;
    let report = printed(&output);
    assert_eq!(output.status.code(), Some(THRESHOLD_CROSSED), "{report}");
    assert!(report.contains("✗ 'count==0' count=4"), "{report}");
    assert!(report.contains("✗ 'count>=2' count=0"), "{report}");
}

#[tokio::test]
async fn a_match_is_played_out_through_a_storm_of_reconnects() {
    let cluster = cluster_with_admin(2).await;
    let brisk = [("MATCHES", "1"), ("RAMP_S", "0"), ("THINK_MS", "50"), ("STORM_EVERY_S", "1")];
    let output = k6(&cluster, "reconnect-storm", &brisk).await;
    assert!(output.status.success(), "{}", printed(&output));
}

#[tokio::test]
async fn the_economy_scenario_ends_with_every_wallet_right() {
    let cluster = cluster_with_admin(2).await;
    let brisk = [("MATCHES", "1"), ("RAMP_S", "0"), ("THINK_MS", "0")];
    let patient = [("CHANGE_P99_MS", PATIENT_MS), ("REWARD_P99_MS", PATIENT_MS)];
    let output = k6(&cluster, "economy", &[&brisk[..], &patient].concat()).await;
    assert!(output.status.success(), "{}", printed(&output));
}

#[tokio::test]
async fn the_tournament_scenario_plays_an_event_to_its_archive() {
    let cluster = cluster_with_admin(2).await;
    let brisk = [
        ("MATCHES", "1"),
        ("ROUNDS", "1"),
        ("RAMP_S", "0"),
        ("THINK_MS", "0"),
        ("CHANGE_P99_MS", PATIENT_MS),
    ];
    let output = k6(&cluster, "tournament", &brisk).await;
    assert!(output.status.success(), "{}", printed(&output));
}

#[tokio::test]
async fn the_chat_scenario_hears_every_message_of_a_friend() {
    let cluster = cluster_with_admin(2).await;
    let brisk = [("MATCHES", "1"), ("RAMP_S", "0"), ("MESSAGES", "5"), ("PAUSE_MS", "50")];
    let patient = [("CHANGE_P99_MS", PATIENT_MS), ("HEAR_P99_MS", PATIENT_MS)];
    let output = k6(&cluster, "chat", &[&brisk[..], &patient].concat()).await;
    assert!(output.status.success(), "{}", printed(&output));
}
