//! One player's time.

use std::time::Duration;

use croupier_engine::Timestamp;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// As of `running_since`, while the clock runs.
    pub turn_time: Duration,
    pub bank: Duration,
    pub running_since: Option<Timestamp>,
    /// Set while the player is disconnected.
    pub return_by: Option<Timestamp>,
    /// Turns of their own that have begun since the player's last intent.
    pub silent_turns: u32,
}

impl Clock {
    pub fn new(turn_time: Duration, bank: Duration) -> Self {
        Self { turn_time, bank, ..Self::default() }
    }

    pub fn turn_time_ends_at(&self) -> Option<Timestamp> {
        self.running_since.map(|since| since + self.turn_time)
    }

    pub fn runs_out_at(&self) -> Option<Timestamp> {
        self.turn_time_ends_at().map(|at| at + self.bank)
    }

    pub fn stop(&mut self, now: Timestamp) {
        let Some(since) = self.running_since.take() else { return };
        let spent = now.since(since);
        self.bank = self.bank.saturating_sub(spent.saturating_sub(self.turn_time));
        self.turn_time = self.turn_time.saturating_sub(spent);
    }

    pub fn postpone(&mut self, outage: Duration) {
        for at in [&mut self.running_since, &mut self.return_by].into_iter().flatten() {
            *at += outage;
        }
    }
}
