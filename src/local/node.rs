use std::collections::BTreeMap;
use std::env;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::Result;
use nix::sys::signal::Signal;
use tokio::net::TcpStream;
use tonic::transport::Endpoint;
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;

use super::process::{PidFile, Process, log_to};

const HEALTH_TIMEOUT: Duration = Duration::from_secs(1);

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

    pub(crate) fn spawn_recorded(launch: NodeLaunch, pid_file: PidFile) -> Result<Self> {
        Process::spawn_recorded(&mut launch.serve()?, Signal::SIGKILL, pid_file).map(Self)
    }

    pub fn pid(&self) -> u32 {
        self.0.pid()
    }

    /// Does nothing once the node has ended.
    pub fn signal(&mut self, signal: Signal) {
        self.0.signal(signal);
    }

    /// Waits until the health service on the node's public port, without TLS, says SERVING.
    pub async fn until_serving(&mut self, address: SocketAddr) -> Result<()> {
        self.0.until_ready(|| async { is_serving(address).await.unwrap_or(false) }).await
    }

    /// Waits until the node's public port takes connections.
    pub async fn until_listening(&mut self, address: SocketAddr) -> Result<()> {
        self.0.until_ready(|| async { TcpStream::connect(address).await.is_ok() }).await
    }

    /// `None` while it runs.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.0.exit_status()
    }

    pub async fn wait(&mut self) -> ExitStatus {
        self.0.wait().await
    }
}

async fn is_serving(address: SocketAddr) -> Result<bool> {
    let endpoint = Endpoint::from_shared(format!("http://{address}"))?;
    let channel =
        endpoint.connect_timeout(HEALTH_TIMEOUT).timeout(HEALTH_TIMEOUT).connect().await?;
    let health = HealthClient::new(channel).check(HealthCheckRequest::default()).await?;
    Ok(health.into_inner().status() == ServingStatus::Serving)
}
