//! An event's standings and places, from its results.

use std::cmp::Reverse;

use super::{Event, SQUAD_SIZE, Status, Table};
use crate::{EntrantId, Meeting, Score, Standing, Verdict, standings};

impl Event {
    /// A bye wins every game, or every board.
    pub fn score_of(&self, table: &Table) -> Option<Score> {
        let settings = self.settings();
        let all = if settings.has_squads { SQUAD_SIZE as u8 } else { settings.games_to_win() };
        if table.second.is_none() { Some(Score::clean(Verdict::First, all)) } else { table.score() }
    }

    /// Of the Swiss rounds that are complete.
    pub(super) fn meetings(&self) -> Vec<Meeting> {
        let rounds = self.rounds.iter().filter(|round| !round.is_cut && round.is_complete());
        let meeting = |table: &Table| {
            Some(Meeting { first: table.first, second: table.second, score: self.score_of(table)? })
        };
        rounds.flat_map(|round| &round.tables).filter_map(meeting).collect()
    }

    /// In order of place: by how far they got in the cut, and then by the Swiss rounds that are complete.
    /// The disqualified are left out, but count in their opponents' tie-breakers.
    pub fn standings(&self) -> Vec<Standing> {
        let started = self.entrants.iter().filter(|it| it.has_started());
        let ranked = started.filter(|it| it.status != Status::Disqualified);
        let mut by_lot: Vec<_> = ranked.map(|entrant| entrant.id).collect();
        by_lot.sort_by_cached_key(|id| self.head.seed.derive("lot", &[id.0.into()]).0);
        let mut standings = standings(&by_lot, &self.meetings());
        standings.sort_by_cached_key(|standing| Reverse(self.depth_in_the_cut(standing.entrant)));
        standings
    }

    /// 1 for making it, and one more for each round of it survived.
    fn depth_in_the_cut(&self, id: EntrantId) -> usize {
        if !self.head.seeds.contains(&id) {
            return 0;
        }
        let tables =
            self.rounds.iter().filter(|round| round.is_cut).flat_map(|round| &round.tables);
        1 + tables.filter(|table| table.survivor() == Some(id)).count()
    }
}
