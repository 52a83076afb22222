//! What waits for a user until they dismiss it. It reaches them as a part of their session.

use croupier_proto::v1::{
    DismissNotificationsRequest, DismissNotificationsResponse, Notification, Person,
};
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use crate::failures::{Answer, bad_field};
use crate::jobs::{self, Job};
use crate::visit::{Change, Visit};

/// Of each kind, so that a flood of one cannot push out another. The oldest goes first.
const KEPT_OF_A_KIND_MAX: i64 = 20;
const SHOWN_MAX: usize = 200;

#[derive(Clone, Copy, Debug, Default)]
pub struct Notice<'a> {
    /// Such as `team_invitation`. docs/social.md lists them.
    pub kind: &'static str,
    pub sender: Option<Uuid>,
    /// The id of what it is about.
    pub subject: &'a str,
    pub text: &'a str,
}

/// Pass the transaction of its cause. It replaces an earlier one of the same kind, sender and subject.
pub async fn send(db: &mut PgConnection, user: Uuid, notice: Notice<'_>) -> sqlx::Result<()> {
    sqlx::query(include_str!("send.sql"))
        .bind(user)
        .bind(notice.kind)
        .bind(notice.sender)
        .bind(notice.subject)
        .bind(notice.text)
        .bind(KEPT_OF_A_KIND_MAX - 1)
        .execute(&mut *db)
        .await?;
    jobs::enqueue(db, Job::RefreshSession(user)).await
}

#[derive(sqlx::FromRow)]
struct Row {
    #[sqlx(try_from = "i64")]
    id: u64,
    #[sqlx(try_from = "i64")]
    at_ms: u64,
    kind: String,
    sender: Option<Uuid>,
    login: String,
    team_tag: String,
    subject: String,
    text: String,
}

pub async fn of_user(pool: &PgPool, user: Uuid) -> sqlx::Result<Vec<Notification>> {
    let select = sqlx::query_as(include_str!("waiting.sql")).bind(user).bind(SHOWN_MAX as i64);
    let describe = |Row { id, at_ms, kind, sender, login, team_tag, subject, text }| {
        let sender = sender.map(|id| Person { user_id: id.to_string(), login, team_tag });
        Notification { notification_id: id, at_ms, kind, sender, subject, text }
    };
    Ok(select.fetch_all(pool).await?.into_iter().map(describe).collect())
}

impl Change for DismissNotificationsRequest {
    type Reply = DismissNotificationsResponse;

    fn idempotency_key(&self) -> Option<&str> {
        None
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        if self.notification_ids.len() > SHOWN_MAX {
            return Err(bad_field("notification_ids", format!("at most {SHOWN_MAX}")).into());
        }
        let ids: Vec<i64> = self.notification_ids.into_iter().map(u64::cast_signed).collect();
        let user = visit.caller.user;
        let delete = sqlx::query("DELETE FROM notifications WHERE user_id = $1 AND id = ANY($2)");
        delete.bind(user).bind(ids).execute(&mut *visit.db).await?;
        jobs::enqueue(&mut *visit.db, Job::RefreshSession(user)).await?;
        Ok(DismissNotificationsResponse {})
    }
}
