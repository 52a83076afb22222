//! The sessions that ended while their tokens still run. Each node keeps a copy, so that
//! checking a token needs no I/O.

use std::collections::HashMap;
use std::convert::Infallible;
use std::time::Duration;

use parking_lot::Mutex;
use sqlx::{PgExecutor, PgPool};
use tokio::time::{Instant, sleep, timeout};
use uuid::Uuid;

use super::{RESUME_LIFETIME, SessionKey};
use crate::database::millis;

const READ_EVERY: Duration = Duration::from_secs(1);
const READ_TIMEOUT: Duration = Duration::from_secs(3);
/// The first reading is of a whole week.
const FIRST_READ_TIMEOUT: Duration = Duration::from_secs(20);
/// A row may be committed this long after the time that it bears, so each reading goes back that far.
const OVERLAP: Duration = Duration::from_secs(30);
const PRUNE_EVERY: Duration = Duration::from_secs(600);

#[derive(sqlx::FromRow)]
struct Revocation {
    id: i64,
    user_id: Uuid,
    session: Option<Uuid>,
    epoch: Option<i32>,
}

impl Revocation {
    fn covers(&self, session: SessionKey) -> bool {
        let is_named = self.session == Some(session.id);
        self.epoch.map_or(is_named, |epoch| session.epoch < epoch && !is_named)
    }
}

#[derive(Default)]
struct Known {
    /// By user, each with when it was first read.
    revocations: HashMap<Uuid, Vec<(Revocation, Instant)>>,
    read_at: Option<Instant>,
}

pub struct Revocations {
    pool: PgPool,
    /// Outlasts every token that descends from a session.
    memory: Duration,
    known: Mutex<Known>,
}

pub(crate) async fn of_session(
    db: impl PgExecutor<'_>,
    user: Uuid,
    session: Uuid,
) -> sqlx::Result<()> {
    let insert = sqlx::query("INSERT INTO revocations (user_id, session) VALUES ($1, $2)");
    insert.bind(user).bind(session).execute(db).await.map(drop)
}

impl Revocations {
    pub fn new(pool: PgPool, access_lifetime: Duration) -> Self {
        Self {
            pool,
            memory: access_lifetime.max(RESUME_LIFETIME) + OVERLAP,
            known: Mutex::default(),
        }
    }

    pub fn covers(&self, user: Uuid, session: SessionKey) -> bool {
        let known = self.known.lock();
        let mut of_user = known.revocations.get(&user).into_iter().flatten();
        of_user.any(|(revocation, _)| revocation.covers(session))
    }

    /// If the database is away, the next reading makes up for this one.
    pub async fn catch_up(&self) {
        let (began, last) = (Instant::now(), self.known.lock().read_at);
        let span = last.map_or(self.memory, |last| last.elapsed() + OVERLAP);
        let select = sqlx::query_as(include_str!("recent_revocations.sql")).bind(millis(span));
        let patience = if last.is_some() { READ_TIMEOUT } else { FIRST_READ_TIMEOUT };
        let Ok(Ok(rows)) = timeout(patience, select.fetch_all(&self.pool)).await else {
            return;
        };
        let mut known = self.known.lock();
        for row @ Revocation { id, user_id, .. } in rows {
            let of_user = known.revocations.entry(user_id).or_insert_with(|| Vec::with_capacity(1));
            if of_user.iter().all(|(earlier, _)| earlier.id != id) {
                of_user.push((row, began));
            }
        }
        known.read_at = Some(began);
    }

    pub async fn follow(&self) -> Infallible {
        loop {
            let prune_at = Instant::now() + PRUNE_EVERY;
            while Instant::now() < prune_at {
                sleep(READ_EVERY).await;
                self.catch_up().await;
            }
            self.prune().await;
        }
    }

    async fn prune(&self) {
        self.known.lock().revocations.retain(|_, of_user| {
            of_user.retain(|(_, read_at)| read_at.elapsed() < self.memory);
            !of_user.is_empty()
        });
        let sql = "DELETE FROM revocations WHERE at < now() - $1 * interval '1 millisecond'";
        let delete = sqlx::query(sql).bind(millis(self.memory)).execute(&self.pool);
        // What is left goes the next time.
        let _ = timeout(READ_TIMEOUT, delete).await;
    }
}
