//! Pages of what has been said.

use croupier_proto::v1::{
    ChatMessage, Failure, ListConversationsRequest, ListConversationsResponse, ListMessagesRequest,
    ListMessagesResponse,
};
use sqlx::postgres::PgArguments;
use sqlx::query::QueryAs;
use sqlx::{PgPool, Postgres};
use uuid::Uuid;

use super::channel::Channel;
use crate::failures::Answer;
use crate::{paging, people};

#[derive(sqlx::FromRow)]
pub(super) struct Row {
    id: i64,
    channel: String,
    author: Uuid,
    #[sqlx(try_from = "i64")]
    sent_at_ms: u64,
    text: String,
    is_deleted: bool,
}

pub(super) struct Page {
    before: i64,
    size: u32,
}

impl Page {
    pub fn asked(size: u32, token: &str) -> Result<Self, Failure> {
        let before = paging::parse_token(token)?.unwrap_or(i64::MAX);
        Ok(Self { before, size: paging::size(size) })
    }

    /// `sql` takes the id to begin below as `$1`, and the limit as `$2`.
    pub fn select(&self, sql: &'static str) -> QueryAs<'static, Postgres, Row, PgArguments> {
        sqlx::query_as(sql).bind(self.before).bind(i64::from(self.size) + 1)
    }

    /// Returns the next page's token too.
    pub async fn show(
        &self,
        pool: &PgPool,
        mut rows: Vec<Row>,
    ) -> Answer<(Vec<ChatMessage>, String)> {
        let next_page_token = paging::cut(&mut rows, self.size, |last| last.id);
        let authors: Vec<Uuid> = rows.iter().map(|row| row.author).collect();
        let people = people::find(pool, &authors).await?;
        let describe = |row: Row| ChatMessage {
            message_id: row.id.unsigned_abs(),
            channel: Some(Channel::of_stored(&row.channel, row.author).on_the_wire()),
            author: Some(people.named(row.author)),
            sent_at_ms: row.sent_at_ms,
            text: row.text,
            deleted: row.is_deleted,
        };
        Ok((rows.into_iter().map(describe).collect(), next_page_token))
    }
}

pub async fn messages(
    pool: &PgPool,
    user: Uuid,
    request: ListMessagesRequest,
) -> Answer<ListMessagesResponse> {
    let channel = Channel::named_by(user, request.channel.as_ref())?;
    let page = Page::asked(request.page_size, &request.page_token)?;
    channel.admit(pool, user).await?;
    let select = page.select(concat!(include_str!("select.sql"), include_str!("visible.sql")));
    let rows = select.bind(channel.key()).bind(user).fetch_all(pool).await?;
    let (messages, next_page_token) = page.show(pool, rows).await?;
    Ok(ListMessagesResponse { messages, next_page_token })
}

pub async fn conversations(
    pool: &PgPool,
    user: Uuid,
    request: ListConversationsRequest,
) -> Answer<ListConversationsResponse> {
    let Page { before, size } = Page::asked(request.page_size, &request.page_token)?;
    let select = sqlx::query_as(include_str!("conversations.sql")).bind(user).bind(before);
    let mut rows: Vec<(Uuid, i64)> = select.bind(i64::from(size) + 1).fetch_all(pool).await?;
    let next_page_token = paging::cut(&mut rows, size, |(_, last_message_id)| *last_message_id);
    let others: Vec<Uuid> = rows.into_iter().map(|(other, _)| other).collect();
    let found = people::find(pool, &others).await?;
    let people = others.into_iter().map(|other| found.named(other)).collect();
    Ok(ListConversationsResponse { people, next_page_token })
}
