//! The real binary, run with what Compose and the Helm chart would hand to its container.

mod chart;
mod compose;

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use croupier::local::{NodeLaunch, NodeProcess, free_port};
use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::process::Command;

use crate::support::{Cluster, croupier, succeed, until};

const CHECK_EVERY: Duration = Duration::from_millis(250);

type Environment = BTreeMap<String, String>;

fn loopback() -> SocketAddr {
    (Ipv4Addr::LOCALHOST, free_port().unwrap()).into()
}

fn random_secret() -> String {
    [(); 2].map(|()| uuid::Uuid::new_v4().simple().to_string()).concat()
}

/// Changes a variable that must be there already, with a value that has this ending.
fn replace(env: &mut Environment, name: &str, ending: &str, value: impl ToString) {
    let old = env.insert(name.into(), value.to_string());
    assert!(old.is_some_and(|old| old.ends_with(ending)), "{name} should end in {ending:?}");
}

async fn migrate(cluster: &Cluster, mut env: Environment, args: &[String]) {
    replace(&mut env, "CROUPIER_DATABASE__URL", "/croupier", cluster.postgres.url());
    succeed(Command::from(NodeLaunch { env, ..croupier([]) }.command()).args(args)).await;
}

/// Runs the backups' container, with its volume in the test's folder, until its health check passes.
async fn back_up(cluster: &Cluster, mut env: Environment, args: &Value, check: &[Value]) {
    replace(&mut env, "CROUPIER_DATABASE__URL", "/croupier", cluster.postgres.url());
    let volume = format!("{}/backups/", cluster.dir().display());
    let command = |words: &[Value]| {
        let mut command = Command::from(NodeLaunch { env: env.clone(), ..croupier([]) }.command());
        command.args(words.iter().map(|word| word.as_str().unwrap().replace("/backups/", &volume)));
        command.kill_on_drop(true);
        command
    };
    let mut keeper = command(args.as_array().unwrap()).spawn().unwrap();
    until("the backups to be healthy", async || {
        assert_eq!(keeper.try_wait().unwrap(), None);
        tokio::time::sleep(CHECK_EVERY).await;
        command(check).output().await.unwrap().status.success()
    })
    .await;
}

/// A container's node, with nothing changed but its addresses.
struct Deployed {
    public: SocketAddr,
    operations: SocketAddr,
    process: NodeProcess,
}

impl Deployed {
    fn spawn(cluster: &Cluster, mut env: Environment) -> Self {
        let (public, peers, operations) = (loopback(), loopback(), loopback());
        replace(&mut env, "CROUPIER_DATABASE__URL", "/croupier", cluster.postgres.url());
        replace(&mut env, "CROUPIER_REDIS__URL", ":6379", cluster.redis.url());
        replace(&mut env, "CROUPIER_PUBLIC__LISTEN", "0.0.0.0:7400", public);
        replace(&mut env, "CROUPIER_CLUSTER__LISTEN", "0.0.0.0:7401", peers);
        replace(&mut env, "CROUPIER_CLUSTER__ADVERTISE", ":7401", peers);
        replace(&mut env, "CROUPIER_OPERATIONS__LISTEN", "0.0.0.0:7402", operations);
        env.insert("CROUPIER_TELEMETRY__OTLP_ENDPOINT".into(), format!("http://{}", loopback()));
        let log = Some(cluster.dir().join(format!("{}.log", public.port())));
        let process = NodeProcess::spawn(NodeLaunch { env, log, ..croupier([]) }).unwrap();
        Self { public, operations, process }
    }

    async fn until_probe_passes(&mut self, path: &str) {
        self.process.until_listening(self.public).await.unwrap();
        until(path, async || answers_ok(self.operations, path).await).await;
    }
}

async fn answers_ok(address: SocketAddr, path: &str) -> bool {
    let Ok(mut stream) = TcpStream::connect(address).await else { return false };
    let mut response = String::new();
    let request = format!("GET {path} HTTP/1.0\r\n\r\n");
    stream.write_all(request.as_bytes()).await.is_ok()
        && stream.read_to_string(&mut response).await.is_ok()
        && response.split(' ').nth(1) == Some("200")
}
