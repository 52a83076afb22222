//! What `croupier sim silence` reports.

use std::collections::{BTreeMap, BTreeSet};

use croupier_engine::{Events, Viewer};
use serde::Serialize;

use super::bot::PATIENT;
use super::routes::Walked;
use crate::meters::{Meter, Meters};
use crate::proto::event::Kind;
use crate::proto::{Ending, Event, Item, Mode};
use crate::shift::Shift;
use crate::story::Story;

#[derive(Debug, Default, Serialize)]
pub struct Report {
    /// A scripted shift for each ending in each mode, played after the games.
    pub routes: BTreeMap<Mode, BTreeMap<Ending, Walked>>,
    /// How the games themselves ended.
    pub endings: BTreeMap<Mode, BTreeMap<Ending, u64>>,
    pub paths: BTreeMap<&'static str, u64>,
    pub branches: Coverage,
    pub lines: Coverage,
    pub key_facts: BTreeMap<Item, u64>,
    pub relationships_raised: BTreeSet<Meter>,
    pub relationships_lowered: BTreeSet<Meter>,
    /// Of shifts that ran to the impact with nothing skipped.
    pub real_minutes: BTreeMap<Mode, Span>,
    #[serde(skip)]
    heard: BTreeSet<u32>,
    #[serde(skip)]
    meters: Meters,
}

#[derive(Debug, Default, Serialize)]
pub struct Coverage {
    pub visited: usize,
    pub in_all: usize,
    pub percent: usize,
    /// The first few, as `scene.choice` or `scene.line`.
    pub missed: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Span {
    pub shifts: u64,
    pub least: f64,
    pub most: f64,
}

const MISSED_LISTED_MAX: usize = 20;

impl Report {
    pub(super) fn observe(&mut self, shift: &Shift, events: &Events<Event>) {
        for kind in events.seen_by(Viewer::Operator).flat_map(|event| &event.kind) {
            match kind {
                Kind::LineSpoken(line) => self.heard.extend([line.id]),
                Kind::BranchTaken(branch) => self.heard.extend([*branch]),
                _ => {}
            }
        }
        for meter in Meter::RELATIONSHIPS {
            if shift.meters[meter] > self.meters[meter] {
                self.relationships_raised.insert(meter);
            } else if shift.meters[meter] < self.meters[meter] {
                self.relationships_lowered.insert(meter);
            }
        }
        self.meters = shift.meters;
    }

    pub(super) fn conclude(&mut self, shift: &Shift, bot: &str) {
        self.meters = Meters::default();
        let Some(closing) = &shift.ending else { return };
        self.heard.extend(closing.epilogue.iter().chain(&closing.afterword));
        *self.endings.entry(shift.mode).or_default().entry(closing.ending).or_default() += 1;
        let path = match closing.ending {
            Ending::Launch => "obey",
            Ending::Glass | Ending::LastKey | Ending::Refuse => "resist",
            Ending::Silence | Ending::May | Ending::Witness => "silence",
            _ => "failure",
        };
        *self.paths.entry(path).or_default() += 1;
        for &item in shift.obtained.iter().filter(|item| item.is_key_fact()) {
            *self.key_facts.entry(item).or_default() += 1;
        }
        if bot == PATIENT && closing.ending == Ending::Glass {
            let minutes = (shift.clock.real_ms() / 6_000) as f64 / 10.0;
            let first = Span { shifts: 0, least: minutes, most: minutes };
            let span = self.real_minutes.entry(shift.mode).or_insert(first);
            span.shifts += 1;
            (span.least, span.most) = (span.least.min(minutes), span.most.max(minutes));
        }
    }

    pub(super) fn add_route(&mut self, mode: Mode, ending: Ending, walked: Walked) {
        self.routes.entry(mode).or_default().insert(ending, walked);
    }

    pub(super) fn sum_up(&mut self, story: &Story) {
        for scene in &story.scenes {
            let is_heard = |number| self.heard.contains(&number);
            for (line, place) in scene.lines.iter().zip(1..) {
                self.lines.count(is_heard(line.number), format!("{}.{place}", scene.name));
            }
            for choice in &scene.choices {
                self.branches
                    .count(is_heard(choice.number), format!("{}.{}", scene.name, choice.id));
            }
            if !scene.choices.is_empty() {
                let name = format!("{}.otherwise", scene.name);
                self.branches.count(is_heard(scene.otherwise.number), name);
            }
        }
    }
}

impl Coverage {
    fn count(&mut self, is_visited: bool, name: String) {
        self.in_all += 1;
        self.visited += usize::from(is_visited);
        self.percent = 100 * self.visited / self.in_all;
        if !is_visited && self.missed.len() < MISSED_LISTED_MAX {
            self.missed.push(name);
        }
    }
}
