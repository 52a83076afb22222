//! What the clients saw, in their own words. Nothing here comes from the database.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use croupier_client::{Any, Verdict, v1};
use croupier_engine::{SeatResult, Update, Viewer};
use uuid::Uuid;

/// The witnesses of each match.
pub type Record = BTreeMap<Uuid, Vec<Witness>>;

/// One viewer's account of one match, across all of their connections.
#[derive(Clone, Debug)]
pub struct Witness {
    pub viewer: Viewer,
    /// In the order of arrival.
    pub updates: Vec<Shown>,
    /// By intent id.
    pub intents: BTreeMap<String, Sent>,
}

#[derive(Clone, Debug)]
pub struct Sent {
    pub body: Vec<u8>,
    /// One for each time that it was sent on purpose.
    pub verdicts: Vec<Verdict>,
}

/// An update, with digests in place of its contents: a long run shows hundreds of thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub seq: u64,
    /// The step's time and events. A resync has none.
    pub step: Option<u64>,
    /// The view, the prompt and the outcome. Only the last update of a catch-up has them.
    pub present: Option<u64>,
}

impl Witness {
    pub fn new(viewer: Viewer) -> Self {
        Self { viewer, updates: Vec::new(), intents: BTreeMap::new() }
    }
}

impl Sent {
    /// The sequence number in each acknowledgement.
    pub fn acks(&self) -> impl Iterator<Item = u64> {
        self.verdicts.iter().filter_map(|verdict| match verdict {
            Verdict::Accepted { seq } => Some(*seq),
            Verdict::Rejected(_) | Verdict::Failed(_) => None,
        })
    }
}

impl From<&v1::Update> for Shown {
    fn from(update: &v1::Update) -> Self {
        let outcome = update.outcome.as_ref().map(|outcome| (&outcome.results, &outcome.reason));
        let prompt = update.prompt.as_ref().map(contents);
        let events: Vec<_> = update.events.iter().map(contents).collect();
        Self {
            seq: update.seq,
            step: (!update.resync).then(|| digest((update.at_ms, events))),
            present: update.view.as_ref().map(|view| digest((contents(view), prompt, outcome))),
        }
    }
}

/// What a replay says that a viewer should have been shown. It shares no code with the server's translation.
impl From<Update> for Shown {
    fn from(update: Update) -> Self {
        let Update { seq, at, resync, events, view, prompt, outcome } = update;
        let outcome = outcome.map(|outcome| v1::Outcome {
            results: outcome.results.into_iter().map(|result| on_the_wire(result).into()).collect(),
            reason: outcome.reason,
        });
        Self::from(&v1::Update { seq, at_ms: at.millis(), resync, events, view, prompt, outcome })
    }
}

fn on_the_wire(result: SeatResult) -> v1::SeatResult {
    match result {
        SeatResult::Win => v1::SeatResult::Win,
        SeatResult::Loss => v1::SeatResult::Loss,
        SeatResult::Draw => v1::SeatResult::Draw,
        SeatResult::NoContest => v1::SeatResult::NoContest,
    }
}

fn contents(message: &Any) -> (&str, &[u8]) {
    (&message.type_url, &message.value)
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
