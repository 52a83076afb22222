//! Prizes, as the files of `meta/` give them.

use serde::Deserialize;

use super::cosmetics::Cosmetics;
use super::economy::amount;
use crate::content::{Flaw, ensure};

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Prize {
    pub gold: u32,
    pub dust: u32,
    pub tokens: u32,
    /// Sealed ones, of the newest set.
    pub boosters: u32,
    pub draft_passes: u32,
    pub cosmetics: Vec<String>,
}

impl Prize {
    pub(super) fn checks(&self, known: Option<&Cosmetics>) -> Vec<Result<(), Flaw>> {
        let amounts = [self.gold, self.dust, self.tokens, self.boosters, self.draft_passes];
        let exists = |id: &String| {
            let is_known = known.is_none_or(|known| known.cosmetics.contains_key(id));
            ensure(is_known, &format!("there is no cosmetic `{id}`"))
        };
        amounts
            .into_iter()
            .map(|value| amount("prize", value))
            .chain(self.cosmetics.iter().map(exists))
            .collect()
    }
}

/// A prize for reaching a number.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Milestone {
    pub at: u32,
    pub prize: Prize,
}

impl Milestone {
    pub(super) fn check_order(key: &str, all: &[Self]) -> Result<(), Flaw> {
        let is_rising = all.is_sorted_by(|one, next| one.at < next.at);
        let is_sound = is_rising && all.first().is_some_and(|first| first.at > 0);
        ensure(is_sound, &format!("`{key}` needs numbers that rise from 1 or more"))
    }
}
