//! How a deleted account leaves its team.

use croupier_proto::v1::TeamEventKind as Kind;
use uuid::Uuid;

use super::roster::Role;
use super::{Locked, team_of};
use crate::failures::Answer;
use crate::visit::Visit;

impl Visit<'_> {
    /// A leader hands the team to its longest-serving officer, or else member. With neither, it is disbanded.
    pub(crate) async fn quit_team(&mut self) -> Answer<()> {
        let user = self.caller.user;
        let Some(id) = team_of(self.db, user).await? else { return Ok(()) };
        let mut team = Locked::take(&mut *self.db, self.caller, id).await?;
        if team.roster.role_of(user)? == Role::Leader {
            let select = sqlx::query_scalar(include_str!("heir.sql")).bind(id);
            let heir: Option<Uuid> = select.fetch_optional(&mut *team.db).await?;
            let Some(heir) = heir else {
                let tag = team.row.badge.tag.clone();
                return team.disband(&tag).await.map(drop);
            };
            team.roster.members.extend([(user, Role::Officer), (heir, Role::Leader)]);
            team.record(Kind::MadeLeader, Some(heir), "").await?;
        }
        team.roster.leave(user)?;
        team.record(Kind::Left, Some(user), "").await.map(drop)
    }
}
