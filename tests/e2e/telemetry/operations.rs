//! The operations port.

use super::get;
use crate::support::{Cluster, trial_deck, until};

async fn status(cluster: &Cluster, path: &str) -> Option<u16> {
    get(cluster.operations(0), path).await.map(|(status, _)| status)
}

/// The value of a series, written as `/metrics` writes it.
async fn value(cluster: &Cluster, series: &str) -> Option<u64> {
    let (_, metrics) = get(cluster.operations(0), "/metrics").await?;
    metrics.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' ')?.parse().ok())
}

async fn until_values(cluster: &Cluster, expected: &[(&str, u64)]) {
    for &(series, wanted) in expected {
        let what = format!("{series} to be {wanted}");
        until(&what, async || value(cluster, series).await == Some(wanted)).await;
    }
}

#[tokio::test]
async fn without_postgres_a_node_is_live_but_not_ready() {
    let mut cluster = Cluster::start().await;
    assert_eq!(status(&cluster, "/readyz").await, Some(200));
    until_values(&cluster, &[("croupier_database_up", 1)]).await;

    cluster.postgres.crash().await;
    until("readiness to fail", async || status(&cluster, "/readyz").await == Some(503)).await;
    assert_eq!(status(&cluster, "/livez").await, Some(200));
    let unowned = r#"croupier_shards{route="nowhere"}"#;
    until_values(&cluster, &[(unowned, 128), ("croupier_database_up", 0)]).await;

    cluster.postgres.restart().await.unwrap();
    until("readiness to return", async || status(&cluster, "/readyz").await == Some(200)).await;
    until_values(&cluster, &[(unowned, 0), (r#"croupier_shards{route="here"}"#, 128)]).await;
}

#[tokio::test]
async fn the_metrics_count_what_happened() {
    let cluster = Cluster::start().await;
    let mut table = cluster.table().await;
    until_values(&cluster, &[("croupier_match_streams", 2)]).await;
    table.seats[0].stream.cut();
    table.play_out().await;
    let (moves, reason) = (table.moves() as u64, table.seats[0].outcome().unwrap().reason.clone());
    drop(table);
    let waiting = cluster.player(0).await;
    waiting.client.join_queue("casual", trial_deck("TD01")).await.unwrap();

    let finished =
        format!(r#"croupier_matches_finished_total{{game="vanguard",reason="{reason}"}}"#);
    let registered =
        r#"croupier_rpc_requests_total{code="Ok",method="croupier.v1.AccountService/Register"}"#;
    let expected = [
        (registered, 3),
        (r#"croupier_matches_started_total{game="vanguard"}"#, 1),
        (&finished, 1),
        (r#"croupier_queue_wait_seconds_count{queue="casual"}"#, 2),
        (r#"croupier_queue_length{queue="casual"}"#, 1),
        ("croupier_match_streams", 0),
    ];
    until_values(&cluster, &expected).await;
    // A resent intent is answered again, so these may run ahead.
    for (series, least) in [
        (r#"croupier_intents_total{outcome="accepted"}"#, moves),
        (r#"croupier_mailbox_lag_seconds_count{kind="match"}"#, moves),
        ("croupier_commit_batch_entries_sum", moves),
        ("croupier_reconnects_total", 1),
    ] {
        assert!(value(&cluster, series).await >= Some(least), "{series}");
    }
}

#[tokio::test]
async fn expired_ropes_parked_matches_and_resting_jobs_are_counted() {
    let hurried =
        ("queues.casual.options", r#"{"turn_time": "1s", "bank": "1s", "afk_turns": 999}"#);
    let mut cluster = Cluster::with(1, &[hurried]).await;
    let _table = cluster.table().await;
    let expiries = r#"croupier_timer_expiries_total{game="vanguard"}"#;
    until("a rope to run out", async || value(&cluster, expiries).await > Some(0)).await;

    for damage in [
        "UPDATE matches SET rules_version = 9999",
        "INSERT INTO jobs (kind, target, attempts) VALUES ('unheard_of', gen_random_uuid(), 9)",
    ] {
        sqlx::query(damage).execute(&cluster.database).await.unwrap();
    }
    cluster.restart(0).await;
    let resting = r#"croupier_jobs{state="resting"}"#;
    until_values(&cluster, &[("croupier_matches_parked", 1), (resting, 1)]).await;
}

#[tokio::test]
async fn a_bad_telemetry_setting_is_refused_by_name() {
    let mut cluster = Cluster::with(0, &[]).await;
    let postgres = format!("127.0.0.1:{}", cluster.postgres.port());
    for (key, value) in [
        ("telemetry.sample_ratio", "1.5"),
        ("telemetry.otlp_endpoint", "127.0.0.1:4317"),
        ("telemetry.log_filter", "croupier=loud"),
        ("telemetry.log_format", "xml"),
        ("operations.listen", &postgres),
    ] {
        let node = cluster.spawn_node(&[(key, value)]);
        assert!(!cluster.until_exit(node).await.success());
        assert!(cluster.log(node).contains(key), "{}", cluster.log(node));
    }
}
