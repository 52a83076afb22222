//! A week's control, as the rules take it.

use std::collections::BTreeMap;

use croupier_engine::Timestamp;
use croupier_vanguard::meta::territories::{Claim, Map};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::calendar::Week;
use crate::teams::Badge;

#[derive(Default)]
pub(super) struct Claims {
    /// The strongest first.
    pub claims: Vec<Claim<Uuid>>,
    pub badges: BTreeMap<Uuid, Badge>,
}

#[derive(sqlx::FromRow)]
struct Row {
    #[sqlx(flatten)]
    badge: Badge,
    territory: String,
    #[sqlx(try_from = "i32")]
    control: u32,
    is_owner: bool,
    #[sqlx(try_from = "i64")]
    reached_ms: u64,
}

/// Every claim that could win, and those of `own_team`. A claim wins only if each stronger one's team has won
/// elsewhere, so one that has more teams above it than the map has territories is left out.
pub(super) async fn read(
    db: &mut PgConnection,
    map: &Map,
    week: Week,
    own_team: Option<Uuid>,
) -> sqlx::Result<Claims> {
    let select = sqlx::query_as(include_str!("claims.sql")).bind(week).bind(own_team);
    let rows: Vec<Row> = select.bind(map.territories().count() as i64).fetch_all(db).await?;
    let mut read = Claims::default();
    for Row { badge, territory, control, is_owner, reached_ms } in rows {
        let reached_at = Timestamp::from_millis(reached_ms);
        read.claims.push(Claim { territory, team: badge.id, control, is_owner, reached_at });
        read.badges.insert(badge.id, badge);
    }
    Ok(read)
}
