//! A round, its tables, and the boards at each: one for two players, or three for two squads.

use std::time::Duration;

use croupier_engine::Timestamp;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::swiss::Pairing;
use crate::{EntrantId, Score, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub is_cut: bool,
    /// `None` until it begins.
    pub ends_at: Option<Timestamp>,
    pub tables: Vec<Table>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// In the cut, the higher seed.
    pub first: EntrantId,
    /// `None` for a bye.
    pub second: Option<EntrantId>,
    pub is_rematch: bool,
    /// Each captain's order of members, once it is locked. Secret until the round begins.
    pub orders: [Option<Vec<usize>>; 2],
    /// Empty until the round begins, and for a bye.
    pub boards: Vec<Board>,
    pub extension: Duration,
    pub call: Option<JudgeCall>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JudgeCall {
    pub caller: String,
    pub note: String,
    pub at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    /// Which member of each side plays here.
    pub members: [usize; 2],
    pub play: Play,
    /// What each side says of a game that was played elsewhere.
    pub reports: [Option<Score>; 2],
    pub decision: Option<Decision>,
}

/// A board's match on the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    /// On paper, or forfeited before it began.
    None,
    /// Never stored: see [`super::Event::seat`].
    Wanted,
    Live(Uuid),
    /// It has been told to end.
    Stopping(Uuid),
    Over(Uuid),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    pub score: Score,
    pub cause: Cause,
    /// A side that conceded, stayed away or was penalised earns nothing here.
    pub forfeits: [bool; 2],
    /// Taken by each side, which breaks a tie in the cut.
    pub damage: [u32; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Played,
    Reported,
    Time,
    Forfeit,
    Ruling,
}

/// All three count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardAt {
    pub round: usize,
    pub table: usize,
    pub board: usize,
}

impl Round {
    pub(super) fn new(is_cut: bool, pairings: Vec<Pairing>) -> Self {
        let table = |Pairing { first, second, is_rematch }| Table {
            first,
            second,
            is_rematch,
            orders: [None, None],
            boards: Vec::new(),
            extension: Duration::ZERO,
            call: None,
        };
        Self { is_cut, ends_at: None, tables: pairings.into_iter().map(table).collect() }
    }

    /// The entrant's table, and their side of it.
    pub fn table_of(&self, id: EntrantId) -> Option<(usize, usize)> {
        let side = |table: &Table| table.sides().position(|side| side == id);
        self.tables.iter().enumerate().find_map(|(index, table)| Some((index, side(table)?)))
    }

    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.tables.iter().flat_map(|table| &table.boards)
    }

    /// Every result is in, and every player has left their match.
    pub fn is_complete(&self) -> bool {
        let is_done = |board: &Board| board.decision.is_some() && board.running_match().is_none();
        self.ends_at.is_some() && self.boards().all(is_done)
    }
}

impl Table {
    pub fn sides(&self) -> impl Iterator<Item = EntrantId> + use<> {
        [self.first].into_iter().chain(self.second)
    }

    /// `None` for a bye, and while a board is open. Between squads, its games are the boards won.
    pub fn score(&self) -> Option<Score> {
        let scores = self.boards.iter().map(|board| Some(board.decision?.score));
        match &scores.collect::<Option<Vec<_>>>()?[..] {
            [] => None,
            [only] => Some(*only),
            boards => {
                let wins =
                    |side| boards.iter().filter(|it| it.verdict.winner() == Some(side)).count();
                let games = [wins(0) as u8, wins(1) as u8];
                Some(Score { verdict: Verdict::by_wins(games), games })
            }
        }
    }

    /// Who goes on in the cut. A tie goes to the side that took less damage on the boards without
    /// a winner, and then to the higher seed.
    pub fn survivor(&self) -> Option<EntrantId> {
        let decisions = self.boards.iter().filter_map(|board| board.decision);
        let tied = decisions.filter(|decision| decision.score.verdict.winner().is_none());
        let damage = |side: usize| tied.clone().map(|decision| decision.damage[side]).sum::<u32>();
        let side = self.score()?.verdict.winner().unwrap_or(usize::from(damage(1) < damage(0)));
        self.sides().nth(side)
    }
}

impl Board {
    pub fn match_id(&self) -> Option<Uuid> {
        match self.play {
            Play::Live(id) | Play::Stopping(id) | Play::Over(id) => Some(id),
            Play::None | Play::Wanted => None,
        }
    }

    pub fn running_match(&self) -> Option<Uuid> {
        self.match_id().filter(|_| !matches!(self.play, Play::Over(_)))
    }

    pub fn is_disputed(&self) -> bool {
        self.decision.is_none() && self.reports.iter().all(Option::is_some)
    }

    pub(super) fn stop(&mut self) {
        if let Play::Live(id) = self.play {
            self.play = Play::Stopping(id);
        }
    }

    pub(super) fn decide(&mut self, score: Score, cause: Cause, forfeits: [bool; 2]) {
        self.decision = Some(Decision { score, cause, forfeits, damage: [0, 0] });
        self.stop();
    }

    /// Does nothing if neither side forfeits.
    pub(super) fn forfeit(&mut self, forfeits: [bool; 2], games_to_win: u8) {
        if let Some(verdict) = Verdict::by_forfeit(forfeits) {
            self.decide(Score::clean(verdict, games_to_win), Cause::Forfeit, forfeits);
        }
    }
}
