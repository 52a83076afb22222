//! What a shard's owner does unasked: it wakes what must be running, delivers jobs, turns the week and the season,
//! and erases deleted accounts.

use std::future::ready;
use std::sync::Arc;
use std::time::Duration;

use croupier_engine::pack;
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::match_request::Action;
use croupier_proto::cluster::v1::{
    CloseSeasons, CreditTeam, EraseAccount, PayAward, PayTerritories, Refresh, UserRequest,
    VoidMatch, team_request, tournament_request, user_request,
};
use croupier_proto::v1::Failure;
use croupier_services::cluster::{Incarnation, Shard};
use croupier_services::failures;
use croupier_services::jobs::{self, DueJob, Job};
use croupier_services::matches::list_live;
use croupier_services::privacy::erasure;
use croupier_services::ranking::seasons;
use croupier_services::territories::settling;
use croupier_services::tokens::sessions;
use croupier_services::tournaments;
use futures_util::{StreamExt, stream};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use crate::cluster::{Router, Standing};
use crate::hosting::{ActorKey, Kind, Resources};
use crate::wire;

/// Finds a match that nobody attached to, or whose actor stopped with nobody there to ask for it again.
const SWEEP_EVERY: Duration = Duration::from_secs(2);
const JOBS_EVERY: Duration = Duration::from_millis(200);
const JOBS_AT_ONCE: u16 = 256;
/// Keeps the pool busy without timing out in its queue.
const CONCURRENCY: usize = 32;
/// Few, so that the turn of the season leaves room for players.
const SEASONS_AT_ONCE: usize = 2;

pub(crate) struct Upkeep {
    pub router: Arc<Router>,
    pub resources: Arc<Resources>,
    pub standing: Arc<Standing>,
}

impl Upkeep {
    pub async fn run(self) {
        let mut incarnations = self.standing.incarnation.subscribe();
        loop {
            let current = incarnations.borrow_and_update().clone();
            if let Some(incarnation) = current {
                let work = async {
                    tokio::join!(
                        self.keep_awake(&incarnation),
                        self.deliver_jobs(&incarnation),
                        self.turn_weeks(&incarnation),
                        self.turn_seasons(&incarnation),
                        self.erase_accounts(&incarnation)
                    )
                };
                incarnation.ended().run_until_cancelled(work).await;
            }
            if incarnations.changed().await.is_err() {
                return;
            }
        }
    }

    async fn keep_awake(&self, incarnation: &Incarnation) {
        let mut served_epochs = [None; Shard::COUNT as usize];
        loop {
            if let Err(error) = self.sweep(incarnation, &mut served_epochs).await {
                tracing::warn!(%error, "could not look for matches to wake");
            }
            let _ = timeout(SWEEP_EVERY, self.standing.shards_gained.notified()).await;
        }
    }

    async fn sweep(
        &self,
        incarnation: &Incarnation,
        served_epochs: &mut [Option<i64>],
    ) -> sqlx::Result<()> {
        let hosted = self.router.all_hosted();
        let mut leases: Vec<_> = hosted.iter().map(|shard| shard.lease()).collect();
        let shards: Vec<_> = leases.iter().map(|lease| lease.shard()).collect();
        let live = list_live(incarnation.pool(), &shards).await?;
        let matches = live.into_iter().map(|id| ActorKey { kind: Kind::Match, id });
        let queues = self.resources.queues.keys().map(|&id| ActorKey { kind: Kind::Queue, id });
        let now = self.resources.calendar.now();
        let awake = tournaments::list_awake(incarnation.pool(), &shards, now).await?;
        let events = awake.into_iter().map(|id| ActorKey { kind: Kind::Tournament, id });
        let keys: Vec<_> = matches.chain(queues).chain(events).collect();
        let woken = stream::iter(keys).map(|key| self.wake(key)).buffer_unordered(CONCURRENCY);
        let unserved: Vec<_> = woken.filter_map(|woken| ready(woken.err())).collect().await;

        leases.retain(|lease| {
            let is_news = served_epochs[lease.shard().index()] != Some(lease.epoch());
            is_news && lease.is_held() && !unserved.contains(&lease.shard())
        });
        if !leases.is_empty() {
            let served: Vec<_> = leases.iter().map(|lease| lease.shard()).collect();
            incarnation.mark_served(&served).await?;
            for lease in leases {
                served_epochs[lease.shard().index()] = Some(lease.epoch());
            }
        }
        Ok(())
    }

    async fn wake(&self, key: ActorKey) -> Result<(), Shard> {
        let shard = Shard::of(key.id);
        match self.router.hosted(shard) {
            Some(hosted) if hosted.wake(key).await => Ok(()),
            _ => Err(shard),
        }
    }

    fn shards(&self) -> Vec<Shard> {
        self.router.all_hosted().iter().map(|shard| shard.lease().shard()).collect()
    }

    async fn turn_seasons(&self, incarnation: &Incarnation) {
        loop {
            let (pool, now) = (incarnation.pool(), self.resources.calendar.now());
            let due = seasons::list_due(pool, &self.shards(), now, JOBS_AT_ONCE)
                .await
                .unwrap_or_default();
            let close = |user| {
                self.router
                    .call(user, to_user(user_request::Action::Change(pack(&CloseSeasons {}))))
            };
            let answers: Vec<_> =
                stream::iter(due).map(close).buffer_unordered(SEASONS_AT_ONCE).collect().await;
            let failure = answers.iter().find_map(|answer| answer.as_ref().err());
            if let Some(failure) = failure {
                tracing::warn!(%failure, "could not close a season; it is tried again");
            }
            if answers.is_empty() || failure.is_some() {
                sleep(SWEEP_EVERY).await;
            }
        }
    }

    async fn erase_accounts(&self, incarnation: &Incarnation) {
        loop {
            let due = erasure::list_due(incarnation.pool(), &self.shards(), JOBS_AT_ONCE).await;
            for user in due.unwrap_or_default() {
                if let Err(failure) = self.erase_some_of(user).await {
                    tracing::warn!(%user, %failure, "could not erase an account; it is tried again");
                }
            }
            sleep(SWEEP_EVERY).await;
        }
    }

    async fn erase_some_of(&self, user: Uuid) -> Result<(), Failure> {
        sessions::erase(&self.resources.cache, user).await.map_err(failures::unavailable)?;
        let step = to_user(user_request::Action::Change(pack(&EraseAccount {})));
        self.router.call(user, step).await.map(drop)
    }

    async fn turn_weeks(&self, incarnation: &Incarnation) {
        loop {
            match self.settle_week(incarnation).await {
                Ok(true) => continue,
                Ok(false) => {}
                Err(failure) => {
                    tracing::warn!(%failure, "could not settle a week; it is tried again")
                }
            }
            sleep(SWEEP_EVERY).await;
        }
    }

    /// False if the map is another node's, or no week is due.
    async fn settle_week(&self, incarnation: &Incarnation) -> Result<bool, Failure> {
        let Some(shard) = self.router.hosted(Shard::of(settling::MAP_ID)) else { return Ok(false) };
        let now = self.resources.calendar.now();
        if !settling::is_due(incarnation.pool(), now).await.map_err(failures::database)? {
            return Ok(false);
        }
        let Some(game) = self.resources.library.vanguard().await? else { return Ok(false) };
        let settled = Box::pin(settling::settle(shard.lease(), game.map(), now)).await?;
        Ok(settled.inspect(|week| tracing::info!(%week, "settled the territories")).is_some())
    }

    async fn deliver_jobs(&self, incarnation: &Incarnation) {
        loop {
            match self.deliver_due_jobs(incarnation).await {
                Ok(delivered) if delivered == usize::from(JOBS_AT_ONCE) => continue,
                Ok(_) => {}
                Err(error) => tracing::warn!(%error, "could not deliver jobs"),
            }
            sleep(JOBS_EVERY).await;
        }
    }

    async fn deliver_due_jobs(&self, incarnation: &Incarnation) -> sqlx::Result<usize> {
        let pool = incarnation.pool();
        let due = jobs::list_due(pool, &self.shards(), JOBS_AT_ONCE).await?;
        let attempts = stream::iter(due).map(|job| async move { (self.deliver(&job).await, job) });
        let attempts: Vec<_> = attempts.buffer_unordered(CONCURRENCY).collect().await;
        let mut delivered = Vec::new();
        for (outcome, job) in &attempts {
            match outcome {
                Ok(()) => delivered.push(job.id),
                Err(error) => {
                    tracing::warn!(job = job.id, kind = job.kind, error, "a job failed");
                    jobs::record_failure(pool, job, error).await?;
                }
            }
        }
        if !delivered.is_empty() {
            jobs::complete(pool, &delivered).await?;
        }
        Ok(delivered.len())
    }

    async fn deliver(&self, due: &DueJob) -> Result<(), String> {
        let (target, request) = match due.job().ok_or("this build does not know the job's kind")? {
            Job::RefreshSession(user) => (user, to_user(user_request::Action::Refresh(Refresh {}))),
            Job::SettleMatch { user, match_id } => {
                (user, to_user(user_request::Action::SettleMatch(match_id.into())))
            }
            Job::ReportMatch { tournament, match_id } => {
                let ended = tournament_request::Action::MatchEnded(match_id.into());
                (tournament, wire::tournament_request(Uuid::nil(), ended))
            }
            Job::PayAward { user, tournament } => {
                let pay = pack(&PayAward { tournament_id: tournament.into() });
                (user, to_user(user_request::Action::Change(pay)))
            }
            Job::CreditTeam(team) => {
                (team, wire::team_request(Uuid::nil(), team_request::Action::Credit(CreditTeam {})))
            }
            Job::PayTerritories(user) => {
                (user, to_user(user_request::Action::Change(pack(&PayTerritories {}))))
            }
            Job::ForgetEntrant { tournament, user } => {
                let forget = tournament_request::Action::ForgetUser(user.into());
                (tournament, wire::tournament_request(Uuid::nil(), forget))
            }
            Job::VoidMatch(id) => (id, wire::match_request(None, Action::VoidMatch(VoidMatch {}))),
        };
        self.router.call(target, request).await.map(drop).map_err(|failure| failure.to_string())
    }
}

fn to_user(action: user_request::Action) -> Request {
    Request::User(UserRequest { action: Some(action) })
}
