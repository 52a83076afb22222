//! A new team. It has no actor yet, so its founder's makes it.

use croupier_proto::v1::{CreateTeamRequest, CreateTeamResponse, TeamEventKind};
use uuid::Uuid;

use super::charter::Charter;
use super::roster::{Role, already_in_team};
use super::{Locked, team_of};
use crate::failures::Answer;
use crate::visit::{Change, Visit};

impl Change for CreateTeamRequest {
    type Reply = CreateTeamResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let (id, caller) = (Uuid::now_v7(), visit.caller);
        let charter = Charter::read(&self.charter.unwrap_or_default(), caller.game()?.teams())?;
        if team_of(visit.db, caller.user).await?.is_some() {
            return Err(already_in_team());
        }
        charter.write(visit.db, id, caller.now.millis()).await?;
        let mut team = Locked::take(&mut *visit.db, caller, id).await?;
        team.roster.members.insert(caller.user, Role::Leader);
        let event =
            team.record(TeamEventKind::Founded, Some(caller.user), &charter.title()).await?;
        Ok(CreateTeamResponse { event: Some(event) })
    }
}
