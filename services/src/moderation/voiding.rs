//! What staff may do to a match.

use sqlx::PgPool;
use uuid::Uuid;

use crate::jobs::{self, Job};
use crate::{audit, matches};

const REASON_BYTES_MAX: usize = 500;

#[derive(Debug, thiserror::Error)]
pub enum VoidError {
    #[error("the reason must be one line of at most {REASON_BYTES_MAX} bytes")]
    BadReason,
    #[error("there is no such match")]
    NotFound,
    #[error("the match is already over")]
    Over,
    #[error("Postgres: {0}")]
    Database(#[from] sqlx::Error),
}

/// Orders a live match to end as no contest, which its owner then does. `staff` is `None` for the command line.
pub async fn void_match(
    pool: &PgPool,
    staff: Option<Uuid>,
    match_id: Uuid,
    reason: &str,
) -> Result<(), VoidError> {
    if reason.len() > REASON_BYTES_MAX || reason.contains(char::is_control) {
        return Err(VoidError::BadReason);
    }
    if matches::roster(pool, match_id).await?.ok_or(VoidError::NotFound)?.is_over {
        return Err(VoidError::Over);
    }
    let mut transaction = pool.begin().await?;
    jobs::enqueue(&mut *transaction, Job::VoidMatch(match_id)).await?;
    audit::record(&mut *transaction, staff, "void_match", &match_id.to_string(), reason).await?;
    Ok(transaction.commit().await?)
}
