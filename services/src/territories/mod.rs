//! The control that teams earn on the map, and the weekly job that turns it into owners and rewards.

mod claims;
pub mod settling;
pub mod showing;

use croupier_engine::Timestamp;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::calendar::Week;

async fn last_settled(db: &mut PgConnection) -> sqlx::Result<Option<Week>> {
    sqlx::query_scalar("SELECT max(week) FROM territory_weeks").fetch_one(db).await
}

/// The week for which a win counts now. On a node whose clock is behind, that is not the calendar's.
pub(crate) async fn open_week(db: &mut PgConnection, now: Timestamp) -> sqlx::Result<Week> {
    let unsettled = last_settled(db).await?.map(Week::next);
    Ok(unsettled.unwrap_or_default().max(Week::of(now)))
}

/// The same, and it cannot be settled before this transaction ends. So no control comes too late to count.
pub(crate) async fn hold_week_open(db: &mut PgConnection, now: Timestamp) -> sqlx::Result<Week> {
    sqlx::query("LOCK TABLE territory_weeks IN ROW SHARE MODE").execute(&mut *db).await?;
    open_week(db, now).await
}

pub(crate) async fn add_control(
    db: &mut PgConnection,
    (week, territory, team): (Week, &str, Uuid),
    control: u32,
    now: Timestamp,
) -> sqlx::Result<()> {
    let add = sqlx::query(include_str!("add_control.sql")).bind(week).bind(territory).bind(team);
    add.bind(control.cast_signed()).bind(now.millis().cast_signed()).execute(db).await.map(drop)
}
