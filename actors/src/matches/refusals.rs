use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};

use croupier_engine::{Intent, Rejection};

const REFUSALS_MAX: usize = 32;

/// The latest rejections, so that a retry is not accepted just because the game has moved on.
/// They changed nothing, so they are not stored.
#[derive(Default)]
pub(super) struct Refusals {
    hasher: RandomState,
    latest: VecDeque<(Fingerprint, Rejection)>,
}

#[derive(Clone, Copy)]
pub(super) struct Fingerprint {
    id: u64,
    body: u64,
}

impl Refusals {
    pub fn fingerprint(&self, intent: &Intent) -> Fingerprint {
        let id = self.hasher.hash_one((intent.sender, &intent.id));
        Fingerprint { id, body: self.hasher.hash_one(&intent.body) }
    }

    pub fn find(&self, intent: Fingerprint) -> Option<Rejection> {
        let (first, rejection) = self.latest.iter().find(|(first, _)| first.id == intent.id)?;
        Some(if first.body == intent.body { rejection.clone() } else { Rejection::id_reused() })
    }

    pub fn remember(&mut self, intent: Fingerprint, rejection: Rejection) {
        if self.latest.len() == REFUSALS_MAX {
            self.latest.pop_front();
        }
        self.latest.push_back((intent, rejection));
    }
}
