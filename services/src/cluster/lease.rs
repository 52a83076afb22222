use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use croupier_engine::Timestamp;
use sqlx::postgres::{PgArguments, PgDatabaseError, PgRow, PgSeverity};
use sqlx::query::Query;
use sqlx::{PgPool, PgTransaction, Postgres, Row};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::{Incarnation, Shard};
use crate::failures::{self, Answer};
use crate::telemetry::trace::{self, SpanKind};

/// The right to run one shard's actors and to write for them, for one epoch.
#[derive(Clone)]
pub struct Lease(Arc<Terms>);

struct Terms {
    incarnation: Arc<Incarnation>,
    shard: Shard,
    epoch: i64,
    down_since: Option<Timestamp>,
    lost: CancellationToken,
    /// Asking the token takes a lock, and every move asks.
    is_abandoned: AtomicBool,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the write was fenced out")]
    Fenced,
    /// Nothing was written.
    #[error("the database refused: {0}")]
    Refused(String),
    /// The write may have committed, or may yet. The lease has been abandoned, so that nothing is
    /// read again before a new epoch has shut the write out.
    #[error("the outcome of a write is unknown: {0}")]
    Unknown(String),
}

impl StoreError {
    pub(crate) fn timed_out() -> Self {
        Self::Unknown("the database did not answer in time".into())
    }
}

impl From<sqlx::Error> for StoreError {
    /// An ERROR rolls the statement back. A FATAL or a broken connection can follow its commit.
    fn from(error: sqlx::Error) -> Self {
        let database_error = error.as_database_error();
        let postgres_error = database_error.and_then(|e| e.try_downcast_ref::<PgDatabaseError>());
        let rolled_back = postgres_error.is_some_and(|e| e.severity() == PgSeverity::Error);
        if rolled_back || matches!(error, sqlx::Error::PoolTimedOut) {
            Self::Refused(error.to_string())
        } else {
            Self::Unknown(error.to_string())
        }
    }
}

impl Lease {
    pub(super) fn new(
        incarnation: Arc<Incarnation>,
        shard: Shard,
        epoch: i64,
        down_since: Option<Timestamp>,
    ) -> Self {
        let lost = incarnation.ended().child_token();
        Self(Arc::new(Terms {
            incarnation,
            shard,
            epoch,
            down_since,
            lost,
            is_abandoned: false.into(),
        }))
    }

    pub fn shard(&self) -> Shard {
        self.0.shard
    }

    pub fn epoch(&self) -> i64 {
        self.0.epoch
    }

    /// When the shard was last served before this lease, if that is known.
    pub fn down_since(&self) -> Option<Timestamp> {
        self.0.down_since
    }

    /// An actor serves nothing, reads included, unless this is true.
    pub fn is_held(&self) -> bool {
        !self.0.is_abandoned.load(Ordering::Acquire) && self.0.incarnation.is_live()
    }

    pub fn abandon(&self) {
        self.0.is_abandoned.store(true, Ordering::Release);
        self.0.lost.cancel();
    }

    pub async fn lost(&self) {
        self.0.lost.cancelled().await;
    }

    /// Runs a query that changes nothing, for a bounded time.
    pub async fn read<'a, T, F>(
        &'a self,
        query: impl FnOnce(&'a PgPool) -> F,
    ) -> Result<T, StoreError>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        let incarnation = &self.0.incarnation;
        match timeout(incarnation.commit_timeout(), query(incarnation.pool())).await {
            Ok(result) => result.map_err(|error| StoreError::Refused(error.to_string())),
            Err(elapsed) => Err(StoreError::Refused(elapsed.to_string())),
        }
    }

    /// Bounds the time of `work`, which holds one transaction from [`Lease::begin`].
    ///
    /// An unknown outcome does not cost the lease, so `work` must take a lock that orders it with its own retry.
    pub(crate) async fn in_time<T>(&self, work: impl Future<Output = Answer<T>>) -> Answer<T> {
        let span = trace::child("fenced transaction", SpanKind::Client);
        let incarnation = &self.0.incarnation;
        let in_turn = async {
            let _turn = incarnation.transaction_turn().await;
            work.await
        };
        let result = span.over(timeout(incarnation.commit_timeout(), in_turn)).await;
        result.unwrap_or_else(|_| Err(failures::unavailable(StoreError::timed_out()).into()))
    }

    /// A transaction behind the fence.
    pub(crate) async fn begin(&self) -> Answer<PgTransaction<'static>> {
        let incarnation = &self.0.incarnation;
        let mut transaction = incarnation.pool().begin().await?;
        let idle_limit = incarnation.commit_timeout().as_millis().to_string();
        let fence = self.fenced(include_str!("fence.sql")).bind(idle_limit);
        if fence.fetch_one(&mut *transaction).await?.try_get("held")? {
            return Ok(transaction);
        }
        self.abandon();
        Err(failures::unavailable(StoreError::Fenced).into())
    }

    /// Starts a statement that calls `fence($1, $2)`, writes only if that is true, and returns one row
    /// whose column `held` says so. A single statement holds its locks through no round trip.
    pub(crate) fn fenced(&self, sql: &'static str) -> Query<'static, Postgres, PgArguments> {
        sqlx::query(sql).bind(self.shard()).bind(self.epoch())
    }

    /// Runs a statement begun with [`Lease::fenced`].
    pub(crate) async fn write(
        &self,
        statement: Query<'_, Postgres, PgArguments>,
    ) -> Result<PgRow, StoreError> {
        let span = trace::child("fenced write", SpanKind::Client);
        let incarnation = &self.0.incarnation;
        let run = async {
            let row = statement.fetch_one(incarnation.pool()).await?;
            if row.try_get("held")? { Ok(row) } else { Err(StoreError::Fenced) }
        };
        let result = timeout(incarnation.commit_timeout(), run).await;
        let result = result.unwrap_or_else(|_| Err(StoreError::timed_out()));
        if matches!(result, Err(StoreError::Fenced | StoreError::Unknown(_))) {
            self.abandon();
        }
        result.inspect_err(|error| span.fail(error))
    }
}
