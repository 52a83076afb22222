//! Achievements. Each counts the deeds that meet its condition.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::naming::check_ids;
use super::{MetaFile, Milestone, Name, Prize};
use crate::content::{Flaw, ensure};

/// Something that a player did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
    pub kind: DeedKind,
    pub tags: BTreeSet<Tag>,
    pub facts: Facts,
}

pub type Facts = BTreeMap<Fact, u32>;

impl Deed {
    pub fn new(kind: DeedKind, facts: impl Into<Facts>) -> Self {
        Self { kind, tags: BTreeSet::new(), facts: facts.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeedKind {
    /// One that paid the player.
    Match,
    Tutorial,
    Booster,
    Craft,
    /// It gained cards.
    Collection,
    Quest,
    /// It reached a level.
    Pass,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tag {
    Win,
    Draw,
    Ranked,
    Draft,
    ByDamage,
    ByDeckOut,
    /// More than half the deck is of it.
    Clan(String),
    /// The booster held an SP.
    Special,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Turns,
    /// The player's own, at the end.
    Damage,
    Criticals,
    Draws,
    Stands,
    Heals,
    Abilities,
    Hits,
    /// Of the player's strongest attack.
    Power,
    /// In the deck.
    Clans,
    /// Wins in a row.
    Streak,
    /// After a ranked match, counted from 0.
    Tier,
    Copies,
    /// Owned, without SP.
    Printings,
    Level,
}

impl Fact {
    fn deed(self) -> DeedKind {
        match self {
            Self::Copies => DeedKind::Craft,
            Self::Printings => DeedKind::Collection,
            Self::Level => DeedKind::Pass,
            _ => DeedKind::Match,
        }
    }
}

impl Tag {
    fn deed(&self) -> DeedKind {
        if *self == Self::Special { DeedKind::Booster } else { DeedKind::Match }
    }
}

/// The layout of `meta/achievements.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Achievements {
    #[serde(rename = "schema")]
    _schema: u32,
    pub achievements: Vec<Achievement>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    pub id: String,
    pub name: Name,
    /// Not shown until its first step is reached.
    #[serde(default)]
    pub hidden: bool,
    counts: Condition,
    /// One for a one-off.
    pub steps: Vec<Milestone>,
}

/// Without `sum` or `best`, each deed that meets it counts 1.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Condition {
    deed: DeedKind,
    #[serde(default)]
    tags: BTreeSet<Tag>,
    #[serde(default)]
    at_least: Facts,
    #[serde(default)]
    at_most: Facts,
    sum: Option<Fact>,
    best: Option<Fact>,
}

impl Achievement {
    /// What its count becomes through a deed.
    pub(super) fn count(&self, before: u64, deed: &Deed) -> u64 {
        let Condition { deed: kind, tags, at_least, at_most, sum, best } = &self.counts;
        let value = |fact: &Fact| deed.facts.get(fact).copied().unwrap_or_default();
        let is_met = *kind == deed.kind
            && tags.is_subset(&deed.tags)
            && at_least.iter().all(|(fact, least)| value(fact) >= *least)
            && at_most.iter().all(|(fact, most)| value(fact) <= *most);
        match (sum, best) {
            _ if !is_met => before,
            (Some(fact), _) => before + u64::from(value(fact)),
            (_, Some(fact)) => before.max(value(fact).into()),
            (None, None) => before + 1,
        }
    }

    fn checks(&self) -> [Result<(), Flaw>; 4] {
        let (id, Condition { deed, tags, at_least, at_most, sum, best }) = (&self.id, &self.counts);
        let facts = at_least.keys().chain(at_most.keys()).chain(sum).chain(best);
        let mut deeds = facts.map(|fact| fact.deed()).chain(tags.iter().map(Tag::deed));
        [
            self.name.check(id),
            Milestone::check_order(id, &self.steps),
            ensure(sum.is_none() || best.is_none(), &format!("`{id}` takes sum or best, not both")),
            ensure(
                deeds.all(|it| it == *deed),
                &format!("`{id}` names a tag or a fact of another deed"),
            ),
        ]
    }
}

impl MetaFile for Achievements {
    const PATH: &str = "meta/achievements.yaml";

    fn checks(&self) -> Vec<Result<(), Flaw>> {
        let ids = check_ids(self.achievements.iter().map(|it| &it.id));
        self.achievements.iter().flat_map(Achievement::checks).chain(ids).collect()
    }

    fn prizes(&self) -> Vec<&Prize> {
        self.achievements.iter().flat_map(|it| &it.steps).map(|step| &step.prize).collect()
    }
}
