//! Refresh tokens: random, good for one use, and stored only as hashes, so that a copy of Redis signs nobody in.

use std::time::Duration;

use redis::{Pipeline, RedisResult};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::{Issued, now};
use crate::cache::Cache;

#[derive(Clone)]
pub struct RefreshTokens {
    cache: Cache,
    lifetime: Duration,
}

impl RefreshTokens {
    pub fn new(cache: Cache, lifetime: Duration) -> Self {
        Self { cache, lifetime }
    }

    pub async fn issue(&self, user: Uuid) -> RedisResult<Issued> {
        let mut commands = redis::pipe();
        let issued = self.stage(&mut commands, user)?;
        self.cache.run::<()>(&commands).await?;
        Ok(issued)
    }

    /// One token for each user, in one round trip.
    pub async fn issue_each(&self, users: &[Uuid]) -> RedisResult<Vec<Issued>> {
        let mut commands = redis::pipe();
        let issued = users.iter().map(|&user| self.stage(&mut commands, user));
        let issued = issued.collect::<RedisResult<_>>()?;
        self.cache.run::<()>(&commands).await?;
        Ok(issued)
    }

    pub async fn owner(&self, token: &str) -> RedisResult<Option<Uuid>> {
        let (user,): (Option<String>,) = self.cache.run(redis::pipe().get(key(token))).await?;
        Ok(user.and_then(|user| user.parse().ok()))
    }

    /// Spends a token and returns its successor. Of several callers with the same token, only one gets any.
    pub async fn rotate(&self, token: &str) -> RedisResult<Option<Issued>> {
        let successor = self.mint()?;
        let (old, new) = (key(token), key(&successor.token));
        let mut commands = redis::pipe();
        commands.atomic();
        commands.cmd("COPY").arg(&old).arg(&new).ignore();
        commands.del(&old).ignore();
        commands.cmd("PEXPIRE").arg(&new).arg(self.lifetime_ms());
        let (successor_exists,): (bool,) = self.cache.run(&commands).await?;
        Ok(successor_exists.then_some(successor))
    }

    pub async fn revoke(&self, token: &str) -> RedisResult<()> {
        self.cache.run(redis::pipe().del(key(token)).ignore()).await
    }

    fn stage(&self, commands: &mut Pipeline, user: Uuid) -> RedisResult<Issued> {
        let issued = self.mint()?;
        commands.pset_ex(key(&issued.token), user.to_string(), self.lifetime_ms()).ignore();
        Ok(issued)
    }

    fn mint(&self) -> std::io::Result<Issued> {
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).map_err(std::io::Error::other)?;
        Ok(Issued { token: hex::encode(secret), expires_at: now() + self.lifetime })
    }

    fn lifetime_ms(&self) -> u64 {
        u64::try_from(self.lifetime.as_millis()).unwrap_or(u64::MAX)
    }
}

fn key(token: &str) -> String {
    format!("croupier:refresh:v1:{}", hex::encode(Sha256::digest(token)))
}
