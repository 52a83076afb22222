//! Mutes and bans. Each is a change of the member of staff who makes it, which gives it its receipt.

use std::time::Duration;

use croupier_proto::v1::ban_user_request::Length;
use croupier_proto::v1::{self, Failure, MuteLength, Sanction, SanctionKind};
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::REASON_CHARS_MAX;
use crate::accounts::{self, AccountError, Role};
use crate::failures::{self, Answer, not_found, unmet};
use crate::notifications::{self, Notice};
use crate::visit::{Change, Visit};
use crate::{audit, database, paging, people};

const HOUR: Duration = Duration::from_secs(60 * 60);
const BAN_HOURS_MAX: u32 = 10 * 366 * 24;

#[derive(Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "lowercase")]
enum Kind {
    Mute,
    Ban,
}

impl Kind {
    /// What the audit log and notifications call imposing it, and lifting it.
    fn actions(self) -> (&'static str, &'static str) {
        match self {
            Self::Mute => ("mute", "unmute"),
            Self::Ban => ("ban", "unban"),
        }
    }
}

/// `None` is for good.
fn mute_length(length: MuteLength) -> Result<Option<Duration>, Failure> {
    Ok(match length {
        MuteLength::QuarterHour => Some(HOUR / 4),
        MuteLength::Hour => Some(HOUR),
        MuteLength::Day => Some(24 * HOUR),
        MuteLength::Week => Some(7 * 24 * HOUR),
        MuteLength::ForGood => None,
        MuteLength::Unspecified => return Err(failures::bad_field("length", "given")),
    })
}

fn ban_length(length: Option<Length>) -> Result<Option<Duration>, Failure> {
    match length {
        Some(Length::Hours(hours @ 1..=BAN_HOURS_MAX)) => Ok(Some(hours * HOUR)),
        Some(Length::ForGood(true)) => Ok(None),
        _ => Err(failures::bad_field("length", format!("1 to {BAN_HOURS_MAX} hours, or for good"))),
    }
}

#[derive(sqlx::FromRow)]
struct Row {
    id: Uuid,
    user_id: Uuid,
    kind: Kind,
    reason: String,
    staff: Uuid,
    imposed_at_ms: i64,
    until_ms: Option<i64>,
    lifted_at_ms: Option<i64>,
    lift_reason: String,
    is_active: bool,
}

async fn described(db: &mut PgConnection, rows: Vec<Row>) -> sqlx::Result<Vec<Sanction>> {
    let ids: Vec<_> = rows.iter().flat_map(|row| [row.user_id, row.staff]).collect();
    let people = people::find(db, &ids).await?;
    let describe = |row: Row| Sanction {
        sanction_id: row.id.to_string(),
        kind: match row.kind {
            Kind::Mute => SanctionKind::Mute.into(),
            Kind::Ban => SanctionKind::Ban.into(),
        },
        user: Some(people.named(row.user_id)),
        reason: row.reason,
        staff: Some(people.named(row.staff)),
        imposed_at_ms: row.imposed_at_ms.unsigned_abs(),
        until_ms: row.until_ms.map(i64::unsigned_abs),
        lifted_at_ms: row.lifted_at_ms.map(i64::unsigned_abs),
        lift_reason: row.lift_reason,
        active: row.is_active,
    };
    Ok(rows.into_iter().map(describe).collect())
}

macro_rules! select {
    ($condition:expr) => {
        sqlx::query_as::<_, Row>(concat!(include_str!("sanctions.sql"), $condition))
    };
}

pub(crate) async fn get(db: &mut PgConnection, id: Uuid) -> Answer<Sanction> {
    let rows = select!("WHERE id = $1").bind(id).fetch_all(&mut *db).await?;
    let missing = || not_found("SANCTION_NOT_FOUND", "there is no such sanction");
    described(db, rows).await?.pop().ok_or_else(missing)
}

/// The user's active ones, as they may see them.
pub async fn own(db: &mut PgConnection, user: Uuid) -> Answer<Vec<Sanction>> {
    let select = select!("WHERE user_id = $1 AND is_active ORDER BY kind").bind(user);
    let rows = select.fetch_all(&mut *db).await?;
    let sanctions = described(db, rows).await?.into_iter();
    Ok(sanctions.map(|sanction| Sanction { staff: None, ..sanction }).collect())
}

pub async fn list(
    pool: &PgPool,
    staff: Uuid,
    request: v1::ListSanctionsRequest,
) -> Answer<v1::ListSanctionsResponse> {
    let user = failures::parse_optional_id("user_id", &request.user_id)?;
    let size = paging::size(request.page_size);
    let before = paging::parse_token(&request.page_token)?.unwrap_or(Uuid::max());
    let sees_bans = accounts::get(pool, staff).await?.is_some_and(|it| it.role == Role::Admin);
    let (mut db, target) = (pool.acquire().await?, user.map(String::from).unwrap_or_default());
    audit::record(&mut *db, Some(staff), "read_sanctions", &target, "").await?;
    let select = select!(include_str!("of_listing.sql")).bind(user).bind(request.active_only);
    let select = select.bind(sees_bans).bind(before).bind(i64::from(size) + 1);
    let mut rows = select.fetch_all(&mut *db).await?;
    let next_page_token = paging::cut(&mut rows, size, |last| last.id);
    Ok(v1::ListSanctionsResponse { sanctions: described(&mut db, rows).await?, next_page_token })
}

/// Makes the sanctions of one user, and changes of their role, take turns.
async fn lock_user(db: &mut PgConnection, user_id: &str) -> Answer<(Uuid, Role)> {
    let user = failures::parse_id("user_id", user_id)?;
    let lock = sqlx::query_scalar("SELECT role FROM users WHERE id = $1 FOR NO KEY UPDATE");
    Ok((user, lock.bind(user).fetch_optional(db).await?.ok_or(AccountError::NotFound)?))
}

impl Visit<'_> {
    async fn impose(
        &mut self,
        kind: Kind,
        user_id: &str,
        length: Option<Duration>,
        reason: &str,
    ) -> Answer<Sanction> {
        let reason = failures::one_line("reason", reason, REASON_CHARS_MAX)?;
        let (user, role) = lock_user(self.db, user_id).await?;
        if role.covers(Role::Moderator) {
            return Err(unmet("USER_IS_STAFF", "an admin must take this user's role away first"));
        }
        let (id, staff) = (Uuid::now_v7(), self.caller.user);
        let insert = sqlx::query(include_str!("impose.sql")).bind(id).bind(user).bind(kind);
        let insert = insert.bind(reason).bind(staff).bind(length.map(database::millis));
        insert.execute(&mut *self.db).await?;
        let term = match length {
            Some(length) => humantime_serde::re::humantime::format_duration(length).to_string(),
            None => "good".into(),
        };
        let (target, detail) = (user.to_string(), format!("for {term}: {reason}"));
        audit::record(&mut *self.db, Some(staff), kind.actions().0, &target, &detail).await?;
        self.announce(user, kind.actions().0, id, reason).await?;
        get(self.db, id).await
    }

    async fn lift_kind(&mut self, kind: Kind, user_id: &str, reason: &str) -> Answer<()> {
        let reason = failures::one_line("reason", reason, REASON_CHARS_MAX)?;
        let (user, _) = lock_user(self.db, user_id).await?;
        let sql = "SELECT id FROM active_sanctions WHERE user_id = $1 AND kind = $2";
        let active = sqlx::query_scalar(sql).bind(user).bind(kind);
        let none = || unmet("NOT_SANCTIONED", format!("this user has no {}", kind.actions().0));
        let id = active.fetch_optional(&mut *self.db).await?.ok_or_else(none)?;
        self.lift_sanction(id, reason).await
    }

    pub(crate) async fn lift_sanction(&mut self, id: Uuid, reason: &str) -> Answer<()> {
        let lift =
            sqlx::query_as::<_, (Uuid, Kind)>(include_str!("lift.sql")).bind(id).bind(reason);
        let over = || unmet("NOT_SANCTIONED", "that sanction is over, or has been replaced");
        let (user, kind) = lift.fetch_optional(&mut *self.db).await?.ok_or_else(over)?;
        let (staff, target) = (Some(self.caller.user), user.to_string());
        audit::record(&mut *self.db, staff, kind.actions().1, &target, reason).await?;
        self.announce(user, kind.actions().1, id, "").await
    }

    async fn announce(
        &mut self,
        user: Uuid,
        kind: &'static str,
        id: Uuid,
        text: &str,
    ) -> Answer<()> {
        let subject = id.to_string();
        let notice = Notice { kind, sender: None, subject: &subject, text };
        Ok(notifications::send(self.db, user, notice).await?)
    }
}

impl Change for v1::MuteUserRequest {
    type Reply = v1::MuteUserResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let length = mute_length(self.length())?;
        let mute = visit.impose(Kind::Mute, &self.user_id, length, &self.reason).await?;
        Ok(v1::MuteUserResponse { sanction: Some(mute) })
    }
}

impl Change for v1::BanUserRequest {
    type Reply = v1::BanUserResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let ban = visit.impose(Kind::Ban, &self.user_id, ban_length(self.length)?, &self.reason);
        Ok(v1::BanUserResponse { sanction: Some(ban.await?) })
    }
}

impl Change for v1::UnmuteUserRequest {
    type Reply = v1::UnmuteUserResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        visit.lift_kind(Kind::Mute, &self.user_id, &self.reason).await?;
        Ok(v1::UnmuteUserResponse {})
    }
}

impl Change for v1::UnbanUserRequest {
    type Reply = v1::UnbanUserResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        visit.lift_kind(Kind::Ban, &self.user_id, &self.reason).await?;
        Ok(v1::UnbanUserResponse {})
    }
}
