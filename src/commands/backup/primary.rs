//! The Postgres server that is backed up.

use std::process::Command;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, anyhow};
use percent_encoding::percent_decode_str;
use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection};
use url::Url;

use super::shelf::Label;
use crate::config::Config;
use crate::database;
use crate::local::postgres_tool;

/// Postgres keeps the log for this slot until it has been archived.
pub(super) const SLOT: &str = "croupier_backup";
const PATIENCE: Duration = Duration::from_secs(60);

pub(super) struct Primary {
    options: PgConnectOptions,
    /// Without its password, as any user can read a program's arguments.
    url: Url,
    password: Option<String>,
}

impl Primary {
    pub fn new(config: &Config) -> Result<Self> {
        let options = config.database_options()?;
        let url = Url::parse(config.database.url.as_deref().unwrap_or_default());
        let mut url = url.map_err(|error| anyhow!("database.url: {error}"))?;
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let password = url.password().map(decode);
        // Only a URL without a host refuses, and that has no password.
        let _ = url.set_password(None);
        Ok(Self { options, url, password })
    }

    /// One of Postgres's client programs, with the way to this server.
    pub fn tool(&self, name: &str) -> Result<Command> {
        let mut command = postgres_tool(name)?;
        command.args(["--no-password", "--dbname", self.url.as_str()]);
        command.envs(self.password.iter().map(|password| ("PGPASSWORD", password)));
        Ok(command)
    }

    pub fn label(&self) -> Label {
        let user = self.options.get_username();
        Label::new(user, self.options.get_database().unwrap_or(user))
    }

    /// By its own clock, which is the one that times its commits.
    pub async fn now(&self) -> Result<SystemTime> {
        let mut connection = self.connect().await?;
        let select = sqlx::query_scalar("SELECT ceil(extract(epoch FROM now()) * 1000)::bigint");
        let millis: i64 = select.fetch_one(&mut connection).await?;
        let _ = connection.close().await;
        Ok(UNIX_EPOCH + Duration::from_millis(millis.unsigned_abs()))
    }

    /// Whether the slot holds the log for a receiver.
    pub async fn is_streaming(&self) -> Result<bool> {
        let mut connection = self.connect().await?;
        let select = sqlx::query_scalar(include_str!("is_streaming.sql")).bind(SLOT);
        let is_streaming = select.fetch_one(&mut connection).await;
        let _ = connection.close().await;
        is_streaming.context("cannot read the replication slot")
    }

    async fn connect(&self) -> Result<PgConnection> {
        database::connect(&self.options, PATIENCE).await
    }
}
