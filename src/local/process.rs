//! A child process that cannot be left behind.

use std::fs::{self, File, OpenOptions};
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tokio::time::{Instant, sleep};

use super::folder::lock_within;

const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// Long enough for Postgres to replay its log after a crash, on a busy machine.
const START_TIMEOUT: Duration = Duration::from_secs(120);
const ORPHAN_TIMEOUT: Duration = Duration::from_secs(20);
const LOG_LINES_SHOWN: usize = 15;
/// Its input is a pipe from this process, which the kernel closes however this process ends.
const WATCHDOG_SCRIPT: &str = r#"read -r _; kill -s "$1" "$2"; kill -s CONT "$2""#;

/// Names a process, in case it survives both its parent and its watchdog.
///
/// The process holds a lock on the file as its standard input, which tells it from a stranger
/// that has since been given the same id.
pub(crate) struct PidFile(File);

impl PidFile {
    /// First ends the process that an earlier run recorded at `path`, if it still lives.
    pub async fn take_over(path: &Path, fatal: Signal) -> Result<Self> {
        let file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
        if file.try_lock().is_err() {
            let orphan = fs::read_to_string(path)?.trim().parse().ok();
            if let Some(orphan) = orphan.filter(|&pid| pid > 1).map(Pid::from_raw) {
                let _ = kill(orphan, fatal).and_then(|()| kill(orphan, Signal::SIGCONT));
            }
            let has_ended = lock_within(&file, ORPHAN_TIMEOUT).await?;
            ensure!(has_ended, "the process named in {} does not end", path.display());
        }
        file.set_len(0)?;
        Ok(Self(file))
    }
}

pub(crate) struct Process {
    child: Child,
    watchdog: Child,
    /// Ends the program at once, along with any children of its own.
    fatal: Signal,
}

impl Process {
    /// Starts the program in a process group of its own, so that Ctrl-C reaches only its owner,
    /// which then stops things in order.
    pub fn spawn(command: &mut Command, fatal: Signal) -> Result<Self> {
        let spawned = command.process_group(0).spawn();
        let mut child =
            spawned.with_context(|| format!("cannot run {}", command.get_program().display()))?;
        match watch(&child, fatal) {
            Ok(watchdog) => Ok(Self { child, watchdog, fatal }),
            Err(error) => {
                let _ = child.kill().and_then(|()| child.wait());
                Err(error)
            }
        }
    }

    /// Like `spawn`, and records the process in `pid_file` for as long as it lives.
    pub fn spawn_recorded(command: &mut Command, fatal: Signal, pid_file: PidFile) -> Result<Self> {
        let PidFile(mut file) = pid_file;
        let process = Self::spawn(command.stdin(file.try_clone()?), fatal)?;
        writeln!(file, "{}", process.pid())?;
        Ok(process)
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// Until it is waited for, the id cannot pass to another process. After that, this does nothing.
    pub fn signal(&mut self, signal: Signal) {
        if self.exit_status().is_none() {
            let _ = kill(Pid::from_raw(self.pid().cast_signed()), signal);
        }
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        let status = self.child.try_wait().ok().flatten()?;
        self.dismiss_watchdog();
        Some(status)
    }

    /// Polls, so that the handle belongs to no runtime.
    pub async fn wait(&mut self) -> ExitStatus {
        loop {
            match self.exit_status() {
                Some(status) => return status,
                None => sleep(POLL_INTERVAL).await,
            }
        }
    }

    pub async fn end_with(&mut self, signal: Signal) {
        self.signal(signal);
        self.wait().await;
    }

    /// Fails if the process exits first.
    pub async fn until_ready<F>(&mut self, is_ready: impl Fn() -> F) -> Result<()>
    where
        F: Future<Output = bool>,
    {
        let deadline = Instant::now() + START_TIMEOUT;
        while !is_ready().await {
            if let Some(status) = self.exit_status() {
                bail!("it ended with {status}");
            }
            ensure!(Instant::now() < deadline, "not ready in {START_TIMEOUT:?}");
            sleep(POLL_INTERVAL).await;
        }
        Ok(())
    }

    fn dismiss_watchdog(&mut self) {
        let _ = self.watchdog.kill().and_then(|()| self.watchdog.wait());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.signal(self.fatal);
        self.signal(Signal::SIGCONT);
        let _ = self.child.wait();
        self.dismiss_watchdog();
    }
}

fn watch(child: &Child, fatal: Signal) -> Result<Child> {
    let signal = fatal.as_str().trim_start_matches("SIG");
    Command::new("/bin/sh")
        .args(["-c", WATCHDOG_SCRIPT, "watchdog", signal, &child.id().to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()
        .context("cannot run /bin/sh")
}

/// Fails with what the program printed, unless it succeeds.
pub(crate) async fn run_to_end(command: Command) -> Result<()> {
    let name =
        Path::new(command.get_program()).file_name().unwrap_or_default().display().to_string();
    let mut command = tokio::process::Command::from(command);
    let output = command.stdin(Stdio::null()).kill_on_drop(true).output().await;
    let output = output.with_context(|| format!("cannot run {name}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{name} ended with {}: {}", output.status, complaint.trim());
    Ok(())
}

/// Appends all that the program prints to `log`.
pub(super) fn log_to(command: &mut Command, log: &Path) -> Result<()> {
    let file = File::options().append(true).create(true).open(log);
    let file = file.with_context(|| format!("cannot write {}", log.display()))?;
    command.stdout(file.try_clone()?).stderr(file);
    Ok(())
}

/// Adds the end of `log` to the error.
pub(super) fn with_log(error: Error, log: &Path) -> Error {
    let bytes = fs::read(log).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let lines: Vec<_> = text.lines().collect();
    let tail = &lines[lines.len().saturating_sub(LOG_LINES_SHOWN)..];
    anyhow!("{error}. The end of {}:\n{}", log.display(), tail.join("\n"))
}
