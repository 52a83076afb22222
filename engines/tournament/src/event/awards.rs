//! What each account has earned. It is settled at the end, when no result can be corrected any more.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::{Event, Prize, Stage};
use crate::{EntrantId, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct Award<'a> {
    pub user: Uuid,
    pub place: u32,
    pub tally: Tally,
    pub made_cut: bool,
    pub has_title: bool,
    /// Each member of a squad gets all of it.
    pub prize: Option<&'a Prize>,
}

/// One player's own games. A bye is a win, and a forfeit is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Event {
    /// Empty unless the event is finished and sanctioned.
    pub fn awards(&self) -> Vec<Award<'_>> {
        if self.head.stage != Stage::Finished || !self.head.is_sanctioned {
            return Vec::new();
        }
        let (tallies, mut awards) = (self.tallies(), Vec::new());
        let last = self.rounds.last();
        for (place, standing) in (1..).zip(self.standings()) {
            let entrant = self.paired(standing.entrant);
            for (index, member) in entrant.members.iter().enumerate() {
                let Some(user) = member.user else { continue };
                awards.push(Award {
                    user,
                    place,
                    tally: tallies.get(&(entrant.id, index)).copied().unwrap_or_default(),
                    made_cut: self.head.seeds.contains(&entrant.id),
                    has_title: place == 1
                        && last.is_some_and(|it| it.table_of(entrant.id).is_some()),
                    prize: self.settings().prizes.iter().find(|prize| place <= prize.up_to_place),
                });
            }
        }
        awards
    }

    fn tallies(&self) -> BTreeMap<(EntrantId, usize), Tally> {
        let mut tallies = BTreeMap::<_, Tally>::new();
        for table in self.rounds.iter().flat_map(|round| &round.tables) {
            if table.second.is_none() {
                for member in 0..self.settings().boards() {
                    tallies.entry((table.first, member)).or_default().wins += 1;
                }
            }
            for board in &table.boards {
                let Some(decision) = board.decision else { continue };
                for (side, id) in table.sides().enumerate() {
                    let tally = tallies.entry((id, board.members[side])).or_default();
                    match decision.score.verdict {
                        _ if decision.forfeits[side] => {}
                        verdict if verdict.winner() == Some(side) => tally.wins += 1,
                        Verdict::Draw => tally.draws += 1,
                        _ => tally.losses += 1,
                    }
                }
            }
        }
        tallies
    }
}
