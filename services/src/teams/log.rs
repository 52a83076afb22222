//! Every change of a team, in order. Members read it, and an audit can replay it.

use std::time::Duration;

use croupier_engine::Timestamp;
use croupier_proto::v1::{
    ListTeamLogRequest, ListTeamLogResponse, TeamEvent, TeamEventKind as Kind,
};
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::roster::not_in_team;
use super::{parse_id, team_of};
use crate::failures::Answer;
use crate::{paging, people};

/// Asking again within this time notifies nobody, or withdrawing and asking in a loop would be a way to pester.
const QUIET_FOR: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) struct Entry<'a> {
    pub team: Uuid,
    pub at: Timestamp,
    pub kind: Kind,
    pub actor: Option<Uuid>,
    pub subject: Option<Uuid>,
    pub detail: &'a str,
}

#[derive(sqlx::FromRow)]
struct Row {
    team_id: Uuid,
    number: i64,
    at_ms: i64,
    kind: i32,
    actor: Option<Uuid>,
    subject: Option<Uuid>,
    detail: String,
}

impl Entry<'_> {
    pub async fn is_repeat(&self, db: &mut PgConnection) -> sqlx::Result<bool> {
        if !matches!(self.kind, Kind::Applied | Kind::Invited) {
            return Ok(false);
        }
        let since_ms = self.at.millis().cast_signed() - crate::database::millis(QUIET_FOR);
        let select = sqlx::query_scalar(include_str!("is_repeat.sql")).bind(self.team);
        select.bind(self.subject).bind(i32::from(self.kind)).bind(since_ms).fetch_one(db).await
    }
}

/// Call it under the lock on the team's row.
pub(super) async fn append(db: &mut PgConnection, entry: &Entry<'_>) -> sqlx::Result<TeamEvent> {
    let row = sqlx::query_as(include_str!("append.sql"))
        .bind(entry.team)
        .bind(entry.at.millis().cast_signed())
        .bind(i32::from(entry.kind))
        .bind(entry.actor)
        .bind(entry.subject)
        .bind(entry.detail)
        .fetch_one(&mut *db)
        .await?;
    Ok(describe(db, vec![row]).await?.remove(0))
}

async fn describe(db: &mut PgConnection, rows: Vec<Row>) -> sqlx::Result<Vec<TeamEvent>> {
    let users: Vec<_> = rows.iter().flat_map(|row| [row.actor, row.subject]).flatten().collect();
    let people = people::find(db, &users).await?;
    let person = |user: Option<Uuid>| user.map(|user| people.named(user));
    let event = |row: Row| TeamEvent {
        team_id: row.team_id.into(),
        number: row.number.unsigned_abs(),
        at_ms: row.at_ms.unsigned_abs(),
        kind: row.kind,
        actor: person(row.actor),
        subject: person(row.subject),
        detail: row.detail,
    };
    Ok(rows.into_iter().map(event).collect())
}

pub async fn list(
    pool: &PgPool,
    user: Uuid,
    request: ListTeamLogRequest,
) -> Answer<ListTeamLogResponse> {
    let (id, size) = (parse_id(&request.team_id)?, paging::size(request.page_size));
    let before = paging::parse_token(&request.page_token)?.unwrap_or(i64::MAX);
    let mut db = pool.acquire().await?;
    if team_of(&mut db, user).await? != Some(id) {
        return Err(not_in_team());
    }
    let sql = include_str!("log_page.sql");
    let select = sqlx::query_as(sql).bind(id).bind(before).bind(i64::from(size) + 1);
    let mut rows: Vec<Row> = select.fetch_all(&mut *db).await?;
    let next_page_token = paging::cut(&mut rows, size, |last| last.number);
    Ok(ListTeamLogResponse { events: describe(&mut db, rows).await?, next_page_token })
}
