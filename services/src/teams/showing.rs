//! One team, as a member or a stranger sees it.

use croupier_proto::v1::{self, TeamPermission as Permission, TeamRole};
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::listing::Placed;
use super::roster::{Role, Roster};
use super::store::no_such_team;
use super::{Badge, parse_id, team_of};
use crate::failures::Answer;
use crate::visit::Caller;
use crate::{people, territories};

#[derive(sqlx::FromRow)]
struct Member {
    user_id: Uuid,
    role: Role,
    joined_ms: i64,
    week_xp: i64,
    week_control: i64,
}

impl Member {
    /// What the caller may do is found by trying it on a copy, so it cannot differ from the rules.
    fn describe(&self, roster: &Roster<'_>, caller: Caller<'_>) -> v1::TeamMember {
        let (by, user) = (caller.user, self.user_id);
        let is_inside = roster.members.contains_key(&by);
        v1::TeamMember {
            person: None,
            role: TeamRole::from(self.role).into(),
            joined_at_ms: self.joined_ms.unsigned_abs(),
            week_xp: if is_inside { self.week_xp as u32 } else { 0 },
            week_control: if is_inside { self.week_control as u32 } else { 0 },
            can_kick: roster.clone().kick(by, user).is_ok(),
            can_promote: roster.clone().promote(by, user).is_ok(),
            can_demote: roster.clone().demote(by, user).is_ok(),
            can_make_leader: roster.clone().transfer(by, user, caller.now).is_ok(),
        }
    }
}

pub async fn team(pool: &PgPool, caller: Caller<'_>, id: &str) -> Answer<v1::GetTeamResponse> {
    let (id, rules, mut db) = (parse_id(id)?, caller.game()?.teams(), pool.acquire().await?);
    let select = sqlx::query_as(include_str!("placed.sql")).bind(id);
    let placed: Placed = select.fetch_optional(&mut *db).await?.ok_or_else(no_such_team)?;
    let week = territories::open_week(&mut db, caller.now).await?;
    let select = sqlx::query_as(include_str!("members.sql")).bind(id).bind(week);
    let members: Vec<Member> = select.fetch_all(&mut *db).await?;
    let roster = placed.row.roster(rules, members.iter().map(|it| (it.user_id, it.role)));

    let mut inside = roster.members.get(&caller.user).map(|&role| v1::TeamInside {
        role: TeamRole::from(role).into(),
        permissions: role.permissions().map(i32::from).collect(),
        target: placed.row.target.clone().unwrap_or_default(),
        next_transfer_at_ms: roster.transfer_barred_until(caller.now).unwrap_or_default().millis(),
        candidates: Vec::new(),
    });
    if let Some(inside) = &mut inside
        && roster.require(caller.user, Permission::Recruit).is_ok()
    {
        inside.candidates = candidates(&mut db, caller, id).await?;
    }
    let users: Vec<_> = roster.members.keys().copied().collect();
    let people = people::find(&mut *db, &users).await?;
    let describe = |member: &Member| v1::TeamMember {
        person: Some(match inside {
            Some(_) => people.named(member.user_id),
            None => people.seen_by(member.user_id, caller.user),
        }),
        ..member.describe(&roster, caller)
    };
    let members = members.iter().map(describe).collect();
    Ok(v1::GetTeamResponse { team: Some(placed.describe(rules)), members, inside })
}

async fn candidates(
    db: &mut PgConnection,
    caller: Caller<'_>,
    id: Uuid,
) -> sqlx::Result<Vec<v1::TeamCandidate>> {
    let select = sqlx::query_as(include_str!("candidates.sql")).bind(id);
    let rows: Vec<(Uuid, bool, i64)> =
        select.bind(caller.now.millis().cast_signed()).fetch_all(&mut *db).await?;
    let users: Vec<_> = rows.iter().map(|(user, ..)| *user).collect();
    let people = people::find(db, &users).await?;
    let candidates = rows.into_iter().map(|(user, invited, expires_ms)| v1::TeamCandidate {
        person: Some(people.named(user)),
        invited,
        expires_at_ms: expires_ms.unsigned_abs(),
    });
    Ok(candidates.collect())
}

#[derive(sqlx::FromRow)]
struct Prospect {
    #[sqlx(flatten)]
    badge: Badge,
    is_invitation: bool,
    expires_ms: i64,
}

pub async fn membership(pool: &PgPool, caller: Caller<'_>) -> Answer<v1::GetMembershipResponse> {
    let mut db = pool.acquire().await?;
    let team_id = team_of(&mut db, caller.user).await?.map(String::from).unwrap_or_default();
    let select = sqlx::query_as(include_str!("prospects.sql")).bind(caller.user);
    let rows: Vec<Prospect> =
        select.bind(caller.now.millis().cast_signed()).fetch_all(&mut *db).await?;
    let prospects = rows.into_iter().map(|row| v1::TeamProspect {
        team: Some(row.badge.into()),
        invited: row.is_invitation,
        expires_at_ms: row.expires_ms.unsigned_abs(),
    });
    Ok(v1::GetMembershipResponse { team_id, prospects: prospects.collect() })
}
