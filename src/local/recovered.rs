//! Postgres on a restored data folder.

use std::fs::{self, DirBuilder};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Result, anyhow};
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use tokio::time::sleep;
use walkdir::WalkDir;

use super::postgres::{FAST_SHUTDOWN, IMMEDIATE_SHUTDOWN, is_ready};
use super::process::{Process, log_to, with_log};
use super::programs;
use super::unprivileged::Unprivileged;

const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// It only names the socket.
const PORT: u16 = 5432;
/// The copy must not act as its original would: listen, archive, or wait for a standby.
const SETTINGS: [&str; 10] = [
    "listen_addresses=",
    "archive_mode=off",
    "synchronous_standby_names=",
    "shared_preload_libraries=",
    "ssl=off",
    "logging_collector=off",
    "hot_standby=off",
    // The log is in `pg_wal` already, where Postgres looks when this fails.
    "restore_command=false",
    "recovery_target_action=promote",
    "config_file=/dev/null",
];

/// It asks for no password, and is reached only through a socket in a folder that is closed to other users.
pub(crate) struct Recovered {
    process: Process,
    sockets: PathBuf,
}

impl Recovered {
    /// Returns once the log has been replayed up to `target`, a time in RFC 3339 and UTC, or else to its end.
    pub async fn start(data: &Path, scratch: &Path, target: Option<&str>) -> Result<Self> {
        let (sockets, rules) = (scratch.join("run"), scratch.join("pg_hba.conf"));
        DirBuilder::new().mode(0o700).create(&sockets)?;
        fs::write(&rules, "local all all trust\n")?;
        fs::write(data.join("recovery.signal"), "")?;
        let mut user = Unprivileged::new()?;
        for entry in WalkDir::new(data) {
            user.give(entry?.path())?;
        }

        let mut command = user.command(&programs::postgres_folder()?.join("postgres"));
        command.arg("-D").arg(user.hand_over(data)?).args(["-p", &PORT.to_string()]);
        command.arg("-k").arg(user.hand_over(&sockets)?).stdin(Stdio::null());
        command.arg(format!("--hba_file={}", user.hand_over(&rules)?.display()));
        command.args(SETTINGS.iter().flat_map(|setting| ["-c", setting]));
        // Postgres reads this before it knows the names of time zones.
        let target = target.map(|time| time.replace('Z', "+00"));
        command.args(target.map(|time| format!("--recovery_target_time={time}")));
        let log = scratch.join("log");
        log_to(&mut command, &log)?;

        let mut process = Process::spawn(&mut command, IMMEDIATE_SHUTDOWN)?;
        while !is_ready(data, process.pid()) {
            if let Some(status) = process.exit_status() {
                return Err(with_log(anyhow!("{} ended with {status}", user.describe()), &log));
            }
            sleep(POLL_INTERVAL).await;
        }
        Ok(Self { process, sockets })
    }

    pub fn options(&self, user: &str, database: &str) -> PgConnectOptions {
        let options = PgConnectOptions::new_without_pgpass().socket(&self.sockets).port(PORT);
        options.ssl_mode(PgSslMode::Disable).username(user).database(database)
    }

    pub async fn stop(&mut self) {
        self.process.end_with(FAST_SHUTDOWN).await;
    }
}
