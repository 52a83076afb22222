//! A player's side of their tickets.

use croupier_proto::v1::{self, Sanction, SanctionKind, TicketKind, TicketStatus};
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::policy::{self, LOG_BYTES_MAX, MESSAGES_MAX, OPENED_A_DAY_MAX, UNCLOSED_MAX};
use super::store::{self, Reader, select};
use crate::failures::{self, Answer, not_found, unmet};
use crate::moderation::{self, sanctions};
use crate::visit::{Change, Visit};
use crate::{accounts, database, paging};

pub async fn list_sanctions(pool: &PgPool, user: Uuid) -> Answer<v1::ListOwnSanctionsResponse> {
    let mut db = pool.acquire().await?;
    Ok(v1::ListOwnSanctionsResponse { sanctions: sanctions::own(&mut db, user).await? })
}

pub async fn list(
    pool: &PgPool,
    user: Uuid,
    request: v1::ListOwnTicketsRequest,
) -> Answer<v1::ListOwnTicketsResponse> {
    let size = paging::size(request.page_size);
    let before = paging::parse_token(&request.page_token)?.unwrap_or(Uuid::max());
    let mut db = pool.acquire().await?;
    let select = select!("WHERE user_id = $1 AND id < $2 ORDER BY id DESC LIMIT $3").bind(user);
    let mut rows = select.bind(before).bind(i64::from(size) + 1).fetch_all(&mut *db).await?;
    let next_page_token = paging::cut(&mut rows, size, |last| last.id);
    let tickets = store::describe_all(&mut db, Reader::Player(user), rows).await?;
    Ok(v1::ListOwnTicketsResponse { tickets, next_page_token })
}

pub async fn get(pool: &PgPool, user: Uuid, ticket_id: &str) -> Answer<v1::GetOwnTicketResponse> {
    let (mut db, reader) = (pool.acquire().await?, Reader::Player(user));
    let ticket = store::find(&mut db, reader, ticket_id).await?;
    let messages = store::messages(&mut db, reader, ticket.id).await?;
    let ticket = store::describe_all(&mut db, reader, vec![ticket]).await?.pop();
    Ok(v1::GetOwnTicketResponse { ticket, messages })
}

/// What a ticket is about.
#[derive(Default)]
struct Matter {
    reported: Option<Uuid>,
    match_id: Option<Uuid>,
    sanction: Option<Uuid>,
}

async fn matter(
    db: &mut PgConnection,
    user: Uuid,
    asked: &v1::OpenTicketRequest,
) -> Answer<Matter> {
    let (active, mut matter) = (sanctions::own(db, user).await?, Matter::default());
    match asked.kind() {
        TicketKind::Appeal => matter.sanction = Some(appealed(&active, &asked.sanction_id)?),
        _ if active.iter().any(|it| it.kind() == SanctionKind::Ban) => {
            return Err(moderation::banned().into());
        }
        TicketKind::Report => {
            let reported = accounts::with_login(&mut *db, &asked.reported_login).await?.id;
            if reported == user {
                return Err(failures::bad_field("reported_login", "another player's").into());
            }
            matter.reported = Some(reported);
        }
        _ => {}
    }
    if let Some(id) = failures::parse_optional_id("match_id", &asked.match_id)? {
        let select = sqlx::query_scalar("SELECT id FROM matches WHERE id = $1").bind(id);
        let missing = || not_found("MATCH_NOT_FOUND", "there is no such match");
        matter.match_id = Some(select.fetch_optional(db).await?.ok_or_else(missing)?);
    }
    Ok(matter)
}

fn appealed(active: &[Sanction], sanction_id: &str) -> Answer<Uuid> {
    let id = failures::parse_id("sanction_id", sanction_id)?;
    let is_theirs = active.iter().any(|sanction| sanction.sanction_id.parse() == Ok(id));
    let missing = || not_found("SANCTION_NOT_FOUND", "you have no such active sanction");
    is_theirs.then_some(id).ok_or_else(missing)
}

async fn check_allowance(
    db: &mut PgConnection,
    user: Uuid,
    kind: i32,
    sanction: Option<Uuid>,
) -> Answer<()> {
    let select = sqlx::query_as(include_str!("allowance.sql")).bind(user).bind(kind).bind(sanction);
    let (unclosed, today, is_appealed): (i64, i64, bool) = select.fetch_one(db).await?;
    if is_appealed {
        return Err(unmet("ALREADY_APPEALED", "an appeal against that sanction is under way"));
    }
    if unclosed >= UNCLOSED_MAX || today >= OPENED_A_DAY_MAX {
        let limit = format!(
            "of each kind, you may have {UNCLOSED_MAX} unclosed tickets and open {OPENED_A_DAY_MAX} a day"
        );
        return Err(unmet("TOO_MANY_TICKETS", limit));
    }
    Ok(())
}

impl Change for v1::OpenTicketRequest {
    type Reply = v1::OpenTicketResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let desk = policy::desk_for(self.kind());
        let desk = desk.ok_or_else(|| failures::bad_field("kind", "given"))?;
        let subject = failures::one_line("subject", &self.subject, policy::SUBJECT_CHARS_MAX)?;
        let text = failures::prose("text", &self.text, policy::TEXT_CHARS_MAX)?;
        if self.client_log.len() > LOG_BYTES_MAX {
            let expected = format!("at most {LOG_BYTES_MAX} bytes");
            return Err(failures::bad_field("client_log", expected).into());
        }
        let (id, user, status) = (Uuid::now_v7(), visit.caller.user, TicketStatus::Open);
        let Matter { reported, match_id, sanction } = matter(visit.db, user, &self).await?;
        check_allowance(visit.db, user, self.kind, sanction).await?;
        sqlx::query(include_str!("insert.sql"))
            .bind(id)
            .bind(user)
            .bind(self.kind)
            .bind(i32::from(desk))
            .bind(i32::from(status))
            .bind(subject)
            .bind(reported)
            .bind(match_id)
            .bind(sanction)
            // A crashed client's log may hold anything, and is worth having all the same.
            .bind(self.client_log.replace(failures::is_unprintable, "\u{fffd}"))
            .bind(policy::time_to_answer(desk, status).map(database::millis))
            .execute(&mut *visit.db)
            .await?;
        let reader = Reader::Player(user);
        store::add_message(visit.db, id, user, reader, text).await?;
        Ok(v1::OpenTicketResponse { ticket: Some(store::describe(visit.db, reader, id).await?) })
    }
}

impl Change for v1::ReplyToTicketRequest {
    type Reply = v1::ReplyToTicketResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let text = failures::prose("text", &self.text, policy::TEXT_CHARS_MAX)?;
        let (user, reader) = (visit.caller.user, Reader::Player(visit.caller.user));
        let mut ticket = store::lock(visit.db, reader, &self.ticket_id).await?;
        if policy::is_closed(ticket.status) {
            return Err(unmet("TICKET_CLOSED", "this ticket is closed; open another"));
        }
        let count = sqlx::query_scalar("SELECT count(*) FROM ticket_messages WHERE ticket_id = $1");
        let messages: i64 = count.bind(ticket.id).fetch_one(&mut *visit.db).await?;
        if messages >= MESSAGES_MAX {
            return Err(unmet("TICKET_FULL", format!("a ticket holds {MESSAGES_MAX} messages")));
        }
        store::add_message(visit.db, ticket.id, user, reader, text).await?;
        if ticket.status == TicketStatus::Waiting {
            ticket.status = TicketStatus::Open;
            store::update(visit.db, &ticket).await?;
        }
        Ok(v1::ReplyToTicketResponse {})
    }
}
