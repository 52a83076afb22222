//! Holds the ledger against itself, and against all that should agree with it.

use std::collections::BTreeMap;

use serde::Serialize;
use sqlx::PgPool;

const EXAMPLES_PER_CHECK_MAX: i64 = 10;

/// Each query describes its breaches, with their number beside each.
const CHECKS: [(&str, &str); 8] = [
    ("unbalanced", include_str!("unbalanced.sql")),
    ("wrong_holdings", include_str!("wrong_holdings.sql")),
    ("overdrawn", include_str!("overdrawn.sql")),
    ("wrong_openings", include_str!("wrong_openings.sql")),
    ("wrong_rewards", include_str!("wrong_rewards.sql")),
    ("wrong_prizes", include_str!("wrong_prizes.sql")),
    ("wrong_awards", include_str!("wrong_awards.sql")),
    ("wrong_spoils", include_str!("wrong_spoils.sql")),
];

#[derive(Debug, Serialize)]
pub struct Report {
    pub transactions: i64,
    /// What the players hold together, by asset. Cards and boosters are summed under their prefixes.
    pub held: BTreeMap<String, i64>,
    /// How often each check failed.
    pub breaches: BTreeMap<&'static str, usize>,
    /// The first few of each.
    pub examples: Vec<String>,
}

impl Report {
    pub fn is_clean(&self) -> bool {
        self.examples.is_empty()
    }
}

/// It reads one snapshot, so it is exact on a server that is running.
pub async fn run(pool: &PgPool) -> sqlx::Result<Report> {
    let mut snapshot = pool.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    let count = sqlx::query_scalar("SELECT count(*) FROM ledger_transactions");
    let transactions = count.fetch_one(&mut *snapshot).await?;
    let held = "SELECT split_part(asset, ':', 1), sum(amount)::bigint FROM holdings GROUP BY 1";
    let held = sqlx::query_as(held).fetch_all(&mut *snapshot).await?.into_iter().collect();
    let mut report = Report { transactions, held, breaches: BTreeMap::new(), examples: Vec::new() };
    for (name, sql) in CHECKS {
        let check = sqlx::query_as::<_, (String, i64)>(sql).bind(EXAMPLES_PER_CHECK_MAX);
        let found = check.fetch_all(&mut *snapshot).await?;
        report.breaches.insert(name, found.first().map_or(0, |(_, count)| *count as usize));
        report.examples.extend(found.into_iter().map(|(what, _)| format!("{name}: {what}")));
    }
    Ok(report)
}
