//! What an organizer decides.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use croupier_engine::Timestamp;
use serde::{Deserialize, Serialize};

use super::SQUAD_SIZE;
use crate::refusal::require_field;
use crate::{Refusal, names};

pub const CAPACITY_MAX: u32 = 1024;
pub const ROUNDS_MAX: u32 = 20;
const CUT_MAX: u32 = 64;
const PRIZES_MAX: usize = 16;
/// Two years of a weekly event.
const REPEATS_MAX: u32 = 104;
const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub name: String,
    /// The game reads this and the next three.
    pub format: String,
    pub match_options: Vec<u8>,
    pub pool: Pool,
    pub promotion: Option<String>,
    pub has_squads: bool,
    /// Its games are played elsewhere, and reported.
    pub is_paper: bool,
    pub best_of: u8,
    /// Its clock is shown, and causes nothing.
    pub is_manual: bool,
    pub capacity: u32,
    pub waiting_list: u32,
    /// Without it, the organizer starts the event.
    pub starts_at: Option<Timestamp>,
    pub check_in: Duration,
    /// This and `cut` default by the size of the field.
    pub rounds: Option<u32>,
    pub cut: Option<u32>,
    pub round_time: Duration,
    /// From posting a round to its beginning, and from the last result to the end.
    pub break_time: Duration,
    /// How many rounds a player may miss, and still come in unasked.
    pub late_entry_rounds: u32,
    pub prizes: Vec<Prize>,
    pub repeat: Option<Repeat>,
}

/// Narrows the format's cards. An empty list narrows nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pool {
    pub sets: Vec<String>,
    pub clans: Vec<String>,
    pub banned: Vec<String>,
}

/// For each place after that of the prize before, up to this one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prize {
    pub up_to_place: u32,
    pub amounts: BTreeMap<String, i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repeat {
    pub every: Duration,
    /// How many more events follow this one.
    pub times: u32,
}

impl Settings {
    pub fn named(name: &str) -> Self {
        Self {
            name: names::tidy(name),
            format: String::new(),
            match_options: Vec::new(),
            pool: Pool::default(),
            promotion: None,
            has_squads: false,
            is_paper: false,
            best_of: 1,
            is_manual: false,
            capacity: 128,
            waiting_list: 128,
            starts_at: None,
            check_in: 30 * MINUTE,
            rounds: None,
            cut: None,
            round_time: 35 * MINUTE,
            break_time: 2 * MINUTE,
            late_entry_rounds: 0,
            prizes: Vec::new(),
            repeat: None,
        }
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        names::checked("name", &self.name)?;
        within("capacity", self.capacity, 2..=CAPACITY_MAX)?;
        within("waiting_list", self.waiting_list, 0..=CAPACITY_MAX)?;
        within("rounds", self.rounds.unwrap_or(1), 1..=ROUNDS_MAX)?;
        within("late_entry_rounds", self.late_entry_rounds, 0..=ROUNDS_MAX)?;
        within("check_in", self.check_in, Duration::from_secs(1)..=DAY)?;
        within("round_time", self.round_time, Duration::from_secs(1)..=7 * DAY)?;
        within("break_time", self.break_time, Duration::ZERO..=7 * DAY)?;
        let is_bracket =
            |cut: u32| cut == 0 || (cut.is_power_of_two() && (2..=CUT_MAX).contains(&cut));
        require_field(self.cut.is_none_or(is_bracket), "cut", "0, 2, 4, 8, 16, 32 or 64")?;
        let is_playable = self.best_of == 1 || (self.is_paper && [3, 5].contains(&self.best_of));
        require_field(is_playable, "best_of", "1, or on paper 3 or 5")?;
        self.check_prizes()?;
        if let Some(Repeat { every, times }) = self.repeat {
            require_field(
                self.starts_at.is_some(),
                "starts_at_ms",
                "set for an event that repeats",
            )?;
            within("repeat.every", every, HOUR..=366 * DAY)?;
            within("repeat.times", times, 1..=REPEATS_MAX)?;
        }
        Ok(())
    }

    fn check_prizes(&self) -> Result<(), Refusal> {
        within("the number of prizes", self.prizes.len(), 0..=PRIZES_MAX)?;
        let is_rising = self.prizes.is_sorted_by(|one, next| one.up_to_place < next.up_to_place);
        require_field(is_rising, "prizes", "in rising order of up_to_place")?;
        let check = |prize: &Prize| within("up_to_place", prize.up_to_place, 1..=CAPACITY_MAX);
        self.prizes.iter().try_for_each(check)
    }

    /// Whether decks and entries that suit one suit the other.
    pub(super) fn has_the_game_of(&self, other: &Self) -> bool {
        (&self.format, &self.pool, &self.promotion)
            == (&other.format, &other.pool, &other.promotion)
            && (self.has_squads, self.is_paper, self.best_of)
                == (other.has_squads, other.is_paper, other.best_of)
    }

    /// Those of the series' next event. One whose start has passed, as after long downtime, is left out.
    pub(super) fn next_after(&self, now: Timestamp) -> Option<Self> {
        let (Repeat { every, times }, start) = (self.repeat?, self.starts_at?);
        let skips = (1..=times).find(|&skips| start + every * skips > now)?;
        let repeat = (skips < times).then(|| Repeat { every, times: times - skips });
        Some(Self { starts_at: Some(start + every * skips), repeat, ..self.clone() })
    }

    /// Players on a side.
    pub fn boards(&self) -> usize {
        if self.has_squads { SQUAD_SIZE } else { 1 }
    }

    pub(super) fn games_to_win(&self) -> u8 {
        self.best_of / 2 + 1
    }
}

fn within<T: PartialOrd + std::fmt::Debug>(
    field: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Refusal> {
    let expected = format!("from {:?} to {:?}, not {value:?}", range.start(), range.end());
    require_field(range.contains(&value), field, &expected)
}
