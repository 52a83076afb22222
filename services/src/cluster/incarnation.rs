use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use croupier_engine::Timestamp;
use sqlx::postgres::{PgConnectOptions, PgListener};
use sqlx::{Connection, PgConnection, PgPool};
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep, sleep_until, timeout_at};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::{Lease, Shard};
use crate::{database, metrics};

const CHANGES_CHANNEL: &str = "croupier_cluster";

#[derive(Clone, Debug)]
pub struct Registration {
    pub name: String,
    pub address: String,
    /// The rules that it can run, each as `GAME/VERSION`.
    pub rules: Vec<String>,
    pub database: PgConnectOptions,
    pub connections: u32,
    pub lease: Duration,
    pub renew_every: Duration,
    /// A statement that takes longer has an unknown outcome.
    pub commit_timeout: Duration,
    /// How long a busy journal gathers entries for one commit.
    pub commit_interval: Duration,
}

/// One life of a node, from registering until its lease lapses or it leaves.
///
/// It has connections of its own, named after it, so that a successor can find and end all of them.
pub struct Incarnation {
    id: Uuid,
    registration: Registration,
    options: PgConnectOptions,
    pool: PgPool,
    /// Users' transactions may take half the pool, so that a rush at the shop starves no match.
    transactions: Semaphore,
    born: Instant,
    /// Counted from `born` to the moment when the last good renewal was *sent*, plus the lease.
    /// The database counts from when it arrived, so this node always gives up first.
    valid_for_ms: AtomicU64,
    ended: CancellationToken,
    has_ended: AtomicBool,
}

fn application_name(incarnation: Uuid) -> String {
    format!("croupier {incarnation}")
}

impl Incarnation {
    /// Registers a new incarnation, and renews it in the background until it ends.
    pub async fn begin(registration: Registration) -> sqlx::Result<Arc<Self>> {
        metrics::declare();
        let id = Uuid::now_v7();
        let options = registration.database.clone().application_name(&application_name(id));
        let mut connection = PgConnection::connect_with(&options).await?;
        let born = Instant::now();
        sqlx::query(include_str!("register.sql"))
            .bind(id)
            .bind(&registration.name)
            .bind(&registration.address)
            .bind(env!("CARGO_PKG_VERSION"))
            .bind(database::millis(registration.lease))
            .bind(database::schema_version())
            .bind(&registration.rules)
            .execute(&mut connection)
            .await?;
        let incarnation = Arc::new(Self {
            id,
            pool: database::pool(options.clone(), registration.connections),
            transactions: Semaphore::new(registration.connections.div_ceil(2) as usize),
            options,
            born,
            valid_for_ms: AtomicU64::new(0),
            ended: CancellationToken::new(),
            has_ended: false.into(),
            registration,
        });
        incarnation.renewed_at(born);
        tokio::spawn(Arc::clone(&incarnation).keep_alive(connection));
        Ok(incarnation)
    }

    pub fn id(&self) -> Uuid {
        self.id
    }

    pub fn pool(&self) -> &PgPool {
        &self.pool
    }

    /// Reads the clock, so that it is right even in the instant after a frozen process thaws.
    pub fn is_live(&self) -> bool {
        !self.has_ended.load(Ordering::Acquire) && Instant::now() < self.valid_until()
    }

    pub fn ended(&self) -> &CancellationToken {
        &self.ended
    }

    pub fn end(&self) {
        self.has_ended.store(true, Ordering::Release);
        self.ended.cancel();
    }

    pub(crate) fn commit_timeout(&self) -> Duration {
        self.registration.commit_timeout
    }

    pub(crate) fn commit_interval(&self) -> Duration {
        self.registration.commit_interval
    }

    pub(crate) async fn transaction_turn(&self) -> SemaphorePermit<'_> {
        self.transactions.acquire().await.expect("it is never closed")
    }

    pub(crate) async fn connect(&self) -> sqlx::Result<PgConnection> {
        PgConnection::connect_with(&self.options).await
    }

    fn valid_until(&self) -> Instant {
        self.born + Duration::from_millis(self.valid_for_ms.load(Ordering::Relaxed))
    }

    fn renewed_at(&self, sent: Instant) {
        metrics::lease_renewed(sent.elapsed());
        let valid_for = sent - self.born + self.registration.lease;
        self.valid_for_ms.store(database::millis(valid_for).unsigned_abs(), Ordering::Relaxed);
    }

    async fn keep_alive(self: Arc<Self>, connection: PgConnection) {
        self.ended.run_until_cancelled(self.renew_until_lapsed(connection)).await;
        self.end();
    }

    async fn renew_until_lapsed(&self, connection: PgConnection) {
        let mut connection = Some(connection);
        let mut sent = self.born;
        loop {
            sleep_until(self.valid_until().min(sent + self.registration.renew_every)).await;
            if !self.is_live() {
                return;
            }
            sent = Instant::now();
            match timeout_at(self.valid_until(), self.renew(&mut connection)).await {
                Ok(Ok(true)) if self.is_live() => self.renewed_at(sent),
                Ok(Err(error)) => tracing::warn!(%error, "could not renew this node's lease"),
                Ok(Ok(_)) | Err(_) => return,
            }
        }
    }

    async fn renew(&self, kept: &mut Option<PgConnection>) -> sqlx::Result<bool> {
        let mut connection = match kept.take() {
            Some(connection) => connection,
            None => self.connect().await?,
        };
        let lease = database::millis(self.registration.lease);
        let renew = sqlx::query(include_str!("renew.sql")).bind(self.id).bind(lease);
        let renewed = renew.execute(&mut connection).await?.rows_affected() == 1;
        *kept = Some(connection);
        Ok(renewed)
    }
}

/// Changing who owns what.
impl Incarnation {
    /// Takes those of `shards` that have no other owner, each under a new epoch.
    pub async fn claim(self: &Arc<Self>, shards: &[Shard]) -> sqlx::Result<Vec<Lease>> {
        let claim = sqlx::query_as(include_str!("claim.sql")).bind(self.id).bind(shards);
        let claimed: Vec<(Shard, i64, Option<i64>)> = claim.fetch_all(&self.pool).await?;
        let lease = |(shard, epoch, down_since): (Shard, i64, Option<i64>)| {
            let down_since = down_since.map(|at| Timestamp::from_millis(at.unsigned_abs()));
            Lease::new(Arc::clone(self), shard, epoch, down_since)
        };
        Ok(claimed.into_iter().map(lease).collect())
    }

    /// Gives up shards that this node stopped serving `unserved_for` ago.
    pub async fn release(&self, shards: &[Shard], unserved_for: Duration) -> sqlx::Result<()> {
        let release = sqlx::query(include_str!("release.sql")).bind(self.id).bind(shards);
        release.bind(database::millis(unserved_for)).execute(&self.pool).await?;
        Ok(())
    }

    /// Notes that these shards' matches are running again, which closes their outage.
    pub async fn mark_served(&self, shards: &[Shard]) -> sqlx::Result<()> {
        let sql = "UPDATE shards SET down_since = NULL WHERE shard = ANY($2) AND owner = $1";
        sqlx::query(sql).bind(self.id).bind(shards).execute(&self.pool).await?;
        Ok(())
    }

    /// Removes an expired incarnation and frees its shards.
    pub async fn reap(&self, dead: Uuid) -> sqlx::Result<()> {
        // A frozen process can hold a shard's lock through every timeout that Postgres has.
        let terminate =
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = $1";
        sqlx::query(terminate).bind(application_name(dead)).execute(&self.pool).await?;
        let freed = sqlx::query(include_str!("reap.sql")).bind(dead).execute(&self.pool).await?;
        if freed.rows_affected() > 0 {
            metrics::failed_over();
        }
        Ok(())
    }

    pub async fn mark_draining(&self) -> sqlx::Result<()> {
        let sql = "UPDATE nodes SET draining = true WHERE incarnation = $1";
        sqlx::query(sql).bind(self.id).execute(&self.pool).await?;
        Ok(())
    }

    /// Ends this incarnation in the database too, so that nobody waits for its lease to lapse.
    pub async fn leave(&self) -> sqlx::Result<()> {
        self.end();
        let expire = "UPDATE nodes SET expires_at = '-infinity' WHERE incarnation = $1";
        sqlx::query(expire).bind(self.id).execute(&self.pool).await?;
        sqlx::query(include_str!("reap.sql")).bind(self.id).execute(&self.pool).await?;
        self.announce_change().await
    }

    /// Tells every node to look at the cluster now, rather than at its next round.
    pub async fn announce_change(&self) -> sqlx::Result<()> {
        sqlx::query("SELECT pg_notify($1, '')").bind(CHANGES_CHANNEL).execute(&self.pool).await?;
        Ok(())
    }

    pub fn changes(&self) -> Changes {
        Changes { pool: database::pool(self.options.clone(), 1), listener: None }
    }
}

/// Hints that ownership has changed. One may be missed, so nodes also look on a timer.
pub struct Changes {
    pool: PgPool,
    listener: Option<PgListener>,
}

impl Changes {
    const RELISTEN_AFTER: Duration = Duration::from_millis(500);

    pub async fn next(&mut self) {
        while self.receive().await.is_err() {
            self.listener = None;
            sleep(Self::RELISTEN_AFTER).await;
        }
    }

    async fn receive(&mut self) -> sqlx::Result<()> {
        if let Some(listener) = &mut self.listener {
            return listener.recv().await.map(drop);
        }
        let mut listener = PgListener::connect_with(&self.pool).await?;
        listener.listen(CHANGES_CHANNEL).await?;
        self.listener = Some(listener);
        Ok(())
    }
}
