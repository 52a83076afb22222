//! The map, the control that a win earns on it, and who wins each territory at the end of a week.

use std::cmp::Reverse;

use croupier_engine::Timestamp;
use serde::Deserialize;

use super::economy::{amount, price, within};
use super::naming::check_ids;
use super::{MatchKind, MetaFile, Name, Stakes};
use crate::content::{Flaw, ensure};

/// The whole map travels in one message.
const TERRITORIES_MAX: u32 = 200;

/// The layout of `meta/territories.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Map {
    #[serde(rename = "schema")]
    _schema: u32,
    control: ControlPerWin,
    pub wins_per_opponent: u32,
    /// Its length is the most that one team can win.
    pub reward_percents: Vec<u32>,
    capital: Terms,
    key: Terms,
    outpost: Terms,
    pub regions: Vec<Region>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ControlPerWin {
    casual: u32,
    draft: u32,
    ranked: u32,
    tournament: u32,
    squad: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub control_min: u32,
    pub reward: Spoils,
}

/// Gold and dust are for each member who fought, and the rest is for the team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spoils {
    pub gold: u32,
    pub dust: u32,
    pub xp: u32,
    pub rating: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    pub id: String,
    pub name: Name,
    pub territories: Vec<Territory>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Territory {
    pub id: String,
    pub kind: Kind,
    pub name: Name,
}

/// In the order in which they are awarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Capital,
    Key,
    Outpost,
}

/// One team's control of one territory in a week.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim<Team> {
    pub territory: String,
    pub team: Team,
    pub control: u32,
    /// It won the territory in the week before.
    pub is_owner: bool,
    /// When its control last grew.
    pub reached_at: Timestamp,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Holding<'a, Team> {
    pub claim: &'a Claim<Team>,
    pub spoils: Spoils,
}

impl Spoils {
    fn share(self, percent: u32) -> Self {
        let [gold, dust, xp, rating] = self.amounts().map(|whole| whole * percent / 100);
        Self { gold, dust, xp, rating }
    }

    fn amounts(self) -> [u32; 4] {
        [self.gold, self.dust, self.xp, self.rating]
    }
}

impl Map {
    pub fn territories(&self) -> impl Iterator<Item = &Territory> {
        self.regions.iter().flat_map(|region| &region.territories)
    }

    pub fn territory(&self, id: &str) -> Option<&Territory> {
        self.territories().find(|territory| territory.id == id)
    }

    pub fn terms(&self, kind: Kind) -> &Terms {
        match kind {
            Kind::Capital => &self.capital,
            Kind::Key => &self.key,
            Kind::Outpost => &self.outpost,
        }
    }

    pub fn control_for_win(&self, kind: MatchKind, is_squad: bool) -> u32 {
        match kind {
            MatchKind::Versus(Stakes::Casual) => self.control.casual,
            MatchKind::Versus(Stakes::Draft) => self.control.draft,
            MatchKind::Versus(Stakes::Ranked) => self.control.ranked,
            MatchKind::Versus(Stakes::Tournament) if is_squad => self.control.squad,
            MatchKind::Versus(Stakes::Tournament) => self.control.tournament,
            MatchKind::Versus(Stakes::Private) | MatchKind::Practice | MatchKind::Tutorial => 0,
        }
    }

    /// Capitals go first, so a team that leads in too many places keeps its best, and the next team gets the rest.
    /// Of equal claims the owner's wins, and then the one that got there first.
    pub fn award<'a, Team: Ord>(&self, claims: &'a [Claim<Team>]) -> Vec<Holding<'a, Team>> {
        let with_kind =
            |claim: &'a Claim<Team>| Some((self.territory(&claim.territory)?.kind, claim));
        let mut claims: Vec<_> = claims.iter().filter_map(with_kind).collect();
        claims.retain(|(kind, claim)| claim.control >= self.terms(*kind).control_min);
        claims.sort_by_key(|&(kind, it)| {
            (kind, Reverse(it.control), !it.is_owner, it.reached_at, &it.team, &it.territory)
        });
        let mut holdings: Vec<Holding<Team>> = Vec::new();
        for (kind, claim) in claims {
            let is_free = holdings.iter().all(|it| it.claim.territory != claim.territory);
            let held = holdings.iter().filter(|it| it.claim.team == claim.team).count();
            if is_free && let Some(&percent) = self.reward_percents.get(held) {
                holdings.push(Holding { claim, spoils: self.terms(kind).reward.share(percent) });
            }
        }
        holdings
    }
}

impl MetaFile for Map {
    const PATH: &str = "meta/territories.yaml";

    fn checks(&self) -> Vec<Result<(), Flaw>> {
        let ControlPerWin { casual, draft, ranked, tournament, squad } = self.control;
        let percents = &self.reward_percents;
        let is_falling = !percents.is_empty() && percents.iter().rev().is_sorted();
        let mut checks = vec![
            price("wins_per_opponent", self.wins_per_opponent),
            within("territories", self.territories().count() as u32, 1..=TERRITORIES_MAX),
            ensure(is_falling, "`reward_percents` needs numbers that do not rise"),
        ];
        let per_win = [casual, draft, ranked, tournament, squad];
        checks.extend(per_win.map(|control| within("control", control, 0..=1000)));
        checks.extend(percents.iter().map(|&percent| within("reward_percents", percent, 1..=100)));
        for Terms { control_min, reward } in [&self.capital, &self.key, &self.outpost] {
            checks.push(price("control_min", *control_min));
            checks.extend(reward.amounts().map(|value| amount("reward", value)));
        }
        checks.extend(check_ids(self.regions.iter().map(|it| &it.id)));
        checks.extend(check_ids(self.territories().map(|it| &it.id)));
        checks.extend(self.regions.iter().map(|it| it.name.check(&it.id)));
        checks.extend(self.territories().map(|it| it.name.check(&it.id)));
        checks
    }
}
