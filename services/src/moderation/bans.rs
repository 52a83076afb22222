//! Who is banned. Each node keeps a copy, so that admitting a call needs no I/O.

use std::collections::HashMap;
use std::convert::Infallible;
use std::time::Duration;

use croupier_proto::v1::Failure;
use parking_lot::Mutex;
use sqlx::PgPool;
use tokio::time::{Instant, sleep, timeout};
use tonic::Code;
use uuid::Uuid;

use crate::database::millis;
use crate::tokens;

const READ_EVERY: Duration = Duration::from_secs(1);
const READ_TIMEOUT: Duration = Duration::from_secs(3);
/// A row may be committed this long after the time that it bears, so each reading goes back that far.
const OVERLAP: Duration = Duration::from_secs(30);

pub fn banned() -> Failure {
    Failure::new(Code::PermissionDenied, "BANNED", "this account is banned; it may still appeal")
}

#[derive(sqlx::FromRow)]
struct Standing {
    user_id: Uuid,
    is_banned: bool,
    until_ms: Option<i64>,
}

pub struct Bans {
    pool: PgPool,
    /// When each user's ban ends.
    ends_ms: Mutex<HashMap<Uuid, u64>>,
    /// Held during a reading, so that an older one never overwrites a newer.
    read_at: tokio::sync::Mutex<Option<Instant>>,
}

impl Bans {
    pub fn new(pool: PgPool) -> Self {
        Self { pool, ends_ms: Mutex::default(), read_at: tokio::sync::Mutex::default() }
    }

    pub fn covers(&self, user: Uuid) -> bool {
        self.ends_ms.lock().get(&user).is_some_and(|&end| tokens::now().millis() < end)
    }

    /// If the database is away, the next reading makes up for this one.
    pub async fn catch_up(&self) {
        let _ = timeout(READ_TIMEOUT, self.read()).await;
    }

    async fn read(&self) -> sqlx::Result<()> {
        let mut read_at = self.read_at.lock().await;
        let select = match *read_at {
            Some(last) => sqlx::query_as(include_str!("changed_bans.sql"))
                .bind(millis(last.elapsed() + OVERLAP)),
            None => sqlx::query_as(include_str!("all_bans.sql")),
        };
        let began = Instant::now();
        let standings: Vec<Standing> = select.fetch_all(&self.pool).await?;
        let mut ends_ms = self.ends_ms.lock();
        for Standing { user_id, is_banned, until_ms } in standings {
            if is_banned {
                ends_ms.insert(user_id, until_ms.map_or(u64::MAX, i64::unsigned_abs));
            } else {
                ends_ms.remove(&user_id);
            }
        }
        *read_at = Some(began);
        Ok(())
    }

    pub async fn follow(&self) -> Infallible {
        loop {
            sleep(READ_EVERY).await;
            self.catch_up().await;
        }
    }
}
