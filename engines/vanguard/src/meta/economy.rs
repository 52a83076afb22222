//! The layout of `meta/economy.yaml`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;

use super::{MetaFile, Rarity};
use crate::content::{Flaw, ensure};

/// Keeps every product of an amount and a count far from overflow.
const AMOUNT_MAX: u32 = 1_000_000;
const RARE_SLOT: [Rarity; 4] = [Rarity::R, Rarity::Rr, Rarity::Rrr, Rarity::Sp];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Economy {
    #[serde(rename = "schema")]
    _schema: u32,
    pub rewards: RewardRules,
    pub boosters: BoosterRules,
    pub dust: DustRules,
    pub trial_decks: TrialDeckRules,
    pub decks: DeckSlots,
    pub sandbox: SandboxStock,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RewardRules {
    pub xp: ByResult,
    pub xp_per_gold: u32,
    pub first_win_gold: u32,
    /// For each side.
    pub turns_before_a_conceded_win_pays: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ByResult {
    pub win: u32,
    pub loss: u32,
    pub draw: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoosterRules {
    pub price: BoosterPrice,
    pub commons: u32,
    /// Of the one other slot, in percent.
    pub odds: BTreeMap<Rarity, u32>,
    /// A booster avoids a printing of which the player has this many.
    pub protected_copies: u8,
}

/// Either pays for one.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoosterPrice {
    pub gold: u32,
    pub tokens: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DustRules {
    disenchant: BTreeMap<Rarity, u32>,
    craftable: Vec<Rarity>,
    craft_factor: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrialDeckRules {
    pub gold: u32,
    /// They come with the free deck.
    pub starter_tokens: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeckSlots {
    pub per_format: u32,
    pub for_tournaments: u32,
}

/// What a test account is given.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SandboxStock {
    pub currency: u32,
    pub copies: u32,
}

impl DustRules {
    pub fn disenchant_value(&self, rarity: Rarity) -> Option<u32> {
        self.disenchant.get(&rarity).copied()
    }

    pub fn craft_cost(&self, rarity: Rarity) -> Option<u32> {
        let value = self.disenchant_value(rarity).filter(|_| self.craftable.contains(&rarity));
        value.map(|value| value * self.craft_factor)
    }
}

pub(super) fn within(key: &str, value: u32, range: RangeInclusive<u32>) -> Result<(), Flaw> {
    let (min, max) = (range.start(), range.end());
    ensure(range.contains(&value), &format!("`{key}` is {value}, and must be {min} to {max}"))
}

pub(super) fn amount(key: &str, value: u32) -> Result<(), Flaw> {
    within(key, value, 0..=AMOUNT_MAX)
}

pub(super) fn price(key: &str, value: u32) -> Result<(), Flaw> {
    within(key, value, 1..=AMOUNT_MAX)
}

impl ByResult {
    pub(super) fn checks(self) -> [Result<(), Flaw>; 3] {
        [amount("win", self.win), amount("loss", self.loss), amount("draw", self.draw)]
    }
}

impl MetaFile for Economy {
    const PATH: &str = "meta/economy.yaml";

    fn checks(&self) -> Vec<Result<(), Flaw>> {
        let Self { rewards, boosters, dust, trial_decks, decks, sandbox, .. } = self;
        let odds: Vec<_> = boosters.odds.values().map(|&weight| u64::from(weight)).collect();
        let turns = rewards.turns_before_a_conceded_win_pays;
        let mut checks = vec![
            price("xp_per_gold", rewards.xp_per_gold),
            amount("first_win_gold", rewards.first_win_gold),
            within("turns_before_a_conceded_win_pays", turns, 0..=100),
            price("price", boosters.price.gold),
            price("price", boosters.price.tokens),
            within("commons", boosters.commons, 0..=20),
            within("protected_copies", boosters.protected_copies.into(), 1..=9),
            ensure(
                boosters.odds.keys().all(|rarity| RARE_SLOT.contains(rarity)),
                "`odds` takes only R, RR, RRR and SP",
            ),
            ensure(odds.iter().sum::<u64>() == 100, "`odds` must add up to 100"),
            ensure(
                odds.is_sorted_by(|commoner, rarer| commoner > rarer) && !odds.contains(&0),
                "`odds` must fall strictly with rarity, and stay above 0",
            ),
            within("craft_factor", dust.craft_factor, 1..=100),
            ensure(
                dust.craftable.iter().all(|rarity| dust.disenchant.contains_key(rarity)),
                "`craftable` names a rarity that has no value in disenchant",
            ),
            price("trial_decks", trial_decks.gold),
            amount("starter_tokens", trial_decks.starter_tokens),
            within("per_format", decks.per_format, 1..=200),
            within("for_tournaments", decks.for_tournaments, 1..=200),
            amount("currency", sandbox.currency),
            within("copies", sandbox.copies, 0..=100),
        ];
        checks.extend(rewards.xp.checks());
        checks.extend(dust.disenchant.values().map(|&value| price("disenchant", value)));
        checks
    }
}
