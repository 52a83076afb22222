//! Real nodes: the `croupier-relay` example, with default settings but for the limits on one user.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use croupier::local::{NodeLaunch, NodeProcess, Redis};
use croupier_services::accounts::Role;
use croupier_services::cluster::list_shards;
use croupier_services::tokens::{SessionKey, Signer};
use sqlx::PgPool;
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::{Deployment, free_address, sibling};
use crate::bench::options::{Options, Server};
use crate::bench::tables::{Game, Lobby, Venue};

/// A queue makes one match at a time, so several seat thousands of players sooner.
const QUEUES: usize = 8;
/// Bots share one address, and in a closed loop are faster than any player. The limits are still checked.
const RAISED_LIMITS: [&str; 3] =
    ["limits.connections_per_address", "limits.intents_per_second", "limits.requests_per_second"];
const TOKEN_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);
/// Two lease renewals, in which a shard that was going to move would have done so.
const SETTLED_AFTER: Duration = Duration::from_secs(1);
const SETTLE_TIMEOUT: Duration = Duration::from_secs(60);

impl Deployment {
    pub(super) async fn start_nodes(
        &mut self,
        count: usize,
        matches: u32,
        options: &Options,
    ) -> Result<Venue> {
        let program = sibling("croupier-relay")?;
        let game =
            if self.server == Server::CroupierVanguard { Game::Vanguard } else { Game::Relay };
        let queues: Vec<_> = (0..QUEUES).map(|number| format!("bench{number}")).collect();
        let secret = new_secret();
        let redis = self.redis.insert(Redis::start(&self.folder.path().join("redis")).await?);

        let mut settings = Settings::default();
        settings
            .set("database.url", self.postgres.as_ref().context("Postgres is not running")?.url());
        settings.set("redis.url", redis.url());
        settings.set("auth.token_secret", &secret);
        settings.set("cluster.secret", new_secret());
        settings.set("operations.listen", "127.0.0.1:0");
        settings.set("economy.sandbox", game == Game::Vanguard);
        RAISED_LIMITS.into_iter().for_each(|key| settings.set(key, 100_000));
        queues.iter().for_each(|queue| settings.add_queue(queue, game));
        options.settings.iter().for_each(|(key, value)| settings.set(key, value));

        let mut addresses = Vec::new();
        for number in 1..=count {
            let address = free_address()?;
            settings.set("node.name", format!("bench-{number}"));
            settings.set("public.listen", address);
            settings.set("cluster.listen", free_address()?);
            let launch = NodeLaunch {
                program: program.clone(),
                env: settings.0.clone(),
                log: Some(self.log()),
            };
            self.processes.push(NodeProcess::spawn(launch)?);
            addresses.push(address);
        }
        for (process, &address) in self.processes.iter_mut().zip(&addresses) {
            process.until_serving(address).await?;
        }
        let database = self.database().await?;
        let tokens = sign_in(&database, 2 * matches, &secret).await?;
        let settled = timeout(SETTLE_TIMEOUT, until_shards_settle(&database, count)).await;
        settled.context("the shards keep moving")??;
        Ok(Venue::Croupier(Arc::new(Lobby::new(game, addresses, queues, tokens))))
    }
}

#[derive(Default)]
struct Settings(BTreeMap<String, String>);

impl Settings {
    fn set(&mut self, key: &str, value: impl ToString) {
        let variable = format!("CROUPIER_{}", key.to_uppercase().replace('.', "__"));
        self.0.insert(variable, value.to_string());
    }

    fn add_queue(&mut self, name: &str, game: Game) {
        match game {
            Game::Relay => {
                self.set(&format!("queues.{name}.game"), "relay");
                self.set(&format!("queues.{name}.options.notes"), u32::MAX);
            }
            Game::Vanguard => {
                self.set(&format!("queues.{name}.game"), "vanguard");
                // The bots sit still while the other servers have their turns.
                self.set(&format!("queues.{name}.options.turn_time"), "3600s");
            }
        }
    }
}

fn new_secret() -> String {
    format!("{}{}", Uuid::new_v4().simple(), Uuid::new_v4().simple())
}

/// Makes accounts, and an access token for each.
async fn sign_in(database: &PgPool, count: u32, secret: &str) -> Result<Vec<String>> {
    let users = crate::sign_up(database, count).await?;
    let signer = Signer::new(secret, None, TOKEN_LIFETIME, TOKEN_LIFETIME)?;
    let token = |user| Ok(signer.access_token(user, Role::Player, SessionKey::default())?.token);
    users.into_iter().map(token).collect()
}

/// A shard that moved during a run would show as a stall.
async fn until_shards_settle(database: &PgPool, nodes: usize) -> Result<()> {
    let mut earlier = None;
    loop {
        let shards = list_shards(database).await?;
        let owners: Option<Vec<_>> = shards.iter().map(|shard| shard.owner).collect();
        let mut distinct = owners.clone().unwrap_or_default();
        distinct.sort();
        distinct.dedup();
        if distinct.len() == nodes && (nodes == 1 || owners == earlier) {
            return Ok(());
        }
        earlier = owners;
        sleep(if nodes == 1 { SETTLED_AFTER / 20 } else { SETTLED_AFTER }).await;
    }
}
