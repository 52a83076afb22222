//! Tickets and their messages as rows.

use croupier_proto::v1::{SupportTicket, TicketDesk, TicketMessage, TicketStatus};
use sqlx::PgConnection;
use uuid::Uuid;

use super::policy;
use crate::failures::{self, Answer, Refusal, not_found};
use crate::{database, people};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    Player(Uuid),
    Staff,
}

#[derive(Clone, sqlx::FromRow)]
pub struct Ticket {
    pub id: Uuid,
    pub user_id: Uuid,
    kind: i32,
    #[sqlx(try_from = "i32")]
    pub desk: TicketDesk,
    #[sqlx(try_from = "i32")]
    pub status: TicketStatus,
    pub subject: String,
    reported_user: Option<Uuid>,
    match_id: Option<Uuid>,
    pub sanction_id: Option<Uuid>,
    pub assignee: Option<Uuid>,
    opened_at_ms: i64,
    due_at_ms: Option<i64>,
}

macro_rules! select {
    ($condition:expr) => {
        sqlx::query_as::<_, $crate::support::store::Ticket>(concat!(
            include_str!("select.sql"),
            $condition
        ))
    };
}
pub(super) use select;

/// Another player's ticket is as good as none.
fn shown_to(reader: Reader, ticket: Option<Ticket>) -> Result<Ticket, Refusal> {
    let may_read = |it: &Ticket| reader == Reader::Staff || reader == Reader::Player(it.user_id);
    ticket.filter(may_read).ok_or_else(|| not_found("TICKET_NOT_FOUND", "there is no such ticket"))
}

pub async fn find(db: &mut PgConnection, reader: Reader, ticket_id: &str) -> Answer<Ticket> {
    let select = select!("WHERE id = $1").bind(failures::parse_id("ticket_id", ticket_id)?);
    shown_to(reader, select.fetch_optional(db).await?)
}

pub async fn lock(db: &mut PgConnection, reader: Reader, ticket_id: &str) -> Answer<Ticket> {
    let id = failures::parse_id("ticket_id", ticket_id)?;
    shown_to(reader, select!("WHERE id = $1 FOR NO KEY UPDATE").bind(id).fetch_optional(db).await?)
}

pub async fn describe_all(
    db: &mut PgConnection,
    reader: Reader,
    tickets: Vec<Ticket>,
) -> sqlx::Result<Vec<SupportTicket>> {
    let named = tickets.iter().flat_map(|it| [Some(it.user_id), it.reported_user, it.assignee]);
    let ids: Vec<_> = named.flatten().collect();
    let people = people::find(db, &ids).await?;
    let describe = |ticket: Ticket| SupportTicket {
        ticket_id: ticket.id.to_string(),
        author: Some(people.named(ticket.user_id)),
        kind: ticket.kind,
        desk: ticket.desk.into(),
        status: ticket.status.into(),
        subject: ticket.subject,
        reported: ticket.reported_user.map(|id| people.named(id)),
        match_id: ticket.match_id.map(String::from).unwrap_or_default(),
        sanction_id: ticket.sanction_id.map(String::from).unwrap_or_default(),
        assignee: ticket.assignee.filter(|_| reader == Reader::Staff).map(|id| people.named(id)),
        opened_at_ms: ticket.opened_at_ms.unsigned_abs(),
        due_at_ms: ticket.due_at_ms.map(i64::unsigned_abs),
    };
    Ok(tickets.into_iter().map(describe).collect())
}

/// The ticket as it is stored now.
pub async fn describe(db: &mut PgConnection, reader: Reader, id: Uuid) -> Answer<SupportTicket> {
    let ticket = find(db, reader, &id.to_string()).await?;
    Ok(describe_all(db, reader, vec![ticket]).await?.remove(0))
}

pub async fn messages(
    db: &mut PgConnection,
    reader: Reader,
    ticket: Uuid,
) -> sqlx::Result<Vec<TicketMessage>> {
    let select = sqlx::query_as(include_str!("messages.sql")).bind(ticket);
    let rows: Vec<(Uuid, bool, String, i64)> = select.fetch_all(&mut *db).await?;
    let authors: Vec<_> = rows.iter().map(|(author, ..)| *author).collect();
    let people = people::find(db, &authors).await?;
    let messages = rows.into_iter().map(|(author, from_staff, text, at_ms)| TicketMessage {
        from_staff,
        author: (reader == Reader::Staff || !from_staff).then(|| people.named(author)),
        text,
        at_ms: at_ms.unsigned_abs(),
    });
    Ok(messages.collect())
}

pub async fn add_message(
    db: &mut PgConnection,
    ticket: Uuid,
    author: Uuid,
    side: Reader,
    text: &str,
) -> sqlx::Result<()> {
    let insert = sqlx::query(include_str!("add_message.sql")).bind(ticket).bind(author);
    insert.bind(side == Reader::Staff).bind(text).execute(db).await.map(drop)
}

/// Stores its desk, status and assignee, and the times that follow from them.
pub async fn update(db: &mut PgConnection, ticket: &Ticket) -> sqlx::Result<()> {
    sqlx::query(include_str!("update.sql"))
        .bind(ticket.id)
        .bind(i32::from(ticket.desk))
        .bind(i32::from(ticket.status))
        .bind(ticket.assignee)
        .bind(policy::time_to_answer(ticket.desk, ticket.status).map(database::millis))
        .bind(policy::is_closed(ticket.status))
        .execute(db)
        .await
        .map(drop)
}
