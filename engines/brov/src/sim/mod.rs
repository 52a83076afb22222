//! A fidgety owner and unruly agents. The agents' calls go through the adapter, in any order.

mod agents;
mod owner;

use std::collections::{BTreeMap, BTreeSet};

use croupier_engine::sim::{Lineup, Simulate};
use croupier_engine::{AgentId, Dice, Events, Seed, Timestamp, Viewer};
use serde::Serialize;

use self::owner::Owner;
use crate::motion::Stage;
use crate::proto::event::Kind;
use crate::proto::{Entry, Event, Intent, Options, Outcome};
use crate::rules::{OWNER, State};
use crate::{Brov, Rig};

#[derive(Default, Serialize)]
pub struct Report {
    /// How often the main character entered each state.
    states: BTreeMap<String, u64>,
    requests: u64,
    outcomes: BTreeMap<String, u64>,
    slaps: u64,
    most_agents: usize,
    most_open_requests: usize,
    poses_checked: u64,
    /// The requests that the events of this run leave open, each with its deadline.
    #[serde(skip)]
    open: BTreeMap<u64, u64>,
    #[serde(skip)]
    faults: BTreeSet<String>,
}

impl Simulate for Brov {
    type Report = Report;

    /// The spans are mostly short, or a run would be over before any of them.
    fn lineup(&self, seed: Seed) -> Lineup<Self> {
        let mut dice = seed.dice("options", &[]);
        let mut span = |choices: [u32; 3]| choices[dice.below(3)];
        let options = Options {
            request_timeout_ms: span([2_000, 15_000, 0]),
            sleep_after_ms: span([1_000, 1_000, 0]),
            forget_after_ms: span([1_000, 20_000, 0]),
        };
        Lineup { options, seats: vec![(Entry {}, Box::new(Owner(seed.dice("owner", &[]))))] }
    }

    fn interject(&self, state: &State, dice: &mut Dice) -> Option<(Viewer, Intent)> {
        let agent = Viewer::Agent(AgentId(dice.below(2) as u32));
        match dice.below(20) {
            0..8 => Some((agent, agents::hook(dice)?)),
            8 => Some((agent, owner::anything(&state.desk(), dice).into())),
            9..12 => Some((Viewer::Seat(OWNER), owner::anything(&state.desk(), dice).into())),
            _ => None,
        }
    }

    fn check(&self, state: &State, _: Timestamp) -> Result<(), String> {
        state.check()
    }

    fn observe(&self, state: &State, events: &Events<Event>, report: &mut Report) {
        if state.requests_opened == 0 {
            report.open.clear();
        }
        for kind in events.seen_by(Viewer::Seat(OWNER)).filter_map(|event| event.kind.as_ref()) {
            report.count(kind, state);
        }
        if !report.open.keys().eq(state.requests.iter().map(|open| &open.request.id)) {
            report.faults.insert("a request opened or ended without its event".into());
        }
        report.most_agents = report.most_agents.max(state.agents.len());
        report.most_open_requests = report.most_open_requests.max(state.requests.len());
    }

    /// Whatever the cues have come to, every pose is in range.
    fn conclude(&self, state: &State, _: &[&'static str], report: &mut Report) {
        let (motion, cues) = (&Rig::built_in().motion, Vec::from(state.cues.clone()));
        let last = cues.last().map_or(0.0, |cue| cue.at_ms as f64);
        let mut stage = Stage { cues, seed: state.ambient_seed, ..Stage::default() };
        for target in [0].into_iter().chain(state.shown.display.mini_bot_ids.first().copied()) {
            stage.target = target;
            for after in [-900.0, 0.0, 120.0, 2_500.0] {
                let pose = motion.pose(&stage, last + after);
                for (name, param) in &motion.params {
                    if !(param.range[0]..=param.range[1]).contains(&pose.values[name]) {
                        report.faults.insert(format!("{name} left its range"));
                    }
                }
                report.poses_checked += 1;
            }
        }
    }

    fn survey(&self, _: u64, _: Seed, report: &mut Report) -> Vec<String> {
        std::mem::take(&mut report.faults).into_iter().collect()
    }
}

impl Report {
    fn count(&mut self, event: &Kind, state: &State) {
        match event {
            Kind::Cue(cue)
                if cue.target == 0 && cue.clip() == state.shown.display.state().into() =>
            {
                *self.states.entry(cue.clip().name()).or_default() += 1;
            }
            Kind::Slapped(_) => self.slaps += 1,
            Kind::RequestOpened(request) => {
                self.requests += 1;
                self.open.insert(request.id, request.deadline_ms);
            }
            Kind::RequestResolved(resolution) => {
                *self.outcomes.entry(resolution.outcome().name()).or_default() += 1;
                let allows = matches!(resolution.outcome(), Outcome::Approved | Outcome::Answered);
                // An intent leaves its own time in `stirred_at`.
                let fault = match self.open.remove(&resolution.request_id) {
                    None => "a request was resolved twice",
                    Some(deadline) if allows && state.stirred_at.millis() >= deadline => {
                        "a request was allowed after its deadline"
                    }
                    Some(_) => return,
                };
                self.faults.insert(fault.into());
            }
            _ => {}
        }
    }
}
