//! What the staff may do, beside moving the rounds on.

use std::time::Duration;

use croupier_engine::Timestamp;
use uuid::Uuid;

use super::{BoardAt, Cause, Event, Settings, Stage, Status, Table};
use crate::refusal::{require, require_field};
use crate::{EntrantId, Refusal, Verdict};

const JUDGES_MAX: usize = 32;
const EXTENSION_MAX: Duration = Duration::from_secs(24 * 60 * 60);

/// Within one event. Each may do all that the one before may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Judge,
    Organizer,
    Admin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Penalty {
    Warning,
    /// Of the game under way, or else of the next.
    Loss,
    /// Of the whole entrant, who leaves the standings and earns nothing.
    Disqualification,
}

impl Event {
    /// A change by anyone but an admin ends the sanction, which was given for other terms.
    pub fn change_settings(&mut self, settings: Settings, by: Rank) -> Result<(), Refusal> {
        settings.check()?;
        if settings == *self.settings() {
            return Ok(());
        }
        let message =
            "the format, pool, promotion and kind of event are fixed once anyone has entered";
        require(
            self.entrants.is_empty() || settings.has_the_game_of(self.settings()),
            "SETTINGS_FIXED",
            message,
        )?;
        let is_registering = self.head.stage == Stage::Registration;
        let is_rescheduled = settings.starts_at != self.settings().starts_at;
        require(is_registering || !is_rescheduled, "SETTINGS_FIXED", "the event has started")?;
        if is_rescheduled {
            self.head.postponed = Duration::ZERO;
        }
        self.head.settings = settings;
        self.head.settings_version += 1;
        self.head.is_sanctioned &= by == Rank::Admin;
        self.fill_places();
        Ok(())
    }

    pub fn sanction(&mut self, is_sanctioned: bool, settings_version: u32) -> Result<(), Refusal> {
        let present = self.head.settings_version;
        let message = format!("the settings are at version {present}: read them again");
        require(!is_sanctioned || settings_version == present, "SETTINGS_CHANGED", &message)?;
        self.head.is_sanctioned = is_sanctioned;
        Ok(())
    }

    pub fn appoint(&mut self, user: Uuid, is_judge: bool) -> Result<(), Refusal> {
        if is_judge {
            self.head.judges.insert(user);
        } else {
            self.head.judges.remove(&user);
        }
        let message = format!("an event has at most {JUDGES_MAX} judges");
        require(self.head.judges.len() <= JUDGES_MAX, "TOO_MANY_JUDGES", &message)
    }

    /// A judge who also plays rules neither on themself nor on their opponent.
    pub fn require_impartial(&self, judge: Uuid, about: EntrantId) -> Result<(), Refusal> {
        let Ok((own, _)) = self.place_of(judge) else { return Ok(()) };
        let table = |id| self.rounds.last()?.table_of(id).map(|(table, _)| table);
        if about == own || table(own).is_some_and(|own| Some(own) == table(about)) {
            return Err(Refusal::forbidden("OWN_TABLE", "a judge cannot rule on their own table"));
        }
        Ok(())
    }

    /// Both count from 0.
    pub fn table(&self, round: usize, table: usize) -> Result<&Table, Refusal> {
        let found = self.rounds.get(round).and_then(|round| round.tables.get(table));
        found.ok_or_else(|| Refusal::missing("TABLE_NOT_FOUND", "there is no such round or table"))
    }

    /// Enters a result, or corrects one. Swiss pairings that were made meanwhile stay, and a round of the
    /// cut that has not begun follows the correction.
    pub fn set_result(
        &mut self,
        at: BoardAt,
        verdict: Verdict,
        games: Option<[u8; 2]>,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let score = self.checked_score(verdict, games)?;
        let message = "there is no such game: the round has not begun, or the table is a bye";
        require(at.board < self.table(at.round, at.table)?.boards.len(), "NO_GAME", message)?;
        let has_gone_on = self.rounds.get(at.round + 1).is_some_and(|next| next.ends_at.is_some());
        let message = "the next round of the cut has begun";
        require(!(self.rounds[at.round].is_cut && has_gone_on), "ROUND_BEGUN", message)?;
        self.board_at(at).decide(score, Cause::Ruling, [false, false]);
        self.redraw_posted_cut(now);
        Ok(())
    }

    /// Captains keep their orders, and the round its hour, unless a table changes.
    fn redraw_posted_cut(&mut self, now: Timestamp) {
        let is_posted = matches!(self.head.stage, Stage::Paired { .. });
        if is_posted && self.rounds.last().is_some_and(|round| round.is_cut) {
            let mut redrawn = self.clone();
            redrawn.pair_again(now);
            let sides = |event: &Self| -> Vec<_> {
                let tables = event.rounds.last().into_iter().flat_map(|round| &round.tables);
                tables.flat_map(Table::sides).collect()
            };
            if sides(&redrawn) != sides(self) {
                *self = redrawn;
            }
        }
    }

    pub fn extend(&mut self, round: usize, table: usize, by: Duration) -> Result<(), Refusal> {
        let so_far = self.table(round, table)?.extension;
        let is_fit = !by.is_zero() && so_far.saturating_add(by) <= EXTENSION_MAX;
        require_field(is_fit, "an extension", "above zero, and at most a day in all")?;
        let has_begun = self.rounds[round].ends_at.is_some();
        let table = &mut self.rounds[round].tables[table];
        let is_open = !has_begun || table.boards.iter().any(super::clock::is_on_the_clock);
        require(is_open, "TABLE_CLOSED", "that table's games are over")?;
        table.extension += by;
        Ok(())
    }

    pub fn close_call(&mut self, round: usize, table: usize) -> Result<(), Refusal> {
        self.table(round, table)?;
        self.rounds[round].tables[table].call = None;
        Ok(())
    }

    pub fn penalise(
        &mut self,
        id: EntrantId,
        member: usize,
        penalty: Penalty,
    ) -> Result<(), Refusal> {
        let entrant = self.entrant_mut(id)?;
        let members = entrant.members.len();
        require_field(member < members, "member", &format!("below {members}"))?;
        require(entrant.has_started(), "NOT_PLAYING", "they have not played: drop them instead")?;
        match penalty {
            Penalty::Warning => entrant.members[member].warnings += 1,
            Penalty::Loss => {
                let is_served = self.forfeit_open_game(id, member);
                self.entrant_mut(id)?.members[member].owes_loss |= !is_served;
            }
            Penalty::Disqualification => {
                (entrant.status, entrant.is_welcome) = (Status::Disqualified, false);
                entrant.check_out();
                for member in 0..members {
                    self.forfeit_open_game(id, member);
                }
            }
        }
        Ok(())
    }

    /// False if the member has none.
    fn forfeit_open_game(&mut self, id: EntrantId, member: usize) -> bool {
        let Some((at, side)) = self.board_of(id, member) else { return false };
        let games_to_win = self.settings().games_to_win();
        let board = self.board_at(at);
        let is_open = board.decision.is_none();
        if is_open {
            board.forfeit([side == 0, side == 1], games_to_win);
        }
        is_open
    }
}
