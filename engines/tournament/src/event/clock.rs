//! What happens with nobody touching the event, and the time that it gets back.

use std::time::Duration;

use croupier_engine::Timestamp;

use super::{Board, Cause, Event, Play, Round, Stage};
use crate::{Score, Verdict};

impl Event {
    pub fn starts_at(&self) -> Option<Timestamp> {
        Some(self.settings().starts_at? + self.head.postponed)
    }

    /// `None` for an event without a schedule, whose check-in is always open.
    pub fn check_in_opens_at(&self) -> Option<Timestamp> {
        let lead = Timestamp::default() + self.settings().check_in;
        Some(Timestamp::default() + self.settings().starts_at?.since(lead))
    }

    /// When [`Event::tick`] next has work, which may be past. `None` while the event waits for people.
    pub fn next_deadline(&self) -> Option<Timestamp> {
        if self.settings().is_manual || self.head.paused_at.is_some() {
            return None;
        }
        match self.head.stage {
            Stage::Registration => self.starts_at(),
            Stage::Paired { begins_at: at } | Stage::Closing { ends_at: at } => Some(at),
            Stage::Playing => next_call_of_time(self.rounds.last()?),
            Stage::Finished | Stage::Cancelled => None,
        }
    }

    /// From when the event needs a server that is running, and an outage is time owed to it.
    pub fn awake_from(&self) -> Option<Timestamp> {
        match self.head.stage {
            Stage::Registration => self.next_deadline().and(self.check_in_opens_at()),
            _ if self.is_over() || self.head.paused_at.is_some() => None,
            _ if self.settings().is_manual && self.settings().is_paper => None,
            _ => Some(Timestamp::default()),
        }
    }

    /// Takes one step, if one is due.
    pub fn tick(&mut self, now: Timestamp) {
        if self.next_deadline().is_none_or(|deadline| now < deadline) {
            return;
        }
        match (self.head.stage, self.rounds.last_mut()) {
            (Stage::Playing, Some(round)) if !round.is_complete() => call_time(round, now),
            (Stage::Registration | Stage::Playing, _) => self.pair_next(now),
            (Stage::Paired { .. }, _) => self.begin(now),
            (Stage::Closing { .. }, _) => {
                // Someone may have come back, or the organizer may have added a round.
                self.pair_next(now);
                if matches!(self.head.stage, Stage::Closing { .. }) {
                    self.head.stage = Stage::Finished;
                }
            }
            (Stage::Finished | Stage::Cancelled, _) => {}
        }
    }

    /// Gives back an outage that has just ended, as far as it fell within the event.
    pub fn resume_after(&mut self, outage: Duration, now: Timestamp) {
        if let Some(awake_from) = self.awake_from() {
            self.postpone(outage.min(now.since(awake_from)));
        }
    }

    /// Stops the event's clock, or starts it again. Games go on, and their results are taken.
    pub fn set_paused(&mut self, is_paused: bool, now: Timestamp) {
        if is_paused {
            self.head.paused_at.get_or_insert(now);
        } else if let Some(paused_at) = self.head.paused_at.take() {
            let is_registering = self.head.stage == Stage::Registration;
            let check_in = self.check_in_opens_at().filter(|_| is_registering);
            self.postpone(now.since(paused_at.max(check_in.unwrap_or_default())));
        }
    }

    /// A deadline that is set during a pause counts from its beginning, as all are moved at its end.
    pub(super) fn clock_time(&self, now: Timestamp) -> Timestamp {
        self.head.paused_at.unwrap_or(now)
    }

    fn postpone(&mut self, span: Duration) {
        match (&mut self.head.stage, self.rounds.last_mut()) {
            (Stage::Registration, _) => self.head.postponed += span,
            (Stage::Paired { begins_at: at } | Stage::Closing { ends_at: at }, _)
            | (Stage::Playing, Some(Round { ends_at: Some(at), .. })) => *at += span,
            _ => {}
        }
    }
}

/// A dispute waits for the staff, and a match that has been told to stop for its own last word.
pub(super) fn is_on_the_clock(board: &Board) -> bool {
    board.decision.is_none() && !board.is_disputed() && !matches!(board.play, Play::Stopping(_))
}

fn next_call_of_time(round: &Round) -> Option<Timestamp> {
    if round.is_complete() {
        return Some(Timestamp::default());
    }
    let running = round.tables.iter().filter(|table| table.boards.iter().any(is_on_the_clock));
    Some(round.ends_at? + running.map(|table| table.extension).min()?)
}

fn call_time(round: &mut Round, now: Timestamp) {
    let ends_at = round.ends_at.unwrap_or_default();
    let overdue = round.tables.iter_mut().filter(|table| ends_at + table.extension <= now);
    for board in overdue.flat_map(|table| &mut table.boards).filter(|it| is_on_the_clock(it)) {
        match (board.play, board.reports) {
            // The match decides whether a last move came first, so that players and standings agree.
            (Play::Live(_), _) => board.stop(),
            // Otherwise a loser could drag the winner down by never confirming.
            (_, [Some(score), None] | [None, Some(score)]) => {
                board.decide(score, Cause::Reported, [false, false]);
            }
            _ => board.decide(Score::clean(Verdict::DoubleLoss, 0), Cause::Time, [false, false]),
        }
    }
}
