//! A team's levels and limits, and what a member's match earns for it.

use std::time::Duration;

use croupier_engine::SeatResult;
use serde::Deserialize;

use super::MetaFile;
use super::economy::{ByResult, within};
use super::naming::check_ids;
use crate::content::{Flaw, ensure};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// A team's members travel in one message, and are read for each of its changes.
const MEMBERS_MAX: u32 = 200;

/// The layout of `meta/teams.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TeamRules {
    #[serde(rename = "schema")]
    _schema: u32,
    pub officers: u32,
    pub transfer_days: u32,
    request_days: u32,
    /// From level 1.
    pub levels: Vec<TeamLevel>,
    match_xp: ByResult,
    squad_xp: ByResult,
    pub icons: Vec<String>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TeamLevel {
    pub xp: u64,
    pub members: u32,
}

impl TeamRules {
    /// From 1.
    pub fn level(&self, xp: u64) -> usize {
        self.levels.partition_point(|level| level.xp <= xp)
    }

    pub fn members_max(&self, xp: u64) -> u32 {
        self.levels[self.level(xp) - 1].members
    }

    pub fn transfer_cooldown(&self) -> Duration {
        DAY * self.transfer_days
    }

    pub fn request_lifetime(&self) -> Duration {
        DAY * self.request_days
    }

    pub fn xp_for(&self, result: SeatResult, is_squad: bool) -> u32 {
        let table = if is_squad { self.squad_xp } else { self.match_xp };
        match result {
            SeatResult::Win => table.win,
            SeatResult::Loss => table.loss,
            SeatResult::Draw => table.draw,
            SeatResult::NoContest => 0,
        }
    }
}

impl MetaFile for TeamRules {
    const PATH: &str = "meta/teams.yaml";

    fn checks(&self) -> Vec<Result<(), Flaw>> {
        let grows =
            |one: &TeamLevel, next: &TeamLevel| one.xp < next.xp && one.members <= next.members;
        let begins_at_zero = self.levels.first().is_some_and(|first| first.xp == 0);
        let mut checks = vec![
            within("officers", self.officers, 1..=10),
            within("transfer_days", self.transfer_days, 0..=365),
            within("request_days", self.request_days, 1..=365),
            ensure(begins_at_zero, "the first of `levels` must have `xp: 0`"),
            ensure(self.levels.is_sorted_by(grows), "`levels` must rise, and lose no members"),
            ensure(!self.icons.is_empty(), "`icons` must not be empty"),
        ];
        checks.extend(self.levels.iter().map(|it| within("members", it.members, 1..=MEMBERS_MAX)));
        checks.extend(self.match_xp.checks().into_iter().chain(self.squad_xp.checks()));
        checks.extend(check_ids(&self.icons));
        checks
    }
}
