use crate::{Any, Outcome, Timestamp};

/// One step as one viewer may know it.
#[derive(Clone, Debug, PartialEq)]
pub struct Update {
    /// Counts this viewer's updates from 1, without gaps.
    pub seq: u64,
    pub at: Timestamp,
    /// The viewer was too far behind: this is the present, without the events that led to it.
    pub resync: bool,
    pub events: Vec<Any>,
    /// Left out, with the prompt and the outcome, of all but the last update of a catch-up.
    pub view: Option<Any>,
    pub prompt: Option<Any>,
    pub outcome: Option<Outcome>,
}

impl Update {
    pub(crate) fn bare(seq: u64, at: Timestamp) -> Self {
        Self { seq, at, resync: false, events: Vec::new(), view: None, prompt: None, outcome: None }
    }
}
