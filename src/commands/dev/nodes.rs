use std::env;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::config::{Config, Sources};
use crate::local::{Folder, NodeLaunch, NodeProcess, PidFile, Signal, can_bind, free_port};

pub(super) struct Nodes {
    members: Vec<Member>,
    drain_deadline: Duration,
}

struct Member {
    name: String,
    url: String,
    operations: SocketAddr,
    process: NodeProcess,
}

impl Nodes {
    /// Starts a node on each address, and waits until all of them serve.
    pub async fn start(
        folder: &Folder,
        sources: &Sources,
        config: &Config,
        addresses: &[SocketAddr],
    ) -> Result<Self> {
        let has_tls = config.public.tls_cert.is_some();
        let mut members = Vec::new();
        for (number, &address) in (1..).zip(addresses) {
            let name = format!("dev-{number}");
            let pid_file = folder.join(&format!("{name}.pid"));
            let pid_file = PidFile::take_over(&pid_file, Signal::SIGKILL).await?;
            // Otherwise another server's health would pass for this node's.
            can_bind(address)
                .with_context(|| format!("cannot listen on {address} (see --port)"))?;
            let operations = operations_address(sources, config, number)?;
            let launch = launch(sources.clone(), &name, address, operations)?;
            let process = NodeProcess::spawn_recorded(launch, pid_file)?;
            let url = format!("{}://{address}", if has_tls { "https" } else { "http" });
            members.push(Member { name, url, operations, process });
        }
        for (member, &address) in members.iter_mut().zip(addresses) {
            let ready = match has_tls {
                true => member.process.until_listening(address).await,
                false => member.process.until_serving(address).await,
            };
            ready.with_context(|| format!("cannot start {} on {address}", member.name))?;
        }
        Ok(Self { members, drain_deadline: config.node.drain_deadline })
    }

    pub fn describe(&self) -> Vec<Value> {
        let row = |Member { name, url, operations, process }: &Member| {
            let operations = format!("http://{operations}");
            json!({"name": name, "url": url, "operations": operations, "pid": process.pid()})
        };
        self.members.iter().map(row).collect()
    }

    /// A node that ends stays ended, so that a failover can be watched.
    pub async fn until_all_ended(&mut self) -> Result<()> {
        let endings = self.members.iter_mut().map(|member| async {
            let status = member.process.wait().await;
            eprintln!("Node {} ended with {status}.", member.name);
            status
        });
        let statuses = join_all(endings).await;
        ensure!(statuses.iter().all(|status| status.success()), "no node is left");
        Ok(())
    }

    /// One that is frozen, or misses its deadline, is killed.
    pub async fn stop(mut self) {
        let endings = self.members.iter_mut().map(|member| {
            member.process.signal(Signal::SIGTERM);
            member.process.signal(Signal::SIGCONT);
            member.process.wait()
        });
        let _ = timeout(self.drain_deadline, join_all(endings)).await;
    }
}

/// Any free port, as the default would be the third node's public one; or from the configured port up.
fn operations_address(sources: &Sources, config: &Config, number: u16) -> Result<SocketAddr> {
    if !sources.has("operations.listen")? {
        return Ok((Ipv4Addr::LOCALHOST, free_port()?).into());
    }
    let first = config.operations.listen;
    let port = first.port().checked_add(number - 1);
    Ok((first.ip(), port.context("operations.listen leaves no port for each node")?).into())
}

fn launch(
    mut sources: Sources,
    name: &str,
    public: SocketAddr,
    operations: SocketAddr,
) -> Result<NodeLaunch> {
    let cluster = SocketAddr::from((Ipv4Addr::LOCALHOST, free_port()?));
    sources.set("node.name", name);
    sources.set("public.listen", public);
    sources.set("operations.listen", operations);
    sources.set("cluster.listen", cluster);
    sources.set("cluster.advertise", cluster);
    let mut env = sources.variables;
    // Routine logs would bury the addresses.
    env.insert("RUST_LOG".into(), env::var("RUST_LOG").unwrap_or_else(|_| "warn".into()));
    if let Some(file) = sources.file {
        env.insert("CROUPIER_CONFIG".into(), file.display().to_string());
    }
    Ok(NodeLaunch { program: env::current_exe()?, env, log: None })
}
