//! Two stopwatches, of real and of game time, that both stand while the shift is halted.

use std::time::Duration;

use croupier_engine::Timestamp;
use serde::{Deserialize, Serialize};

use crate::proto;

/// Every rate is a whole number of these parts, so that game time is never rounded.
const PARTS: u64 = 160;

/// Milliseconds since midnight, by the bunker's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameTime(pub u64);

impl GameTime {
    pub const START: Self = Self::at(2, 41);
    pub const FINALE: Self = Self::at(4, 52);

    pub const fn at(hour: u64, minute: u64) -> Self {
        Self((hour * 60 + minute) * 60_000)
    }

    pub const fn plus(self, seconds: u64) -> Self {
        Self(self.0 + seconds * 1000)
    }

    pub const fn minus(self, seconds: u64) -> Self {
        Self(self.0.saturating_sub(seconds * 1000))
    }

    pub const fn second(self) -> u32 {
        (self.0 / 1000 % 86_400) as u32
    }
}

/// When something is to happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Due {
    Game(GameTime),
    /// Milliseconds for which the shift has run.
    Real(u64),
}

/// Game time per real time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate(u64);

impl Rate {
    pub const HALTED: Self = Self(0);

    pub const fn percent(percent: u64) -> Self {
        Self(PARTS * percent / 100)
    }

    pub const fn scaled(self, percent: u32) -> Self {
        Self(self.0 * percent as u64 / 100)
    }
}

/// Both stopwatches as they stood when the rate last changed. Everything later follows from that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    anchor: Timestamp,
    real_ms: u64,
    game_parts: u64,
    rate: Rate,
    now: Timestamp,
}

impl Clock {
    pub fn new(now: Timestamp) -> Self {
        let game_parts = GameTime::START.0 * PARTS;
        Self { anchor: now, real_ms: 0, game_parts, rate: Rate::HALTED, now }
    }

    pub fn advance(&mut self, now: Timestamp) {
        self.now = self.now.max(now);
    }

    pub fn is_running(&self) -> bool {
        self.rate != Rate::HALTED
    }

    fn run_ms(&self) -> u64 {
        if self.is_running() { self.now.millis() - self.anchor.millis() } else { 0 }
    }

    pub fn real_ms(&self) -> u64 {
        self.real_ms + self.run_ms()
    }

    pub fn game(&self) -> GameTime {
        GameTime((self.game_parts + self.run_ms() * self.rate.0) / PARTS)
    }

    fn drop_anchor(&mut self) {
        let run_ms = self.run_ms();
        self.real_ms += run_ms;
        self.game_parts += run_ms * self.rate.0;
        self.anchor = self.now;
    }

    /// Whether that changed anything.
    pub fn set_rate(&mut self, rate: Rate) -> bool {
        let is_new = rate != self.rate;
        if is_new {
            self.drop_anchor();
            self.rate = rate;
        }
        is_new
    }

    pub fn jump_to(&mut self, time: GameTime) {
        self.drop_anchor();
        self.game_parts = self.game_parts.max(time.0 * PARTS);
    }

    /// `None` while halted.
    pub fn when(&self, due: Due) -> Option<Timestamp> {
        let wait_ms = match due {
            _ if !self.is_running() => return None,
            Due::Real(real_ms) => real_ms.saturating_sub(self.real_ms),
            Due::Game(time) => {
                (time.0 * PARTS).saturating_sub(self.game_parts).div_ceil(self.rate.0)
            }
        };
        Some(self.anchor + Duration::from_millis(wait_ms))
    }

    pub fn shown(&self) -> proto::Clock {
        proto::Clock {
            anchor: Some(proto::timestamp(self.anchor)),
            game_ms: self.game_parts / PARTS,
            rate: self.rate.0 as f64 / PARTS as f64,
        }
    }
}
