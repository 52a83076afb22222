use std::fs::{self, DirBuilder};
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;
use std::process::{ExitStatus, Stdio};

use anyhow::{Context, Result, ensure};
use nix::sys::signal::Signal;

use super::process::{PidFile, Process, log_to, with_log};
use super::unprivileged::Unprivileged;
use super::{Folder, free_port, programs};

pub(super) const FAST_SHUTDOWN: Signal = Signal::SIGINT;
/// Postgres quits without a checkpoint, and recovers from its log when it next starts.
pub(super) const IMMEDIATE_SHUTDOWN: Signal = Signal::SIGQUIT;
const SETTINGS: [&str; 3] =
    ["listen_addresses=127.0.0.1", "unix_socket_directories=", "max_connections=400"];

/// A private Postgres server, as durable as any other.
pub struct Postgres {
    process: Process,
    folder: Folder,
    port: u16,
    password: String,
}

impl Postgres {
    /// Starts on a free port with the data in `dir`, which is created on first use.
    pub async fn start(dir: &Path) -> Result<Self> {
        let folder = Folder::claim(dir).await?;
        let password = folder.secret("password")?;
        if !folder.join("data").exists() {
            initialise(&folder).await?;
        }
        let port = free_port()?;
        let process = launch(&folder, port).await?;
        Ok(Self { process, folder, port, password })
    }

    pub fn url(&self) -> String {
        self.url_through(self.port)
    }

    /// The URL by way of a proxy on another loopback port.
    pub fn url_through(&self, port: u16) -> String {
        format!("postgres://croupier:{}@127.0.0.1:{port}/postgres?sslmode=disable", self.password)
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn pid(&self) -> u32 {
        self.process.pid()
    }

    pub async fn crash(&mut self) {
        self.process.end_with(IMMEDIATE_SHUTDOWN).await;
    }

    /// Starts again on the same port, after stopping if it still runs.
    pub async fn restart(&mut self) -> Result<()> {
        self.stop().await;
        self.process = launch(&self.folder, self.port).await?;
        Ok(())
    }

    pub async fn stop(&mut self) {
        self.process.end_with(FAST_SHUTDOWN).await;
    }

    pub async fn wait(&mut self) -> ExitStatus {
        self.process.wait().await
    }
}

/// Works under another name, so that an interrupted first run leaves no half-made `data`.
async fn initialise(folder: &Folder) -> Result<()> {
    let fresh = folder.join("data.new");
    if fresh.exists() {
        fs::remove_dir_all(&fresh)?;
    }
    DirBuilder::new().mode(0o700).create(&fresh)?;

    let mut user = Unprivileged::new()?;
    let mut command = user.command(&programs::postgres_folder()?.join("initdb"));
    command.args(["--username=croupier", "--auth=password", "--encoding=UTF8", "--locale=C"]);
    command.arg("--pwfile").arg(user.hand_over(&folder.join("password"))?);
    command.arg("--pgdata").arg(user.hand_over(&fresh)?).stdin(Stdio::null());
    let failed = format!("cannot set up {}", user.describe());
    let output = tokio::process::Command::from(command).kill_on_drop(true).output().await;
    let output = output.context(failed.clone())?;
    ensure!(output.status.success(), "{failed}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(fs::rename(fresh, folder.join("data"))?)
}

async fn launch(folder: &Folder, port: u16) -> Result<Process> {
    let pid_file = PidFile::take_over(&folder.join("pid"), IMMEDIATE_SHUTDOWN).await?;
    let (data, log) = (folder.join("data"), folder.join("log"));
    let mut user = Unprivileged::new()?;
    let mut command = user.command(&programs::postgres_folder()?.join("postgres"));
    command.arg("-D").arg(user.hand_over(&data)?).args(["-p", &port.to_string()]);
    command.args(SETTINGS.iter().flat_map(|setting| ["-c", setting]));
    log_to(&mut command, &log)?;

    let failed = format!("cannot start {}", user.describe());
    let process = Process::spawn_recorded(&mut command, IMMEDIATE_SHUTDOWN, pid_file);
    let mut process = process.context(failed.clone())?;
    drop(user);
    let pid = process.pid();
    let ready = process.until_ready(|| async { is_ready(&data, pid) }).await;
    ready.map_err(|error| with_log(error, &log)).context(failed)?;
    Ok(process)
}

/// Reads the status file as `pg_ctl` does: the id on the first line, the state on the last.
pub(super) fn is_ready(data: &Path, pid: u32) -> bool {
    let status = fs::read_to_string(data.join("postmaster.pid")).unwrap_or_default();
    let mut lines = status.lines().map(str::trim);
    lines.next() == Some(&pid.to_string()) && lines.next_back() == Some("ready")
}
