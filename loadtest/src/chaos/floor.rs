//! The matches in play, as the bots and the faults both see them.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{broadcast, watch};
use tokio::time::{Instant, timeout};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

/// A match that keeps a fault waiting this long is left to the audit.
const WAIT_LIMIT: Duration = Duration::from_secs(20);
/// A run or an endless instance takes a snapshot within this many moves.
const SNAPSHOT_MOVES: u64 = 250;
const ORDERS_WAITING_MAX: usize = 8;

/// What a fault can ask of every bot.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    RepeatIntents,
    CutConnections,
}

pub struct Floor {
    pub think: Duration,
    /// Once cancelled, no bot queues again and the matches in play are hurried to their end.
    pub closing: CancellationToken,
    pub orders: broadcast::Sender<Order>,
    tables: Mutex<BTreeMap<Uuid, Table>>,
    moves: AtomicU64,
    /// Since when moves are being timed, and the longest that one has waited for its answer.
    slowest_answer: Mutex<(Instant, Duration)>,
}

/// One match.
#[derive(Clone, Default)]
pub struct Table(Arc<watch::Sender<TableState>>);

#[derive(Default)]
struct TableState {
    is_solo: bool,
    connected_players: u8,
    moves: u64,
    /// While anyone hurries the table, its bots do not think.
    hurriers: u32,
    /// When the latest acknowledged move was first sent.
    last_move_sent: Option<Instant>,
    is_over: bool,
}

impl Floor {
    pub fn new(think: Duration) -> Self {
        Self {
            think,
            closing: CancellationToken::new(),
            orders: broadcast::Sender::new(ORDERS_WAITING_MAX),
            tables: Mutex::default(),
            moves: AtomicU64::new(0),
            slowest_answer: Mutex::new((Instant::now(), Duration::ZERO)),
        }
    }

    pub fn table(&self, match_id: Uuid) -> Table {
        self.tables.lock().entry(match_id).or_default().clone()
    }

    pub fn in_play(&self) -> Vec<(Uuid, Table)> {
        let tables = self.tables.lock();
        let in_play = tables.iter().filter(|(_, table)| !table.is_over());
        in_play.map(|(&match_id, table)| (match_id, table.clone())).collect()
    }

    pub fn moves(&self) -> u64 {
        self.moves.load(Ordering::Relaxed)
    }

    pub fn note_move(&self, table: &Table, sent: Instant) {
        self.moves.fetch_add(1, Ordering::Relaxed);
        let (timed_since, slowest) = &mut *self.slowest_answer.lock();
        *slowest = sent.max(*timed_since).elapsed().max(*slowest);
        table.0.send_modify(|state| {
            state.moves += 1;
            state.last_move_sent = state.last_move_sent.max(Some(sent));
        });
    }

    /// The longest that any move has waited for its acknowledgement since the last call.
    pub fn take_slowest_answer(&self) -> Duration {
        std::mem::replace(&mut *self.slowest_answer.lock(), (Instant::now(), Duration::ZERO)).1
    }
}

/// What bots report and ask.
impl Table {
    pub fn note_solo(&self) {
        self.0.send_modify(|state| state.is_solo = true);
    }

    pub fn is_solo(&self) -> bool {
        self.0.borrow().is_solo
    }

    pub fn note_connected(&self) {
        self.0.send_modify(|state| state.connected_players += 1);
    }

    pub fn note_disconnected(&self) {
        self.0.send_modify(|state| state.connected_players -= 1);
    }

    pub fn note_over(&self) {
        self.0.send_modify(|state| state.is_over = true);
    }

    pub fn is_over(&self) -> bool {
        self.0.borrow().is_over
    }

    pub async fn hurried(&self) {
        self.reaches(|state| state.hurriers > 0).await;
    }
}

/// What faults wait for. Each wait also ends with the match, or at the limit.
impl Table {
    pub async fn players_connected(&self) {
        let players = if self.is_solo() { 1 } else { 2 };
        let connected = self.reaches(|state| state.is_over || state.connected_players == players);
        timeout(WAIT_LIMIT, connected).await.ok();
    }

    /// Hurries the bots until a move that was sent after `instant` is acknowledged.
    pub async fn moves_after(&self, instant: Instant) {
        self.hurry_until(|state| state.last_move_sent > Some(instant)).await;
    }

    /// A solo game may have no end in sight, so it is hurried only past its next snapshot.
    pub async fn plays_out(&self) {
        let goal = self.0.borrow().moves + SNAPSHOT_MOVES;
        self.hurry_until(|state| state.is_solo && state.moves >= goal).await;
    }

    async fn hurry_until(&self, is_done: impl Fn(&TableState) -> bool) {
        self.0.send_modify(|state| state.hurriers += 1);
        timeout(WAIT_LIMIT, self.reaches(|state| state.is_over || is_done(state))).await.ok();
        self.0.send_modify(|state| state.hurriers -= 1);
    }

    async fn reaches(&self, condition: impl FnMut(&TableState) -> bool) {
        self.0.subscribe().wait_for(condition).await.ok();
    }
}
