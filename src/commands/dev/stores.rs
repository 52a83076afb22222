use std::future::pending;
use std::time::Duration;

use anyhow::{Error, Result};
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::config::Sources;
use crate::local::{Folder, Postgres, Redis};

/// Long enough for whoever killed a store to see the cluster do without it.
const RESTART_DELAY: Duration = Duration::from_secs(3);

/// The private Postgres and Redis. Neither is started if the user has configured their own.
pub(super) struct Stores {
    postgres: Option<Postgres>,
    redis: Option<Redis>,
}

impl Stores {
    pub async fn start(folder: &Folder, sources: &Sources) -> Result<Self> {
        let mut stores = Self { postgres: None, redis: None };
        if !sources.has("redis.url")? {
            stores.redis = Some(Redis::start(&folder.join("redis")).await?);
        }
        if !sources.has("database.url")? {
            stores.postgres = Some(Postgres::start(&folder.join("postgres")).await?);
        }
        Ok(stores)
    }

    pub fn settings(&self) -> Vec<(&'static str, String)> {
        let database = self.postgres.iter().map(|postgres| ("database.url", postgres.url()));
        database.chain(self.redis.iter().map(|redis| ("redis.url", redis.url()))).collect()
    }

    pub fn describe(&self) -> Vec<Value> {
        let row = |name, port, pid| json!({"name": name, "port": port, "pid": pid});
        let postgres = self.postgres.iter().map(|it| row("postgres", it.port(), it.pid()));
        postgres.chain(self.redis.iter().map(|it| row("redis", it.port(), it.pid()))).collect()
    }

    /// Restarts a store that ends, and returns only if that fails.
    pub async fn keep_running(&mut self) -> Error {
        tokio::select! {
            Err(error) = keep_postgres(self.postgres.as_mut()) => error,
            Err(error) = keep_redis(self.redis.as_mut()) => error,
            else => pending().await,
        }
    }

    pub async fn stop(&mut self) {
        if let Some(redis) = &mut self.redis {
            redis.stop().await;
        }
        if let Some(postgres) = &mut self.postgres {
            postgres.stop().await;
        }
    }
}

async fn keep_postgres(postgres: Option<&mut Postgres>) -> Result<()> {
    let Some(postgres) = postgres else { return Ok(()) };
    loop {
        let status = postgres.wait().await;
        eprintln!("Postgres ended with {status}.");
        sleep(RESTART_DELAY).await;
        postgres.restart().await?;
        eprintln!("Postgres runs again, as process {}.", postgres.pid());
    }
}

async fn keep_redis(redis: Option<&mut Redis>) -> Result<()> {
    let Some(redis) = redis else { return Ok(()) };
    loop {
        let status = redis.wait().await;
        eprintln!("Redis ended with {status}.");
        sleep(RESTART_DELAY).await;
        redis.restart().await?;
        eprintln!("Redis runs again, as process {}.", redis.pid());
    }
}
