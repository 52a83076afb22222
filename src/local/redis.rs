use std::path::Path;
use std::process::{Command, ExitStatus};

use anyhow::{Context, Result};
use nix::sys::signal::Signal;

use super::process::{PidFile, Process, log_to, with_log};
use super::{Folder, free_port, programs};

/// A private Redis server that keeps its data between runs.
pub struct Redis {
    process: Process,
    folder: Folder,
    port: u16,
    password: String,
}

impl Redis {
    /// Starts on a free port with the data in `dir`, which is created on first use.
    pub async fn start(dir: &Path) -> Result<Self> {
        let folder = Folder::claim(dir).await?;
        let password = folder.secret("password")?;
        let port = free_port()?;
        let process = launch(&folder, port, &password).await?;
        Ok(Self { process, folder, port, password })
    }

    pub fn url(&self) -> String {
        url(self.port, &self.password)
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn pid(&self) -> u32 {
        self.process.pid()
    }

    pub async fn crash(&mut self) {
        self.process.end_with(Signal::SIGKILL).await;
    }

    /// Starts again on the same port, after stopping if it still runs.
    pub async fn restart(&mut self) -> Result<()> {
        self.stop().await;
        self.process = launch(&self.folder, self.port, &self.password).await?;
        Ok(())
    }

    /// Deletes every key.
    pub async fn wipe(&self) -> Result<()> {
        run(&self.url(), "FLUSHALL").await.context("cannot wipe Redis")
    }

    pub async fn stop(&mut self) {
        self.process.end_with(Signal::SIGTERM).await;
    }

    pub async fn wait(&mut self) -> ExitStatus {
        self.process.wait().await
    }
}

fn url(port: u16, password: &str) -> String {
    format!("redis://:{password}@127.0.0.1:{port}")
}

async fn launch(folder: &Folder, port: u16, password: &str) -> Result<Process> {
    // In a file, because any user can read a command line.
    let config = folder.write_private("redis.conf", &format!("requirepass {password}\n"))?;
    let log = folder.join("log");
    let mut command = Command::new(programs::redis_server()?);
    command.arg(config).current_dir(folder.join("."));
    command.args(["--bind", "127.0.0.1", "--port", &port.to_string()]);
    command.args(["--appendonly", "yes", "--save", ""]);
    log_to(&mut command, &log)?;

    let pid_file = PidFile::take_over(&folder.join("pid"), Signal::SIGKILL).await?;
    let mut process = Process::spawn_recorded(&mut command, Signal::SIGKILL, pid_file)?;
    let url = url(port, password);
    let answers = || async { run(&url, "PING").await.is_ok() };
    let ready = process.until_ready(answers).await;
    ready.map_err(|error| with_log(error, &log)).context("cannot start Redis")?;
    Ok(process)
}

async fn run(url: &str, command: &str) -> redis::RedisResult<()> {
    let mut connection = redis::Client::open(url)?.get_multiplexed_async_connection().await?;
    redis::cmd(command).exec_async(&mut connection).await
}
