//! What a booster holds, as a function of two seeds and of what the player has. docs/economy.md gives
//! the same steps, so that a player can check an opening with nothing but SHA-256.

use std::collections::{BTreeMap, BTreeSet};

use sha2::{Digest, Sha256};

use super::economy::BoosterRules;
use super::{Printing, Rarity};
use crate::Vanguard;

/// The server is bound to its seed before the player chooses theirs, so neither can steer the result.
#[derive(Clone, Copy)]
pub struct Seeds<'a> {
    pub server: &'a [u8],
    pub client: &'a str,
}

impl Seeds<'_> {
    /// What is published before the opening.
    pub fn hash(server_seed: &[u8]) -> String {
        hex::encode(Sha256::digest(server_seed))
    }
}

struct Draws {
    seeded: Sha256,
    count: u32,
}

impl Draws {
    fn new(seeds: Seeds) -> Self {
        Self {
            seeded: Sha256::new().chain_update(seeds.server).chain_update(seeds.client),
            count: 0,
        }
    }

    /// The remainder favours low results by less than one part in 10^14.
    fn below(&mut self, bound: usize) -> usize {
        let hash = self.seeded.clone().chain_update(self.count.to_be_bytes()).finalize();
        self.count += 1;
        let number = u64::from_be_bytes(*hash.first_chunk().expect("a hash has 32 bytes"));
        (number % bound as u64) as usize
    }
}

pub struct BoosterSet<'a> {
    rules: &'a BoosterRules,
    /// In order of their numbers.
    pub printings: Vec<&'a Printing>,
    /// Indices into `printings`.
    by_rarity: BTreeMap<Rarity, Vec<usize>>,
}

impl Vanguard {
    /// A set is sold in boosters if it can fill both kinds of slot.
    pub fn booster_set(&self, set: &str) -> Option<BoosterSet<'_>> {
        let rules = &self.economy().boosters;
        let mut printings = self.printings();
        printings.retain(|it| {
            it.set == set && (it.rarity == Rarity::C || rules.odds.contains_key(&it.rarity))
        });
        let mut by_rarity = BTreeMap::<_, Vec<_>>::new();
        for (index, printing) in printings.iter().enumerate() {
            by_rarity.entry(printing.rarity).or_default().push(index);
        }
        let is_sold = by_rarity.contains_key(&Rarity::C) && by_rarity.len() > 1;
        is_sold.then_some(BoosterSet { rules, printings, by_rarity })
    }

    /// Their codes, in order of their first printings' numbers: the newest is last.
    pub fn booster_sets(&self) -> Vec<&str> {
        let mut seen = BTreeSet::new();
        let sets = self.printings().into_iter().map(|printing| printing.set.as_str());
        sets.filter(|set| seen.insert(*set) && self.booster_set(set).is_some()).collect()
    }
}

impl<'a> BoosterSet<'a> {
    /// All that an opening depends on of a collection: a digit for each printing, up to the protected copies.
    pub fn owned(&self, copies_of: impl Fn(&Printing) -> u64) -> String {
        let cap = u64::from(self.rules.protected_copies);
        let digit = |printing: &&Printing| char::from(b'0' + copies_of(printing).min(cap) as u8);
        self.printings.iter().map(digit).collect()
    }

    /// The commons, and then the rare. `None` unless `owned` has a digit for each printing.
    pub fn open(&self, seeds: Seeds, owned: &str) -> Option<Vec<&'a Printing>> {
        let digits = owned.bytes().map(|digit| digit.is_ascii_digit().then(|| digit - b'0'));
        let mut copies: Vec<_> = digits.collect::<Option<_>>()?;
        if copies.len() != self.printings.len() {
            return None;
        }
        let (mut draws, mut cards) = (Draws::new(seeds), Vec::new());
        for _ in 0..self.rules.commons {
            cards.push(self.pick(Rarity::C, &mut copies, &mut draws));
        }
        let rarity = self.roll_rarity(&copies, &mut draws);
        cards.push(self.pick(rarity, &mut copies, &mut draws));
        Some(cards)
    }

    fn lacks(&self, copies: &[u8], index: usize) -> bool {
        copies[index] < self.rules.protected_copies
    }

    fn pick(&self, rarity: Rarity, copies: &mut [u8], draws: &mut Draws) -> &'a Printing {
        let all = &self.by_rarity[&rarity];
        let lacking: Vec<_> = all.iter().copied().filter(|&it| self.lacks(copies, it)).collect();
        let candidates = if lacking.is_empty() { all } else { &lacking };
        let index = candidates[draws.below(candidates.len())];
        copies[index] += 1;
        self.printings[index]
    }

    /// Leaving out the full rarities is the same as rolling again until another comes up.
    fn roll_rarity(&self, copies: &[u8], draws: &mut Draws) -> Rarity {
        let printed = self.rules.odds.iter().filter(|(it, _)| self.by_rarity.contains_key(it));
        let has_room = |rarity| self.by_rarity[rarity].iter().any(|&it| self.lacks(copies, it));
        let mut odds: Vec<_> = printed.clone().filter(|(rarity, _)| has_room(*rarity)).collect();
        if odds.is_empty() {
            odds = printed.collect();
        }
        let total: u32 = odds.iter().map(|(_, weight)| **weight).sum();
        let (roll, mut reached) = (draws.below(total as usize) as u32, 0);
        let rolled = odds.into_iter().find(|(_, weight)| {
            reached += **weight;
            roll < reached
        });
        *rolled.expect("the roll is below the total").0
    }
}
