//! Group commit: the pending inputs of all of a node's matches go to Postgres in one fenced statement.

mod statements;

use std::sync::Arc;

use croupier_engine::Entry;
use croupier_engine::stored::Stored;
use sqlx::{PgConnection, PgPool};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};
use uuid::Uuid;

use self::statements::Written;
use crate::cluster::{Incarnation, Lease, StoreError};
use crate::metrics;
use crate::telemetry::trace::{self, SpanKind};

/// Keeps one statement's size and time bounded after a stall.
const BATCH_ENTRIES_MAX: usize = 1024;
/// After a smaller batch the node is idle, and the next is not worth waiting for.
const GATHER_FROM: usize = 3;
/// While batches average this size a commit's fixed cost is spread thin already, and waiting would idle the node.
const GATHER_BELOW: usize = 64;
/// About this many batches make that average.
const AVERAGE_OVER: usize = 8;

/// The way to one incarnation's journal writer.
#[derive(Clone)]
pub struct Journal {
    /// Bounded by the number of matches, as each waits for one entry at a time.
    pending: mpsc::UnboundedSender<Pending>,
}

struct Pending {
    lease: Lease,
    match_id: Uuid,
    position: i64,
    entry: Vec<u8>,
    committed: oneshot::Sender<Result<(), StoreError>>,
}

impl Journal {
    /// Starts a writer that lasts as long as the incarnation.
    pub fn start(incarnation: Arc<Incarnation>) -> Self {
        let (pending, inbox) = mpsc::unbounded_channel();
        let ended = incarnation.ended().clone();
        let writer = Writer { incarnation, connection: None };
        tokio::spawn(ended.run_until_cancelled_owned(writer.run(inbox)));
        Self { pending }
    }

    /// `Ok` means that the entry is on disk. After any error, the match in memory is ahead of its store.
    pub async fn append(
        &self,
        lease: &Lease,
        match_id: Uuid,
        entry: Entry,
    ) -> Result<(), StoreError> {
        let span = trace::child("commit", SpanKind::Client);
        let (committed, outcome) = oneshot::channel();
        let (position, entry) = encode(entry);
        let pending = Pending { lease: lease.clone(), match_id, position, entry, committed };
        self.pending.send(pending).map_err(|_| StoreError::Fenced)?;
        let ended = |_| Err(StoreError::Unknown("this node's lease ended".into()));
        outcome.await.unwrap_or_else(ended).inspect_err(|error| span.fail(error))
    }
}

struct Writer {
    incarnation: Arc<Incarnation>,
    connection: Option<PgConnection>,
}

impl Writer {
    /// One batch is in flight, and the next gathers meanwhile: batches grow with the load.
    async fn run(mut self, mut inbox: mpsc::UnboundedReceiver<Pending>) {
        let (mut batch, mut recent_entries) = (Vec::new(), 0);
        while inbox.recv_many(&mut batch, BATCH_ENTRIES_MAX).await > 0 {
            // Rows are told apart by match alone, so one from an earlier epoch must not share the batch.
            for stale in batch.extract_if(.., |pending| !pending.lease.is_held()) {
                stale.answer(Err(StoreError::Fenced));
            }
            let (size, next_at) =
                (batch.len(), Instant::now() + self.incarnation.commit_interval());
            if size > 0 {
                self.commit(&mut batch).await;
            }
            recent_entries += size;
            let average = recent_entries / AVERAGE_OVER;
            recent_entries -= average;
            if size >= GATHER_FROM && average < GATHER_BELOW && Instant::now() < next_at {
                sleep_until(next_at).await;
            }
        }
    }

    async fn commit(&mut self, batch: &mut Vec<Pending>) {
        let began = Instant::now();
        let written = timeout(self.incarnation.commit_timeout(), self.insert(batch)).await;
        let written = written.unwrap_or_else(|_| Err(StoreError::timed_out()));
        metrics::batch_ended(batch.len(), began.elapsed());
        if let Err(error) = &written {
            tracing::warn!(%error, entries = batch.len(), "a journal batch failed");
        }
        for pending in batch.drain(..) {
            let outcome = match &written {
                Ok(written) if written.includes(pending.match_id) => Ok(()),
                Ok(_) => Err(StoreError::Fenced),
                Err(error) => Err(error.clone()),
            };
            pending.answer(outcome);
        }
    }

    async fn insert(&mut self, batch: &[Pending]) -> Result<Written, StoreError> {
        // Put back only after a success: an error or a timeout leaves it in no known state.
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.connect().await.map_err(|error| StoreError::Refused(error.to_string()))?,
        };
        let written = statements::append(&mut connection, &self.incarnation, batch).await?;
        self.connection = Some(connection);
        Ok(written)
    }

    async fn connect(&self) -> sqlx::Result<PgConnection> {
        let mut connection = self.incarnation.connect().await?;
        // Left alone, Postgres plans the statement anew for each batch, which costs more than running it.
        sqlx::query("SET plan_cache_mode = force_generic_plan").execute(&mut connection).await?;
        Ok(connection)
    }
}

impl Pending {
    fn answer(self, outcome: Result<(), StoreError>) {
        if outcome.is_err() {
            metrics::entry_not_committed();
        }
        if matches!(outcome, Err(StoreError::Unknown(_))) {
            self.lease.abandon();
        }
        // The actor may have been stopped meanwhile.
        let _ = self.committed.send(outcome);
    }
}

/// Frees the entry now. After the commit its memory would have left the cache.
fn encode(entry: Entry) -> (i64, Vec<u8>) {
    (entry.position.cast_signed(), entry.to_bytes())
}

/// A match's encoded entries, oldest first.
pub async fn read(pool: &PgPool, match_id: Uuid) -> sqlx::Result<Vec<Vec<u8>>> {
    let sql = "SELECT entry FROM journal WHERE match_id = $1 ORDER BY position";
    sqlx::query_scalar(sql).bind(match_id).fetch_all(pool).await
}
