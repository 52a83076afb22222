//! What the database holds when a run is over.

use std::collections::BTreeMap;

use sqlx::PgPool;
use uuid::Uuid;

/// One match, still encoded: reading it is part of the audit.
#[derive(Clone, Debug, Default, sqlx::FromRow)]
pub struct History {
    pub id: Uuid,
    pub is_finished: bool,
    pub setup: Option<Vec<u8>>,
    pub archive: Option<Vec<u8>>,
    /// In the order of position. An archive should leave none behind.
    pub journal: Vec<Vec<u8>>,
}

pub async fn read_all(database: &PgPool) -> sqlx::Result<BTreeMap<Uuid, History>> {
    let histories: Vec<History> =
        sqlx::query_as(include_str!("history.sql")).fetch_all(database).await?;
    Ok(histories.into_iter().map(|history| (history.id, history)).collect())
}

pub async fn count_unfinished(database: &PgPool) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT count(*) FROM matches WHERE state <> 'finished'")
        .fetch_one(database)
        .await
}
