//! How much each sender may add to a finite match, whose whole journal is kept and becomes one archive.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Intent, Rejection, Viewer};

/// Counted by sender, so that one who spends it cannot stop another from playing.
const SENT_BYTES_MAX: usize = 8 << 20;
/// For the rest of a journal entry. It bounds the number of intents, however small they are.
const ENTRY_BYTES: usize = 64;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Allowances(BTreeMap<Viewer, usize>);

impl Allowances {
    pub fn check(&self, intent: &Intent) -> Result<(), Rejection> {
        let spent = self.0.get(&intent.sender).copied().unwrap_or_default();
        if spent + cost(intent) <= SENT_BYTES_MAX {
            return Ok(());
        }
        let message = format!("a match takes {} MiB of intents from you", SENT_BYTES_MAX >> 20);
        Err(Rejection::new("TOO_MANY_INTENTS", message))
    }

    pub fn spend(&mut self, intent: &Intent) {
        *self.0.entry(intent.sender).or_default() += cost(intent);
    }
}

fn cost(intent: &Intent) -> usize {
    ENTRY_BYTES + intent.body.len()
}
