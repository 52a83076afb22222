//! An event in the memory of its actor.

use std::time::Duration;

use croupier_engine::{Any, Timestamp, unpack};
use croupier_proto::v1;
use croupier_tournament::Event;
use croupier_vanguard::Vanguard;
use futures_util::future::BoxFuture;
use prost::{Message, Name};
use sqlx::PgPool;
use uuid::Uuid;

use super::store::{self, Change, Stored};
use super::{Command, metrics, off_thread, seating};
use crate::changes::{self, Work, dispatch};
use crate::cluster::{Lease, Shard};
use crate::failures::{self, Answer};
use crate::visit::receipts::Receipt;
use crate::visit::{Caller, Visit};

/// An event is woken this long before it needs to be, so that a late waking is never taken for an outage.
pub const WAKE_AHEAD: Duration = Duration::from_secs(10);

/// The events that the owner of these shards must keep running.
pub async fn list_awake(
    pool: &PgPool,
    shards: &[Shard],
    now: Timestamp,
) -> sqlx::Result<Vec<Uuid>> {
    let sql = "SELECT id FROM tournaments WHERE awake_ms <= $2 AND shard_of(id) = ANY($1)";
    let soon = (now + WAKE_AHEAD).millis().cast_signed();
    sqlx::query_scalar(sql).bind(shards).bind(soon).fetch_all(pool).await
}

/// After a failure of the store, it may be behind its database: load it again.
pub struct Hosted {
    pub(super) id: Uuid,
    pub(super) lease: Lease,
    stored: Stored,
}

impl Hosted {
    pub async fn load(lease: &Lease, id: Uuid) -> Answer<Self> {
        let load = async {
            let mut transaction = lease.begin().await?;
            // It waits for a write whose outcome its sender never learnt.
            let lock = sqlx::query("SELECT FROM tournaments WHERE id = $1 FOR SHARE");
            lock.bind(id).execute(&mut *transaction).await?;
            let stored = store::load(&mut transaction, id).await?;
            transaction.commit().await?;
            Ok(stored)
        };
        Ok(Self { id, lease: lease.clone(), stored: lease.in_time(load).await? })
    }

    pub fn event(&self) -> &Event {
        &self.stored.event
    }

    pub fn revision(&self) -> i64 {
        self.stored.revision
    }

    /// Gives the event the time for which its shard was down, unless it has had that.
    pub async fn resume(
        &mut self,
        outage: Duration,
        game: &Vanguard,
        now: Timestamp,
    ) -> Answer<()> {
        if self.stored.epoch == Some(self.lease.epoch()) || self.event().awake_from().is_none() {
            return Ok(());
        }
        let mut event = self.event().clone();
        // An event that no actor has written yet is younger than the outage, or had nobody waiting in it.
        if self.stored.epoch.is_some() {
            event.resume_after(outage, now);
        }
        self.save(event, game, now).await
    }

    /// Takes the results of the matches that have ended.
    pub async fn collect(&mut self, game: &Vanguard, now: Timestamp) -> Answer<()> {
        let running = self.event().running_matches();
        let ended = self.lease.read(|pool| seating::ended(pool, &running)).await;
        let ended = ended.map_err(failures::unavailable)?;
        if ended.is_empty() {
            return Ok(());
        }
        let mut event = self.event().clone();
        for ended in ended {
            event.record(ended.id, ended.report()?);
        }
        self.save(event, game, now).await
    }

    pub async fn forget(&mut self, user: Uuid, game: &Vanguard, now: Timestamp) -> Answer<()> {
        let mut event = self.event().clone();
        event.forget(user);
        self.save(event, game, now).await
    }

    /// Takes the step that the clock has made due.
    pub async fn tick(&mut self, game: &Vanguard, now: Timestamp) -> Answer<()> {
        let Some(due) = self.event().next_deadline().filter(|&due| due <= now) else {
            return Ok(());
        };
        let mut event = self.event().clone();
        off_thread(&mut event, move |event| event.tick(now)).await?;
        self.save(event, game, now).await?;
        if due != Timestamp::default() {
            metrics::stepped_after(now.since(due));
        }
        Ok(())
    }

    async fn save(&mut self, event: Event, game: &Vanguard, now: Timestamp) -> Answer<()> {
        let save = async {
            let mut transaction = self.lease.begin().await?;
            let stored = self.change(game, now).save(&mut transaction, event).await?;
            transaction.commit().await?;
            Ok(stored)
        };
        let stored = self.lease.in_time(save).await?;
        self.adopt(stored);
        Ok(())
    }

    fn change<'a>(&'a self, game: &'a Vanguard, now: Timestamp) -> Change<'a> {
        Change { id: self.id, before: &self.stored, epoch: self.lease.epoch(), game, now }
    }

    fn adopt(&mut self, stored: Stored) {
        metrics::changed(self.event(), &stored.event);
        self.stored = stored;
    }

    /// Returns the encoded reply.
    pub fn command<'a>(
        &'a mut self,
        caller: Caller<'a>,
        command: &'a Any,
    ) -> BoxFuture<'a, Answer<Vec<u8>>> {
        dispatch!(
            command as C => self.command_as::<C>(caller, command);
            v1::CallJudgeRequest,
            v1::CheckInRequest,
            v1::EnterTournamentRequest,
            v1::LeaveTournamentRequest,
            v1::LockOrderRequest,
            v1::ManageTournamentRequest,
            v1::ReportResultRequest,
        );
        // During an upgrade, the event's actor may be on an older node than the caller's gateway.
        Box::pin(async {
            Err(failures::unavailable(format!("no command {}", command.type_url)).into())
        })
    }

    async fn command_as<C: Command>(
        &mut self,
        caller: Caller<'_>,
        command: &Any,
    ) -> Answer<Vec<u8>> {
        let receipt = |it: &C| Receipt::new(caller.user, it.address().1, C::NAME, &command.value);
        let (command, mut saved) = (unpack::<C>(command)?, None);
        let receipt = receipt(&command)?;
        let change = self.change(caller.game()?, caller.now);
        let work = Commanded { command, change, saved: &mut saved };
        let (reply, _) =
            self.lease.in_time(changes::once(&self.lease, caller, Some(receipt), work)).await?;
        if let Some(stored) = saved {
            self.adopt(stored);
        }
        Ok(reply)
    }
}

struct Commanded<'a, C> {
    command: C,
    change: Change<'a>,
    /// Good only once the transaction has committed.
    saved: &'a mut Option<Stored>,
}

impl<C: Command> Work for Commanded<'_, C> {
    async fn run(self, visit: &mut Visit<'_>) -> Answer<Vec<u8>> {
        let mut event = self.change.before.event.clone();
        event.require_open()?;
        let reply = self.command.apply(self.change.id, &mut event, visit).await?;
        *self.saved = Some(self.change.save(&mut *visit.db, event).await?);
        Ok(reply.encode_to_vec())
    }
}
