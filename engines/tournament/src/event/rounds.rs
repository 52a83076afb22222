//! From one round to the next. The clock takes these steps, and the organizer may take them sooner.

use croupier_engine::Timestamp;

use super::{Board, Event, Play, Round, Stage, Status};
use crate::refusal::require;
use crate::swiss::{self, Pairing};
use crate::{EntrantId, Refusal, bracket};

/// The organizer's steps name their round, counted from 1, so that one which the clock has just taken is no new step.
impl Event {
    /// Posts the round. If it is posted and has not begun, pairs it again from the results as they now are.
    pub fn pair_round(&mut self, number: usize, now: Timestamp) -> Result<(), Refusal> {
        if number == self.rounds.len() && matches!(self.head.stage, Stage::Paired { .. }) {
            self.pair_again(now);
        } else {
            let next = self.rounds.len() + 1;
            require(
                number >= next,
                "ROUND_BEGUN",
                "that round has begun, and cannot be paired again",
            )?;
            require(number == next, "WRONG_ROUND", &format!("the next round is {next}"))?;
            self.require_results()?;
            // Otherwise an organizer could run a whole sanctioned series, and draw its prizes, in an hour.
            let is_early =
                next == 1 && self.check_in_opens_at().is_some_and(|opens_at| now < opens_at);
            let message = "a sanctioned event cannot start before its check-in opens";
            require(!(is_early && self.head.is_sanctioned), "TOO_EARLY", message)?;
            self.pair_next(now);
        }
        let message =
            "there is no such round to play: too few players are in, or the last has been played";
        require(self.rounds.len() == number, "NO_SUCH_ROUND", message)
    }

    /// Begins the round, and posts it first if need be. Does nothing if it has begun.
    pub fn start_round(&mut self, number: usize, now: Timestamp) -> Result<(), Refusal> {
        if !(1..=self.rounds.len()).contains(&number) {
            self.pair_round(number, now)?;
        }
        if self.rounds[number - 1].ends_at.is_none() {
            require(self.head.paused_at.is_none(), "PAUSED", "resume the event first")?;
            self.begin(now);
        }
        Ok(())
    }

    /// Ends the event with the results so far.
    pub fn finish(&mut self) -> Result<(), Refusal> {
        if matches!(self.head.stage, Stage::Paired { .. }) {
            self.unpair();
        }
        require(
            !self.rounds.is_empty(),
            "NOT_STARTED",
            "no round has been played: cancel it instead",
        )?;
        self.require_results()?;
        self.head.stage = Stage::Finished;
        Ok(())
    }

    /// Ends it with no standings and no rewards, and stops its matches.
    pub fn cancel(&mut self, ends_series: bool) {
        let tables = self.rounds.iter_mut().flat_map(|round| &mut round.tables);
        tables.flat_map(|table| &mut table.boards).for_each(Board::stop);
        if ends_series {
            self.head.settings.repeat = None;
        }
        self.head.stage = Stage::Cancelled;
    }

    fn require_results(&self) -> Result<(), Refusal> {
        let message = format!("round {} is not over", self.rounds.len());
        require(self.rounds.last().is_none_or(Round::is_complete), "ROUND_NOT_OVER", &message)
    }
}

impl Event {
    pub fn swiss_rounds(&self) -> u32 {
        self.settings().rounds.unwrap_or_else(|| swiss::default_rounds(self.field()))
    }

    pub fn cut_size(&self) -> u32 {
        self.settings().cut.unwrap_or_else(|| bracket::default_cut(self.field()))
    }

    /// Before the start, an estimate.
    fn field(&self) -> u32 {
        self.head.field.unwrap_or(self.settings().capacity.min(self.entrants.len() as u32))
    }

    /// Posts the next round, or else closes the event.
    pub(super) fn pair_next(&mut self, now: Timestamp) {
        if self.head.stage == Stage::Registration {
            self.close_registration();
        }
        let after_break = self.clock_time(now) + self.settings().break_time;
        let round = self.next_round();
        self.head.stage = match round.tables[..] {
            [] if self.rounds.is_empty() => Stage::Cancelled,
            [] => Stage::Closing { ends_at: after_break },
            _ => {
                self.rounds.push(round);
                Stage::Paired { begins_at: after_break }
            }
        };
    }

    pub(super) fn pair_again(&mut self, now: Timestamp) {
        self.unpair();
        if self.rounds.is_empty() {
            self.head.field = Some(self.ranked_players().len() as u32);
        }
        self.pair_next(now);
    }

    fn unpair(&mut self) {
        self.rounds.pop();
        if !self.rounds.iter().any(|round| round.is_cut) {
            self.head.seeds.clear();
        }
    }

    /// It has no tables if there is nothing left to play.
    fn next_round(&mut self) -> Round {
        if let Some(last) = self.rounds.last().filter(|last| last.is_cut) {
            let survivors: Vec<_> = last.tables.iter().filter_map(|it| it.survivor()).collect();
            return self.cut_round(&survivors);
        }
        let ranked = self.ranked_players();
        if ranked.len() >= 2 && self.rounds.len() < self.swiss_rounds() as usize {
            let mut dice = self.head.seed.dice("pairing", &[self.rounds.len() as u64]);
            return Round::new(false, swiss::pair(&ranked, &self.meetings(), &mut dice));
        }
        let ranked: Vec<_> = ranked.iter().map(|standing| standing.entrant).collect();
        self.head.seeds = bracket::seeds(&ranked, self.cut_size());
        self.cut_round(&bracket::lay_out(&self.head.seeds))
    }

    fn ranked_players(&self) -> Vec<crate::Standing> {
        let mut standings = self.standings();
        standings.retain(|standing| self.paired(standing.entrant).status == Status::Playing);
        standings
    }

    fn cut_round(&self, bracket: &[EntrantId]) -> Round {
        let pairing = |&pair: &[EntrantId; 2]| {
            let mut pair = pair;
            pair.sort_by_key(|id| self.head.seeds.iter().position(|seed| seed == id));
            Pairing { first: pair[0], second: Some(pair[1]), is_rematch: false }
        };
        Round::new(true, bracket.as_chunks().0.iter().map(pairing).collect())
    }

    /// Sets up every board at once. Whoever has left since the pairing forfeits.
    pub(super) fn begin(&mut self, now: Timestamp) {
        let Some(mut round) = self.rounds.pop() else { return };
        for table in &mut round.tables {
            let Some(second) = table.second else { continue };
            for board in 0..self.settings().boards() {
                let members =
                    table.orders.each_ref().map(|it| it.as_ref().map_or(board, |it| it[board]));
                table.boards.push(self.set_up([table.first, second], members));
            }
        }
        round.ends_at = Some(now + self.settings().round_time);
        self.rounds.push(round);
        self.head.stage = Stage::Playing;
    }

    fn set_up(&mut self, sides: [EntrantId; 2], members: [usize; 2]) -> Board {
        let forfeits = [0, 1].map(|side| {
            self.entrant_mut(sides[side]).is_ok_and(|entrant| {
                let member = &mut entrant.members[members[side]];
                std::mem::take(&mut member.owes_loss) || !member.is_checked_in
            })
        });
        let is_played_here = !self.settings().is_paper && forfeits == [false, false];
        let play = if is_played_here { Play::Wanted } else { Play::None };
        let mut board = Board { members, play, reports: [None, None], decision: None };
        board.forfeit(forfeits, self.settings().games_to_win());
        board
    }
}
