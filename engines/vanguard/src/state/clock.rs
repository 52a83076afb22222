//! One player's time.

use std::time::Duration;

use croupier_engine::Timestamp;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// As of `running_since`, while the clock runs.
    pub turn_time: Duration,
    pub bank: Duration,
    /// Drawn on before the other two while the player is paused.
    pub pause_left: Duration,
    pub is_paused: bool,
    pub running_since: Option<Timestamp>,
    /// Set while the player is disconnected.
    pub return_by: Option<Timestamp>,
    /// Turns of their own that have begun since the player's last intent.
    pub silent_turns: u32,
}

impl Clock {
    pub fn new(turn_time: Duration, bank: Duration, pause_left: Duration) -> Self {
        Self { turn_time, bank, pause_left, ..Self::default() }
    }

    fn pause_in_use(&self) -> Duration {
        if self.is_paused { self.pause_left } else { Duration::ZERO }
    }

    pub fn pause_ends_at(&self) -> Option<Timestamp> {
        self.running_since.filter(|_| self.is_paused).map(|since| since + self.pause_left)
    }

    pub fn set_paused(&mut self, is_paused: bool, now: Timestamp) {
        let was_running = self.running_since.is_some();
        self.stop(now);
        self.is_paused = is_paused;
        self.running_since = was_running.then_some(now);
    }

    pub fn turn_time_ends_at(&self) -> Option<Timestamp> {
        self.running_since.map(|since| since + self.pause_in_use() + self.turn_time)
    }

    pub fn runs_out_at(&self) -> Option<Timestamp> {
        self.turn_time_ends_at().map(|at| at + self.bank)
    }

    pub fn stop(&mut self, now: Timestamp) {
        let Some(since) = self.running_since.take() else { return };
        let paused = now.since(since).min(self.pause_in_use());
        self.pause_left -= paused;
        let spent = now.since(since) - paused;
        self.bank = self.bank.saturating_sub(spent.saturating_sub(self.turn_time));
        self.turn_time = self.turn_time.saturating_sub(spent);
    }

    pub fn postpone(&mut self, outage: Duration) {
        for at in [&mut self.running_since, &mut self.return_by].into_iter().flatten() {
            *at += outage;
        }
    }
}
