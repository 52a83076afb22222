//! A command's own connection to Postgres, and the state of the schema behind it.

use std::io;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use croupier_services::database::MIGRATOR;
use sqlx::migrate::Migrate;
use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection};
use tokio::time::{Instant, sleep, timeout};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const RETRY_INTERVAL: Duration = Duration::from_millis(500);
const UNDEFINED_TABLE: &str = "42P01";
/// Postgres is starting up, shutting down or recovering.
const CANNOT_CONNECT_NOW: &str = "57P03";

/// Waits up to `patience` for a server that is down. A refusal, such as a wrong password, fails at once.
pub(crate) async fn connect(
    options: &PgConnectOptions,
    patience: Duration,
) -> Result<PgConnection> {
    let deadline = Instant::now() + patience;
    let server = format!("Postgres at {}:{}", options.get_host(), options.get_port());
    let mut has_warned = false;
    loop {
        let attempt = timeout(CONNECT_TIMEOUT, PgConnection::connect_with(options)).await;
        match attempt.unwrap_or_else(|elapsed| Err(io::Error::from(elapsed).into())) {
            Ok(connection) => return Ok(connection),
            Err(error) if is_outage(&error) && Instant::now() < deadline => {
                if !std::mem::replace(&mut has_warned, true) {
                    tracing::warn!(%error, "waiting up to {patience:?} for {server}");
                }
                sleep(RETRY_INTERVAL).await;
            }
            Err(error) => bail!("database.url: cannot connect to {server}: {error}"),
        }
    }
}

fn is_outage(error: &sqlx::Error) -> bool {
    matches!(error, sqlx::Error::Io(_)) || has_code(error, CANNOT_CONNECT_NOW)
}

fn has_code(error: &sqlx::Error, code: &str) -> bool {
    error.as_database_error().and_then(|error| error.code()).is_some_and(|found| found == code)
}

/// The migrations of this build that the database lacks. One from a newer build is no obstacle:
/// in a rolling upgrade, the schema goes first.
pub(crate) async fn pending_migrations(connection: &mut PgConnection) -> Result<Vec<String>> {
    use sqlx::migrate::MigrateError::Execute;

    let applied = match connection.list_applied_migrations(&MIGRATOR.table_name).await {
        Err(Execute(error)) if has_code(&error, UNDEFINED_TABLE) => Vec::new(),
        applied => applied.context("cannot read the schema's version")?,
    };
    let mut pending = Vec::new();
    for migration in MIGRATOR.iter() {
        let name = format!("{} ({})", migration.version, migration.description);
        match applied.iter().find(|applied| applied.version == migration.version) {
            None => pending.push(name),
            Some(applied) if applied.checksum == migration.checksum => {}
            Some(_) => bail!("migration {name} of this build differs from the one in the database"),
        }
    }
    Ok(pending)
}

/// Fails unless the database answers within `patience` and has this build's schema.
pub(crate) async fn require_schema(options: &PgConnectOptions, patience: Duration) -> Result<()> {
    let mut connection = connect(options, patience).await?;
    let pending = pending_migrations(&mut connection).await?;
    let _ = connection.close().await;
    if !pending.is_empty() {
        bail!("the database lacks migration {}: run `croupier migrate`", pending.join(", "));
    }
    Ok(())
}

/// Returns what it applied. Any number of processes may do this at once.
pub(crate) async fn migrate(options: &PgConnectOptions) -> Result<Vec<String>> {
    let mut connection = connect(options, Duration::ZERO).await?;
    let pending = pending_migrations(&mut connection).await?;
    if !pending.is_empty() {
        MIGRATOR.run(&mut connection).await.context("cannot migrate the database")?;
    }
    let _ = connection.close().await;
    Ok(pending)
}
