//! What staff did. A trigger keeps the table append-only.

use serde::Serialize;
use sqlx::{FromRow, PgExecutor, PgPool};
use uuid::Uuid;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, FromRow)]
pub struct AuditEntry {
    pub id: i64,
    pub at_ms: i64,
    /// `None` for the command line.
    pub staff: Option<Uuid>,
    pub action: String,
    pub target: String,
    pub detail: String,
}

/// Pass the transaction of the action itself, so that neither is stored without the other.
pub async fn record(
    executor: impl PgExecutor<'_>,
    staff: Option<Uuid>,
    action: &str,
    target: &str,
    detail: &str,
) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO audit_log (staff, action, target, detail) VALUES ($1, $2, $3, $4)")
        .bind(staff)
        .bind(action)
        .bind(target)
        .bind(detail)
        .execute(executor)
        .await?;
    Ok(())
}

/// Newest first, from the entry below the id `before`. With a `target`, only its entries.
pub async fn list(
    pool: &PgPool,
    target: Option<&str>,
    before: Option<i64>,
    limit: u32,
) -> sqlx::Result<Vec<AuditEntry>> {
    sqlx::query_as(
        "SELECT id, millis(at) AS at_ms, staff, action, target, detail
         FROM audit_log WHERE id < $1 AND ($3::text IS NULL OR target = $3) ORDER BY id DESC LIMIT $2",
    )
    .bind(before.unwrap_or(i64::MAX))
    .bind(i64::from(limit))
    .bind(target)
    .fetch_all(pool)
    .await
}
