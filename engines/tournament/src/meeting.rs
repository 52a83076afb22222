//! Results: all that standings and pairings are made from.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// A player, or a squad. It is never reused within an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntrantId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    First,
    Second,
    Draw,
    DoubleLoss,
}

impl Verdict {
    /// The winning side: 0 or 1.
    pub fn winner(self) -> Option<usize> {
        match self {
            Self::First => Some(0),
            Self::Second => Some(1),
            Self::Draw | Self::DoubleLoss => None,
        }
    }

    /// A draw if the sides have won equally many.
    pub fn by_wins([first, second]: [u8; 2]) -> Self {
        match first.cmp(&second) {
            Ordering::Greater => Self::First,
            Ordering::Less => Self::Second,
            Ordering::Equal => Self::Draw,
        }
    }

    /// `None` if neither side forfeits.
    pub fn by_forfeit(forfeits: [bool; 2]) -> Option<Self> {
        match forfeits {
            [true, true] => Some(Self::DoubleLoss),
            [true, false] => Some(Self::Second),
            [false, true] => Some(Self::First),
            [false, false] => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub verdict: Verdict,
    /// Won by each side.
    pub games: [u8; 2],
}

impl Score {
    /// The winner, if there is one, took every game.
    pub fn clean(verdict: Verdict, games_to_win: u8) -> Self {
        let games =
            [0, 1].map(|side| if verdict.winner() == Some(side) { games_to_win } else { 0 });
        Self { verdict, games }
    }

    /// Whether the games bear the verdict out.
    pub fn is_consistent(self) -> bool {
        Verdict::by_wins(self.games).winner() == self.verdict.winner()
    }
}

/// One decided table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub first: EntrantId,
    /// `None` for a bye.
    pub second: Option<EntrantId>,
    pub score: Score,
}
