//! The cluster as the database has it, for nodes and for operators.

use serde::Serialize;
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

use super::Shard;

#[derive(Clone, Debug, Serialize, sqlx::FromRow)]
pub struct NodeRow {
    pub incarnation: Uuid,
    pub name: String,
    /// Where its peers reach it.
    pub address: String,
    pub version: String,
    pub draining: bool,
    /// Its lease has lapsed, and no other node has removed it yet.
    pub expired: bool,
    pub started_at_ms: i64,
    pub shards: i64,
}

#[derive(Clone, Debug, Serialize, sqlx::FromRow)]
pub struct ShardRow {
    pub shard: Shard,
    pub owner: Option<Uuid>,
    pub owner_name: Option<String>,
    pub epoch: i64,
}

pub async fn list_nodes(pool: &PgPool) -> sqlx::Result<Vec<NodeRow>> {
    sqlx::query_as(include_str!("list_nodes.sql")).fetch_all(pool).await
}

pub async fn list_shards(pool: &PgPool) -> sqlx::Result<Vec<ShardRow>> {
    sqlx::query_as(include_str!("list_shards.sql")).fetch_all(pool).await
}

/// Asks the node to hand over its shards and exit. False if no live node has that name.
pub async fn request_drain(executor: impl PgExecutor<'_>, name: &str) -> sqlx::Result<bool> {
    let sql = "UPDATE nodes SET draining = true WHERE name = $1 AND expires_at > now()";
    Ok(sqlx::query(sql).bind(name).execute(executor).await?.rows_affected() > 0)
}

/// For each live node, the rules that it registered with.
pub async fn list_rules(pool: &PgPool) -> sqlx::Result<Vec<Vec<String>>> {
    let sql = "SELECT rules FROM nodes WHERE expires_at > clock_timestamp()";
    sqlx::query_scalar(sql).fetch_all(pool).await
}
