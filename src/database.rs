//! A command's own connection to Postgres, and the state of the schema behind it.

use std::io;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use croupier_services::database::{MIGRATOR, schema_version};
use sqlx::migrate::{Migrate, MigrateError, Migration};
use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection};
use tokio::time::{Instant, sleep, timeout};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const RETRY_INTERVAL: Duration = Duration::from_millis(500);
const UNDEFINED_TABLE: &str = "42P01";
/// Postgres is starting up, shutting down or recovering.
const CANNOT_CONNECT_NOW: &str = "57P03";
/// A lock timed out, or was part of a deadlock.
const LOCK_FAILURES: [&str; 2] = ["55P03", "40P01"];
/// Shorter than Postgres's `deadlock_timeout`, so that it is the migration that gives way, and never a move.
const LOCK_TIMEOUT: &str = "200ms";
const LOCK_PATIENCE: Duration = Duration::from_secs(60);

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

/// The migrations of this build that the database lacks. One from a newer build is no obstacle, unless it has
/// retired this build: in a rolling upgrade, the schema goes first, and in a rollback it stays.
async fn pending_migrations(connection: &mut PgConnection) -> Result<Vec<&'static Migration>> {
    refuse_if_retired(connection).await?;
    let applied = match connection.list_applied_migrations(&MIGRATOR.table_name).await {
        Err(MigrateError::Execute(error)) if has_code(&error, UNDEFINED_TABLE) => Vec::new(),
        applied => applied.context("cannot read the schema's version")?,
    };
    let mut pending = Vec::new();
    for migration in MIGRATOR.iter() {
        match applied.iter().find(|applied| applied.version == migration.version) {
            None => pending.push(migration),
            Some(applied) if applied.checksum == migration.checksum => {}
            Some(_) => bail!(
                "migration {} of this build differs from the one in the database",
                name_of(migration)
            ),
        }
    }
    Ok(pending)
}

async fn refuse_if_retired(connection: &mut PgConnection) -> Result<()> {
    let select = sqlx::query_scalar("SELECT oldest_version FROM schema_compatibility");
    let oldest: i64 = match select.fetch_one(connection).await {
        Err(error) if has_code(&error, UNDEFINED_TABLE) => return Ok(()),
        oldest => oldest.context("cannot read the schema's version")?,
    };
    let own = schema_version();
    ensure!(
        own >= oldest,
        "the database is too new for this build: it needs a build with migration {oldest}, and \
         this one ends at {own}. Run a newer release, or restore a backup from before the upgrade"
    );
    Ok(())
}

fn name_of(migration: &Migration) -> String {
    format!("{} ({})", migration.version, migration.description)
}

/// Fails unless the database answers within `patience` and has a schema that this build can serve.
pub(crate) async fn require_schema(options: &PgConnectOptions, patience: Duration) -> Result<()> {
    let mut connection = connect(options, patience).await?;
    let pending = pending_migrations(&mut connection).await?;
    let _ = connection.close().await;
    if !pending.is_empty() {
        let names: Vec<_> = pending.into_iter().map(name_of).collect();
        bail!("the database lacks migration {}: run `croupier migrate`", names.join(", "));
    }
    Ok(())
}

/// Returns what it applied. Any number of processes may do this at once.
pub(crate) async fn migrate(options: &PgConnectOptions) -> Result<Vec<String>> {
    let mut connection = connect(options, Duration::ZERO).await?;
    // Held until the connection closes.
    connection.lock().await.context("cannot migrate the database")?;
    let table = connection.ensure_migrations_table(&MIGRATOR.table_name).await;
    table.context("cannot migrate the database")?;
    let mut applied = Vec::new();
    for migration in pending_migrations(&mut connection).await? {
        let name = name_of(migration);
        let done = apply(&mut connection, migration).await;
        done.with_context(|| format!("cannot apply migration {name}"))?;
        applied.push(name);
    }
    let _ = connection.close().await;
    Ok(applied)
}

/// Every query of a table queues behind a migration that waits for it, so the migration gives way and tries again.
/// One that runs outside a transaction could not be tried again, and waits.
async fn apply(connection: &mut PgConnection, migration: &Migration) -> Result<()> {
    let lock_timeout = if migration.no_tx { "0" } else { LOCK_TIMEOUT };
    let set = sqlx::query("SELECT set_config('lock_timeout', $1, false)").bind(lock_timeout);
    set.execute(&mut *connection).await?;
    let deadline = Instant::now() + LOCK_PATIENCE;
    loop {
        let error = match connection.apply(&MIGRATOR.table_name, migration).await {
            Ok(_) => return Ok(()),
            Err(MigrateError::ExecuteMigration(error, _)) => error,
            Err(error) => return Err(error.into()),
        };
        if !LOCK_FAILURES.iter().any(|code| has_code(&error, code)) {
            return Err(error.into());
        }
        ensure!(
            Instant::now() < deadline,
            "its tables were in use for {LOCK_PATIENCE:?}: look for a long transaction, such as a dump"
        );
        eprintln!("Migration {} waits for a table that is in use.", name_of(migration));
        sleep(RETRY_INTERVAL).await;
    }
}
