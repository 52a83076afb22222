//! A node's settings. docs/configuration.md describes each.

mod queues;
mod secrets;
mod sources;

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use croupier_actors::{ClusterSettings, HostSettings};
use croupier_gateway::{AuthSettings, LimitSettings, PublicSettings};
use croupier_services::cache::Cache;
use croupier_services::calendar::Calendar;
use croupier_services::retention::RetentionSettings;
use croupier_services::visit::EconomySettings;
pub(crate) use secrets::DEVELOPMENT_PREFIX;
use serde::Deserialize;
pub(crate) use sources::{Sources, variable_for};
use sqlx::postgres::PgConnectOptions;

use crate::telemetry::{OperationsSettings, TelemetrySettings};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Config {
    pub node: NodeSettings,
    pub database: DatabaseSettings,
    pub redis: RedisSettings,
    pub cluster: ClusterSettings,
    pub host: HostSettings,
    pub economy: EconomySettings,
    pub retention: RetentionSettings,
    pub public: PublicSettings,
    pub auth: AuthSettings,
    pub limits: LimitSettings,
    pub operations: OperationsSettings,
    pub telemetry: TelemetrySettings,
    pub queues: BTreeMap<String, queues::QueueSettings>,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct NodeSettings {
    pub name: Option<String>,
    /// From the request to stop until the process has exited.
    #[serde(with = "humantime_serde")]
    pub drain_deadline: Duration,
    /// Set by `croupier dev` for its own nodes, which may then use its secrets.
    pub development: bool,
    /// For tests: how far the calendar runs ahead of the clock.
    #[serde(with = "humantime_serde")]
    pub calendar_lead: Duration,
}

impl Default for NodeSettings {
    fn default() -> Self {
        Self {
            name: None,
            drain_deadline: Duration::from_secs(20),
            development: false,
            calendar_lead: Duration::ZERO,
        }
    }
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct DatabaseSettings {
    pub url: Option<String>,
    pub connections: u32,
}

impl Default for DatabaseSettings {
    fn default() -> Self {
        Self { url: None, connections: 8 }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RedisSettings {
    pub url: Option<String>,
}

impl Config {
    /// The configured name, or else the host's name and the cluster port, which no two nodes share.
    pub fn node_name(&self) -> Result<String> {
        if let Some(name) = &self.node.name {
            ensure!(!name.trim().is_empty(), "node.name is empty");
            return Ok(name.clone());
        }
        let host = nix::unistd::gethostname().context("node.name: the host has no name")?;
        Ok(format!("{}-{}", host.display(), self.cluster.listen.port()))
    }

    pub fn database_options(&self) -> Result<PgConnectOptions> {
        let url = self.database.url.as_deref().ok_or_else(|| not_set("database.url"))?;
        ensure!(
            url.starts_with("postgres://") || url.starts_with("postgresql://"),
            "database.url must look like postgres://USER:PASSWORD@HOST:5432/DATABASE"
        );
        ensure!(self.database.connections > 0, "database.connections must be at least 1");
        url.parse().context("database.url")
    }

    pub fn calendar(&self) -> Result<Calendar> {
        let lead = self.node.calendar_lead;
        ensure!(
            lead.is_zero() || self.node.development,
            "node.calendar_lead is for development only"
        );
        let calendar = Calendar::default();
        calendar.advance(lead);
        Ok(calendar)
    }

    pub fn cache(&self) -> Result<Cache> {
        let url = self.redis.url.as_deref().ok_or_else(|| not_set("redis.url"))?;
        Cache::new(url).context("redis.url must look like redis://HOST:6379")
    }
}

fn not_set(key: &str) -> anyhow::Error {
    anyhow!("{key} is not set: give it in the configuration file, or as {}", variable_for(key))
}
