use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};

use anyhow::Result;
use nix::sys::signal::Signal;

use super::process::{Process, log_to};

/// How to run one node.
#[derive(Clone, Debug)]
pub struct NodeLaunch {
    /// `croupier`, or another server built on this library.
    pub program: PathBuf,
    /// The node's whole configuration: it inherits no `CROUPIER_*` variable.
    pub env: BTreeMap<String, String>,
    /// The file that its output is appended to. Without one, it shares ours.
    pub log: Option<PathBuf>,
}

impl NodeLaunch {
    /// The program with this configuration, for `serve` or any other of its commands.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        for (name, _) in env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"CROUPIER_") {
                command.env_remove(name);
            }
        }
        command.envs(&self.env).stdin(Stdio::null());
        command
    }

    fn serve(&self) -> Result<Command> {
        let mut command = self.command();
        command.arg("serve");
        if let Some(log) = &self.log {
            log_to(&mut command, log)?;
        }
        Ok(command)
    }
}

/// A running `serve`.
pub struct NodeProcess(Process);

impl NodeProcess {
    pub fn spawn(launch: NodeLaunch) -> Result<Self> {
        Process::spawn(&mut launch.serve()?, Signal::SIGKILL).map(Self)
    }

    /// Like `spawn`, but first ends a node that an earlier run left under the same `pid_file`.
    pub async fn replace(pid_file: &Path, launch: NodeLaunch) -> Result<Self> {
        Process::replace(pid_file, launch.serve()?, Signal::SIGKILL).await.map(Self)
    }

    pub fn pid(&self) -> u32 {
        self.0.pid()
    }

    /// Does nothing once the node has ended.
    pub fn signal(&mut self, signal: Signal) {
        self.0.signal(signal);
    }

    /// `None` while it runs.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.0.exit_status()
    }

    pub async fn wait(&mut self) -> ExitStatus {
        self.0.wait().await
    }
}
