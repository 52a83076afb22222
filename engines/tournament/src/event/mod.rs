//! One event, from registration to its end. Each file beside this one is a group of its rules.

mod awards;
mod clock;
mod entrant;
mod entry;
mod forgetting;
mod games;
mod ranking;
mod reports;
mod round;
mod rounds;
mod rulings;
mod settings;

use std::collections::BTreeSet;
use std::time::Duration;

use croupier_engine::{Seed, Timestamp};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub use self::awards::{Award, Tally};
pub use self::entrant::{Entrant, Member, SQUAD_SIZE, Status};
pub use self::entry::Person;
pub use self::games::{GameReport, Seating};
pub use self::round::{Board, BoardAt, Cause, Decision, JudgeCall, Play, Round, Table};
pub use self::rulings::{Penalty, Rank};
pub use self::settings::{CAPACITY_MAX, Pool, Prize, ROUNDS_MAX, Repeat, Settings};
use crate::refusal::require;
use crate::{EntrantId, Refusal};

/// The three parts change at different paces, so each is stored apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub head: Head,
    /// In order of their ids, which is the order in which they came.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub organizer: Uuid,
    pub judges: BTreeSet<Uuid>,
    pub settings: Settings,
    /// Grows with each change of the settings, so that an admin sanctions exactly what they read.
    pub settings_version: u32,
    pub is_sanctioned: bool,
    pub stage: Stage,
    pub paused_at: Option<Timestamp>,
    /// The cut, best first. Empty until it is paired.
    pub seeds: Vec<EntrantId>,
    /// The next event of its series, once that exists.
    pub successor: Option<Uuid>,
    seed: Seed,
    /// How many played the first round, which decides the default rounds and cut.
    field: Option<u32>,
    /// By pauses and outages during the check-in.
    postponed: Duration,
    entrants_so_far: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Registration,
    /// The last round is posted, and has not begun.
    Paired {
        begins_at: Timestamp,
    },
    Playing,
    /// The last chance to correct a result.
    Closing {
        ends_at: Timestamp,
    },
    Finished,
    Cancelled,
}

impl Event {
    pub fn new(organizer: Uuid, settings: Settings, seed: Seed) -> Result<Self, Refusal> {
        settings.check()?;
        let head = Head {
            organizer,
            judges: BTreeSet::new(),
            settings,
            settings_version: 1,
            is_sanctioned: false,
            stage: Stage::Registration,
            paused_at: None,
            seeds: Vec::new(),
            successor: None,
            seed,
            field: None,
            postponed: Duration::ZERO,
            entrants_so_far: 0,
        };
        Ok(Self { head, entrants: Vec::new(), rounds: Vec::new() })
    }

    /// The next event of a series, under the id given. It is made once, when this one's registration ends.
    pub fn beget(&mut self, id: Uuid, now: Timestamp) -> Option<Self> {
        if self.head.stage == Stage::Registration || self.head.successor.is_some() {
            return None;
        }
        let (settings, seed) =
            (self.settings().next_after(now)?, self.head.seed.derive("next", &[]));
        let mut next = Self::new(self.head.organizer, settings, seed).ok()?;
        next.head.judges.clone_from(&self.head.judges);
        next.head.is_sanctioned = self.head.is_sanctioned;
        self.head.successor = Some(id);
        Some(next)
    }

    pub fn settings(&self) -> &Settings {
        &self.head.settings
    }

    pub fn is_over(&self) -> bool {
        matches!(self.head.stage, Stage::Finished | Stage::Cancelled)
    }

    /// Every change by a player or by staff begins with this.
    pub fn require_open(&self) -> Result<(), Refusal> {
        require(!self.is_over(), "TOURNAMENT_OVER", "the event has ended")
    }

    pub fn entrant(&self, id: EntrantId) -> Result<&Entrant, Refusal> {
        Ok(&self.entrants[self.index_of(id)?])
    }

    fn entrant_mut(&mut self, id: EntrantId) -> Result<&mut Entrant, Refusal> {
        let index = self.index_of(id)?;
        Ok(&mut self.entrants[index])
    }

    fn index_of(&self, id: EntrantId) -> Result<usize, Refusal> {
        let missing =
            |_| Refusal::missing("ENTRANT_NOT_FOUND", format!("there is no entrant {}", id.0));
        self.entrants.binary_search_by_key(&id, |entrant| entrant.id).map_err(missing)
    }

    /// Whoever has been paired stays on the list for good.
    pub fn paired(&self, id: EntrantId) -> &Entrant {
        self.entrant(id).expect("an entrant who has been paired is never removed")
    }

    /// The user's entrant, and which of its members they are.
    pub fn place_of(&self, user: Uuid) -> Result<(EntrantId, usize), Refusal> {
        let place = |entrant: &Entrant| {
            let is_user = |member: &Member| member.has_joined && member.user == Some(user);
            Some((entrant.id, entrant.members.iter().position(is_user)?))
        };
        let missing = || Refusal::unmet("NOT_ENTERED", "you have not entered this event");
        self.entrants.iter().find_map(place).ok_or_else(missing)
    }

    /// The accounts that have entered.
    pub fn users(&self) -> BTreeSet<Uuid> {
        let members = self.entrants.iter().flat_map(|entrant| &entrant.members);
        members.filter(|member| member.has_joined).filter_map(|member| member.user).collect()
    }

    /// The accounts that must be free for their next match, and so may not queue.
    pub fn held_users(&self) -> BTreeSet<Uuid> {
        if self.settings().is_paper || self.is_over() {
            return BTreeSet::new();
        }
        // Until the next round of the cut begins, a correction may still bring a loser back.
        let cut_round = self.rounds.iter().rfind(|round| round.is_cut && round.ends_at.is_some());
        let is_in_the_running =
            |entrant: &&Entrant| cut_round.is_none_or(|round| round.table_of(entrant.id).is_some());
        let members = self.entrants.iter().filter(is_in_the_running).flat_map(|it| &it.members);
        members.filter(|member| member.is_checked_in).filter_map(|member| member.user).collect()
    }
}
