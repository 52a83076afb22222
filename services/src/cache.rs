//! The connection to Redis, which holds only what may be lost.

use std::time::Duration;

use redis::aio::{ConnectionManager, ConnectionManagerConfig, PubSub};
use redis::{Client, FromRedisValue, Pipeline, RedisResult};

use crate::metrics;

/// For connecting, and again for each reply. A caller is better served by a quick failure than by a wait.
const TIMEOUT: Duration = Duration::from_secs(1);

/// One multiplexed connection, opened on first use and again after it breaks.
#[derive(Clone)]
pub struct Cache {
    client: Client,
    manager: ConnectionManager,
}

impl Cache {
    /// Fails only if the URL is malformed. Needs a Tokio runtime.
    pub fn new(url: &str) -> RedisResult<Self> {
        let config = ConnectionManagerConfig::new()
            .set_number_of_retries(0)
            .set_connection_timeout(Some(TIMEOUT))
            .set_response_timeout(Some(TIMEOUT));
        let client = Client::open(url)?;
        let manager = ConnectionManager::new_lazy_with_config(client.clone(), config)?;
        Ok(Self { client, manager })
    }

    pub fn connection(&self) -> ConnectionManager {
        self.manager.clone()
    }

    /// A connection of its own, which is not opened again.
    pub(crate) async fn subscription(&self) -> RedisResult<PubSub> {
        self.client.get_async_pubsub().await
    }

    /// Runs commands that are safe to repeat.
    ///
    /// The manager learns that a connection is dead only by failing on it, so without a second try
    /// the first caller after a restart of Redis would be turned away.
    pub async fn run<T: FromRedisValue>(&self, commands: &Pipeline) -> RedisResult<T> {
        let mut connection = self.connection();
        let result = match commands.query_async(&mut connection).await {
            Err(error) if error.is_io_error() && !error.is_timeout() => {
                commands.query_async(&mut connection).await
            }
            result => result,
        };
        metrics::redis_called(result.is_ok());
        result
    }
}
