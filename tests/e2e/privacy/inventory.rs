//! The inventory of personal data, held against the schema.

use std::collections::BTreeSet;

use croupier_services::privacy::INVENTORY;

use crate::support::Cluster;

/// A new table belongs either here or in `services/src/privacy/inventory.rs`.
const WITHOUT_A_USER: [&str; 18] = [
    "_sqlx_migrations",
    "articles",
    "content_versions",
    "counters",
    "manifests",
    "nodes",
    "polls",
    "published_content",
    "releases",
    "schema_compatibility",
    "service_notice",
    "shards",
    "teams",
    "territory_control",
    "territory_holdings",
    "territory_weeks",
    "tournament_matches",
    // Each row shares the fate of its transaction.
    "ledger_entries",
];
/// These name users only inside their values, and are cleared by way of `seats` and of an event's actor.
const CLEARED_ELSEWHERE: [&str; 3] = ["journal", "matches", "tournament_parts"];

#[tokio::test]
async fn every_table_that_refers_to_users_is_erased_or_listed_as_kept() {
    let cluster = Cluster::with(0, &[]).await;
    let select = sqlx::query_as(include_str!("tables.sql"));
    let tables: Vec<(String, bool)> = select.fetch_all(&cluster.database).await.unwrap();
    let listed: BTreeSet<&str> = INVENTORY.iter().map(|table| table.name).collect();
    for (name, refers_to_users) in &tables {
        let is_excused = WITHOUT_A_USER.iter().chain(&CLEARED_ELSEWHERE).any(|it| it == name);
        assert!(
            listed.contains(name.as_str()) || (is_excused && !refers_to_users),
            "say in privacy/inventory.rs what an export and a deletion do with `{name}`"
        );
    }
    for name in listed {
        assert!(tables.iter().any(|(table, _)| table == name), "there is no table `{name}`");
    }
}
