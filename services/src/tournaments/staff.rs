//! Who runs an event, and the record of what they did.

use croupier_proto::v1::Failure;
use croupier_tournament::{Event, Rank};
use sqlx::PgExecutor;
use tonic::Code;
use uuid::Uuid;

use crate::accounts::Role;
use crate::audit;
use crate::failures::Answer;
use crate::visit::Visit;

/// The role is read each time, so an organizer who loses it loses their events, and their judges with them.
pub(super) async fn rank_of(
    db: impl PgExecutor<'_>,
    event: &Event,
    user: Uuid,
) -> sqlx::Result<Option<Rank>> {
    let sql = "SELECT own.role, organizer.role FROM users AS own, users AS organizer
               WHERE own.id = $1 AND organizer.id = $2";
    let select = sqlx::query_as::<_, (Role, Role)>(sql).bind(user).bind(event.head.organizer);
    Ok(match select.fetch_optional(db).await? {
        Some((Role::Admin, _)) => Some(Rank::Admin),
        Some((_, organizers)) if !organizers.covers(Role::Organizer) => None,
        Some(_) if user == event.head.organizer => Some(Rank::Organizer),
        _ => event.head.judges.contains(&user).then_some(Rank::Judge),
    })
}

/// The id and the login of the organizer, and of each judge.
pub(super) async fn logins(
    db: impl PgExecutor<'_>,
    event: &Event,
) -> sqlx::Result<Vec<(String, String)>> {
    let ids: Vec<Uuid> = event.head.judges.iter().copied().chain([event.head.organizer]).collect();
    let sql = "SELECT id::text, login FROM users WHERE id = ANY($1)";
    sqlx::query_as(sql).bind(ids).fetch_all(db).await
}

pub(super) async fn require(
    db: impl PgExecutor<'_>,
    event: &Event,
    user: Uuid,
    needed: Rank,
) -> Answer<Rank> {
    let who = match needed {
        Rank::Judge => "the event's organizer and judges",
        Rank::Organizer => "the event's organizer",
        Rank::Admin => "an admin",
    };
    let refusal =
        || Failure::new(Code::PermissionDenied, "NOT_STAFF", format!("this is for {who}"));
    Ok(rank_of(db, event, user).await?.filter(|&rank| rank >= needed).ok_or_else(refusal)?)
}

pub(super) async fn log(
    visit: &mut Visit<'_>,
    id: Uuid,
    action: &str,
    detail: &str,
) -> sqlx::Result<()> {
    let (staff, action) = (Some(visit.caller.user), format!("tournament_{action}"));
    audit::record(&mut *visit.db, staff, &action, &id.to_string(), detail).await
}
