//! Sessions and their refresh tokens. Only hashes are stored, so that a copy of Redis signs nobody in.
//!
//! A token's first half is the same for its whole family, and its second half works once. So a right
//! first half with a wrong second one is a token that has been used, and old ones need not be kept.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use redis::RedisResult;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::{Issued, SessionKey, now, random_bytes};
use crate::cache::Cache;
use crate::database::millis;

const PER_USER_MAX: u32 = 20;
const DEVICE_NAME_CHARS_MAX: usize = 64;
const HALF_CHARS: usize = 32;
/// How long after a rotation its caller may ask again, having missed the answer.
const RETRY_WINDOW: Duration = Duration::from_secs(60);
const SESSION_PREFIX: &str = "croupier:session:v1:";

/// Who is signing in, as the session list will show it.
pub struct Client {
    pub address: IpAddr,
    pub device_name: String,
}

pub struct Session {
    pub user: Uuid,
    pub key: SessionKey,
    pub device_name: String,
    pub address: String,
    pub created_at_ms: u64,
    pub refreshed_at_ms: u64,
    /// Keeps the holder of an old token from working out the later ones.
    salt: String,
}

impl Session {
    fn from_fields(id: Uuid, mut fields: HashMap<String, String>) -> Option<Self> {
        let mut take = |name| fields.remove(name);
        Some(Self {
            user: take("user")?.parse().ok()?,
            key: SessionKey { id, epoch: take("epoch")?.parse().ok()? },
            device_name: take("device")?,
            address: take("address")?,
            created_at_ms: take("created")?.parse().ok()?,
            refreshed_at_ms: take("refreshed")?.parse().ok()?,
            salt: take("salt")?,
        })
    }
}

pub enum Rotation {
    Done(Issued),
    /// The session has thereby been ended.
    Reused,
    Ended,
}

#[derive(Clone)]
pub struct Sessions {
    cache: Cache,
    lifetime: Duration,
}

impl Sessions {
    pub fn new(cache: Cache, lifetime: Duration) -> Self {
        Self { cache, lifetime }
    }

    /// One session for each user at their epoch, in one round trip.
    pub async fn open(
        &self,
        users: &[(Uuid, i32)],
        client: &Client,
    ) -> RedisResult<Vec<(SessionKey, Issued)>> {
        let name = client.device_name.chars().filter(|letter| !letter.is_control());
        let name: String = name.take(DEVICE_NAME_CHARS_MAX).collect();
        let (mut commands, mut opened, now) = (redis::pipe(), Vec::new(), now());
        for &(user, epoch) in users {
            let token = hex::encode(random_bytes::<HALF_CHARS>());
            let id = session_of(&token).expect("it has two halves");
            commands.cmd("EVAL").arg(include_str!("open.lua")).arg(2).arg(key(id)).arg(index(user));
            commands.arg((
                id.to_string(),
                now.millis(),
                millis(self.lifetime),
                PER_USER_MAX,
                SESSION_PREFIX,
            ));
            commands.arg(("user", user.to_string(), "epoch", epoch, "token", hash(&token)));
            commands.arg(("device", &name, "address", client.address.to_string()));
            commands.arg(("salt", hex::encode(random_bytes::<16>()))).ignore();
            opened.push((
                SessionKey { id, epoch },
                Issued { token, expires_at: now + self.lifetime },
            ));
        }
        self.cache.run::<()>(&commands).await?;
        Ok(opened)
    }

    /// The token may be any of its family.
    pub async fn of_token(&self, token: &str) -> RedisResult<Option<Session>> {
        let Some(id) = session_of(token) else { return Ok(None) };
        let (fields,) = self.cache.run(redis::pipe().hgetall(key(id))).await?;
        Ok(Session::from_fields(id, fields))
    }

    /// Spends a token. The same `idempotency_key` gives the same successor, which is how a retry is known.
    pub async fn rotate(
        &self,
        session: &Session,
        token: &str,
        idempotency_key: &str,
    ) -> RedisResult<Rotation> {
        let attempt = match idempotency_key {
            "" => hex::encode(random_bytes::<16>()),
            key => key.into(),
        };
        let second_half = hash(&format!("{}{token}{attempt}", session.salt));
        let successor = format!("{}{}", &token[..HALF_CHARS], &second_half[..HALF_CHARS]);
        let (id, now, mut commands) = (session.key.id, now(), redis::pipe());
        commands
            .cmd("EVAL")
            .arg(include_str!("rotate.lua"))
            .arg(2)
            .arg(key(id))
            .arg(index(session.user));
        commands.arg((id.to_string(), now.millis(), millis(self.lifetime)));
        commands.arg((hash(token), hash(&successor), millis(RETRY_WINDOW)));
        let (verdict,): (String,) = self.cache.run(&commands).await?;
        Ok(match verdict.as_str() {
            "done" => Rotation::Done(Issued { token: successor, expires_at: now + self.lifetime }),
            "reused" => Rotation::Reused,
            _ => Rotation::Ended,
        })
    }

    /// The most recently refreshed first.
    pub async fn list(&self, user: Uuid) -> RedisResult<Vec<Session>> {
        let (ids,): (Vec<String>,) =
            self.cache.run(redis::pipe().zrevrange(index(user), 0, -1)).await?;
        let ids: Vec<Uuid> = ids.iter().filter_map(|id| id.parse().ok()).collect();
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let mut commands = redis::pipe();
        for &id in &ids {
            commands.hgetall(key(id));
        }
        let all: Vec<_> = self.cache.run(&commands).await?;
        Ok(ids
            .into_iter()
            .zip(all)
            .filter_map(|(id, fields)| Session::from_fields(id, fields))
            .collect())
    }

    /// Leaves another user's session alone.
    pub async fn end(&self, user: Uuid, id: Uuid) -> RedisResult<()> {
        let mut commands = redis::pipe();
        commands.cmd("EVAL").arg(include_str!("end.lua")).arg(2).arg(key(id)).arg(index(user));
        self.cache.run(commands.arg(id.to_string()).ignore()).await
    }
}

/// Removes all that Redis holds of a user's sessions.
pub async fn erase(cache: &Cache, user: Uuid) -> RedisResult<()> {
    let (ids,): (Vec<String>,) = cache.run(redis::pipe().zrange(index(user), 0, -1)).await?;
    let keys = ids.iter().filter_map(|id| id.parse().ok()).map(key).chain([index(user)]);
    let keys: Vec<String> = keys.collect();
    cache.run(redis::pipe().del(keys).ignore()).await
}

fn session_of(token: &str) -> Option<Uuid> {
    let family = token.get(..HALF_CHARS).filter(|_| token.len() == 2 * HALF_CHARS)?;
    Sha256::digest(family).first_chunk().map(|bytes| Uuid::from_bytes(*bytes))
}

fn hash(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

fn key(session: Uuid) -> String {
    format!("{SESSION_PREFIX}{session}")
}

/// A user's sessions, by the time of their last refresh.
fn index(user: Uuid) -> String {
    format!("croupier:sessions:v1:{user}")
}
