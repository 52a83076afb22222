use std::io::{IsTerminal, stderr};

use tracing_subscriber::EnvFilter;

/// Postgres's notices are routine: "already exists, skipping" comes with every migration.
const DEFAULT_FILTER: &str = "info,sqlx::postgres::notice=warn";

/// Logs go to standard error, filtered by `RUST_LOG`.
pub(crate) fn init() {
    let filter = EnvFilter::try_from_default_env().unwrap_or_else(|_| DEFAULT_FILTER.into());
    let logger = tracing_subscriber::fmt().with_env_filter(filter).with_writer(stderr);
    // A server built on this library may have set up its own.
    let _ = logger.with_ansi(stderr().is_terminal()).try_init();
}
