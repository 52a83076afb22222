//! The map: its owners, and how this week's contest stands.

use croupier_proto::v1::{self, TerritoryKind};
use croupier_vanguard::meta::territories::{Claim, Holding, Kind, Map, Region, Spoils, Territory};
use sqlx::PgPool;
use uuid::Uuid;

use super::claims::{self, Claims};
use super::open_week;
use crate::failures::Answer;
use crate::teams::{Badge, team_of};
use crate::visit::Caller;

const CLAIMS_SHOWN: usize = 5;

#[derive(sqlx::FromRow)]
struct Owner {
    #[sqlx(flatten)]
    team: Badge,
    territory: String,
}

struct Contest<'a> {
    map: &'a Map,
    lang: &'a str,
    own_team: Option<Uuid>,
    owners: Vec<Owner>,
    claims: &'a Claims,
    /// If the week ended now.
    winners: Vec<Holding<'a, Uuid>>,
}

pub async fn get(
    pool: &PgPool,
    caller: Caller<'_>,
    lang: &str,
) -> Answer<v1::GetTerritoriesResponse> {
    let (map, mut db) = (caller.game()?.map(), pool.acquire().await?);
    let week = open_week(&mut db, caller.now).await?;
    let own_team = team_of(&mut db, caller.user).await?;
    let owners = sqlx::query_as(include_str!("owners.sql")).fetch_all(&mut *db).await?;
    let claims = claims::read(&mut db, map, week, own_team).await?;
    let winners = map.award(&claims.claims);
    let contest = Contest { map, lang, own_team, owners, claims: &claims, winners };
    Ok(v1::GetTerritoriesResponse {
        week: week.to_string(),
        week_ends_at_ms: week.next().begins_at().millis(),
        regions: map.regions.iter().map(|region| contest.region(region)).collect(),
        reward_percents: map.reward_percents.clone(),
    })
}

impl Contest<'_> {
    fn region(&self, region: &Region) -> v1::Region {
        v1::Region {
            id: region.id.clone(),
            name: region.name.get(self.lang).into(),
            territories: region.territories.iter().map(|it| self.territory(it)).collect(),
        }
    }

    fn territory(&self, territory: &Territory) -> v1::Territory {
        let terms = self.map.terms(territory.kind);
        let Spoils { gold, dust, xp, rating } = terms.reward;
        let kind = match territory.kind {
            Kind::Capital => TerritoryKind::Capital,
            Kind::Key => TerritoryKind::Key,
            Kind::Outpost => TerritoryKind::Outpost,
        };
        let owner = self.owners.iter().find(|owner| owner.territory == territory.id);
        let claims = self.claims.claims.iter().filter(|it| it.territory == territory.id);
        let shown = claims
            .enumerate()
            .filter(|(index, claim)| *index < CLAIMS_SHOWN || Some(claim.team) == self.own_team);
        v1::Territory {
            id: territory.id.clone(),
            name: territory.name.get(self.lang).into(),
            kind: kind.into(),
            control_min: terms.control_min,
            reward: Some(v1::TerritoryReward { gold, dust, xp, rating }),
            owner: owner.map(|owner| owner.team.clone().into()),
            claims: shown.map(|(_, claim)| self.claim(claim)).collect(),
        }
    }

    fn claim(&self, claim: &Claim<Uuid>) -> v1::TerritoryClaim {
        v1::TerritoryClaim {
            team: self.claims.badges.get(&claim.team).cloned().map(Into::into),
            control: claim.control,
            winning: self.winners.iter().any(|holding| holding.claim == claim),
        }
    }
}
