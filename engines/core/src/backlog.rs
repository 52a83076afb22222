//! Each viewer's sequence number, and the recent steps from which a returning viewer catches up.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use crate::{Any, Audience, EncodedEvent, Entry, Input, Seat, Timestamp, Update, Viewer};

/// A viewer further behind than this is cheaper to resynchronise than to catch up.
const BACKLOG_STEPS_MAX: usize = 64;

/// What one input caused.
#[derive(Serialize, Deserialize)]
pub(crate) struct Step {
    pub at: Timestamp,
    pub events: Vec<EncodedEvent>,
    /// The sender of an intent hears of it even without an event, because their receipt names an update.
    sender: Option<Viewer>,
    /// So does everyone of the first step and the last.
    opens_or_closes: bool,
}

impl Step {
    pub fn new(entry: &Entry, events: Vec<EncodedEvent>, is_last: bool) -> Self {
        let sender = match &entry.input {
            Input::Intent(intent) => Some(intent.sender),
            _ => None,
        };
        Self { at: entry.at, events, sender, opens_or_closes: entry.position == 1 || is_last }
    }

    /// The viewer's events, as an update without a view.
    pub fn tell(&self, viewer: Viewer, seq: u64, type_url: &str) -> Update {
        let seen = self.events.iter().filter(|event| event.audience.includes(viewer));
        let events = seen.map(|event| Any { type_url: type_url.into(), value: event.body.clone() });
        Update { events: events.collect(), ..Update::bare(seq, self.at) }
    }

    pub fn concerns(&self, viewer: Viewer) -> bool {
        self.opens_or_closes
            || self.sender == Some(viewer)
            || self.events.iter().any(|event| event.audience.includes(viewer))
    }

    fn agents(&self) -> impl Iterator<Item = Viewer> {
        let addressees = self.events.iter().filter_map(|event| match event.audience {
            Audience::Agent(agent) => Some(Viewer::Agent(agent)),
            _ => None,
        });
        addressees.chain(self.sender.filter(|sender| matches!(sender, Viewer::Agent(_))))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Backlog {
    seqs: BTreeMap<Viewer, u64>,
    steps: VecDeque<Step>,
}

impl Backlog {
    pub fn new(seats: u8) -> Self {
        let viewers = Seat::all(seats).map(Viewer::Seat);
        let viewers = viewers.chain([Viewer::Spectator, Viewer::Operator]);
        Self { seqs: viewers.map(|viewer| (viewer, 0)).collect(), steps: VecDeque::new() }
    }

    pub fn push(&mut self, step: Step) {
        for agent in step.agents() {
            self.seqs.entry(agent).or_default();
        }
        for (&viewer, seq) in &mut self.seqs {
            *seq += u64::from(step.concerns(viewer));
        }
        if self.steps.len() == BACKLOG_STEPS_MAX {
            self.steps.pop_front();
        }
        self.steps.push_back(step);
    }

    pub fn seq(&self, viewer: Viewer) -> u64 {
        self.seqs.get(&viewer).copied().unwrap_or_default()
    }

    pub fn latest(&self) -> Option<&Step> {
        self.steps.back()
    }

    /// The viewer's steps after `seq`, oldest first, or `None` if they are not all here.
    pub fn after(&self, viewer: Viewer, seq: u64) -> Option<impl Iterator<Item = &Step>> {
        let missed = usize::try_from(self.seq(viewer).checked_sub(seq)?).ok()?;
        let mut first = self.steps.len();
        for _ in 0..missed {
            first = self.steps.range(..first).rposition(|step| step.concerns(viewer))?;
        }
        Some(self.steps.range(first..).filter(move |step| step.concerns(viewer)))
    }
}
