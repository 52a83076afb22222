//! What only the database knows about the cluster's health.

use sqlx::PgPool;

/// Keeps a reading cheap when it matters most, under a huge backlog.
const COUNT_MAX: i64 = 100_000;

#[derive(Debug, sqlx::FromRow)]
pub struct Vitals {
    pub jobs_due: i64,
    pub jobs_resting: i64,
    /// How long the oldest due job has been due.
    pub job_delay_seconds: i64,
    pub matches_parked: i64,
    pub database_bytes: i64,
    pub transaction_age: i64,
    /// Concurrent fenced writes to a shard share a row lock, which uses up multixact ids.
    pub multixact_age: i64,
}

pub async fn read(pool: &PgPool) -> sqlx::Result<Vitals> {
    sqlx::query_as(include_str!("read.sql")).bind(COUNT_MAX).fetch_one(pool).await
}
