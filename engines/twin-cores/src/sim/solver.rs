//! A bot that climbs from level 0 to the top with the owner's intents alone.

use std::collections::BTreeMap;

use croupier_engine::{Events, Game, Seed, Timestamp, Viewer};
use serde::Serialize;

use super::search::passing_build;
use crate::TwinCores;
use crate::content::{Content, Trial};
use crate::proto::intent::Action;
use crate::proto::{self, Stat};
use crate::rules::OWNER;
use crate::sheet::Stats;
use crate::state::{Build, Pair, Place, State};

#[derive(Default)]
pub struct Climb {
    pub level: usize,
    pub trials: Vec<PassedTrial>,
    /// Why it stopped below the top.
    pub fault: Option<String>,
}

#[derive(Serialize)]
pub struct PassedTrial {
    level: usize,
    mark: u32,
    /// Those that the trial asks for.
    stats: BTreeMap<String, u32>,
    laws: Vec<String>,
    bridges: Vec<String>,
}

pub fn climb(game: &TwinCores, seed: Seed) -> Climb {
    let (mut climb, mut state) = (Climb::default(), State::default());
    while let Some(trial) = &game.content.levels[state.level].trial {
        let level = state.level;
        match pass(game, &mut state, trial, seed) {
            Ok(()) => {
                climb.trials.push(PassedTrial::new(&game.content, level, trial, &state.build))
            }
            Err(cause) => {
                climb.fault = Some(format!("the solver is stuck at level {level}: {cause}"));
                break;
            }
        }
    }
    Climb { level: state.level, ..climb }
}

fn pass(game: &TwinCores, state: &mut State, trial: &Trial, seed: Seed) -> Result<(), String> {
    let mut dice = seed.dice("search", &[state.level as u64]);
    let goal = passing_build(&game.content, state.level, trial, &mut dice);
    let goal = goal.ok_or("it finds no build that passes the trial")?;
    let send = |state: &mut State, action: Action| {
        let (owner, now) = (Viewer::Seat(OWNER), Timestamp::default());
        game.act(state, owner, &action.into(), now, &mut Events::default())
            .map_err(|why| why.to_string())
    };
    while let Some(action) = next_step(&game.content, &state.build, &goal) {
        send(state, action)?;
    }
    send(state, Action::AttemptTrial(proto::AttemptTrial {}))
}

/// The laws come first, as replacing one may remove a bridge or hand it on.
fn next_step(content: &Content, build: &Build, goal: &Build) -> Option<Action> {
    let slot_of = |law| build.place_of(law).map(Into::into);
    let equip = Place::all().find_map(|place| {
        let law = goal[place].filter(|&law| build[place] != Some(law))?;
        Some(Action::Equip(proto::Equip {
            slot: Some(place.into()),
            law: content[law].id.clone(),
            confirm: true,
        }))
    });
    let delete =
        |pair: &Pair| Action::DeleteBridge(proto::DeleteBridge { anchor: slot_of(pair.real) });
    let create = |pair: &Pair| {
        Action::CreateBridge(proto::CreateBridge {
            from: slot_of(pair.real),
            to: slot_of(pair.fantasy),
        })
    };
    equip
        .or_else(|| build.bridges.difference(&goal.bridges).next().map(delete))
        .or_else(|| goal.bridges.difference(&build.bridges).next().map(create))
}

impl PassedTrial {
    fn new(content: &Content, level: usize, trial: &Trial, build: &Build) -> Self {
        let stats = Stats::of(content, build);
        let stat = |&stat: &Stat| (format!("{stat:?}").to_lowercase(), stats[stat]);
        let bridge =
            |pair: &Pair| format!("{}-{}", content[pair.real].id, content[pair.fantasy].id);
        Self {
            level,
            mark: trial.mark,
            stats: trial.stats.iter().map(stat).collect(),
            laws: build.laws().map(|law| content[law].id.clone()).collect(),
            bridges: build.bridges.iter().map(bridge).collect(),
        }
    }
}
