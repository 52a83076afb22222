//! What each fault does. Every one has healed by the time it returns.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use croupier::local::Signal;
use croupier_services::cluster::Shard;
use futures_util::future::{OptionFuture, join_all};
use parking_lot::Mutex;
use tokio::time::{Instant, sleep, timeout};

use super::cluster::{Cluster, Node};
use super::floor::{Floor, Order, Table};
use super::link::{Ambush, Caught, Condition, Link};
use super::schedule::{Fault, Kind, Round};

/// An ambush that sees no journal write in this time is called off, and is not counted as a fault.
const AMBUSH_LIMIT: Duration = Duration::from_secs(5);
/// Time for the archive of a match that has just ended to be written.
const ARCHIVE_PAUSE: Duration = Duration::from_millis(300);

/// What was done to the cluster, and how long its players had to wait.
#[derive(Debug, Default)]
pub struct Tally {
    pub faults: BTreeMap<Kind, u64>,
    /// For each SIGKILL, the wait of the match that was the last to move again.
    pub failovers: Vec<Duration>,
    /// For each SIGTERM, the longest wait of any move.
    pub handover_pauses: Vec<Duration>,
}

pub struct Saboteur<'a> {
    pub cluster: &'a Cluster,
    pub floor: &'a Floor,
    pub tally: Mutex<Tally>,
}

impl Saboteur<'_> {
    pub async fn play(&self, round: Round) -> Result<()> {
        let companion = OptionFuture::from(round.companion.map(|fault| self.inflict(fault)));
        let (healed, companion_healed) = tokio::join!(self.inflict(round.fault), companion);
        healed.and(companion_healed.unwrap_or(Ok(())))?;
        self.cluster.settle().await
    }

    async fn inflict(&self, fault: Fault) -> Result<()> {
        let node = &self.cluster.nodes[fault.node];
        match fault.kind {
            Kind::Kill => self.kill(node).await?,
            Kind::KillMidCommit => kill_mid_commit(node, fault).await?,
            Kind::Freeze => self.freeze(node, fault.span).await,
            Kind::Terminate => self.terminate(node).await?,
            Kind::RollingRestart => {
                for node in &self.cluster.nodes {
                    self.terminate(node).await?;
                }
            }
            Kind::PostgresCrash => {
                let mut postgres = self.cluster.postgres.lock().await;
                postgres.crash().await;
                sleep(fault.span).await;
                postgres.restart().await?;
            }
            Kind::RedisWipe => self.cluster.redis.wipe().await?,
            Kind::PeerLinkCut => cut(&node.from_peers, fault).await,
            Kind::PeerLinkDelay => delay(&node.from_peers, fault).await,
            Kind::DatabaseLinkCut => cut(&node.to_postgres, fault).await,
            Kind::DatabaseLinkDelay => delay(&node.to_postgres, fault).await,
            Kind::LostCommitReply => match ambush(node, Ambush::Reply).await {
                Some(_caught) => sleep(fault.span).await,
                None => return Ok(()),
            },
            Kind::LateWrite => match ambush(node, Ambush::Request).await {
                Some(write) => self.deliver_after_its_match(write).await,
                None => return Ok(()),
            },
            Kind::RepeatedIntents => self.order(Order::RepeatIntents),
            Kind::ClientsCut => self.order(Order::CutConnections),
        }
        *self.tally.lock().faults.entry(fault.kind).or_default() += 1;
        Ok(())
    }

    async fn kill(&self, node: &Node) -> Result<()> {
        let tables = self.calm_tables_of(node).await?;
        let killed = Instant::now();
        node.kill().await;
        // An answer that was already on its way says nothing of the successor, so only later moves count.
        each_moves(&tables).await;
        if !tables.is_empty() {
            self.tally.lock().failovers.push(killed.elapsed());
        }
        node.start_again().await
    }

    /// Replaces the nodes one at a time, each once the one before has its share of the shards again.
    pub async fn roll_out(&self, server: &Path) -> Result<()> {
        for node in &self.cluster.nodes {
            node.install(server);
            self.terminate(node).await?;
        }
        self.cluster.settle().await
    }

    async fn terminate(&self, node: &Node) -> Result<()> {
        let tables = self.calm_tables_of(node).await?;
        self.floor.take_slowest_answer();
        node.terminate().await?;
        each_moves(&tables).await;
        self.tally.lock().handover_pauses.push(self.floor.take_slowest_answer());
        node.start_again().await
    }

    /// Waits until no earlier fault holds anyone up, and returns the matches that `node` then owns.
    async fn calm_tables_of(&self, node: &Node) -> Result<Vec<Table>> {
        self.cluster.settle().await?;
        let tables: Vec<_> = self.floor.in_play().into_iter().map(|(_, table)| table).collect();
        join_all(tables.iter().map(Table::players_connected)).await;
        // A move each shows that they all run. They take it at their own pace, which leaves no burst behind.
        let now = Instant::now();
        sleep(self.floor.think * 3 / 2).await;
        join_all(tables.iter().map(|table| table.moves_after(now))).await;

        let shards = self.cluster.shards_of(node).await?;
        let owned =
            self.floor.in_play().into_iter().filter(|(id, _)| shards.contains(&Shard::of(*id)));
        Ok(owned.map(|(_, table)| table).collect())
    }

    /// The node stops with a write on its way, which arrives after the takeover, as the node wakes.
    async fn freeze(&self, node: &Node, span: Duration) {
        let write = ambush(node, Ambush::Request).await;
        node.signal(Signal::SIGSTOP).await;
        let delivery = OptionFuture::from(write.map(|write| self.deliver_after_its_match(write)));
        tokio::join!(sleep(span), delivery);
        node.signal(Signal::SIGCONT).await;
    }

    /// While its match runs, a stale write also collides with the row that took its place.
    /// Once the journal has become an archive or a snapshot, only the fence is left to stop it.
    async fn deliver_after_its_match(&self, write: Caught) {
        self.floor.table(write.match_id).plays_out().await;
        sleep(ARCHIVE_PAUSE).await;
        drop(write);
    }

    fn order(&self, order: Order) {
        // With no bot in a match, nobody listens.
        self.floor.orders.send(order).ok();
    }
}

/// The node dies with writes on their way, and they die with it: whatever it has acknowledged early is lost.
async fn kill_mid_commit(node: &Node, fault: Fault) -> Result<()> {
    node.to_postgres.set(Condition::Delayed(fault.delay));
    sleep(fault.span).await;
    node.kill().await;
    node.to_postgres.reset();
    node.to_postgres.set(Condition::Open);
    node.start_again().await
}

async fn cut(link: &Link, fault: Fault) {
    link.set(Condition::Cut);
    sleep(fault.span).await;
    if fault.resets {
        link.reset();
    }
    link.set(Condition::Open);
}

async fn delay(link: &Link, fault: Fault) {
    link.set(Condition::Delayed(fault.delay));
    sleep(fault.span).await;
    link.set(Condition::Open);
}

async fn ambush(node: &Node, ambush: Ambush) -> Option<Caught> {
    timeout(AMBUSH_LIMIT, node.to_postgres.ambush(ambush)).await.ok()?.ok()
}

async fn each_moves(tables: &[Table]) {
    let now = Instant::now();
    join_all(tables.iter().map(|table| table.moves_after(now))).await;
}
