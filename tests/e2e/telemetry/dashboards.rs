//! The dashboards and the alerts, against a Prometheus that scrapes a playing cluster.
//!
//! A mistyped metric is no error to Prometheus, only an empty result. So here an empty result fails.

use std::collections::BTreeSet;
use std::fs;
use std::time::{Duration, Instant};

use croupier_client::v1;
use croupier_client::v1::manage_tournament_request::Action;
use croupier_services::accounts::Role;
use croupier_vanguard::proto::Intent;
use serde_json::Value;

use super::prometheus::Prometheus;
use super::{alerts, project_file, read};
use crate::support::{Cluster, PATIENCE, eventually, until};
use crate::tournaments::{Event, brisk};

/// What Grafana would fill in.
const VARIABLES: [(&str, &str); 3] =
    [("$__rate_interval", "5m"), ("$__range", "1h"), ("$node", ".*")];

fn panels() -> Vec<Value> {
    let files = fs::read_dir(project_file("deploy/grafana/dashboards")).unwrap();
    let mut panels = Vec::new();
    for file in files {
        let dashboard = fs::read(file.unwrap().path()).unwrap();
        let dashboard: Value = serde_json::from_slice(&dashboard).unwrap();
        for panel in dashboard["panels"].as_array().unwrap() {
            match panel["type"] == "row" {
                true => panels.extend(panel["panels"].as_array().into_iter().flatten().cloned()),
                false => panels.push(panel.clone()),
            }
        }
    }
    assert!(!panels.is_empty());
    panels
}

fn queries_of(panel: &Value) -> Vec<String> {
    let targets = panel["targets"].as_array().unwrap().iter();
    let fill_in = |target: &Value| {
        let query = target["expr"].as_str().unwrap().to_owned();
        VARIABLES.iter().fold(query, |query, (name, value)| query.replace(name, value))
    };
    targets.map(fill_in).collect()
}

fn words(query: &str) -> impl Iterator<Item = &str> {
    query.split(|it: char| !it.is_ascii_alphanumeric() && it != '_')
}

/// A quiet alert returns nothing, so each selector in it is tried by itself.
fn selectors(query: &str) -> Vec<String> {
    let starts = ["croupier_", "node_", "up{"].iter().flat_map(|it| query.match_indices(it));
    let selector = |(start, _)| {
        let rest: &str = &query[start..];
        let name = words(rest).next().unwrap();
        match rest[name.len()..].starts_with('{') {
            true => rest[..=rest.find('}').unwrap()].to_owned(),
            false => name.to_owned(),
        }
    };
    starts.map(selector).collect()
}

#[test]
fn every_panel_explains_itself_and_has_no_fallback_that_would_hide_a_typo() {
    for panel in panels() {
        let title = &panel["title"];
        assert!(panel["description"].as_str().is_some_and(|it| !it.is_empty()), "{title}");
        assert!(panel["fieldConfig"]["defaults"]["unit"].is_string(), "{title}");
        assert_eq!(panel["datasource"]["uid"], "prometheus", "{title}");
        let queries = queries_of(&panel);
        assert!(!queries.is_empty(), "{title}");
        let mut words = queries.iter().flat_map(|query| words(query));
        assert!(!words.any(|word| ["or", "vector", "absent"].contains(&word)), "{title}");
    }
}

/// A little of everything: sign-ups, queueing, a rejection, moves, a reconnect, an ending and the shop.
async fn play_a_match(cluster: &Cluster) {
    let mut table = cluster.table().await;
    table.seats[0].send(&Intent::default());
    table.seats[0].refusal().await;
    table.play_moves(4).await;
    table.seats[0].stream.cut();
    table.play_moves(8).await;
    table.seats[0].stream.leave().await.unwrap();
    table.seats[0].player.client.ask(v1::GetWalletRequest {}).await.unwrap();
}

async fn play_until_all_have_data(
    cluster: &Cluster,
    prometheus: &Prometheus,
    mut queries: BTreeSet<String>,
) {
    let (began, organizer) = (Instant::now(), cluster.staff(Role::Organizer).await);
    while !queries.is_empty() {
        assert!(began.elapsed() < PATIENCE, "these queries return nothing: {queries:#?}");
        play_a_match(cluster).await;
        let event = Event::create(&organizer, brisk()).await.unwrap();
        event.fill(cluster, 2).await;
        event.manage(Action::PairRound(1)).await;
        tokio::time::sleep(Duration::from_secs(1)).await;
        for query in queries.clone() {
            if !prometheus.query(&query).await.is_empty() {
                queries.remove(&query);
            }
        }
    }
}

async fn assert_every_metric_is_documented(prometheus: &Prometheus) {
    let manual = read("docs/operating.md");
    for series in prometheus.query(r#"count by (__name__) ({__name__=~"croupier_.*"})"#).await {
        let name = series["__name__"].as_str().unwrap();
        let family = ["_bucket", "_sum", "_count"].iter().find_map(|it| name.strip_suffix(it));
        let family = family.unwrap_or(name);
        assert!(manual.contains(&format!("`{family}`")), "docs/operating.md lacks {family}");
    }
}

#[tokio::test]
async fn every_panel_has_data_and_a_killed_node_raises_its_alerts() {
    let mut cluster = Cluster::with(3, &[]).await;
    let prometheus = Prometheus::watch(&cluster).await;
    let of_alerts = alerts::rules().into_iter().flat_map(|rule| selectors(&rule.expr));
    let mut queries: BTreeSet<_> = panels().iter().flat_map(queries_of).chain(of_alerts).collect();
    queries.insert("count(croupier_ready == 1) == 3".into());
    play_until_all_have_data(&cluster, &prometheus, queries).await;
    assert_every_metric_is_documented(&prometheus).await;
    assert!(prometheus.firing("CroupierNodeDown").await.is_empty());
    assert!(prometheus.firing("CroupierEngineFault").await.is_empty());

    // The victim leaves behind a match that no other node can run.
    let table = cluster.table().await;
    let spoil = sqlx::query("UPDATE matches SET rules_version = 9999 WHERE id = $1");
    spoil.bind(table.id).execute(&cluster.database).await.unwrap();
    let victim = cluster.owner(table.id).await;
    cluster.kill(victim).await;

    let down = async || {
        tokio::time::sleep(Duration::from_millis(500)).await;
        prometheus.firing("CroupierNodeDown").await.pop()
    };
    let down = eventually("the node to be reported down", down).await;
    assert_eq!(down["instance"], cluster.operations(victim).to_string());
    for alert in ["CroupierFailover", "CroupierEngineFault"] {
        until(alert, async || !prometheus.firing(alert).await.is_empty()).await;
    }
    assert!(prometheus.firing("CroupierUnownedShards").await.is_empty());
}
