//! The stored versions of each game's content, and which one is published.

use croupier_engine::Engine;
use croupier_engine::stored::Stored;
use serde::Serialize;
use sqlx::{PgExecutor, PgPool};

const VERSIONS_LISTED_MAX: i64 = 1000;

#[derive(Clone, Debug, Serialize, sqlx::FromRow)]
pub struct ContentVersion {
    pub game: String,
    pub version: String,
    pub stored_at_ms: i64,
    pub is_published: bool,
}

/// Keeps the engine's content under its version, unless that is stored already.
pub async fn store(executor: impl PgExecutor<'_>, engine: &dyn Engine) -> sqlx::Result<()> {
    let sql = "INSERT INTO content_versions (game, version, files) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    let store = sqlx::query(sql).bind(engine.info().id).bind(&engine.info().content_version);
    store.bind(engine.content().to_bytes()).execute(executor).await.map(drop)
}

/// A version's encoded [`croupier_engine::ContentFiles`].
pub async fn files(pool: &PgPool, game: &str, version: &str) -> sqlx::Result<Option<Vec<u8>>> {
    let sql = "SELECT files FROM content_versions WHERE game = $1 AND version = $2";
    sqlx::query_scalar(sql).bind(game).bind(version).fetch_optional(pool).await
}

pub async fn published(executor: impl PgExecutor<'_>, game: &str) -> sqlx::Result<Option<String>> {
    let sql = "SELECT version FROM published_content WHERE game = $1";
    sqlx::query_scalar(sql).bind(game).fetch_optional(executor).await
}

/// Has new matches use a stored version. False if they do already.
pub async fn publish(
    executor: impl PgExecutor<'_>,
    game: &str,
    version: &str,
) -> sqlx::Result<bool> {
    let publish = sqlx::query(include_str!("publish.sql")).bind(game).bind(version);
    Ok(publish.execute(executor).await?.rows_affected() > 0)
}

/// Has new matches use the built-in content. False if they do already.
pub async fn unpublish(executor: impl PgExecutor<'_>, game: &str) -> sqlx::Result<bool> {
    let sql = "DELETE FROM published_content WHERE game = $1";
    Ok(sqlx::query(sql).bind(game).execute(executor).await?.rows_affected() > 0)
}

/// Newest first.
pub async fn list(pool: &PgPool) -> sqlx::Result<Vec<ContentVersion>> {
    sqlx::query_as(include_str!("list.sql")).bind(VERSIONS_LISTED_MAX).fetch_all(pool).await
}
