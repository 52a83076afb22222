//! Coming and going. It takes both sides to join: an application and its acceptance, or an invitation and its.

use croupier_proto::v1::{self, TeamEvent, TeamEventKind as Kind};
use uuid::Uuid;

use super::roster::already_in_team;
use super::{Command, Locked, team_of};
use crate::failures::{Answer, Refusal, not_found, unmet};

/// Of each kind, so that strangers' applications never keep a team from inviting.
const REQUESTS_PER_TEAM_MAX: i64 = 50;
const REQUESTS_PER_USER_MAX: i64 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Request {
    Application,
    Invitation,
}

pub(super) fn no_request() -> Refusal {
    not_found("REQUEST_NOT_FOUND", "no such application or invitation is waiting")
}

impl Locked<'_> {
    /// Removes the user's application or invitation, and says which it was.
    pub(super) async fn take_request(&mut self, user: Uuid) -> sqlx::Result<Option<Request>> {
        let take = sqlx::query_scalar(include_str!("take_request.sql")).bind(self.id).bind(user);
        let take = take.bind(self.caller.now.millis().cast_signed());
        let is_invitation: Option<bool> = take.fetch_optional(&mut *self.db).await?;
        Ok(is_invitation.map(|it| if it { Request::Invitation } else { Request::Application }))
    }

    pub(super) async fn admit(&mut self, user: Uuid) -> Answer<TeamEvent> {
        self.roster.admit(user)?;
        self.record(Kind::Joined, Some(user), "").await
    }

    /// One side's word. If the other's is waiting the user joins, and otherwise this one waits, or waits anew.
    pub(super) async fn propose(&mut self, user: Uuid, request: Request) -> Answer<TeamEvent> {
        if team_of(self.db, user).await?.is_some() {
            return Err(already_in_team());
        }
        if self.take_request(user).await?.is_some_and(|waiting| waiting != request) {
            return self.admit(user).await;
        }
        let is_invitation = request == Request::Invitation;
        if !is_invitation && !self.row.is_open {
            return Err(unmet("TEAM_CLOSED", "that team takes only those whom it invites"));
        }
        self.roster.require_room()?;
        self.store_request(user, is_invitation).await?;
        self.record(if is_invitation { Kind::Invited } else { Kind::Applied }, Some(user), "").await
    }

    async fn store_request(&mut self, user: Uuid, is_invitation: bool) -> Answer<()> {
        let now = self.caller.now;
        let (of_team, of_user): (i64, i64) = sqlx::query_as(include_str!("add_request.sql"))
            .bind(self.id)
            .bind(user)
            .bind(is_invitation)
            .bind(now.millis().cast_signed())
            .bind((now + self.roster.rules.request_lifetime()).millis().cast_signed())
            .fetch_one(&mut *self.db)
            .await?;
        let noun = if is_invitation { "invitations" } else { "applications" };
        let limits =
            [("team", of_team, REQUESTS_PER_TEAM_MAX), ("player", of_user, REQUESTS_PER_USER_MAX)];
        match limits.into_iter().find(|(_, waiting, limit)| waiting >= limit) {
            Some((whose, _, limit)) => {
                let message = format!("the {whose} has {limit} {noun} waiting for an answer");
                Err(unmet("TOO_MANY_TEAM_REQUESTS", message))
            }
            None => Ok(()),
        }
    }
}

impl Command for v1::JoinTeamRequest {
    type Reply = v1::JoinTeamResponse;

    fn address(&self) -> (&str, &str) {
        (&self.team_id, &self.idempotency_key)
    }

    async fn apply(self, team: &mut Locked<'_>) -> Answer<Self::Reply> {
        let event = team.propose(team.caller.user, Request::Application).await?;
        Ok(v1::JoinTeamResponse { event: Some(event) })
    }
}

impl Command for v1::WithdrawFromTeamRequest {
    type Reply = v1::WithdrawFromTeamResponse;

    fn address(&self) -> (&str, &str) {
        (&self.team_id, &self.idempotency_key)
    }

    async fn apply(self, team: &mut Locked<'_>) -> Answer<Self::Reply> {
        let user = team.caller.user;
        team.take_request(user).await?.ok_or_else(no_request)?;
        let event = team.record(Kind::Withdrew, Some(user), "").await?;
        Ok(v1::WithdrawFromTeamResponse { event: Some(event) })
    }
}

impl Command for v1::LeaveTeamRequest {
    type Reply = v1::LeaveTeamResponse;

    fn address(&self) -> (&str, &str) {
        (&self.team_id, &self.idempotency_key)
    }

    async fn apply(self, team: &mut Locked<'_>) -> Answer<Self::Reply> {
        let user = team.caller.user;
        team.roster.leave(user)?;
        let event = team.record(Kind::Left, Some(user), "").await?;
        Ok(v1::LeaveTeamResponse { event: Some(event) })
    }
}
