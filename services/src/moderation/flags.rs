//! Patterns for an admin to look at. A flag never does anything to a user.

use croupier_proto::v1::{self, Flag, FlagKind, FlagVerdict};
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

use super::REASON_CHARS_MAX;
use crate::failures::{self, Answer, not_found};
use crate::{audit, paging, people};

/// An open flag on the subject takes the greater evidence. A reviewed one keeps it quiet for a week.
pub(super) async fn raise(
    db: impl PgExecutor<'_>,
    kind: FlagKind,
    subject: &str,
    users: &[Uuid],
    evidence: i64,
) -> sqlx::Result<()> {
    let insert = sqlx::query(include_str!("raise_flag.sql")).bind(i32::from(kind)).bind(subject);
    insert.bind(users).bind(evidence).execute(db).await.map(drop)
}

#[derive(sqlx::FromRow)]
struct Row {
    id: i64,
    kind: i32,
    subject: String,
    user_ids: Vec<Uuid>,
    evidence: i32,
    raised_at_ms: i64,
    verdict: i32,
    note: String,
}

pub async fn list(
    pool: &PgPool,
    staff: Uuid,
    request: v1::ListFlagsRequest,
) -> Answer<v1::ListFlagsResponse> {
    let size = paging::size(request.page_size);
    let before = paging::parse_token(&request.page_token)?.unwrap_or(i64::MAX);
    audit::record(pool, Some(staff), "read_flags", "", "").await?;
    let select = sqlx::query_as(include_str!("list_flags.sql")).bind(request.reviewed).bind(before);
    let mut rows: Vec<Row> = select.bind(i64::from(size) + 1).fetch_all(pool).await?;
    let next_page_token = paging::cut(&mut rows, size, |last| last.id);
    let ids: Vec<_> = rows.iter().flat_map(|row| row.user_ids.clone()).collect();
    let people = people::find(pool, &ids).await?;
    let describe = |row: Row| Flag {
        flag_id: row.id.unsigned_abs(),
        kind: row.kind,
        subject: row.subject,
        users: row.user_ids.into_iter().map(|id| people.named(id)).collect(),
        evidence: row.evidence.unsigned_abs(),
        raised_at_ms: row.raised_at_ms.unsigned_abs(),
        verdict: row.verdict,
        note: row.note,
    };
    Ok(v1::ListFlagsResponse { flags: rows.into_iter().map(describe).collect(), next_page_token })
}

pub async fn review(pool: &PgPool, staff: Uuid, request: v1::ReviewFlagRequest) -> Answer<()> {
    let verdict = match request.verdict() {
        FlagVerdict::Harmless => "harmless",
        FlagVerdict::Abuse => "abuse",
        FlagVerdict::Unspecified => return Err(failures::bad_field("verdict", "given").into()),
    };
    let note = failures::one_line("note", &request.note, REASON_CHARS_MAX)?;
    let mut transaction = pool.begin().await?;
    let update = sqlx::query(include_str!("review_flag.sql")).bind(request.flag_id.cast_signed());
    let reviewed = update.bind(request.verdict).bind(note).execute(&mut *transaction).await?;
    if reviewed.rows_affected() == 0 {
        return Err(not_found("FLAG_NOT_FOUND", "there is no such flag"));
    }
    let (target, detail) = (format!("flag {}", request.flag_id), format!("{verdict}: {note}"));
    audit::record(&mut *transaction, Some(staff), "review_flag", &target, &detail).await?;
    Ok(transaction.commit().await?)
}
