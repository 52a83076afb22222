//! The metrics of actors and their placement. docs/operating.md lists them.

use std::sync::LazyLock;
use std::time::Duration;

use croupier_services::telemetry::instruments::{
    Histogram, HistogramVec, IntCounter, IntCounterVec, IntGauge, IntGaugeVec, LATENCIES, Tally,
    counter, counters, gauge, gauges, histograms,
};

use crate::Games;
use crate::hosting::Kind;

/// In seconds, up to a ticket's default lifetime.
const QUEUE_WAITS: &[f64] = &[0.1, 0.5, 1.0, 2.5, 5.0, 10.0, 20.0, 30.0, 60.0, 120.0, 300.0, 600.0];

static ACTORS: LazyLock<[ActorMetrics; Kind::ALL.len()]> = LazyLock::new(ActorMetrics::by_kind);
static CLUSTER: LazyLock<ClusterMetrics> = LazyLock::new(ClusterMetrics::new);
static PLAY: LazyLock<PlayMetrics> = LazyLock::new(PlayMetrics::new);

/// Exports every series that can be foreseen: `rate` cannot see the event that creates one.
pub(crate) fn declare(games: &Games) {
    LazyLock::force(&ACTORS);
    LazyLock::force(&CLUSTER);
    for game in games.iter().map(|engine| engine.info().id) {
        for by_game in [&PLAY.started, &PLAY.expiries] {
            by_game.with_label_values(&[game]);
        }
    }
}

struct ActorMetrics {
    live: IntGauge,
    lag: Histogram,
    reloads: IntCounter,
}

impl ActorMetrics {
    fn by_kind() -> [Self; Kind::ALL.len()] {
        let live = gauges("croupier_actors", "Actors in this node's memory.", &["kind"]);
        let lag = histograms(
            "croupier_mailbox_lag_seconds",
            "Time that a call waited in its actor's mailbox.",
            &["kind"],
            LATENCIES,
        );
        let reloads = counters(
            "croupier_actor_reloads_total",
            "Actors that stopped, to be rebuilt from their store.",
            &["kind"],
        );
        Kind::ALL.map(|kind| Self {
            live: live.with_label_values(&[kind.name()]),
            lag: lag.with_label_values(&[kind.name()]),
            reloads: reloads.with_label_values(&[kind.name()]),
        })
    }
}

pub(crate) fn actor_lives(kind: Kind) -> Tally {
    Tally::of(&ACTORS[kind as usize].live)
}

pub(crate) fn mail_opened(kind: Kind, waited: Duration) {
    ACTORS[kind as usize].lag.observe(waited.as_secs_f64());
}

pub(crate) fn actor_reloads(kind: Kind) {
    ACTORS[kind as usize].reloads.inc();
}

/// Where a shard is, as this node sees it.
#[derive(Clone, Copy)]
pub(crate) enum Place {
    Here,
    Peer,
    Nowhere,
}

struct ClusterMetrics {
    /// By [`Place`].
    shards: [IntGauge; 3],
    /// By [`Place`].
    calls: [IntCounter; 3],
    nodes: IntGauge,
    claims: IntCounter,
    lapses: IntCounter,
}

impl ClusterMetrics {
    fn new() -> Self {
        let places = ["here", "peer", "nowhere"];
        let shards =
            gauges("croupier_shards", "Shards, by where this node finds them.", &["route"]);
        let calls = counters(
            "croupier_actor_calls_total",
            "Attempts to call an actor, by where its shard was.",
            &["route"],
        );
        Self {
            shards: places.map(|place| shards.with_label_values(&[place])),
            calls: places.map(|place| calls.with_label_values(&[place])),
            nodes: gauge("croupier_cluster_nodes", "Nodes with a lease, as this node last read."),
            claims: counter("croupier_shard_claims_total", "Shards that this node has claimed."),
            lapses: counter("croupier_lease_lapses_total", "Times that this node lost its lease."),
        }
    }
}

pub(crate) fn shards_unrouted(count: u8) {
    CLUSTER.shards[Place::Nowhere as usize].add(count.into());
}

pub(crate) fn shard_moved(from: Place, to: Place) {
    CLUSTER.shards[from as usize].dec();
    CLUSTER.shards[to as usize].inc();
}

pub(crate) fn call_routed(to: Place) {
    CLUSTER.calls[to as usize].inc();
}

pub(crate) fn nodes_seen(count: usize) {
    CLUSTER.nodes.set(count as i64);
}

pub(crate) fn shards_claimed(count: usize) {
    CLUSTER.claims.inc_by(count as u64);
}

pub(crate) fn lease_lapsed() {
    CLUSTER.lapses.inc();
}

struct PlayMetrics {
    started: IntCounterVec,
    finished: IntCounterVec,
    expiries: IntCounterVec,
    faults: IntCounter,
    queue_length: IntGaugeVec,
    queue_wait: HistogramVec,
    rating_gap: HistogramVec,
    tickets_lapsed: IntCounterVec,
}

impl PlayMetrics {
    fn new() -> Self {
        Self {
            started: counters("croupier_matches_started_total", "Matches begun.", &["game"]),
            finished: counters(
                "croupier_matches_finished_total",
                "Matches ended, by the outcome's reason.",
                &["game", "reason"],
            ),
            expiries: counters(
                "croupier_timer_expiries_total",
                "Deadlines that ran out, such as a player's rope.",
                &["game"],
            ),
            faults: counter(
                "croupier_engine_faults_total",
                "Times that a game's rules panicked, or could not run a stored match.",
            ),
            queue_length: gauges(
                "croupier_queue_length",
                "Users waiting in a queue that this node runs.",
                &["queue"],
            ),
            queue_wait: histograms(
                "croupier_queue_wait_seconds",
                "Time from joining a queue to being seated.",
                &["queue"],
                QUEUE_WAITS,
            ),
            rating_gap: histograms(
                "croupier_queue_rating_gap",
                "The difference in hidden rating between two users who were seated together.",
                &["queue"],
                &[10.0, 25.0, 50.0, 100.0, 150.0, 200.0, 300.0, 400.0, 600.0, 1000.0, 1500.0],
            ),
            tickets_lapsed: counters(
                "croupier_queue_lapses_total",
                "Users who waited out their ticket, or went offline, without a match.",
                &["queue"],
            ),
        }
    }
}

pub(crate) fn match_started(game: &str) {
    PLAY.started.with_label_values(&[game]).inc();
}

pub(crate) fn match_finished(game: &str, reason: &str) {
    PLAY.finished.with_label_values(&[game, reason]).inc();
}

pub(crate) fn timer_expired(game: &str) {
    PLAY.expiries.with_label_values(&[game]).inc();
}

pub(crate) fn engine_faulted() {
    PLAY.faults.inc();
}

pub(crate) struct QueueMetrics {
    length: IntGauge,
    wait: Histogram,
    gap: Histogram,
    lapses: IntCounter,
}

impl QueueMetrics {
    pub fn of(queue: &str) -> Self {
        Self {
            length: PLAY.queue_length.with_label_values(&[queue]),
            wait: PLAY.queue_wait.with_label_values(&[queue]),
            gap: PLAY.rating_gap.with_label_values(&[queue]),
            lapses: PLAY.tickets_lapsed.with_label_values(&[queue]),
        }
    }

    pub fn set_length(&self, length: usize) {
        self.length.set(length as i64);
    }

    pub fn seated_after(&self, waited: Duration) {
        self.wait.observe(waited.as_secs_f64());
    }

    pub fn paired_with_gap(&self, gap: f64) {
        self.gap.observe(gap);
    }

    pub fn lapsed(&self, count: usize) {
        self.lapses.inc_by(count as u64);
    }
}
