//! Questions that admins put to the players.

use std::ops::RangeInclusive;

use croupier_proto::v1::{self, Poll, Translated};
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

use crate::failures::{self, Answer, not_found, unmet};
use crate::visit::{Change, Visit};
use crate::{audit, paging, translated};

const CHOICES: RangeInclusive<usize> = 2..=10;
const DAYS: RangeInclusive<u32> = 1..=90;
const PAGE_SIZE_MAX: u32 = 50;

/// A poll as one user finds it.
#[derive(sqlx::FromRow)]
struct Row {
    id: Uuid,
    question_en: String,
    question_ru: String,
    choices_en: Vec<String>,
    choices_ru: Vec<String>,
    closes_at_ms: i64,
    is_closed: bool,
    own_choice: Option<i32>,
    votes: Vec<i64>,
    is_admin: bool,
}

impl From<Row> for Poll {
    fn from(row: Row) -> Self {
        // Seeing the count first would sway the vote.
        let may_see_votes = row.is_admin || row.is_closed || row.own_choice.is_some();
        let votes = row.votes.into_iter().filter(|_| may_see_votes);
        let choices = row.choices_en.into_iter().zip(row.choices_ru);
        Self {
            poll_id: row.id.to_string(),
            question: Some(Translated { en: row.question_en, ru: row.question_ru }),
            choices: choices.map(|(en, ru)| Translated { en, ru }).collect(),
            closes_at_ms: row.closes_at_ms.unsigned_abs(),
            closed: row.is_closed,
            own_choice: row.own_choice.map(i32::unsigned_abs),
            votes: votes.map(|count| count.try_into().unwrap_or(u32::MAX)).collect(),
        }
    }
}

async fn get(db: impl PgExecutor<'_>, user: Uuid, id: Uuid) -> Answer<Poll> {
    let select = sqlx::query_as(concat!(include_str!("polls.sql"), "WHERE id = $2"));
    let row: Option<Row> = select.bind(user).bind(id).fetch_optional(db).await?;
    row.map(Poll::from).ok_or_else(|| not_found("POLL_NOT_FOUND", "there is no such poll"))
}

pub async fn list(
    pool: &PgPool,
    user: Uuid,
    request: v1::ListPollsRequest,
) -> Answer<v1::ListPollsResponse> {
    let size = paging::size(request.page_size).min(PAGE_SIZE_MAX);
    let before = paging::parse_token(&request.page_token)?.unwrap_or(Uuid::max());
    let sql = concat!(include_str!("polls.sql"), "WHERE id < $2 ORDER BY id DESC LIMIT $3");
    let select = sqlx::query_as(sql).bind(user).bind(before).bind(i64::from(size) + 1);
    let mut rows: Vec<Row> = select.fetch_all(pool).await?;
    let next_page_token = paging::cut(&mut rows, size, |last| last.id);
    Ok(v1::ListPollsResponse { polls: rows.into_iter().map(Poll::from).collect(), next_page_token })
}

pub async fn vote(pool: &PgPool, user: Uuid, request: v1::CastVoteRequest) -> Answer<Poll> {
    let id = failures::parse_id("poll_id", &request.poll_id)?;
    let choices = get(pool, user, id).await?.choices.len();
    if request.choice as usize >= choices {
        return Err(failures::bad_field("choice", format!("below {choices}")).into());
    }
    let insert = sqlx::query(include_str!("vote.sql")).bind(id).bind(user);
    if insert.bind(request.choice.cast_signed()).execute(pool).await?.rows_affected() == 0 {
        return Err(unmet("POLL_CLOSED", "this poll has closed"));
    }
    get(pool, user, id).await
}

pub async fn close(pool: &PgPool, staff: Uuid, poll_id: &str) -> Answer<()> {
    let id = failures::parse_id("poll_id", poll_id)?;
    let question = get(pool, staff, id).await?.question.unwrap_or_default().en;
    let mut transaction = pool.begin().await?;
    let update =
        sqlx::query("UPDATE polls SET closes_at = now() WHERE id = $1 AND closes_at > now()");
    if update.bind(id).execute(&mut *transaction).await?.rows_affected() > 0 {
        audit::record(&mut *transaction, Some(staff), "close_poll", &id.to_string(), &question)
            .await?;
    }
    Ok(transaction.commit().await?)
}

impl Change for v1::CreatePollRequest {
    type Reply = v1::CreatePollResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        if !CHOICES.contains(&self.choices.len()) {
            let expected = format!("{} to {} in number", CHOICES.start(), CHOICES.end());
            return Err(failures::bad_field("choices", expected).into());
        }
        if !DAYS.contains(&self.days) {
            let expected = format!("{} to {}", DAYS.start(), DAYS.end());
            return Err(failures::bad_field("days", expected).into());
        }
        let question = translated::line("question", self.question)?;
        let (mut choices_en, mut choices_ru) = (Vec::new(), Vec::new());
        for choice in self.choices {
            let Translated { en, ru } = translated::line("a choice", Some(choice))?;
            choices_en.push(en);
            choices_ru.push(ru);
        }
        let (id, staff) = (Uuid::now_v7(), visit.caller.user);
        sqlx::query(include_str!("create_poll.sql"))
            .bind(id)
            .bind(&question.en)
            .bind(&question.ru)
            .bind(choices_en)
            .bind(choices_ru)
            .bind(self.days.cast_signed())
            .execute(&mut *visit.db)
            .await?;
        audit::record(&mut *visit.db, Some(staff), "create_poll", &id.to_string(), &question.en)
            .await?;
        Ok(v1::CreatePollResponse { poll: Some(get(&mut *visit.db, staff, id).await?) })
    }
}
