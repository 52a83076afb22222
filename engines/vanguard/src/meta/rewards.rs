//! What a match pays. docs/economy.md has this as a table.

use croupier_engine::SeatResult;

use super::{MatchKind, Stakes, Summary};
use crate::Vanguard;
use crate::proto::EndReason;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reward {
    pub xp: u32,
    pub gold: u32,
}

/// Why a match pays a player nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unpaid {
    NoContest,
    Private,
    /// Or the tutorial.
    Practice,
    Conceded,
    /// AFK, or disconnected for too long.
    Absent,
    /// The opponent conceded too early.
    TooShort,
    /// It would pay, but its tournament does so instead.
    Tournament,
}

impl Vanguard {
    /// Without promotions, and the bonus for the day's first win.
    pub fn reward(&self, played: &Summary) -> Result<Reward, Unpaid> {
        let rules = &self.economy().rewards;
        let is_draft = played.kind == MatchKind::Versus(Stakes::Draft);
        let table = if is_draft { self.draft().xp } else { rules.xp };
        let is_early = played.turns() < 2 * rules.turns_before_a_conceded_win_pays;
        let xp = match (played.kind, played.result, played.ending) {
            (_, SeatResult::NoContest, _) => Err(Unpaid::NoContest),
            (MatchKind::Versus(Stakes::Private), ..) => Err(Unpaid::Private),
            (MatchKind::Practice | MatchKind::Tutorial, ..) => Err(Unpaid::Practice),
            (_, SeatResult::Loss, EndReason::Concession) => Err(Unpaid::Conceded),
            (_, SeatResult::Loss, EndReason::Afk | EndReason::Disconnected) => Err(Unpaid::Absent),
            (_, SeatResult::Win, EndReason::Concession) if is_early => Err(Unpaid::TooShort),
            (MatchKind::Versus(Stakes::Tournament), ..) => Err(Unpaid::Tournament),
            (_, SeatResult::Win, _) => Ok(table.win),
            (_, SeatResult::Loss, _) => Ok(table.loss),
            (_, SeatResult::Draw, _) => Ok(table.draw),
        }?;
        Ok(Reward { xp, gold: xp / rules.xp_per_gold })
    }
}
