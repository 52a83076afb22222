//! Bots play whole shifts in virtual time.

mod bot;
mod invariants;
mod report;
mod routes;

use croupier_engine::sim::{Lineup, Simulate};
use croupier_engine::{Events, Profiles, Seed, Timestamp};

pub use bot::Officer;
pub use report::Report;

use crate::Silence;
use crate::proto::{Duty, Ending, Entry, Event, Mode, Options, Profile, all};
use crate::rules::OFFICER;
use crate::shift::Shift;

/// One shift in this many is a veteran's, and so a New Shift+.
const VETERANS_ONE_IN: usize = 8;
/// Fewer games than this are not expected to visit most of the story.
const GAMES_FOR_COVERAGE: u64 = 1_000;
const BRANCHES_PERCENT_MIN: usize = 90;

fn is_veteran(seed: Seed) -> bool {
    seed.dice("veteran", &[]).chance(1, VETERANS_ONE_IN)
}

impl Simulate for Silence {
    type Report = Report;

    fn lineup(&self, seed: Seed) -> Lineup<Self> {
        let mut dice = seed.dice("officer", &[]);
        let (modes, endings): (Vec<Mode>, Vec<Ending>) = (all().collect(), all().collect());
        let (mode, ending) = (modes[dice.below(modes.len())], endings[dice.below(endings.len())]);
        let mut duty = if is_veteran(seed) { Duty::NewShiftPlus } else { Duty::Shift };
        let officer = match dice.below(20) {
            0 => Officer::patient(self, seed),
            1 => {
                duty = Duty::OneSignal;
                Officer::wandering(self, ending, seed)
            }
            2..=8 => Officer::bound_for(self, ending, seed),
            _ => Officer::wandering(self, ending, seed),
        };
        let entry = Entry { mode: mode.into(), duty: duty.into(), settings: None };
        Lineup { options: Options {}, seats: vec![(entry, Box::new(officer))] }
    }

    fn profiles(&self, seed: Seed) -> Profiles {
        let mut profile = Profile::default();
        if is_veteran(seed) {
            profile.push_endings(Ending::DeadHand);
            profile
                .documents
                .extend(self.story.documents.iter().step_by(2).map(|it| it.id.clone()));
        }
        Profiles::of(OFFICER, &profile)
    }

    fn check(&self, shift: &Shift, now: Timestamp) -> Result<(), String> {
        invariants::check(self, shift, now)
    }

    fn observe(&self, shift: &Shift, events: &Events<Event>, report: &mut Report) {
        report.observe(shift, events);
    }

    fn conclude(&self, shift: &Shift, bots: &[&'static str], report: &mut Report) {
        report.conclude(shift, bots[0]);
    }

    fn survey(&self, games: u64, seed: Seed, report: &mut Report) -> Vec<String> {
        report.sum_up(&self.story);
        let mut faults = Vec::new();
        if games >= GAMES_FOR_COVERAGE && report.branches.percent < BRANCHES_PERCENT_MIN {
            faults.push(format!("only {}% of the branches were visited", report.branches.percent));
        }
        for (mode, ending) in all::<Mode>().flat_map(|mode| all().map(move |it| (mode, it))) {
            match routes::walk(self, mode, ending, seed) {
                Ok(walked) => report.add_route(mode, ending, walked),
                Err(cause) => faults.push(format!("{} in {}: {cause}", ending.name(), mode.name())),
            }
        }
        faults
    }
}
