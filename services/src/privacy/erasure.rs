//! Erasing a deleted account.
//!
//! An account that is deleted and not yet erased is work to be done, which its own actor does a step at a time.
//! So an erasure resumes by itself, and never races a reward.

use croupier_proto::cluster::v1::{Done, EraseAccount};
use sqlx::{AssertSqlSafe, PgConnection, PgPool};
use uuid::Uuid;

use super::{Fate, INVENTORY, Table};
use crate::cluster::Shard;
use crate::failures::{Answer, unmet};
use crate::visit::{Change, Visit};

/// Of one table in one step.
const ROWS_AT_ONCE: u32 = 1000;

/// The deleted accounts of these shards that are not erased yet, oldest first.
pub async fn list_due(pool: &PgPool, shards: &[Shard], limit: u16) -> sqlx::Result<Vec<Uuid>> {
    let select = sqlx::query_scalar(include_str!("list_due.sql")).bind(shards);
    select.bind(i32::from(limit)).fetch_all(pool).await
}

impl Change for EraseAccount {
    type Reply = Done;

    fn idempotency_key(&self) -> Option<&str> {
        None
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        if !visit.player.is_deleted {
            return Err(unmet("ACCOUNT_NOT_DELETED", "only a deleted account is erased"));
        }
        let user = visit.caller.user;
        visit.quit_team().await?;
        let wind_down = sqlx::query_scalar(include_str!("wind_down.sql")).bind(user);
        let is_busy: bool = wind_down.fetch_one(&mut *visit.db).await?;
        if is_busy {
            return Ok(Done {});
        }
        for table in INVENTORY {
            if clear_batch(visit.db, table, user).await? >= u64::from(ROWS_AT_ONCE) {
                return Ok(Done {});
            }
        }
        sqlx::query(include_str!("finish.sql")).bind(user).execute(&mut *visit.db).await?;
        Ok(Done {})
    }
}

/// Returns how many rows it took.
async fn clear_batch(db: &mut PgConnection, table: &Table, user: Uuid) -> sqlx::Result<u64> {
    let Table { name, owner, .. } = table;
    let statement = match table.fate {
        Fate::Kept => return Ok(0),
        Fate::Cleared(sql) => sqlx::query(sql),
        Fate::Erased => {
            let batch = format!("SELECT ctid FROM {name} WHERE {owner} = $1 LIMIT $2 FOR UPDATE");
            sqlx::query(AssertSqlSafe(format!(
                "DELETE FROM {name} WHERE ctid = ANY(ARRAY({batch}))"
            )))
        }
    };
    Ok(statement.bind(user).bind(i64::from(ROWS_AT_ONCE)).execute(db).await?.rows_affected())
}
