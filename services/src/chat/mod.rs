//! Global, team and direct chat. Postgres has every message, and Redis hurries it to those who listen.

mod channel;
pub mod history;
mod manners;
pub(crate) mod metrics;
pub mod oversight;

use std::time::Duration;

use croupier_engine::Timestamp;
use croupier_proto::cluster::v1::{ChatSignal, signal};
use croupier_proto::v1::{ChatMessage, SendMessageRequest, SendMessageResponse};
use sqlx::PgPool;
use uuid::Uuid;

use self::channel::Channel;
use self::manners::Earlier;
use crate::cache::Cache;
use crate::failures::{self, Answer, Refusal, unmet};
use crate::notifications::{self, Notice};
use crate::visit::{Change, Visit};
use crate::{fanout, people};

/// A retry gets the first answer again. Within this time it may announce a message that the first try did not.
const ANNOUNCED_WITHIN: Duration = Duration::from_secs(30);

impl Change for SendMessageRequest {
    type Reply = SendMessageResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let channel = Channel::named_by(visit.caller.user, self.channel.as_ref())?;
        let said = visit.say(channel, &self.text).await;
        let message = said.inspect_err(|Refusal(failure)| metrics::refused(&failure.reason))?;
        metrics::sent(channel.kind());
        Ok(SendMessageResponse { message: Some(message) })
    }
}

impl Visit<'_> {
    async fn say(&mut self, channel: Channel, text: &str) -> Answer<ChatMessage> {
        let (author, now, key) = (self.caller.user, self.caller.now, channel.key());
        let text = manners::check_text(text, channel == Channel::Global)?;
        self.require_voice().await?;
        channel.admit(&mut *self.db, author).await?;
        if let Channel::Direct { to, .. } = channel {
            self.approach("channel.user_id", to).await?;
        }
        let latest = sqlx::query_as(include_str!("latest.sql")).bind(author);
        let latest = latest.bind(manners::MESSAGES_IN_WINDOW_MAX as i64);
        let latest: Vec<Earlier> = latest.fetch_all(&mut *self.db).await?;
        manners::check_pace(&latest, (&key, &text), now)?;

        let insert = sqlx::query_scalar(include_str!("insert.sql")).bind(key).bind(author);
        let insert = insert.bind(now.millis().cast_signed()).bind(&text);
        let id: i64 = insert.fetch_one(&mut *self.db).await?;
        if let Channel::Direct { to, .. } = channel {
            let note = sqlx::query(include_str!("note_conversation.sql")).bind(author).bind(to);
            note.bind(id).execute(&mut *self.db).await?;
            // Without the text, which a moderator could not take back.
            let notice =
                Notice { kind: "direct_message", sender: Some(author), ..Notice::default() };
            notifications::send(self.db, to, notice).await?;
        }
        Ok(ChatMessage {
            message_id: id.unsigned_abs(),
            channel: Some(channel.on_the_wire()),
            author: Some(people::find(&mut *self.db, &[author]).await?.named(author)),
            sent_at_ms: now.millis(),
            text,
            deleted: false,
        })
    }

    async fn require_voice(&mut self) -> Answer<()> {
        let select = sqlx::query_scalar(include_str!("muted_until.sql")).bind(self.caller.user);
        let until: Option<String> = select.fetch_optional(&mut *self.db).await?;
        until.map_or(Ok(()), |until| Err(unmet("MUTED", format!("you are muted {until}"))))
    }
}

/// Tells every listener of a message that `author` has sent, at most once. If that fails, the history still has it.
pub async fn announce(
    pool: &PgPool,
    cache: &Cache,
    author: Uuid,
    message: &ChatMessage,
    now: Timestamp,
) {
    if now.since(Timestamp::from_millis(message.sent_at_ms)) > ANNOUNCED_WITHIN {
        return;
    }
    let mut claim = redis::pipe();
    let key = format!("croupier:announced:v1:{}", message.message_id);
    claim.cmd("SET").arg(key).arg(1).arg("NX").arg("EX").arg(2 * ANNOUNCED_WITHIN.as_secs());
    if let Ok((true,)) = cache.run::<(bool,)>(&claim).await
        && let Ok(channel) = Channel::named_by(author, message.channel.as_ref())
    {
        broadcast(pool, cache, channel, message.clone()).await;
    }
}

async fn broadcast(pool: &PgPool, cache: &Cache, channel: Channel, message: ChatMessage) {
    let published = async {
        let reader_ids = channel.readers(pool).await?.into_iter().map(Vec::from).collect();
        let mut commands = redis::pipe();
        let signal = ChatSignal { message: Some(message), reader_ids };
        fanout::publish(&mut commands, signal::Body::Chat(signal));
        Answer::Ok(cache.run::<()>(&commands).await.map_err(failures::unavailable)?)
    };
    if let Err(error) = published.await {
        tracing::debug!(%error, "a chat message was not announced");
    }
}
