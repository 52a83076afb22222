//! `croupier sim imba`: who plays, what is checked, and what is reported.

mod bounds;
mod figures;
mod invariants;
mod range;
mod report;

use croupier_engine::sim::{Lineup, Simulate};
use croupier_engine::{Dice, Events, Profiles, Seed, Timestamp, Viewer};

pub use self::report::Report;
use crate::bots::{ImbaBot, Style};
use crate::game::PLAYER;
use crate::proto::intent::Action;
use crate::proto::{
    Chronicle, Confirm, Discovery, Entry, Event, Intent, LoadTemplate, Options, Preview, Protocol,
    SaveTemplate, SetTerm, numbers,
};
use crate::{Imba, State};

/// One in ten games is the reckless bot's, and the other three share the rest.
const STYLES: [Style; 3] = [Style::Planner, Style::Greedy, Style::Random];

impl Simulate for Imba {
    type Report = Report;

    fn lineup(&self, seed: Seed) -> Lineup<Self> {
        let drawn = seed.dice("style", &[]).below(10);
        let style = STYLES.get(drawn / 3).copied().unwrap_or(Style::Reckless);
        let bot = Box::new(ImbaBot::new(self, style, seed));
        Lineup { options: Options {}, seats: vec![(Entry {}, bot)] }
    }

    /// Half of the runs are a user's first, and half a veteran's.
    fn profiles(&self, seed: Seed) -> Profiles {
        let is_veteran = seed.dice("chronicle", &[]).chance(1, 2);
        if is_veteran { Profiles::of(PLAYER, &veteran()) } else { Profiles::default() }
    }

    /// Fiddles with the constructor, rightly or wrongly, in ways that leave a bot's plan alone.
    fn interject(&self, _: &State, dice: &mut Dice) -> Option<(Viewer, Intent)> {
        let action = match dice.below(200) {
            0 => Action::Preview(Preview {}),
            1 => Action::SaveTemplate(SaveTemplate { slot: None }),
            2 => Action::LoadTemplate(LoadTemplate { slot: dice.below(3) as u32 }),
            3 => Action::Confirm(Confirm { head: "stale".into() }),
            4 => Action::SetTerm(SetTerm {
                row: dice.below(8) as i32,
                column: Some(dice.below(10) as u32),
                chained: dice.chance(1, 4),
            }),
            _ => return None,
        };
        Some((Viewer::Seat(PLAYER), action.into()))
    }

    fn check(&self, state: &State, _: Timestamp) -> Result<(), String> {
        invariants::check(&self.content, state).map_err(String::from)
    }

    fn observe(&self, state: &State, events: &Events<Event>, report: &mut Report) {
        for event in events.seen_by(Viewer::Seat(PLAYER)) {
            report.observe(&self.content, state, event);
        }
    }

    fn conclude(&self, state: &State, bots: &[&'static str], report: &mut Report) {
        report.conclude(state, bots[PLAYER.index()]);
    }

    fn survey(&self, games: u64, _: Seed, report: &mut Report) -> Vec<String> {
        report.sum_up(&self.content);
        // A sample may stray outside a bound by chance, which is no violation of the rules.
        report.bounds_broken = (games >= bounds::GAMES_MIN).then(|| bounds::broken(report));
        Vec::new()
    }
}

/// A Chronicle with everything unlocked.
pub(crate) fn veteran() -> Chronicle {
    Chronicle {
        discoveries: numbers(&Discovery::ALL),
        protocols: numbers(&Protocol::ALL),
        runs: 3,
        laws: 100,
        cycles: 40,
        ..Chronicle::default()
    }
}
