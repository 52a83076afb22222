//! Squads that play a 3×3 event in their team's name.

use croupier_proto::v1::TeamPermission;
use croupier_tournament::EntrantId;
use uuid::Uuid;

use super::roster::not_in_team;
use super::{Locked, team_of};
use crate::failures::{Answer, bad_field};
use crate::notifications::{self, Notice};
use crate::visit::Visit;

/// Only a team's squad has a tag, so that no other can pass for one.
const TAG_OPENS: [char; 2] = ['[', '［'];

pub(crate) fn require_plain_name(squad: &str) -> Answer<()> {
    if squad.contains(TAG_OPENS) {
        return Err(bad_field("squad", "without brackets, unless `for_team` is set").into());
    }
    Ok(())
}

impl Visit<'_> {
    async fn own_team(&mut self) -> Answer<Locked<'_>> {
        let id = team_of(self.db, self.caller.user).await?.ok_or_else(not_in_team)?;
        Locked::take(&mut *self.db, self.caller, id).await
    }

    /// The tag of the caller's team and then `squad`, or without one the team's own name.
    pub(crate) async fn team_squad_name(&mut self, squad: &str) -> Answer<String> {
        let badge = self.own_team().await?.row.badge;
        let name = Some(squad.trim()).filter(|it| !it.is_empty()).unwrap_or(&badge.name);
        Ok(format!("[{}] {name}", badge.tag))
    }

    /// Checks that the caller may field these players, and tells them. Returns the team.
    pub(crate) async fn call_up(
        &mut self,
        teammates: &[Uuid],
        tournament: Uuid,
        squad: &str,
    ) -> Answer<Uuid> {
        let team = self.own_team().await?;
        team.require(TeamPermission::EnterEvents)?;
        let (sender, subject) = (Some(team.caller.user), tournament.to_string());
        let notice = Notice { kind: "team_call_up", sender, subject: &subject, text: squad };
        for &user in teammates {
            team.roster.role_of(user)?;
            notifications::send(team.db, user, notice).await?;
        }
        Ok(team.id)
    }

    /// Notes for whom the caller plays: `fielded_by` if they have just made the entrant, or else as its captain does.
    pub(crate) async fn note_entry(
        &mut self,
        (tournament, entrant): (Uuid, EntrantId),
        fielded_by: Option<Uuid>,
    ) -> Answer<()> {
        let (user, entrant) = (self.caller.user, entrant.0.cast_signed());
        let sql = "DELETE FROM team_entries WHERE tournament_id = $1 AND user_id = $2";
        sqlx::query(sql).bind(tournament).bind(user).execute(&mut *self.db).await?;
        let sql = "SELECT team_id FROM team_entries WHERE tournament_id = $1 AND entrant_id = $2";
        let select = sqlx::query_scalar(sql).bind(tournament).bind(entrant);
        let Some(team) = fielded_by.or(select.fetch_optional(&mut *self.db).await?) else {
            return Ok(());
        };
        if team_of(self.db, user).await? != Some(team) {
            return Err(not_in_team());
        }
        let insert = sqlx::query("INSERT INTO team_entries VALUES ($1, $2, $3, $4)");
        insert.bind(tournament).bind(user).bind(entrant).bind(team).execute(&mut *self.db).await?;
        Ok(())
    }
}
