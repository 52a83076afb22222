//! A team in the transaction that changes it.

use std::collections::BTreeMap;

use croupier_proto::v1::{TeamEvent, TeamEventKind as Kind};
use sqlx::PgConnection;
use uuid::Uuid;

use super::log::{self, Entry};
use super::news;
use super::roster::{Role, Roster, already_in_team};
use super::store::{Row, no_such_team};
use crate::failures::Answer;
use crate::visit::Caller;

pub struct Locked<'a> {
    pub(super) db: &'a mut PgConnection,
    pub(super) caller: Caller<'a>,
    pub(super) id: Uuid,
    /// As it was when the lock was taken, like `stored`.
    pub(super) row: Row,
    pub(super) roster: Roster<'a>,
    stored: BTreeMap<Uuid, Role>,
}

impl<'a> Locked<'a> {
    /// The lock orders a change with one whose outcome its sender never learnt.
    pub(super) async fn take(
        db: &'a mut PgConnection,
        caller: Caller<'a>,
        id: Uuid,
    ) -> Answer<Self> {
        let sql = include_str!("lock.sql");
        let row: Option<Row> = sqlx::query_as(sql).bind(id).fetch_optional(&mut *db).await?;
        let row = row.ok_or_else(no_such_team)?;
        let select = sqlx::query_as("SELECT user_id, role FROM team_members WHERE team_id = $1");
        let members: Vec<(Uuid, Role)> = select.bind(id).fetch_all(&mut *db).await?;
        let roster = row.roster(caller.game()?.teams(), members);
        Ok(Self { db, caller, id, row, stored: roster.members.clone(), roster })
    }

    /// Ends a change: stores the roster, writes the log, and tells those whom it concerns.
    pub(super) async fn record(
        &mut self,
        kind: Kind,
        subject: Option<Uuid>,
        detail: &str,
    ) -> Answer<TeamEvent> {
        self.save_roster().await?;
        let (actor, at) = (Some(self.caller.user), self.caller.now);
        let entry = Entry { team: self.id, at, kind, actor, subject, detail };
        let is_news = !entry.is_repeat(self.db).await?;
        let event = log::append(self.db, &entry).await?;
        if is_news {
            news::tell(self.db, &self.row.badge, &self.stored, &entry).await?;
        }
        Ok(event)
    }

    async fn save_roster(&mut self) -> Answer<()> {
        let members = &self.roster.members;
        let gone: Vec<_> =
            self.stored.keys().filter(|it| !members.contains_key(it)).copied().collect();
        if !gone.is_empty() {
            let delete = sqlx::query("DELETE FROM team_members WHERE user_id = ANY($1)");
            delete.bind(gone).execute(&mut *self.db).await?;
        }
        let mut changed: Vec<_> = members.iter().map(|(&user, &role)| (role, user)).collect();
        changed.retain(|(role, user)| self.stored.get(user) != Some(role));
        // An old leader steps down before the new one steps up, since an index allows only one.
        changed.sort();
        for (role, user) in changed {
            let seat = sqlx::query(include_str!("seat.sql")).bind(user).bind(self.id).bind(role);
            let seat = seat.bind(self.caller.now.millis().cast_signed());
            if seat.execute(&mut *self.db).await?.rows_affected() == 0 {
                return Err(already_in_team());
            }
            let settle = sqlx::query("DELETE FROM team_requests WHERE user_id = $1");
            settle.bind(user).execute(&mut *self.db).await?;
        }
        Ok(())
    }
}
