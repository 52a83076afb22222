//! Who is online. It lives in Redis with a short lifetime, so that it heals by itself after any loss.

use std::time::Duration;

use redis::RedisResult;
use uuid::Uuid;

use crate::cache::Cache;
use crate::queues::Engagement;

pub const LIFETIME: Duration = Duration::from_secs(15);
/// Two renewals in a row may fail before a user looks offline.
pub const RENEW_EVERY: Duration = Duration::from_secs(5);

fn key(user_id: Uuid) -> String {
    format!("presence:{user_id}")
}

fn status(engagements: &[Engagement]) -> &'static str {
    if engagements.iter().any(|engagement| engagement.match_id.is_some()) {
        "playing"
    } else if engagements.is_empty() {
        "online"
    } else {
        "queueing"
    }
}

pub async fn announce(cache: &Cache, user_id: Uuid, engagements: &[Engagement]) -> RedisResult<()> {
    let (key, status) = (key(user_id), status(engagements));
    cache.run(redis::pipe().set_ex(key, status, LIFETIME.as_secs()).ignore()).await
}

pub async fn withdraw(cache: &Cache, user_id: Uuid) -> RedisResult<()> {
    cache.run(redis::pipe().del(key(user_id)).ignore()).await
}

/// Whether each of them is online.
pub async fn of_each(cache: &Cache, user_ids: &[Uuid]) -> RedisResult<Vec<bool>> {
    let mut commands = redis::pipe();
    for &user_id in user_ids {
        commands.exists(key(user_id));
    }
    cache.run(&commands).await
}
