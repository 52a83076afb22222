//! An event with its players and its time. Player `n` is entrant `n`, from 1.

use std::time::Duration;

use croupier_engine::{Seed, Timestamp};
use croupier_tournament::*;
use uuid::Uuid;

pub const MINUTE: Duration = Duration::from_secs(60);
pub const START: Timestamp = Timestamp::from_millis(1_800_000_000_000);

pub struct Hall {
    pub event: Event,
    pub now: Timestamp,
    matches: u128,
}

pub fn user(number: u32) -> Uuid {
    Uuid::from_u128(number.into())
}

pub fn person(number: u32) -> Person {
    Person { name: format!("player {number}"), user: Some(user(number)) }
}

pub fn online() -> Settings {
    Settings { starts_at: Some(START), ..Settings::named("Cup") }
}

pub fn paper() -> Settings {
    Settings { is_paper: true, ..online() }
}

pub fn won_by(verdict: Verdict) -> GameReport {
    GameReport { verdict: Some(verdict), ..GameReport::default() }
}

#[track_caller]
pub fn reason<T: std::fmt::Debug>(result: Result<T, Refusal>) -> &'static str {
    result.unwrap_err().reason
}

impl Hall {
    /// A minute before the start.
    pub fn empty(settings: Settings, seed: u64) -> Self {
        let event = Event::new(user(0), settings, Seed::from_number(seed)).unwrap();
        Self { event, now: Timestamp::from_millis(START.millis() - 60_000), matches: 0 }
    }

    pub fn seeded(settings: Settings, players: u32, seed: u64) -> Self {
        let mut hall = Self::empty(settings, seed);
        for number in 1..=players {
            hall.enter(number);
            hall.event.check_in(user(number), hall.now).unwrap();
        }
        hall
    }

    /// With the first round under way.
    pub fn playing(settings: Settings, players: u32) -> Self {
        let mut hall = Self::seeded(settings, players, 1);
        hall.until_playing();
        hall
    }

    pub fn enter(&mut self, number: u32) {
        let id = self.event.apply(&person(number).name, vec![person(number)]).unwrap();
        self.event.join(id, user(number), Vec::new()).unwrap();
    }

    /// Waits for the next deadline.
    pub fn step(&mut self) {
        self.now = self.now.max(self.event.next_deadline().expect("the event waits for nobody"));
        self.event.tick(self.now);
        self.event.seat(|| {
            self.matches += 1;
            Uuid::from_u128(self.matches << 64)
        });
    }

    /// False if the event ends first.
    pub fn until_playing(&mut self) -> bool {
        while !self.event.is_over()
            && (self.event.head.stage != Stage::Playing || self.round().is_complete())
        {
            self.step();
        }
        !self.event.is_over()
    }

    pub fn round(&self) -> &Round {
        self.event.rounds.last().unwrap()
    }

    pub fn pairs(&self) -> Vec<Vec<u32>> {
        self.round().tables.iter().map(|table| table.sides().map(|id| id.0).collect()).collect()
    }

    pub fn end_match(&mut self, table: usize, board: usize, report: GameReport) {
        self.event.record(self.round().tables[table].boards[board].match_id().unwrap(), report);
    }

    /// Decides every open board of the round.
    pub fn play(&mut self, mut verdict: impl FnMut(&Table) -> Verdict) {
        let round = self.event.rounds.len() - 1;
        for (table, it) in self.round().tables.clone().iter().enumerate() {
            for (board, open) in
                it.boards.iter().enumerate().filter(|(_, it)| it.decision.is_none())
            {
                match open.match_id() {
                    Some(id) => self.event.record(id, won_by(verdict(it))),
                    None => self
                        .event
                        .set_result(BoardAt { round, table, board }, verdict(it), None, self.now)
                        .unwrap(),
                }
            }
        }
    }

    pub fn play_out(&mut self) {
        while self.until_playing() {
            self.play(lower_number_wins);
        }
    }

    pub fn places(&self) -> Vec<u32> {
        self.event.standings().iter().map(|standing| standing.entrant.0).collect()
    }

    pub fn statuses(&self) -> Vec<Status> {
        self.event.entrants.iter().map(|entrant| entrant.status).collect()
    }

    pub fn decision(&self, table: usize) -> Option<(Verdict, Cause)> {
        self.round().tables[table].boards[0].decision.map(|it| (it.score.verdict, it.cause))
    }

    /// As after a restart.
    pub fn reloaded(&self) -> Self {
        let Event { head, entrants, rounds } = &self.event;
        let stored = serde_json::to_string(&(head, entrants, rounds)).unwrap();
        let (head, entrants, rounds) = serde_json::from_str(&stored).unwrap();
        Self { event: Event { head, entrants, rounds }, ..*self }
    }
}

pub fn lower_number_wins(table: &Table) -> Verdict {
    if Some(table.first) < table.second { Verdict::First } else { Verdict::Second }
}
