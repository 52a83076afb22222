//! The tour among a crowd. Postgres logs the plan of every statement that it runs, with the rows that each part read.

use std::collections::BTreeMap;
use std::fs;

use serde_json::Value;
use sqlx::{Connection, PgConnection};

use super::{Plan, Tourist};
use crate::support::Cluster;

/// Of one table, by one part of one statement. The largest page has 500 rows.
const ROWS_MAX: f64 = 2_000.0;
/// The same in pages, for an index that is read whole because its first column is not given.
const PAGES_PER_LOOKUP_MAX: f64 = 300.0;
/// Postgres may change to a generic plan from the sixth run of a statement on a connection.
const RUNS_FOR_GENERIC_PLANS: usize = 24;

/// Calls that rank teams, and the tables that they may read for it. These have a row for a team, not for a user.
const TEAM_RANKINGS: [(&str, &[&str]); 3] = [
    ("GetTeam", &["teams"]),
    ("GetTerritories", &["territory_control", "teams"]),
    ("ListTeams", &["teams"]),
];

struct PlanLog<'a> {
    cluster: &'a Cluster,
    bytes_read: usize,
}

impl PlanLog<'_> {
    /// Those logged since the last call.
    fn statements(&mut self) -> Vec<Value> {
        let log = fs::read(self.cluster.dir().join("postgres/log")).unwrap();
        let news = String::from_utf8_lossy(&log[self.bytes_read..]);
        self.bytes_read = log.len();
        let first_value = |text| serde_json::Deserializer::from_str(text).into_iter().next()?.ok();
        news.split(" plan:\n").skip(1).filter_map(first_value).collect()
    }

    async fn assert_a_scan_is_seen(&mut self) {
        let options = self.cluster.database.connect_options();
        let mut connection = PgConnection::connect_with(&options).await.unwrap();
        sqlx::query("SELECT max(length(login)) FROM users").execute(&mut connection).await.unwrap();
        let (statements, mut scans) = (self.statements(), Vec::new());
        statements.iter().for_each(|statement| find_scans(&statement["Plan"], &mut scans));
        assert!(scans.iter().any(|(table, _)| *table == "users"), "{scans:?}");
    }
}

/// Adds each table that this part of a plan, or one below it, read too much of.
fn find_scans<'a>(part: &'a Value, scans: &mut Vec<(&'a str, String)>) {
    let figure = |name: &str| part[name].as_f64().unwrap_or_default();
    let kind = part["Node Type"].as_str().unwrap();
    if let Some(table) = part["Relation Name"].as_str().filter(|_| kind.ends_with("Scan")) {
        let passed_over =
            figure("Rows Removed by Filter") + figure("Rows Removed by Index Recheck");
        let rows = (figure("Actual Rows") + passed_over) * figure("Actual Loops");
        let pages = figure("Shared Hit Blocks") + figure("Shared Read Blocks");
        let lookups = rows.max(figure("Actual Loops")).max(1.0);
        if rows > ROWS_MAX || (kind != "Seq Scan" && pages / lookups > PAGES_PER_LOOKUP_MAX) {
            scans.push((table, format!("{kind} of {table}, {rows} rows in {pages} pages")));
        }
    }
    for below in part["Plans"].as_array().into_iter().flatten() {
        find_scans(below, scans);
    }
}

async fn tour_among(users: i32, runs_of_a_read: usize, planner: &[&'static str]) {
    let mut plan = Plan::read();
    plan.settings.insert("database.connections".into(), "4".into());
    let mut cluster = plan.cluster(0).await;
    let mut connection = cluster.database.acquire().await.unwrap();
    sqlx::raw_sql(include_str!("crowd.sql")).execute(&mut *connection).await.unwrap();
    sqlx::query("CALL add_crowd($1)").bind(users).execute(&mut *connection).await.unwrap();
    for statement in [&["VACUUM ANALYZE", include_str!("log_plans.sql")], planner].concat() {
        sqlx::raw_sql(statement).execute(&mut *connection).await.unwrap();
    }
    drop(connection);
    let node = cluster.spawn_node(&[]);
    cluster.until_serving(node).await;
    cluster.until_settled().await;

    let mut tourist = Tourist::arrive(&cluster).await;
    let mut log = PlanLog { cluster: &cluster, bytes_read: 0 };
    let (mut faults, mut statements) = (BTreeMap::new(), 0);
    for step in &plan.steps {
        let is_read = ["Get", "List", "Read", "Search"].iter().any(|it| step.call.starts_with(it));
        for _ in 0..if is_read { runs_of_a_read } else { 1 } {
            tourist.take(step).await;
        }
        let ranking = TEAM_RANKINGS.iter().find(|(call, _)| *call == step.call);
        for statement in log.statements() {
            let mut scans = Vec::new();
            find_scans(&statement["Plan"], &mut scans);
            statements += 1;
            for (table, scan) in scans {
                if ranking.is_some_and(|(_, tables)| tables.contains(&table)) {
                    continue;
                }
                let sql = statement["Query Text"].as_str().unwrap();
                let fault = format!("during {} {:?}: {scan}, by\n{sql}", step.call, step.with);
                faults.insert((sql.to_owned(), table.to_owned()), fault);
            }
        }
    }
    println!("{statements} statements ran");
    assert!(faults.is_empty(), "{}", faults.into_values().collect::<Vec<_>>().join("\n\n"));
    log.assert_a_scan_is_seen().await;
}

#[tokio::test]
async fn no_call_scans_a_table_among_thousands_of_users() {
    tour_among(3_000, 1, &[include_str!("prefer_indexes.sql")]).await;
}

#[tokio::test]
#[ignore = "for ./test soak"]
async fn no_call_scans_a_table_among_100_000_users() {
    tour_among(100_000, RUNS_FOR_GENERIC_PLANS, &[]).await;
}
