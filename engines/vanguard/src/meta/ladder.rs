//! Ranks, as a number of stars counted from the floor of the lowest tier.

use serde::Deserialize;

use super::economy::within;
use super::naming::check_ids;
use super::{MetaFile, Prize};
use crate::content::{Flaw, ensure};

/// The layout of `meta/ladder.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ladder {
    #[serde(rename = "schema")]
    _schema: u32,
    pub rating: RatingRules,
    pub stars_per_division: u32,
    bonus_margin: u32,
    /// From the lowest. The last has no divisions and no ceiling.
    pub tiers: Vec<Tier>,
}

/// Glicko-2's parameters.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RatingRules {
    pub initial: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub tau: f64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tier {
    pub id: String,
    divisions: u32,
    /// The rating that goes with its floor.
    par: u32,
    on_loss: OnLoss,
    resets_to: String,
    /// For ending a season in it.
    pub prize: Prize,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OnLoss {
    Keep,
    FallToFloor,
    Fall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// An index into the tiers.
    pub tier: usize,
    /// From 1 up to the best, or 0 in the last tier.
    pub division: u32,
    /// Within the division, or the last tier.
    pub stars: u32,
}

impl Ladder {
    fn floor(&self, tier: usize) -> u32 {
        self.tiers[..tier].iter().map(|tier| tier.divisions * self.stars_per_division).sum()
    }

    pub fn rank(&self, stars: u32) -> Rank {
        let tier =
            (0..self.tiers.len()).rfind(|&tier| self.floor(tier) <= stars).unwrap_or_default();
        let above_floor = stars - self.floor(tier);
        if self.tiers[tier].divisions == 0 {
            return Rank { tier, division: 0, stars: above_floor };
        }
        let each = self.stars_per_division;
        Rank { tier, division: 1 + above_floor / each, stars: above_floor % each }
    }

    /// The par rises evenly from one tier's floor to the next. The last tier gives no bonus.
    pub fn after_win(&self, stars: u32, rating: f64) -> u32 {
        let tier = self.rank(stars).tier;
        let Some(next) = self.tiers.get(tier + 1) else { return stars + 1 };
        let (floor, low) = (self.floor(tier), self.tiers[tier].par);
        let par = low + (next.par - low) * (stars - floor) / (self.floor(tier + 1) - floor);
        stars + 1 + u32::from(rating >= f64::from(par + self.bonus_margin))
    }

    pub fn after_loss(&self, stars: u32) -> u32 {
        let (tier, fallen) = (self.rank(stars).tier, stars.saturating_sub(1));
        match self.tiers[tier].on_loss {
            OnLoss::Keep => stars,
            OnLoss::FallToFloor => fallen.max(self.floor(tier)),
            OnLoss::Fall => fallen,
        }
    }

    /// After so many turns of the season without a match.
    pub fn after_resets(&self, stars: u32, turns: u32) -> u32 {
        let reset = |stars, _| {
            let target = &self.tiers[self.rank(stars).tier].resets_to;
            self.floor(self.tiers.iter().position(|tier| tier.id == *target).unwrap_or_default())
        };
        (0..turns.min(self.tiers.len() as u32)).fold(stars, reset)
    }
}

impl MetaFile for Ladder {
    const PATH: &str = "meta/ladder.yaml";

    fn checks(&self) -> Vec<Result<(), Flaw>> {
        let RatingRules { initial, deviation, volatility, tau } = self.rating;
        let is_sound = (1.0..=10_000.0).contains(&initial)
            && (1.0..=350.0).contains(&deviation)
            && (0.001..=1.0).contains(&volatility)
            && (0.1..=2.0).contains(&tau);
        let mut checks = vec![
            ensure(
                is_sound,
                "`rating` needs a deviation of 1 to 350, a volatility of 0.001 to 1 and a tau of 0.1 to 2",
            ),
            within("stars_per_division", self.stars_per_division, 1..=100),
            within("bonus_margin", self.bonus_margin, 0..=10_000),
            ensure((1..=20).contains(&self.tiers.len()), "`tiers` must be 1 to 20"),
            ensure(self.tiers.is_sorted_by_key(|tier| tier.par), "`tiers` must rise in par"),
        ];
        checks.extend(check_ids(self.tiers.iter().map(|tier| &tier.id)));
        for (index, tier) in self.tiers.iter().enumerate() {
            let is_last = index + 1 == self.tiers.len();
            checks.push(within("divisions", tier.divisions, if is_last { 0..=0 } else { 1..=20 }));
            checks.push(within("par", tier.par, 0..=10_000));
            let is_below = self.tiers[..=index].iter().any(|lower| lower.id == tier.resets_to);
            checks.push(ensure(
                is_below,
                &format!("`{}` is no tier that it can reset to", tier.resets_to),
            ));
        }
        checks
    }

    fn prizes(&self) -> Vec<&Prize> {
        self.tiers.iter().map(|tier| &tier.prize).collect()
    }
}
