//! Keeps this node in the cluster, and its shards and routes in step with the database.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use croupier_services::cluster::{self, Incarnation, NodeRow, Registration, Shard, ShardRow};
use croupier_services::journal::Journal;
use futures_util::future::join_all;
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::peer::Peer;
use super::placement::rightful_owner;
use super::router::Route;
use super::{Credential, Router};
use crate::hosting::{Activate, Home, HostedShard, Resources};
use crate::metrics;

/// A death is noticed within this time of the lease lapsing. Orderly changes are announced at once.
const ROUND_EVERY: Duration = Duration::from_millis(250);
/// Shards leave a few at a time, so that a match waits only for its neighbours' snapshots.
const HANDOVER_SHARDS_MAX: usize = 8;
/// Snapshots only shorten the next load, so a handover does not wait long for them.
const HANDOVER_TIMEOUT: Duration = Duration::from_secs(1);

/// This node's place in the cluster, as the rest of the node sees and steers it.
#[derive(Default)]
pub(crate) struct Standing {
    /// `None` while the node has no lease.
    pub incarnation: watch::Sender<Option<Arc<Incarnation>>>,
    pub serving: watch::Sender<bool>,
    pub shards_gained: Notify,
    pub draining: CancellationToken,
    /// Draining, and no shard is left.
    pub drained: CancellationToken,
    pub stopping: CancellationToken,
}

pub(crate) struct Membership {
    pub registration: Registration,
    pub credential: Credential,
    pub router: Arc<Router>,
    pub resources: Arc<Resources>,
    pub activate: Activate,
    pub standing: Arc<Standing>,
}

impl Membership {
    /// Joins, and joins again as a new incarnation whenever the lease lapses, until the node drains or stops.
    pub async fn run(self) {
        let standing = &self.standing;
        while !standing.stopping.is_cancelled() && !standing.draining.is_cancelled() {
            let begin =
                timeout(self.registration.lease, Incarnation::begin(self.registration.clone()));
            match begin.await {
                Ok(Ok(incarnation)) => self.live(incarnation).await,
                Ok(Err(error)) => tracing::warn!(%error, "could not join the cluster"),
                Err(_) => {
                    tracing::warn!("could not join the cluster: the database does not answer")
                }
            }
            standing.stopping.run_until_cancelled(sleep(ROUND_EVERY)).await;
        }
        standing.drained.cancel();
    }

    async fn live(&self, incarnation: Arc<Incarnation>) {
        let standing = &self.standing;
        tracing::info!(incarnation = %incarnation.id(), "joined the cluster");
        standing.incarnation.send_replace(Some(Arc::clone(&incarnation)));
        let journal = Journal::start(Arc::clone(&incarnation));
        let mut member =
            Member { node: self, incarnation: &incarnation, journal, peers: HashMap::new() };
        tokio::select! {
            () = member.keep_in_step() => {}
            () = incarnation.ended().cancelled() => {}
            () = standing.stopping.cancelled() => {}
        }

        incarnation.end();
        standing.serving.send_replace(false);
        standing.incarnation.send_replace(None);
        metrics::nodes_seen(0);
        Shard::all().for_each(|shard| self.router.set(shard, Route::Nowhere));
        if standing.stopping.is_cancelled() {
            let left = timeout(HANDOVER_TIMEOUT, incarnation.leave()).await;
            tracing::info!(cleanly = matches!(left, Ok(Ok(()))), "left the cluster");
        } else {
            tracing::warn!(incarnation = %incarnation.id(), "this node's lease has lapsed");
            metrics::lease_lapsed();
        }
    }
}

struct Member<'a> {
    node: &'a Membership,
    incarnation: &'a Arc<Incarnation>,
    journal: Journal,
    peers: HashMap<Uuid, Arc<Peer>>,
}

impl Member<'_> {
    async fn keep_in_step(&mut self) {
        let standing = &self.node.standing;
        let mut changes = self.incarnation.changes();
        let hint = Notify::new();
        let listen = async {
            loop {
                changes.next().await;
                hint.notify_one();
            }
        };
        let act = async {
            // If this is lost, the others notice the newcomer at their next round.
            let _ = self.incarnation.announce_change().await;
            loop {
                let was_draining = standing.draining.is_cancelled();
                match timeout(self.node.registration.commit_timeout, self.round()).await {
                    Ok(Ok(Changed(true))) => continue,
                    Ok(Ok(Changed(false))) => {}
                    Ok(Err(error)) => tracing::warn!(%error, "could not survey the cluster"),
                    Err(_) => tracing::warn!("could not survey the cluster in time"),
                }
                tokio::select! {
                    () = sleep(ROUND_EVERY) => {}
                    () = hint.notified() => {}
                    () = standing.draining.cancelled(), if !was_draining => {}
                }
            }
        };
        tokio::join!(listen, act);
    }

    /// Reads the cluster, and takes one step toward what it should be.
    async fn round(&mut self) -> sqlx::Result<Changed> {
        let standing = &self.node.standing;
        let pool = self.incarnation.pool();
        let (nodes, shards) =
            tokio::try_join!(cluster::list_nodes(pool), cluster::list_shards(pool))?;
        let Some(me) =
            nodes.iter().find(|node| node.incarnation == self.incarnation.id() && !node.expired)
        else {
            self.incarnation.end();
            return Ok(Changed(false));
        };
        if me.draining {
            standing.draining.cancel();
        }
        self.update_routes(&nodes, &shards);
        metrics::nodes_seen(nodes.iter().filter(|node| !node.expired).count());

        let changed = if let Some(dead) = nodes.iter().find(|node| node.expired) {
            tracing::warn!(node = dead.name, shards = dead.shards, "a node's lease has lapsed");
            self.incarnation.reap(dead.incarnation).await?;
            true
        } else if standing.draining.is_cancelled() && !me.draining {
            self.incarnation.mark_draining().await?;
            true
        } else {
            self.rebalance(&nodes, &shards).await?
        };
        if changed {
            self.incarnation.announce_change().await?;
        } else if me.draining {
            standing.drained.cancel();
        }
        let is_serving = !standing.draining.is_cancelled();
        standing.serving.send_if_modified(|was| std::mem::replace(was, is_serving) != is_serving);
        Ok(Changed(changed))
    }

    fn update_routes(&mut self, nodes: &[NodeRow], shards: &[ShardRow]) {
        let others = nodes.iter().filter(|node| node.incarnation != self.incarnation.id());
        let mut known = std::mem::take(&mut self.peers);
        for node in others {
            let dial = || Arc::new(Peer::new(node.address.clone(), self.node.credential.clone()));
            self.peers
                .insert(node.incarnation, known.remove(&node.incarnation).unwrap_or_else(dial));
        }
        for row in shards {
            let hosted = self.node.router.hosted(row.shard);
            let hosted = hosted
                .filter(|shard| shard.lease().epoch() == row.epoch && shard.lease().is_held());
            let peer = row.owner.and_then(|owner| self.peers.get(&owner));
            let route = match (hosted, peer) {
                (Some(hosted), _) => Route::Here(hosted),
                (None, Some(peer)) => Route::There { peer: Arc::clone(peer), epoch: row.epoch },
                (None, None) => Route::Nowhere,
            };
            self.node.router.set(row.shard, route);
        }
    }

    /// Claims the free shards that are ours by right, and hands over some that are not. True if any moved.
    async fn rebalance(&self, nodes: &[NodeRow], shards: &[ShardRow]) -> sqlx::Result<bool> {
        let me = Some(self.incarnation.id());
        let candidates = nodes.iter().filter(|node| !node.draining).map(|node| node.incarnation);
        let candidates: Vec<_> = candidates.collect();
        let (mut wanted, mut unwanted) = (Vec::new(), Vec::new());
        for &ShardRow { shard, owner, .. } in shards {
            let is_rightful = rightful_owner(shard, &candidates) == me;
            let is_free =
                owner.is_none() || (owner == me && self.node.router.hosted(shard).is_none());
            if is_rightful && is_free {
                wanted.push(shard);
            } else if !is_rightful && owner == me && unwanted.len() < HANDOVER_SHARDS_MAX {
                unwanted.push(shard);
            }
        }
        let gained = !wanted.is_empty() && self.claim(&wanted).await?;
        if !unwanted.is_empty() {
            self.hand_over(&unwanted).await?;
        }
        Ok(gained || !unwanted.is_empty())
    }

    async fn claim(&self, shards: &[Shard]) -> sqlx::Result<bool> {
        let leases = self.incarnation.claim(shards).await?;
        let gained = leases.len();
        for lease in leases {
            let shard = lease.shard();
            let resources = Arc::clone(&self.node.resources);
            let home = Home { lease, journal: self.journal.clone(), resources };
            self.node.router.set(shard, Route::Here(HostedShard::open(home, self.node.activate)));
        }
        if gained > 0 {
            tracing::info!(shards = gained, "claimed shards");
            metrics::shards_claimed(gained);
            self.node.standing.shards_gained.notify_one();
        }
        Ok(gained > 0)
    }

    async fn hand_over(&self, shards: &[Shard]) -> sqlx::Result<()> {
        let router = &self.node.router;
        let stopped_at = Instant::now();
        let hosted: Vec<_> = shards.iter().filter_map(|&shard| router.hosted(shard)).collect();
        let saved =
            timeout(HANDOVER_TIMEOUT, join_all(hosted.iter().map(|shard| shard.hand_over())));
        let all_saved = saved.await.is_ok();
        shards.iter().for_each(|&shard| router.set(shard, Route::Nowhere));
        self.incarnation.release(shards, stopped_at.elapsed()).await?;
        tracing::info!(shards = shards.len(), all_saved, "handed over shards");
        Ok(())
    }
}

/// Whether a round changed the database, in which case the next follows at once.
struct Changed(bool);
