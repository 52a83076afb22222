//! What the books count, and why it moves.

use std::collections::BTreeMap;

use croupier_proto::v1::Amount;
use croupier_vanguard::Vanguard;
use croupier_vanguard::meta::{Cards, Prize};

pub const GOLD: &str = "gold";
pub const DUST: &str = "dust";
pub const TOKENS: &str = "tokens";
pub const XP: &str = "xp";
pub const DRAFT_PASS: &str = "draft_pass";
/// Its id follows.
pub const COSMETIC: &str = "cosmetic:";
/// A printing's code follows.
pub const CARD: &str = "card:";
/// A set's code follows.
pub const BOOSTER: &str = "booster:";

/// Why assets moved. It names the house's account too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind(pub &'static str);

impl Kind {
    pub const MATCH_REWARD: Self = Self("match_reward");
    pub const FIRST_WIN: Self = Self("first_win");
    pub const STARTER: Self = Self("starter");
    pub const BUY_TRIAL_DECK: Self = Self("buy_trial_deck");
    pub const BUY_BOOSTERS: Self = Self("buy_boosters");
    pub const OPEN_BOOSTER: Self = Self("open_booster");
    pub const CRAFT: Self = Self("craft");
    pub const DISENCHANT: Self = Self("disenchant");
    pub const GRANT: Self = Self("grant");
    pub const SANDBOX: Self = Self("sandbox");
    pub const QUEST: Self = Self("quest");
    pub const PASS_LEVEL: Self = Self("pass_level");
    pub const GRADE: Self = Self("grade");
    pub const ACHIEVEMENT: Self = Self("achievement");
    pub const SEASON_REWARD: Self = Self("season_reward");
    pub const DRAFT_ENTRY: Self = Self("draft_entry");
    pub const DRAFT_PRIZE: Self = Self("draft_prize");
    pub const TOURNAMENT_XP: Self = Self("tournament_xp");
    pub const TOURNAMENT_PRIZE: Self = Self("tournament_prize");
    pub const TERRITORY_REWARD: Self = Self("territory_reward");

    pub const ALL: &[Self] = &[
        Self::MATCH_REWARD,
        Self::FIRST_WIN,
        Self::STARTER,
        Self::BUY_TRIAL_DECK,
        Self::BUY_BOOSTERS,
        Self::OPEN_BOOSTER,
        Self::CRAFT,
        Self::DISENCHANT,
        Self::GRANT,
        Self::SANDBOX,
        Self::QUEST,
        Self::PASS_LEVEL,
        Self::GRADE,
        Self::ACHIEVEMENT,
        Self::SEASON_REWARD,
        Self::DRAFT_ENTRY,
        Self::DRAFT_PRIZE,
        Self::TOURNAMENT_XP,
        Self::TOURNAMENT_PRIZE,
        Self::TERRITORY_REWARD,
    ];
}

/// The player's side of a transaction, by asset.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes(pub BTreeMap<String, i64>);

impl Changes {
    #[must_use]
    pub fn gain(mut self, asset: impl Into<String>, amount: impl Into<i64>) -> Self {
        *self.0.entry(asset.into()).or_default() += amount.into();
        self
    }

    #[must_use]
    pub fn spend(self, asset: impl Into<String>, amount: impl Into<i64>) -> Self {
        self.gain(asset, -amount.into())
    }

    #[must_use]
    pub fn gain_cards(self, cards: &Cards) -> Self {
        cards.iter().fold(self, |changes, (code, &count)| changes.gain(card(code), count))
    }

    /// On a server that sells no boosters, a token stands in for each.
    #[must_use]
    pub fn gain_prize(self, prize: &Prize, game: &Vanguard) -> Self {
        let currencies =
            self.gain(GOLD, prize.gold).gain(DUST, prize.dust).gain(TOKENS, prize.tokens);
        let mut changes = currencies.gain(DRAFT_PASS, prize.draft_passes);
        if prize.boosters > 0 {
            let asset = game.booster_sets().last().map_or(TOKENS.into(), |newest| booster(newest));
            changes = changes.gain(asset, prize.boosters);
        }
        prize
            .cosmetics
            .iter()
            .fold(changes, |changes, id| changes.gain(format!("{COSMETIC}{id}"), 1))
    }

    pub fn into_amounts(self) -> Vec<Amount> {
        let amounts = self.0.into_iter().map(|(asset, amount)| Amount { asset, amount });
        amounts.filter(|it| it.amount != 0).collect()
    }
}

pub(crate) struct Posted {
    pub kind: Kind,
    pub changes: Changes,
}

pub fn card(code: &str) -> String {
    format!("{CARD}{code}")
}

pub fn booster(set: &str) -> String {
    format!("{BOOSTER}{set}")
}
