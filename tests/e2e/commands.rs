//! `serve`, `migrate`, `sim` and `scenario` as an operator meets them.

use std::fs;

use croupier::local::Signal;
use croupier_client::v1;
use croupier_engine::unpack;
use croupier_vanguard::proto::Options;
use serde_json::Value;

use crate::support::{Cluster, croupier, failure_of};

#[test]
fn serve_refuses_missing_short_placeholder_and_development_secrets() {
    for (secret, complaint) in [
        ("", "is not set"),
        ("5f0c9a7e31d84b62", "is shorter than 32"),
        ("change-me-before-going-to-production", "looks like a placeholder"),
        ("development-5f0c9a7e31d84b62a9e07c15f3b8d246", "is a development secret"),
    ] {
        let launch = croupier([("auth.token_secret", secret), ("cluster.secret", secret)]);
        let refusal = failure_of(&launch.command().arg("serve").output().unwrap());
        for variable in ["CROUPIER_AUTH__TOKEN_SECRET", "CROUPIER_CLUSTER__SECRET"] {
            assert!(refusal.contains(&format!("({variable}) {complaint}")), "{refusal}");
        }
    }
}

#[tokio::test]
async fn serve_refuses_a_database_until_it_is_migrated() {
    let mut cluster = Cluster::unmigrated(&[]).await;
    let refused = cluster.spawn_node(&[]);
    assert!(!cluster.until_exit(refused).await.success());
    assert!(cluster.log(refused).contains("run `croupier migrate`"));

    let first = String::from_utf8(cluster.run(&["migrate"]).await.stdout).unwrap();
    assert!(first.contains("Applied migration 1 (cluster)."), "{first}");
    assert_eq!(cluster.run(&["migrate"]).await.stdout, b"The schema is up to date.\n");
    let node = cluster.spawn_node(&[]);
    cluster.until_serving(node).await;
    cluster.process(node).signal(Signal::SIGTERM);
    assert!(cluster.until_exit(node).await.success());
}

#[tokio::test]
async fn serve_names_what_is_wrong_with_its_configuration() {
    let mut cluster = Cluster::with(1, &[]).await;
    let wrong_password = cluster.postgres.url().replace("croupier:", "croupier:wrong");
    let taken = cluster.address(0).to_string();
    for (key, value, complaint) in [
        ("database.url", "", "database.url is not set"),
        ("database.url", "localhost", "database.url must look like"),
        ("database.url", &wrong_password, "password authentication failed"),
        ("redis.url", "localhost", "redis.url must look like"),
        ("public.listen", &taken, &taken),
        ("cluster.leese", "3s", "unknown field `leese`"),
        ("queues.casual.game", "chess", "queues.casual.game: there is no `chess`, only "),
        ("queues.casual.options.bank", "5 minutes", "queues.casual.options.bank: "),
        ("queues.casual.options.colour", "red", "queues.casual.options.colour: "),
        ("queues.casual.options.afk_turns", "0", "options: afk_turns must be at least 1"),
    ] {
        let node = cluster.spawn_node(&[(key, value)]);
        assert!(!cluster.until_exit(node).await.success());
        assert!(cluster.log(node).contains(complaint), "{key}: {}", cluster.log(node));
    }
}

#[tokio::test]
async fn a_queue_in_the_file_reaches_clients_with_its_options_completed() {
    let mut cluster = Cluster::with(0, &[]).await;
    let file = cluster.dir().join("croupier.toml");
    fs::write(&file, include_str!("../../docs/croupier.example.toml")).unwrap();
    let node = cluster.spawn_node(&[("config", file.to_str().unwrap())]);
    cluster.until_serving(node).await;

    let client = cluster.player(node).await.client;
    let listed = client.call_signed_in(v1::ListQueuesRequest {}, |raw, request| async move {
        raw.lobby().list_queues(request).await
    });
    let queues = listed.await.unwrap().queues;
    let blitz = queues.iter().find(|queue| queue.name == "blitz").unwrap();
    let options: Options = unpack(blitz.options.as_ref().unwrap()).unwrap();
    assert_eq!((options.format.as_str(), options.afk_turns), ("concealed", Some(2)));
    let seconds = [options.turn_time, options.return_time].map(|time| time.unwrap().seconds);
    assert_eq!(seconds, [20, 300]);
}

#[test]
fn sim_gives_one_digest_for_each_seed() {
    let sim = |seed| {
        let args = ["sim", "vanguard", "--games", "3", "--seed", seed, "--json"];
        let output = croupier([]).command().args(args).output().unwrap();
        assert!(output.status.success());
        serde_json::from_slice::<Value>(&output.stdout).unwrap()
    };
    let summary = sim("1");
    let counts = ["games", "violations", "replay_mismatches"].map(|key| summary[key].as_u64());
    assert_eq!(counts, [3, 0, 0].map(Some));
    assert!(summary["report"].is_object());
    assert_eq!(sim("1"), summary);
    assert_ne!(sim("2")["digest"], summary["digest"]);

    let unknown = croupier([]).command().args(["sim", "chess"]).output().unwrap();
    assert!(failure_of(&unknown).contains("there is no `chess` to simulate, only "));
}

#[test]
fn scenario_reports_each_result_and_fails_with_a_file_and_line() {
    let content = concat!(env!("CARGO_MANIFEST_DIR"), "/engines/vanguard/content");
    let sample = format!("{content}/shared/scenarios/wingal.yaml");
    let scenario =
        |args: &[&str]| croupier([]).command().arg("scenario").args(args).output().unwrap();
    let passing = scenario(&[&sample, "--content", content, "--trace"]);
    assert!(passing.status.success());
    assert!(String::from_utf8_lossy(&passing.stdout).contains("a plays wingal#1"));

    let folder = tempfile::tempdir().unwrap();
    let wrong = fs::read_to_string(&sample).unwrap().replacen("19000", "19001", 1);
    fs::write(folder.path().join("wrong.yaml"), &wrong).unwrap();
    let failing = scenario(&[folder.path().to_str().unwrap(), "--json"]);
    assert!(failure_of(&failing).contains("not every scenario passed"));
    let report: Value = serde_json::from_slice(&failing.stdout).unwrap();
    let line = wrong.lines().position(|line| line.contains("19001")).unwrap() + 1;
    assert_eq!(report["failed"], 1);
    assert_eq!(report["scenarios"][0]["failure"]["line"], line);
}

#[test]
fn a_file_that_is_too_large_is_refused_by_name() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((64 << 20) + 1).unwrap();
    for command in [&["scenario"][..], &["replay", "--print"], &["booster", "verify"]] {
        let output = croupier([]).command().args(command).arg(file.path()).output().unwrap();
        let refusal = failure_of(&output);
        assert!(
            refusal.contains(&format!("{} is over 64 MiB", file.path().display())),
            "{refusal}"
        );
    }
}
