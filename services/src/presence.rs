//! Who is online. It lives in Redis with a short lifetime, so that it heals by itself after any loss.

use std::time::Duration;

use croupier_proto::cluster::v1::{PresenceSignal, signal};
use croupier_proto::v1::Presence;
use redis::RedisResult;
use uuid::Uuid;

use crate::cache::Cache;
use crate::fanout;
use crate::queues::Engagement;

pub const LIFETIME: Duration = Duration::from_secs(15);
/// Two renewals in a row may fail before a user looks offline.
pub const RENEW_EVERY: Duration = Duration::from_secs(5);

const WORDS: [(Presence, &str); 3] = [
    (Presence::Online, "online"),
    (Presence::Queueing, "queueing"),
    (Presence::Playing, "playing"),
];

fn key(user_id: Uuid) -> String {
    format!("presence:{user_id}")
}

/// Of a user who is connected.
/// A game for one does not count: its run may rest for months, and an endless instance never ends.
pub fn of_engaged(engagements: &[Engagement]) -> Presence {
    let engagements: Vec<_> = engagements.iter().filter(|it| !it.is_alone).collect();
    if engagements.iter().any(|engagement| engagement.match_id.is_some()) {
        Presence::Playing
    } else if engagements.is_empty() {
        Presence::Online
    } else {
        Presence::Queueing
    }
}

/// Stores it, and if it `is_news`, tells the streams of the user's friends.
pub async fn announce(
    cache: &Cache,
    user_id: Uuid,
    presence: Presence,
    is_news: bool,
) -> RedisResult<()> {
    let mut commands = redis::pipe();
    match WORDS.iter().find(|(known, _)| *known == presence) {
        Some((_, word)) => commands.set_ex(key(user_id), *word, LIFETIME.as_secs()).ignore(),
        None => commands.del(key(user_id)).ignore(),
    };
    if is_news {
        let news = PresenceSignal { user_id: user_id.into(), presence: presence.into() };
        fanout::publish(&mut commands, signal::Body::Presence(news));
    }
    cache.run(&commands).await
}

pub async fn of_each(cache: &Cache, user_ids: &[Uuid]) -> RedisResult<Vec<Presence>> {
    if user_ids.is_empty() {
        return Ok(Vec::new());
    }
    let mut commands = redis::pipe();
    for &user_id in user_ids {
        commands.get(key(user_id));
    }
    let words: Vec<Option<String>> = cache.run(&commands).await?;
    let read = |word: Option<String>| {
        let known = WORDS.iter().find(|(_, known)| Some(*known) == word.as_deref());
        known.map_or(Presence::Unspecified, |(presence, _)| *presence)
    };
    Ok(words.into_iter().map(read).collect())
}
