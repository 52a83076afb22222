//! What staff may do with chat. All of it enters the audit log.

use croupier_proto::v1::{
    ChatMessage, DeleteMessageRequest, ReadChatLogRequest, ReadChatLogResponse,
};
use sqlx::PgPool;
use uuid::Uuid;

use super::broadcast;
use super::channel::Channel;
use super::history::Page;
use crate::audit;
use crate::cache::Cache;
use crate::failures::{self, Answer, not_found};

const REASON_CHARS_MAX: usize = 200;

/// The message stays in the database, for [`read_log`] alone.
pub async fn delete(
    pool: &PgPool,
    cache: &Cache,
    staff: Uuid,
    DeleteMessageRequest { message_id, reason }: DeleteMessageRequest,
) -> Answer<()> {
    let reason = failures::one_line("reason", &reason, REASON_CHARS_MAX)?;
    let mut transaction = pool.begin().await?;
    let hide = sqlx::query_as(include_str!("hide.sql")).bind(message_id.cast_signed()).bind(staff);
    let hidden: Option<(String, Uuid, bool)> = hide.fetch_optional(&mut *transaction).await?;
    let (key, author, was_visible) =
        hidden.ok_or_else(|| not_found("MESSAGE_NOT_FOUND", "there is no such message"))?;
    if was_visible {
        let (target, detail) = (author.to_string(), format!("message {message_id}: {reason}"));
        audit::record(&mut *transaction, Some(staff), "delete_message", &target, &detail).await?;
    }
    transaction.commit().await?;
    let channel = Channel::of_stored(&key, author);
    let named = Some(channel.on_the_wire());
    let erasure = ChatMessage { message_id, channel: named, deleted: true, ..Default::default() };
    broadcast(pool, cache, channel, erasure).await;
    Ok(())
}

pub async fn read_log(
    pool: &PgPool,
    staff: Uuid,
    request: ReadChatLogRequest,
) -> Answer<ReadChatLogResponse> {
    macro_rules! matching {
        ($column:literal) => {
            concat!(
                include_str!("select.sql"),
                "WHERE ",
                $column,
                " = $3 AND id < $1 ORDER BY id DESC LIMIT $2"
            )
        };
    }
    let page = Page::asked(request.page_size, &request.page_token)?;
    let user = || failures::parse_id("user_id", &request.user_id);
    let (select, target) = if request.channel.is_none() && !request.user_id.is_empty() {
        (page.select(matching!("author")).bind(user()?), user()?.to_string())
    } else {
        let channel = match Channel::named_by(staff, request.channel.as_ref())? {
            Channel::Direct { to, .. } => Channel::Direct { from: user()?, to },
            shared => shared,
        };
        (page.select(matching!("channel")).bind(channel.key()), channel.key())
    };
    audit::record(pool, Some(staff), "read_chat", &target, "").await?;
    let rows = select.fetch_all(pool).await?;
    let (messages, next_page_token) = page.show(pool, rows).await?;
    Ok(ReadChatLogResponse { messages, next_page_token })
}
