//! What one actor causes in another: written with its cause, and delivered at least once.
//!
//! Only the owner of the target's shard reads a job, so there is no locking; and as a job may be
//! delivered twice, applying it again must change nothing.

use std::time::Duration;

use serde::Serialize;
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

use crate::cluster::Shard;
use crate::{database, metrics};

/// With the backoff below, a job rests after failing for about four minutes.
pub const ATTEMPTS_MAX: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// A user's ticket or seat came or went.
    RefreshSession(Uuid),
    VoidMatch(Uuid),
    /// A user's match has ended.
    SettleMatch {
        user: Uuid,
        match_id: Uuid,
    },
    /// A tournament's match has ended.
    ReportMatch {
        tournament: Uuid,
        match_id: Uuid,
    },
    /// A user's tournament has ended.
    PayAward {
        user: Uuid,
        tournament: Uuid,
    },
    /// A team has earned XP or rating.
    CreditTeam(Uuid),
    /// A user's team has won territories.
    PayTerritories(Uuid),
    /// An account on a tournament's list has been deleted.
    ForgetEntrant {
        tournament: Uuid,
        user: Uuid,
    },
}

impl Job {
    fn columns(self) -> (&'static str, Uuid, Option<Uuid>) {
        match self {
            Self::RefreshSession(user) => ("refresh_session", user, None),
            Self::VoidMatch(id) => ("void_match", id, None),
            Self::SettleMatch { user, match_id } => ("settle_match", user, Some(match_id)),
            Self::ReportMatch { tournament, match_id } => {
                ("report_match", tournament, Some(match_id))
            }
            Self::PayAward { user, tournament } => ("pay_award", user, Some(tournament)),
            Self::CreditTeam(team) => ("credit_team", team, None),
            Self::PayTerritories(user) => ("pay_territories", user, None),
            Self::ForgetEntrant { tournament, user } => ("forget_entrant", tournament, Some(user)),
        }
    }
}

#[derive(Debug, sqlx::FromRow)]
pub struct DueJob {
    pub id: i64,
    pub kind: String,
    target: Uuid,
    subject: Option<Uuid>,
    attempts: i32,
}

impl DueJob {
    /// `None` for a kind that only a newer build knows.
    pub fn job(&self) -> Option<Job> {
        let (target, subject) = (self.target, self.subject.unwrap_or_default());
        let known = [
            Job::RefreshSession(target),
            Job::VoidMatch(target),
            Job::SettleMatch { user: target, match_id: subject },
            Job::ReportMatch { tournament: target, match_id: subject },
            Job::PayAward { user: target, tournament: subject },
            Job::CreditTeam(target),
            Job::PayTerritories(target),
            Job::ForgetEntrant { tournament: target, user: subject },
        ];
        known.into_iter().find(|job| job.columns().0 == self.kind)
    }
}

#[derive(Clone, Debug, Serialize, sqlx::FromRow)]
pub struct FailedJob {
    pub id: i64,
    pub kind: String,
    pub target: Uuid,
    pub attempts: i32,
    pub last_error: String,
    pub failed_at_ms: i64,
}

/// Doubles with each failure: 0.5 s after the first, 128 s after the ninth.
fn backoff(failures: i32) -> Duration {
    Duration::from_millis(250 << failures.clamp(0, ATTEMPTS_MAX))
}

pub async fn enqueue(executor: impl PgExecutor<'_>, job: Job) -> sqlx::Result<()> {
    let (kind, target, subject) = job.columns();
    let sql = "INSERT INTO jobs (kind, target, subject) VALUES ($1, $2, $3)";
    sqlx::query(sql).bind(kind).bind(target).bind(subject).execute(executor).await.map(drop)
}

pub async fn list_due(pool: &PgPool, shards: &[Shard], limit: u16) -> sqlx::Result<Vec<DueJob>> {
    let list = sqlx::query_as(include_str!("list_due.sql"));
    list.bind(shards).bind(i32::from(limit)).fetch_all(pool).await
}

pub async fn complete(pool: &PgPool, ids: &[i64]) -> sqlx::Result<()> {
    metrics::jobs_delivered(ids.len());
    sqlx::query("DELETE FROM jobs WHERE id = ANY($1)").bind(ids).execute(pool).await.map(drop)
}

/// Schedules another attempt, or lays the job to rest.
pub async fn record_failure(pool: &PgPool, job: &DueJob, error: &str) -> sqlx::Result<()> {
    metrics::job_failed();
    let failures = job.attempts + 1;
    sqlx::query(include_str!("record_failure.sql"))
        .bind(job.id)
        .bind(failures)
        .bind(error)
        .bind(database::millis(backoff(failures)))
        .bind(failures >= ATTEMPTS_MAX)
        .execute(pool)
        .await
        .map(drop)
}

/// The jobs that have run out of attempts, newest first.
pub async fn list_failed(pool: &PgPool, limit: i64) -> sqlx::Result<Vec<FailedJob>> {
    sqlx::query_as(include_str!("list_failed.sql")).bind(limit).fetch_all(pool).await
}

/// Gives one resting job, or all of them, a fresh set of attempts. Returns how many there were.
pub async fn retry(executor: impl PgExecutor<'_>, id: Option<i64>) -> sqlx::Result<u64> {
    Ok(sqlx::query(include_str!("retry.sql")).bind(id).execute(executor).await?.rows_affected())
}
