//! What any node or an operator may read of a match.

use croupier_engine::Outcome;
use serde::Serialize;
use sqlx::PgPool;
use uuid::Uuid;

use super::MatchState;
use crate::cluster::Shard;

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Roster {
    pub game: String,
    /// In seat order.
    pub user_ids: Vec<Uuid>,
    pub is_over: bool,
}

pub async fn roster(pool: &PgPool, id: Uuid) -> sqlx::Result<Option<Roster>> {
    sqlx::query_as(include_str!("roster.sql")).bind(id).fetch_optional(pool).await
}

/// Where a match stands, without any of its secrets.
#[derive(Clone, Debug, Serialize, sqlx::FromRow)]
pub struct MatchReport {
    pub id: Uuid,
    pub game: String,
    pub rules_version: i32,
    pub content_version: String,
    pub queue: String,
    pub state: MatchState,
    pub parked_reason: Option<String>,
    /// In seat order.
    pub user_ids: Vec<Uuid>,
    pub shard: Shard,
    pub owner: Option<String>,
    pub journal_entries: i64,
    pub snapshot_position: i64,
    pub archive_bytes: Option<i32>,
    #[sqlx(json(nullable))]
    pub outcome: Option<Outcome>,
    pub created_at_ms: i64,
    pub finished_at_ms: Option<i64>,
}

pub async fn inspect(pool: &PgPool, id: Uuid) -> sqlx::Result<Option<MatchReport>> {
    sqlx::query_as(include_str!("inspect.sql")).bind(id).fetch_optional(pool).await
}

/// A finished match's encoded [`croupier_engine::Archive`].
pub async fn archive(pool: &PgPool, id: Uuid) -> sqlx::Result<Option<Vec<u8>>> {
    let sql = "SELECT archive FROM matches WHERE id = $1 AND archive IS NOT NULL";
    sqlx::query_scalar(sql).bind(id).fetch_optional(pool).await
}

/// The matches that are unfinished or have an archive, newest first, from the one before `before`.
pub async fn list_replayable(
    pool: &PgPool,
    before: Uuid,
    limit: i64,
) -> sqlx::Result<Vec<(Uuid, MatchState)>> {
    sqlx::query_as(include_str!("replayable.sql")).bind(before).bind(limit).fetch_all(pool).await
}
