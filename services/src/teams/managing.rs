//! What a leader and the officers ask of their team.

use croupier_proto::v1::manage_team_request::Action;
use croupier_proto::v1::{self, TeamEvent, TeamEventKind as Kind, TeamPermission as Permission};
use uuid::Uuid;

use super::charter::Charter;
use super::joining::{Request, no_request};
use super::{Command, Locked, news};
use crate::failures::{Answer, bad_field, not_found, parse_id, unmet};
use crate::{accounts, friends};

impl Command for v1::ManageTeamRequest {
    type Reply = v1::ManageTeamResponse;

    fn address(&self) -> (&str, &str) {
        (&self.team_id, &self.idempotency_key)
    }

    async fn apply(self, team: &mut Locked<'_>) -> Answer<Self::Reply> {
        let event = match self.action.ok_or_else(|| bad_field("action", "set"))? {
            Action::Invite(login) => team.invite(&login).await,
            Action::Accept(user) => team.accept(parse_id("accept", &user)?).await,
            Action::Reject(user) => team.reject(parse_id("reject", &user)?).await,
            Action::Kick(user) => team.kick(parse_id("kick", &user)?).await,
            Action::Promote(user) => team.promote(parse_id("promote", &user)?).await,
            Action::Demote(user) => team.demote(parse_id("demote", &user)?).await,
            Action::MakeLeader(user) => team.make_leader(parse_id("make_leader", &user)?).await,
            Action::Edit(charter) => team.edit(&charter).await,
            Action::SetTarget(territory) => team.set_target(&territory).await,
            Action::Disband(tag) => team.disband(&tag).await,
        };
        Ok(v1::ManageTeamResponse { event: Some(event?) })
    }
}

impl Locked<'_> {
    pub(super) fn require(&self, permission: Permission) -> Answer<()> {
        self.roster.require(self.caller.user, permission).map(drop)
    }

    async fn invite(&mut self, login: &str) -> Answer<TeamEvent> {
        self.require(Permission::Recruit)?;
        let user = accounts::with_login(&mut *self.db, login).await?.id;
        if friends::either_blocks(&mut *self.db, self.caller.user, user).await? {
            return Err(friends::blocked());
        }
        self.propose(user, Request::Invitation).await
    }

    async fn accept(&mut self, user: Uuid) -> Answer<TeamEvent> {
        self.require(Permission::Recruit)?;
        if self.take_request(user).await? != Some(Request::Application) {
            return Err(no_request());
        }
        self.admit(user).await
    }

    async fn reject(&mut self, user: Uuid) -> Answer<TeamEvent> {
        self.require(Permission::Recruit)?;
        let detail = match self.take_request(user).await?.ok_or_else(no_request)? {
            Request::Application => news::APPLICATION,
            Request::Invitation => "invitation",
        };
        self.record(Kind::Rejected, Some(user), detail).await
    }

    async fn kick(&mut self, user: Uuid) -> Answer<TeamEvent> {
        self.roster.kick(self.caller.user, user)?;
        self.record(Kind::Kicked, Some(user), "").await
    }

    async fn promote(&mut self, user: Uuid) -> Answer<TeamEvent> {
        self.roster.promote(self.caller.user, user)?;
        self.record(Kind::Promoted, Some(user), "").await
    }

    async fn demote(&mut self, user: Uuid) -> Answer<TeamEvent> {
        self.roster.demote(self.caller.user, user)?;
        self.record(Kind::Demoted, Some(user), "").await
    }

    async fn make_leader(&mut self, user: Uuid) -> Answer<TeamEvent> {
        let now = self.caller.now;
        self.roster.transfer(self.caller.user, user, now)?;
        let update = sqlx::query("UPDATE teams SET transferred_ms = $2 WHERE id = $1");
        update.bind(self.id).bind(now.millis().cast_signed()).execute(&mut *self.db).await?;
        self.record(Kind::MadeLeader, Some(user), "").await
    }

    async fn edit(&mut self, asked: &v1::TeamCharter) -> Answer<TeamEvent> {
        self.require(Permission::Edit)?;
        let charter = Charter::read(asked, self.roster.rules)?;
        charter.write(self.db, self.id, self.row.founded_ms).await?;
        self.record(Kind::Edited, None, &charter.title()).await
    }

    async fn set_target(&mut self, territory: &str) -> Answer<TeamEvent> {
        self.require(Permission::SetTarget)?;
        if !territory.is_empty() && self.caller.game()?.map().territory(territory).is_none() {
            return Err(not_found("TERRITORY_NOT_FOUND", "there is no such territory"));
        }
        let update = sqlx::query("UPDATE teams SET target = nullif($2, '') WHERE id = $1");
        update.bind(self.id).bind(territory).execute(&mut *self.db).await?;
        self.record(Kind::TargetSet, None, territory).await
    }

    pub(super) async fn disband(&mut self, tag: &str) -> Answer<TeamEvent> {
        self.require(Permission::Disband)?;
        if tag.trim().to_uppercase() != self.row.badge.tag {
            return Err(unmet("NOT_CONFIRMED", "to disband the team, give its tag"));
        }
        self.roster.members.clear();
        sqlx::query(include_str!("disband.sql")).bind(self.id).execute(&mut *self.db).await?;
        self.record(Kind::Disbanded, None, "").await
    }
}
