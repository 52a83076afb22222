//! The admins' side of everybody's tickets.

use croupier_proto::v1::{self, TicketDesk, TicketStatus};
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::policy;
use super::store::{self, Reader, select};
use crate::failures::{self, Answer, unmet};
use crate::moderation::sanctions;
use crate::notifications::{self, Notice};
use crate::visit::{Change, Visit};
use crate::{audit, paging};

pub async fn list(
    pool: &PgPool,
    staff: Uuid,
    request: v1::ListTicketsRequest,
) -> Answer<v1::ListTicketsResponse> {
    let size = paging::size(request.page_size);
    let skipped = i64::from(paging::parse_token::<u32>(&request.page_token)?.unwrap_or_default());
    let mut db = pool.acquire().await?;
    audit::record(&mut *db, Some(staff), "list_tickets", "", "").await?;
    let mut rows = select!(include_str!("of_desk.sql"))
        .bind(request.desk)
        .bind(request.closed)
        .bind(request.assigned_to_caller.then_some(staff))
        .bind(skipped)
        .bind(i64::from(size) + 1)
        .fetch_all(&mut *db)
        .await?;
    let next_page_token = paging::cut(&mut rows, size, |_| skipped + i64::from(size));
    let tickets = store::describe_all(&mut db, Reader::Staff, rows).await?;
    Ok(v1::ListTicketsResponse { tickets, next_page_token })
}

pub async fn read(pool: &PgPool, staff: Uuid, ticket_id: &str) -> Answer<v1::ReadTicketResponse> {
    let mut db = pool.acquire().await?;
    let ticket = store::find(&mut db, Reader::Staff, ticket_id).await?;
    let (target, detail) = (ticket.user_id.to_string(), ticket.id.to_string());
    audit::record(&mut *db, Some(staff), "read_ticket", &target, &detail).await?;
    let log = sqlx::query_scalar("SELECT client_log FROM support_tickets WHERE id = $1");
    let client_log = log.bind(ticket.id).fetch_one(&mut *db).await?;
    let sanction = match ticket.sanction_id {
        Some(id) => Some(sanctions::get(&mut db, id).await?),
        None => None,
    };
    let messages = store::messages(&mut db, Reader::Staff, ticket.id).await?;
    let ticket = store::describe_all(&mut db, Reader::Staff, vec![ticket]).await?.pop();
    Ok(v1::ReadTicketResponse { ticket, messages, client_log, sanction })
}

fn status_after(asked: &v1::HandleTicketRequest, before: TicketStatus) -> TicketStatus {
    let is_question = !asked.reply.is_empty() && !policy::is_closed(before);
    match asked.status() {
        _ if asked.lift_sanction => TicketStatus::Resolved,
        TicketStatus::Unspecified if is_question => TicketStatus::Waiting,
        TicketStatus::Unspecified => before,
        status => status,
    }
}

async fn assignee(db: &mut PgConnection, assignee_id: &str) -> Answer<Option<Uuid>> {
    let Some(id) = failures::parse_optional_id("assignee_id", assignee_id)? else {
        return Ok(None);
    };
    let select = sqlx::query_scalar("SELECT id FROM users WHERE id = $1 AND role = 'admin'");
    let admin: Option<Uuid> = select.bind(id).fetch_optional(db).await?;
    Ok(Some(admin.ok_or_else(|| failures::bad_field("assignee_id", "an admin's"))?))
}

impl Change for v1::HandleTicketRequest {
    type Reply = v1::HandleTicketResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let staff = visit.caller.user;
        let mut ticket = store::lock(visit.db, Reader::Staff, &self.ticket_id).await?;
        let before = ticket.status;
        ticket.status = status_after(&self, before);
        if self.desk() != TicketDesk::Unspecified {
            ticket.desk = self.desk();
        }
        if let Some(assignee_id) = &self.assignee_id {
            ticket.assignee = assignee(visit.db, assignee_id).await?;
        }
        if !self.reply.is_empty() {
            let reply = failures::prose("reply", &self.reply, policy::TEXT_CHARS_MAX)?;
            store::add_message(visit.db, ticket.id, staff, Reader::Staff, reply).await?;
        }
        if self.lift_sanction {
            let no_appeal = || unmet("NOT_AN_APPEAL", "only an appeal has a sanction to lift");
            visit.lift_sanction(ticket.sanction_id.ok_or_else(no_appeal)?, "appeal upheld").await?;
        }
        store::update(visit.db, &ticket).await?;

        let (id, player) = (ticket.id, ticket.user_id);
        let detail = format!("{id}: {:?}, at {:?}", ticket.status, ticket.desk).to_lowercase();
        let target = player.to_string();
        audit::record(&mut *visit.db, Some(staff), "handle_ticket", &target, &detail).await?;
        if !self.reply.is_empty() || ticket.status != before {
            let (subject, text) = (&id.to_string(), &ticket.subject);
            let notice = Notice { kind: "ticket_answered", sender: None, subject, text };
            notifications::send(visit.db, player, notice).await?;
        }
        let ticket = store::describe(visit.db, Reader::Staff, id).await?;
        Ok(v1::HandleTicketResponse { ticket: Some(ticket) })
    }
}
