//! What a shard's owner does unasked: it wakes what must be running, and delivers jobs.

use std::sync::Arc;
use std::time::Duration;

use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::match_request::Action;
use croupier_proto::cluster::v1::{UserRequest, VoidMatch, user_request};
use croupier_services::cluster::{Incarnation, Shard};
use croupier_services::jobs::{self, DueJob, Job};
use croupier_services::matches::list_live;
use futures_util::{StreamExt, stream};
use tokio::time::{sleep, timeout};

use crate::cluster::{Router, Standing};
use crate::hosting::{ActorKey, Kind, Resources};
use crate::wire;

/// Finds a match that nobody attached to, or whose actor stopped with nobody there to ask for it again.
const SWEEP_EVERY: Duration = Duration::from_secs(2);
const JOBS_EVERY: Duration = Duration::from_millis(200);
const JOBS_AT_ONCE: u16 = 256;
/// Keeps the pool busy without timing out in its queue.
const CONCURRENCY: usize = 32;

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
                    tokio::join!(self.keep_awake(&incarnation), self.deliver_jobs(&incarnation))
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
        let keys: Vec<_> = matches.chain(queues).collect();
        let woken = stream::iter(keys).map(|key| self.wake(key)).buffer_unordered(CONCURRENCY);
        let unserved: Vec<_> = woken.filter_map(async |woken| woken.err()).collect().await;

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
        let shards: Vec<_> =
            self.router.all_hosted().iter().map(|shard| shard.lease().shard()).collect();
        let due = jobs::list_due(pool, &shards, JOBS_AT_ONCE).await?;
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
            Job::RefreshSession(user) => (user, Request::User(UserRequest::default())),
            Job::SettleMatch { user, match_id } => {
                let action = Some(user_request::Action::SettleMatch(match_id.into()));
                (user, Request::User(UserRequest { action }))
            }
            Job::VoidMatch(id) => (id, wire::match_request(None, Action::VoidMatch(VoidMatch {}))),
        };
        self.router.call(target, request).await.map(drop).map_err(|failure| failure.to_string())
    }
}
