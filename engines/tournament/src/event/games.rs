//! The boards that are played on the server.

use std::collections::BTreeSet;

use uuid::Uuid;

use super::{Board, BoardAt, Cause, Decision, Event, Play, Round};
use crate::{Score, Verdict};

/// A match to be created.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    pub at: BoardAt,
    pub match_id: Uuid,
    pub users: [Uuid; 2],
}

/// How a match ended. Its seats are the table's sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameReport {
    /// `None` if it was ended from outside.
    pub verdict: Option<Verdict>,
    /// Lost by conceding or by staying away.
    pub forfeits: [bool; 2],
    /// Never did a thing in it.
    pub were_silent: [bool; 2],
    pub damage: [u32; 2],
}

impl Event {
    /// Names the matches that a round which has just begun needs. Create them together with storing the event.
    pub fn seat(&mut self, mut new_id: impl FnMut() -> Uuid) -> Vec<Seating> {
        let mut seatings = Vec::new();
        for at in self.boards_where(|board| board.play == Play::Wanted) {
            let table = &self.rounds[at.round].tables[at.table];
            let seats = table.sides().zip(table.boards[at.board].members);
            let users: Vec<_> =
                seats.filter_map(|(id, it)| self.paired(id).members[it].user).collect();
            let users = users.try_into().expect("only accounts play on the server");
            let match_id = new_id();
            self.board_at(at).play = Play::Live(match_id);
            seatings.push(Seating { at, match_id, users });
        }
        seatings
    }

    /// The matches whose end it has not heard of.
    pub fn running_matches(&self) -> Vec<Uuid> {
        let boards = self.rounds.last().into_iter().flat_map(Round::boards);
        boards.filter_map(Board::running_match).collect()
    }

    /// Those of them that must be ended.
    pub fn stopping_matches(&self) -> BTreeSet<Uuid> {
        let boards = self.rounds.last().into_iter().flat_map(Round::boards);
        let stopping = boards.filter(|board| matches!(board.play, Play::Stopping(_)));
        stopping.filter_map(Board::match_id).collect()
    }

    /// Takes a match's result, unless the staff have ruled first. A repeat changes nothing.
    pub fn record(&mut self, match_id: Uuid, report: GameReport) {
        let Some(&at) = self.boards_where(|it| it.running_match() == Some(match_id)).first() else {
            return;
        };
        let board = self.board_at(at);
        let is_at_time = matches!(board.play, Play::Stopping(_));
        board.play = Play::Over(match_id);
        if board.decision.is_some() {
            return;
        }
        let GameReport { verdict, forfeits, were_silent, damage } = report;
        let (verdict, cause, forfeits) = match (verdict, Verdict::by_forfeit(were_silent)) {
            (Some(verdict), _) if forfeits == [false, false] => (verdict, Cause::Played, forfeits),
            (Some(verdict), _) => (verdict, Cause::Forfeit, forfeits),
            // An admin voided it. The board stays open for a ruling, until its time is up.
            (None, _) if !is_at_time => return,
            (None, Some(verdict)) => (verdict, Cause::Forfeit, were_silent),
            (None, None) => (Verdict::DoubleLoss, Cause::Time, [false, false]),
        };
        board.decision =
            Some(Decision { score: Score::clean(verdict, 1), cause, forfeits, damage });
        self.drop_no_shows(at, [0, 1].map(|side| forfeits[side] && were_silent[side]));
    }

    /// So that their next opponent does not wait for them too.
    fn drop_no_shows(&mut self, at: BoardAt, no_shows: [bool; 2]) {
        let table = &self.rounds[at.round].tables[at.table];
        let seats = table.sides().zip(table.boards[at.board].members).zip(no_shows);
        for ((id, member), _) in seats.filter(|(_, is_no_show)| *is_no_show) {
            if let Ok(entrant) = self.entrant_mut(id) {
                entrant.lose_member(member);
            }
        }
    }

    /// Of the last round.
    fn boards_where(&self, is_wanted: impl Fn(&Board) -> bool) -> Vec<BoardAt> {
        let Some(last) = self.rounds.last() else { return Vec::new() };
        let (round, mut found) = (self.rounds.len() - 1, Vec::new());
        for (table, it) in last.tables.iter().enumerate() {
            let wanted = it.boards.iter().enumerate().filter(|(_, board)| is_wanted(board));
            found.extend(wanted.map(|(board, _)| BoardAt { round, table, board }));
        }
        found
    }

    pub(super) fn board_at(&mut self, at: BoardAt) -> &mut Board {
        &mut self.rounds[at.round].tables[at.table].boards[at.board]
    }
}
