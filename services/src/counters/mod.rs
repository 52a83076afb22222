//! Keeps the `counters` table short. Its migration says what is counted, and how.
//!
//! Every node folds, and passes over the changes that another has taken.

use std::time::Duration;

use sqlx::PgPool;
use tokio::time::sleep;

const FOLD_EVERY: Duration = Duration::from_secs(2);
const CHANGES_AT_ONCE: i64 = 500;

pub async fn keep_folding(pool: PgPool) {
    loop {
        let fold = sqlx::query_scalar(include_str!("fold.sql")).bind(CHANGES_AT_ONCE);
        match fold.fetch_one(&pool).await {
            Ok(CHANGES_AT_ONCE) => continue,
            Ok(_) => {}
            Err(error) => tracing::warn!(%error, "could not fold the counters"),
        }
        sleep(FOLD_EVERY).await;
    }
}
