//! Random runs that try the invariants, and a solver that climbs every trial.

mod invariants;
mod random;
mod search;
mod solver;

use std::collections::BTreeMap;

use croupier_engine::sim::{Lineup, Simulate};
use croupier_engine::{Dice, Events, Seed, Timestamp, Viewer};
use serde::Serialize;
pub use solver::climb;

use crate::TwinCores;
use crate::proto::event::Kind;
use crate::proto::{Entry, Event, Intent, Options};
use crate::state::State;

#[derive(Default, Serialize)]
pub struct Report {
    /// How often each happened in the random runs.
    events: BTreeMap<&'static str, u64>,
    /// How many of them ended at each level.
    final_levels: BTreeMap<usize, u64>,
    solver_level: usize,
    solver_builds: Vec<solver::PassedTrial>,
}

impl Simulate for TwinCores {
    type Report = Report;

    fn lineup(&self, seed: Seed) -> Lineup<Self> {
        Lineup {
            options: Options {},
            seats: vec![(Entry {}, Box::new(random::Tinkerer(seed.dice("bot", &[]))))],
        }
    }

    fn interject(&self, state: &State, dice: &mut Dice) -> Option<(Viewer, Intent)> {
        dice.chance(1, 2).then(|| random::wild_intent(self.judge(state), dice))
    }

    fn check(&self, state: &State, now: Timestamp) -> Result<(), String> {
        invariants::check(self, state, now)
    }

    fn observe(&self, _: &State, events: &Events<Event>, report: &mut Report) {
        for kind in events.seen_by(Viewer::Operator).filter_map(|event| event.kind.as_ref()) {
            *report.events.entry(name(kind)).or_default() += 1;
        }
    }

    fn conclude(&self, state: &State, _: &[&'static str], report: &mut Report) {
        *report.final_levels.entry(state.level).or_default() += 1;
    }

    fn survey(&self, _: u64, seed: Seed, report: &mut Report) -> Vec<String> {
        let climb = climb(self, seed);
        (report.solver_level, report.solver_builds) = (climb.level, climb.trials);
        climb.fault.into_iter().collect()
    }
}

pub(crate) fn name(event: &Kind) -> &'static str {
    match event {
        Kind::LawEquipped(_) => "law_equipped",
        Kind::LawUnequipped(_) => "law_unequipped",
        Kind::BridgeCreated(_) => "bridge_created",
        Kind::BridgeMoved(_) => "bridge_moved",
        Kind::BridgeInherited(_) => "bridge_inherited",
        Kind::BridgeDeleted(_) => "bridge_deleted",
        Kind::BridgeRestored(_) => "bridge_restored",
        Kind::UndoOffered(_) => "undo_offered",
        Kind::UndoExpired(_) => "undo_expired",
        Kind::LevelRaised(_) => "level_raised",
        Kind::LawBlockChanged(_) => "law_block_changed",
        Kind::LawSeen(_) => "law_seen",
        Kind::HintDone(_) => "hint_done",
        Kind::StatsChanged(_) => "stats_changed",
    }
}
