//! Finished matches: a user's history, and who may see a replay.

use croupier_engine::Outcome;
use sqlx::PgPool;
use uuid::Uuid;

use crate::accounts::{self, Role};
use crate::audit;

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct PastMatch {
    pub id: Uuid,
    pub game: String,
    pub queue: String,
    #[sqlx(try_from = "i16")]
    pub seat: u32,
    /// In seat order.
    pub user_ids: Vec<Uuid>,
    #[sqlx(json)]
    pub outcome: Outcome,
    #[sqlx(try_from = "i64")]
    pub started_at_ms: u64,
    #[sqlx(try_from = "i64")]
    pub finished_at_ms: u64,
    pub shares_replay: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("there is no such match")]
    NotFound,
    #[error("the match is not over")]
    NotOver,
    #[error("the replay is open only to the match's players, until one of them shares it")]
    Private,
    #[error("until its tournament ends, the replay shows only a player's own seat")]
    Embargoed,
    #[error("only the match's players can share its replay")]
    NotAPlayer,
    #[error("the replay has expired, or the match left none")]
    NoArchive,
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

/// Newest first, from the match before `before`. A match's id begins with the time it was made.
pub async fn history(
    pool: &PgPool,
    user: Uuid,
    before: Option<Uuid>,
    limit: u32,
) -> sqlx::Result<Vec<PastMatch>> {
    let history = sqlx::query_as(include_str!("history.sql")).bind(user);
    history.bind(before.unwrap_or(Uuid::max())).bind(i64::from(limit)).fetch_all(pool).await
}

#[derive(sqlx::FromRow)]
struct Standing {
    is_over: bool,
    own_seat: Option<i16>,
    is_shared: bool,
    /// Of its tournament, if it has one.
    event_state: Option<String>,
}

async fn standing(pool: &PgPool, match_id: Uuid, user: Uuid) -> Result<Standing, ReplayError> {
    let standing = sqlx::query_as(include_str!("standing.sql")).bind(match_id).bind(user);
    let standing: Standing = standing.fetch_optional(pool).await?.ok_or(ReplayError::NotFound)?;
    if standing.is_over { Ok(standing) } else { Err(ReplayError::NotOver) }
}

/// The match's encoded archive, if `user` may see it from `seat`, or with everything shown.
/// An admin's look at what others could not see is audited.
pub async fn open(
    pool: &PgPool,
    match_id: Uuid,
    user: Uuid,
    seat: Option<u32>,
) -> Result<Vec<u8>, ReplayError> {
    let Standing { own_seat, is_shared, event_state, .. } = standing(pool, match_id, user).await?;
    let is_own_view = own_seat.is_some_and(|own| seat == Some(own.unsigned_abs().into()));
    let refusal = match event_state.as_deref() {
        Some("open") => (!is_own_view).then_some(ReplayError::Embargoed),
        Some("finished") => None,
        _ => (own_seat.is_none() && !is_shared).then_some(ReplayError::Private),
    };
    if let Some(refusal) = refusal {
        let is_admin =
            accounts::get(pool, user).await?.is_some_and(|account| account.role == Role::Admin);
        if !is_admin {
            return Err(refusal);
        }
        audit::record(pool, Some(user), "read_replay", &match_id.to_string(), "").await?;
    }
    crate::matches::archive(pool, match_id).await?.ok_or(ReplayError::NoArchive)
}

pub async fn share(
    pool: &PgPool,
    match_id: Uuid,
    user: Uuid,
    shared: bool,
) -> Result<(), ReplayError> {
    if standing(pool, match_id, user).await?.own_seat.is_none() {
        return Err(ReplayError::NotAPlayer);
    }
    let sql = "UPDATE seats SET shares_replay = $3 WHERE match_id = $1 AND user_id = $2";
    sqlx::query(sql).bind(match_id).bind(user).bind(shared).execute(pool).await?;
    Ok(())
}
