//! A team's row, and its members.

use croupier_engine::Timestamp;
use croupier_proto::v1::TeamBadge;
use croupier_vanguard::meta::TeamRules;
use sqlx::PgConnection;
use uuid::Uuid;

use super::roster::{Role, Roster};
use crate::failures::{Refusal, not_found};

#[derive(Clone, sqlx::FromRow)]
pub(crate) struct Badge {
    pub id: Uuid,
    pub name: String,
    pub tag: String,
    pub icon: String,
}

impl From<Badge> for TeamBadge {
    fn from(Badge { id, name, tag, icon }: Badge) -> Self {
        Self { team_id: id.into(), name, tag, icon }
    }
}

#[derive(sqlx::FromRow)]
pub(super) struct Row {
    #[sqlx(flatten)]
    pub badge: Badge,
    pub motto: String,
    pub is_open: bool,
    #[sqlx(try_from = "i64")]
    pub xp: u64,
    #[sqlx(try_from = "i64")]
    pub rating: u64,
    pub target: Option<String>,
    #[sqlx(try_from = "i64")]
    pub founded_ms: u64,
    transferred_ms: Option<i64>,
}

impl Row {
    pub fn roster<'a>(
        &self,
        rules: &'a TeamRules,
        members: impl IntoIterator<Item = (Uuid, Role)>,
    ) -> Roster<'a> {
        let transferred_at =
            self.transferred_ms.map(|at| Timestamp::from_millis(at.unsigned_abs()));
        Roster { rules, xp: self.xp, members: members.into_iter().collect(), transferred_at }
    }
}

pub(super) fn no_such_team() -> Refusal {
    not_found("TEAM_NOT_FOUND", "there is no such team")
}

pub(crate) async fn team_of(db: &mut PgConnection, user: Uuid) -> sqlx::Result<Option<Uuid>> {
    let select = sqlx::query_scalar("SELECT team_id FROM team_members WHERE user_id = $1");
    select.bind(user).fetch_optional(db).await
}
