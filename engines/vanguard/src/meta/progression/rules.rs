//! The layout of `meta/progression.yaml`.

use std::iter::repeat_n;

use croupier_engine::Timestamp;
use serde::Deserialize;

use crate::content::{Date, Flaw, ensure};
use crate::meta::economy::{price, within};
use crate::meta::naming::check_ids;
use crate::meta::{MetaFile, Milestone, Prize};

/// 1970 began on a Thursday, and weeks begin on Mondays.
const FIRST_MONDAY_MS: u64 = 4 * Timestamp::DAY_MS;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progression {
    #[serde(rename = "schema")]
    _schema: u32,
    pub quests: Vec<Quest>,
    pub pass: Pass,
    /// By XP, from grade 1.
    pub grades: Vec<Milestone>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    pub id: String,
    every: Every,
    pub matches: u32,
    pub xp: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Every {
    Day,
    Week,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pass {
    since: Date,
    days: u32,
    levels: Vec<Stretch>,
    every: Milestone,
    prizes: Vec<Milestone>,
    /// For each level after the last, which costs as much as the last.
    beyond: Prize,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stretch {
    count: u32,
    xp: u32,
}

/// The end of the period that holds `now`, of periods that follow each other from `start`.
fn period_end(start_ms: u64, days: u64, now: Timestamp) -> Timestamp {
    let length = (days * Timestamp::DAY_MS).cast_signed();
    let spent = (now.millis().cast_signed() - start_ms.cast_signed()).rem_euclid(length);
    Timestamp::from_millis(now.millis() + (length - spent).unsigned_abs())
}

impl Quest {
    pub fn ends_at(&self, now: Timestamp) -> Timestamp {
        match self.every {
            Every::Day => period_end(0, 1, now),
            Every::Week => period_end(FIRST_MONDAY_MS, 7, now),
        }
    }
}

impl Pass {
    pub fn ends_at(&self, now: Timestamp) -> Timestamp {
        period_end(self.since.0.millis(), self.days.into(), now)
    }

    pub fn last_level(&self) -> u32 {
        self.levels.iter().map(|stretch| stretch.count).sum()
    }

    /// The XP at which each level is reached, from level 1 and without end.
    pub fn thresholds(&self) -> impl Iterator<Item = u64> {
        let costs = self.levels.iter().flat_map(|it| repeat_n(it.xp, it.count as usize));
        let beyond = self.levels.last().into_iter().cycle().map(|last| last.xp);
        costs.chain(beyond).scan(0, |total, cost| {
            *total += u64::from(cost);
            Some(*total)
        })
    }

    pub fn level(&self, xp: u64) -> u32 {
        self.thresholds().take_while(|&needed| needed <= xp).count() as u32
    }

    pub fn prizes_of(&self, level: u32) -> Vec<&Prize> {
        if level > self.last_level() {
            return vec![&self.beyond];
        }
        let regular = Some(&self.every).filter(|every| level.is_multiple_of(every.at));
        let special = self.prizes.iter().filter(|milestone| milestone.at == level);
        regular.into_iter().chain(special).map(|milestone| &milestone.prize).collect()
    }
}

impl MetaFile for Progression {
    const PATH: &str = "meta/progression.yaml";

    fn checks(&self) -> Vec<Result<(), Flaw>> {
        let Self { quests, pass, grades, .. } = self;
        let levels: u64 = pass.levels.iter().map(|stretch| u64::from(stretch.count)).sum();
        let mut checks = vec![
            within("days", pass.days, 1..=366),
            ensure((1..=500).contains(&levels), "`levels` must add up to 1 to 500"),
            price("every", pass.every.at),
            ensure(
                pass.prizes.iter().all(|it| (1..=levels).contains(&it.at.into())),
                "`prizes` names no level",
            ),
            Milestone::check_order("grades", grades),
        ];
        checks
            .extend(pass.levels.iter().map(|stretch| within("levels", stretch.xp, 50..=1_000_000)));
        checks.extend(check_ids(quests.iter().map(|quest| &quest.id)));
        checks
            .extend(quests.iter().flat_map(|it| [price(&it.id, it.matches), price(&it.id, it.xp)]));
        checks
    }

    fn prizes(&self) -> Vec<&Prize> {
        let milestones = self.grades.iter().chain(&self.pass.prizes).chain([&self.pass.every]);
        milestones.map(|milestone| &milestone.prize).chain([&self.pass.beyond]).collect()
    }
}
