//! What `croupier sim vanguard` plays, checks and reports.

pub mod invariants;
mod lineup;
mod plan;

use std::collections::BTreeMap;

use croupier_engine::sim::{Lineup, Simulate};
use croupier_engine::{Events, Seed, Timestamp};
use serde::Serialize;

use crate::Vanguard;
use crate::bots::PlannerBot;
use crate::coverage::{self, Coverage};
use crate::proto::Event;
use crate::state::{Player, State};

/// Totals over all the games of a simulation.
#[derive(Debug, Default, Serialize)]
pub struct Report {
    /// Games by the reason that they ended for.
    pub endings: BTreeMap<&'static str, u64>,
    pub turns: Turns,
    /// Counts only games between the sensible and the random bot.
    pub wins_by_bot: BTreeMap<&'static str, u64>,
    /// Counts only games between two different trial decks.
    pub wins_by_deck: BTreeMap<String, u64>,
    /// By name id and ability number. A continuous ability counts the inputs after which it applied.
    pub abilities_resolved: BTreeMap<String, u64>,
    pub abilities_unresolved: Vec<String>,
    #[serde(skip)]
    coverage: Coverage,
}

#[derive(Debug, Default, Serialize)]
pub struct Turns {
    pub total: u64,
    pub most: u32,
}

impl Simulate for Vanguard {
    type Report = Report;

    fn lineup(&self, seed: Seed) -> Lineup<Self> {
        lineup::draw(&self.catalogue, seed)
    }

    fn check(&self, state: &State, now: Timestamp) -> Result<(), String> {
        invariants::check(self.board(state), now)
    }

    fn observe(&self, state: &State, events: &Events<Event>, report: &mut Report) {
        report.coverage.observe(self.board(state), events);
    }

    fn conclude(&self, state: &State, bots: &[&'static str], report: &mut Report) {
        report.abilities_resolved = report.coverage.counts(&self.catalogue);
        let abilities = coverage::all_labels(&self.catalogue);
        report.abilities_unresolved =
            abilities.filter(|it| !report.abilities_resolved.contains_key(it)).collect();
        let Some(ending) = state.ending else { return };
        *report.endings.entry(ending.reason.code()).or_default() += 1;
        report.turns.total += u64::from(state.turn);
        report.turns.most = report.turns.most.max(state.turn);
        let Some(winner) = ending.winner else { return };
        let loser = winner.opponent();
        if bots[0] != bots[1] && !bots.contains(&PlannerBot::NAME) {
            *report.wins_by_bot.entry(bots[winner.seat().index()]).or_default() += 1;
        }
        if let (Some(won), Some(lost)) =
            (self.trial_deck_of(state, winner), self.trial_deck_of(state, loser))
            && won != lost
        {
            *report.wins_by_deck.entry(won.into()).or_default() += 1;
        }
    }
}

impl Vanguard {
    fn trial_deck_of(&self, state: &State, player: Player) -> Option<&str> {
        let mut cards: Vec<_> = state.sides[player].cards().map(|card| card.printing).collect();
        cards.sort_unstable();
        let mut decks = self.catalogue.trial_decks().iter();
        decks.find(|(_, deck)| **deck == cards).map(|(set, _)| set.as_str())
    }
}
