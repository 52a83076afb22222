//! What tournaments pay, promotions, and the card pools of events.

use croupier_engine::Timestamp;
use serde::Deserialize;

use super::economy::{ByResult, amount, price, within};
use super::naming::check_ids;
use super::{Cards, MetaFile, Name};
use crate::Vanguard;
use crate::content::{Catalogue, Date, Flaw, Named, ensure};
use crate::proto::Entry;

const PLAIN_PERCENT: u32 = 100;

/// The layout of `meta/events.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EventRules {
    #[serde(rename = "schema")]
    _schema: u32,
    pub xp: ByResult,
    pub cut_xp: u32,
    pub title_xp: u32,
    #[serde(default)]
    pub promotions: Vec<Promotion>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Promotion {
    pub id: String,
    pub name: Name,
    #[serde(default)]
    dates: Vec<Dates>,
    xp_percent: Option<u32>,
    /// The XP is then only for decks that are more than half of it.
    pub clan: Option<String>,
    /// The card pool of an event that names it.
    #[serde(default)]
    pub sets: Vec<String>,
    pub draft: Option<DraftTerms>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Dates {
    from: Date,
    until: Date,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DraftTerms {
    pub gold: u32,
    pub boosters: u32,
}

/// Narrows a format's cards. An empty list narrows nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct CardPool<'a> {
    pub sets: &'a [String],
    pub clans: &'a [String],
    pub banned: &'a [String],
}

impl Promotion {
    /// `None` outside its dates.
    pub fn in_force_until(&self, now: Timestamp) -> Option<Timestamp> {
        let holding =
            self.dates.iter().filter(|dates| (dates.from.0..dates.until.0).contains(&now));
        holding.map(|dates| dates.until.0).max()
    }

    pub fn xp_percent(&self) -> u32 {
        self.xp_percent.unwrap_or(PLAIN_PERCENT)
    }

    fn checks(&self) -> Vec<Result<(), Flaw>> {
        let (id, is_ordered) = (&self.id, self.dates.iter().all(|it| it.from.0 < it.until.0));
        let mut checks = vec![
            self.name.check(id),
            within("xp_percent", self.xp_percent(), PLAIN_PERCENT..=1000),
            ensure(is_ordered, &format!("`{id}` has an until that is not after its from")),
        ];
        if let Some(DraftTerms { gold, boosters }) = self.draft {
            checks.extend([price("gold", gold), within("boosters", boosters, 1..=20)]);
        }
        checks
    }
}

impl MetaFile for EventRules {
    const PATH: &str = "meta/events.yaml";

    fn checks(&self) -> Vec<Result<(), Flaw>> {
        let mut checks = vec![amount("cut_xp", self.cut_xp), amount("title_xp", self.title_xp)];
        checks.extend(self.xp.checks());
        checks.extend(check_ids(self.promotions.iter().map(|it| &it.id)));
        checks.extend(self.promotions.iter().flat_map(Promotion::checks));
        checks
    }

    fn checks_against(&self, catalogue: &Catalogue) -> Vec<Result<(), Flaw>> {
        let check = |it: &Promotion| {
            let pool = CardPool { sets: &it.sets, clans: it.clan.as_slice(), banned: &[] };
            let unknown = pool.first_unknown(catalogue);
            ensure(unknown.is_none(), &unknown.unwrap_or_default())
        };
        self.promotions.iter().map(check).collect()
    }
}

impl CardPool<'_> {
    fn first_unknown(&self, catalogue: &Catalogue) -> Option<String> {
        let is_set = |set: &str| catalogue.printings().any(|id| catalogue.printing(id).set == set);
        let unknown = |noun, ids: &[String], is_known: &dyn Fn(&str) -> bool| {
            ids.iter().find(|id| !is_known(id)).map(|id| format!("there is no {noun} `{id:.40}`"))
        };
        unknown("set", self.sets, &is_set)
            .or_else(|| unknown("clan", self.clans, &|id| catalogue.names().knows(Named::Clan, id)))
            .or_else(|| {
                unknown("card", self.banned, &|id| catalogue.names().knows(Named::Card, id))
            })
    }
}

impl Vanguard {
    pub fn promotion(&self, id: &str) -> Option<&Promotion> {
        self.events().promotions.iter().find(|promotion| promotion.id == id)
    }

    /// `xp` under the best promotion for the deck, of those in force and the one that an event names.
    pub fn promoted_xp(&self, xp: u32, deck: &Entry, named: Option<&str>, now: Timestamp) -> u32 {
        let main_clan = self.majority_clan(deck);
        let holds = |it: &&Promotion| {
            (it.in_force_until(now).is_some() || named == Some(&it.id))
                && it.clan.as_deref().is_none_or(|clan| main_clan == Some(clan))
        };
        let best = self.events().promotions.iter().filter(holds).map(Promotion::xp_percent).max();
        let promoted = u64::from(xp) * u64::from(best.unwrap_or(PLAIN_PERCENT)) / 100;
        promoted.try_into().unwrap_or(u32::MAX)
    }

    /// Those of the first special Draft that is in force, or else the usual ones.
    pub fn draft_terms(&self, now: Timestamp) -> DraftTerms {
        let in_force =
            self.events().promotions.iter().filter(|it| it.in_force_until(now).is_some());
        let usual = DraftTerms { gold: self.draft().gold, boosters: self.draft().boosters };
        in_force.filter_map(|promotion| promotion.draft).next().unwrap_or(usual)
    }

    /// Says which set, clan or card of the pool the content lacks, if any.
    pub fn unknown_in_pool(&self, pool: CardPool<'_>) -> Option<String> {
        pool.first_unknown(&self.catalogue)
    }

    /// The names of the deck's cards that the pool does not have.
    pub fn outside_pool(&self, pool: CardPool<'_>, cards: &Cards) -> Vec<&str> {
        let printed = cards.keys().filter_map(|code| self.catalogue.with_code(code));
        let outside = printed.filter(|&id| {
            let card = self.catalogue.design(id);
            !(pool.sets.is_empty() || self.catalogue.is_printed_in(pool.sets, id))
                || !(pool.clans.is_empty() || pool.clans.contains(&card.clan))
                || pool.banned.contains(&card.name_id)
        });
        let mut names: Vec<_> = outside.map(|id| self.catalogue.design(id).name.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        names
    }
}
