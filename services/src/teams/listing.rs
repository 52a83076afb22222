//! The leaderboard, and the rules that hold for every team.

use croupier_proto::v1::{self, ListTeamsRequest, ListTeamsResponse, TeamRole};
use croupier_vanguard::meta::TeamRules;
use sqlx::PgPool;

use super::charter::NAME_CHARS;
use super::roster::MATRIX;
use super::store::Row;
use crate::failures::{Answer, one_line};
use crate::paging;
use crate::visit::Caller;

#[derive(sqlx::FromRow)]
pub(super) struct Placed {
    #[sqlx(flatten)]
    pub row: Row,
    position: i64,
    members: i64,
}

impl Placed {
    pub fn describe(self, rules: &TeamRules) -> v1::Team {
        let Row { badge, motto, is_open, xp, rating, founded_ms, .. } = self.row;
        let (name, tag, icon, level) = (badge.name, badge.tag, badge.icon, rules.level(xp));
        v1::Team {
            team_id: badge.id.into(),
            charter: Some(v1::TeamCharter { name, tag, icon, motto, open: is_open }),
            position: self.position as u32,
            rating,
            xp,
            level: level as u32,
            level_xp: rules.levels[level - 1].xp,
            next_level_xp: rules.levels.get(level).map_or(0, |next| next.xp),
            members: self.members as u32,
            members_max: rules.members_max(xp),
            founded_at_ms: founded_ms,
        }
    }
}

pub async fn leaderboard(
    pool: &PgPool,
    caller: Caller<'_>,
    request: ListTeamsRequest,
) -> Answer<ListTeamsResponse> {
    let (rules, size) = (caller.game()?.teams(), paging::size(request.page_size));
    let after: i64 = paging::parse_token(&request.page_token)?.unwrap_or_default();
    let search = match request.search.trim() {
        "" => String::new(),
        search => one_line("search", search, *NAME_CHARS.end())?.into(),
    };
    let page = sqlx::query_as(include_str!("page.sql")).bind(after).bind(request.open_only);
    let page = page.bind(crate::accounts::skeleton_of(&search)).bind(search);
    let mut rows: Vec<Placed> = page.bind(i64::from(size) + 1).fetch_all(pool).await?;
    let next_page_token = paging::cut(&mut rows, size, |last| last.position);
    let teams = rows.into_iter().map(|placed| placed.describe(rules)).collect();
    Ok(ListTeamsResponse { teams, next_page_token })
}

pub fn rules(caller: Caller<'_>) -> Answer<v1::GetTeamRulesResponse> {
    let rules = caller.game()?.teams();
    let levels = rules.levels.iter().map(|it| v1::TeamLevel { xp: it.xp, members_max: it.members });
    let rights = MATRIX.map(|(permission, least)| v1::TeamRight {
        permission: permission.into(),
        least_role: TeamRole::from(least).into(),
    });
    Ok(v1::GetTeamRulesResponse {
        levels: levels.collect(),
        icons: rules.icons.clone(),
        rights: rights.into(),
        officers_max: rules.officers,
        transfer_days: rules.transfer_days,
    })
}
