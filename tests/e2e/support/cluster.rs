//! Real `croupier serve` processes, with a Postgres and a Redis of their own.

use std::collections::BTreeMap;
use std::fs;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::{ExitStatus, Output};
use std::sync::atomic::{AtomicU32, Ordering};

use croupier::local::{NodeLaunch, NodeProcess, Postgres, Redis, Signal, free_port};
use croupier_client::Client;
use croupier_engine::Timestamp;
use croupier_services::{cluster, database};
use sqlx::PgPool;
use tempfile::TempDir;
use tokio::process::Command;

use super::template::Template;
use super::{Player, until, within};

/// Of every player that [`Cluster::player`] registers.
pub const PASSWORD: &str = "stand up, the vanguard";
const LOG_LINES_SHOWN: usize = 60;
const DEFAULTS: [(&str, &str); 11] = [
    ("host.ticket_grace", "10m"),
    ("economy.sandbox", "true"),
    ("economy.sandbox_prefix", "player"),
    ("operations.listen", "127.0.0.1:0"),
    ("auth.token_secret", "0d6f3b8a51c94e27b7a2f09c8e15d364"),
    ("cluster.secret", "b41e7c2f96a05d38e1f7a4c93b60d852"),
    ("auth.bcrypt_cost", "4"),
    ("limits.intents_per_second", "100000"),
    ("limits.requests_per_second", "100000"),
    ("limits.sign_ins_per_minute", "100000"),
    ("queues.casual.game", "vanguard"),
];

/// Dropping it ends every process and deletes the data. If the test is failing, it shows the logs first.
pub struct Cluster {
    nodes: Vec<Node>,
    pub database: PgPool,
    pub postgres: Postgres,
    pub redis: Redis,
    settings: BTreeMap<String, String>,
    players: AtomicU32,
    dir: TempDir,
}

struct Node {
    launch: NodeLaunch,
    address: SocketAddr,
    operations: SocketAddr,
    process: NodeProcess,
}

/// The binary under test, with only these settings. Keys are as in the file: `("cluster.lease", "1s")`.
pub fn croupier<'a>(settings: impl IntoIterator<Item = (&'a str, &'a str)>) -> NodeLaunch {
    let variable = |key: &str| format!("CROUPIER_{}", key.replace('.', "__").to_uppercase());
    let env = settings.into_iter().map(|(key, value)| (variable(key), value.into())).collect();
    NodeLaunch { program: env!("CARGO_BIN_EXE_croupier").into(), env, log: None }
}

/// Starting.
impl Cluster {
    /// One node, with a cheap password hash and rate limits out of the way.
    pub async fn start() -> Self {
        Self::with(1, &[]).await
    }

    /// For a test that kills no node, and must see no outage or absence however busy the machine is.
    pub async fn steady(nodes: usize, settings: &[(&str, &str)]) -> Self {
        let patient = ["cluster.lease", "host.commit_timeout", "host.attach_grace"];
        Self::with(nodes, &[&patient.map(|key| (key, "5m")), settings].concat()).await
    }

    /// `nodes` nodes with these settings over the defaults, once each has its share of the shards.
    pub async fn with(nodes: usize, settings: &[(&str, &str)]) -> Self {
        let mut cluster = Self::without_nodes(Template::Migrated, settings).await;
        for _ in 0..nodes {
            cluster.spawn_node(&[]);
        }
        for index in 0..nodes {
            cluster.until_serving(index).await;
        }
        if nodes > 0 {
            cluster.until_settled().await;
        }
        cluster
    }

    /// Postgres with an empty database, Redis, and no node.
    pub async fn unmigrated(settings: &[(&str, &str)]) -> Self {
        Self::without_nodes(Template::Empty, settings).await
    }

    async fn without_nodes(template: Template, settings: &[(&str, &str)]) -> Self {
        let dir = tempfile::tempdir().unwrap();
        let (postgres_dir, redis_dir) = (dir.path().join("postgres"), dir.path().join("redis"));
        template.copy_to(&postgres_dir).await;
        let stores = tokio::try_join!(Postgres::start(&postgres_dir), Redis::start(&redis_dir));
        let (postgres, redis) = stores.unwrap();
        let (postgres_url, redis_url) = (postgres.url(), redis.url());
        let urls = [("database.url", postgres_url.as_str()), ("redis.url", redis_url.as_str())];
        let settings = DEFAULTS.iter().chain(&urls).chain(settings);
        Self {
            nodes: Vec::new(),
            database: database::pool(postgres_url.parse().unwrap(), 4),
            postgres,
            redis,
            settings: settings.map(|&(key, value)| (key.into(), value.into())).collect(),
            players: AtomicU32::new(0),
            dir,
        }
    }

    /// Starts one more node, named `node-INDEX`, with `settings` over the cluster's. Returns its index at once.
    pub fn spawn_node(&mut self, settings: &[(&str, &str)]) -> usize {
        let index = self.nodes.len();
        let loopback = || SocketAddr::from((Ipv4Addr::LOCALHOST, free_port().unwrap()));
        let (name, address) = (format!("node-{index}"), loopback());
        let (public, cluster) = (address.to_string(), loopback().to_string());
        let own = [("node.name", &*name), ("public.listen", &public), ("cluster.listen", &cluster)];
        let operations = loopback();
        let observed = [("operations.listen", &*operations.to_string())];
        let mut launch = self.launch(&[&own[..], &observed, settings].concat());
        launch.log = Some(self.dir().join(format!("{name}.log")));
        let process = NodeProcess::spawn(launch.clone()).unwrap();
        self.nodes.push(Node { launch, address, operations, process });
        index
    }

    fn launch(&self, settings: &[(&str, &str)]) -> NodeLaunch {
        let shared = self.settings.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        croupier(shared.chain(settings.iter().copied()))
    }

    pub async fn until_serving(&mut self, index: usize) {
        let node = &mut self.nodes[index];
        node.process.until_serving(node.address).await.unwrap();
    }

    /// Waits until every shard has a live owner and every live node has shards.
    pub async fn until_settled(&self) {
        until("the shards to settle", async || {
            let nodes = cluster::list_nodes(&self.database).await.unwrap_or_default();
            let shards = cluster::list_shards(&self.database).await.unwrap_or_default();
            !nodes.is_empty()
                && nodes.iter().all(|node| node.shards > 0 && !node.expired && !node.draining)
                && shards.iter().all(|shard| shard.owner.is_some())
        })
        .await;
    }
}

/// Reaching it.
impl Cluster {
    /// A folder for the test's own files.
    pub fn dir(&self) -> &Path {
        self.dir.path()
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn address(&self, index: usize) -> SocketAddr {
        self.nodes[index].address
    }

    pub fn operations(&self, index: usize) -> SocketAddr {
        self.nodes[index].operations
    }

    pub fn url(&self, index: usize) -> String {
        format!("http://{}", self.address(index))
    }

    /// A client that is not signed in. It starts on node `first`, and knows the others.
    pub fn client(&self, first: usize) -> Client {
        let count = self.nodes.len();
        Client::new((0..count).map(|offset| self.url((first + offset) % count))).unwrap()
    }

    /// Registers a test account, which has every card. Its client starts on node `first`.
    pub async fn player(&self, first: usize) -> Player {
        let login = format!("player{}", self.players.fetch_add(1, Ordering::Relaxed));
        let client = self.client(first);
        let account = client.register(&login, PASSWORD).await.unwrap();
        Player { client, id: account.user_id.parse().unwrap(), login }
    }

    /// `croupier` with the cluster's settings, ready for arguments.
    pub fn command(&self) -> Command {
        let mut command = Command::from(self.launch(&[]).command());
        command.kill_on_drop(true);
        command
    }

    /// Runs `croupier ARGS` to its end.
    pub async fn run(&self, args: &[&str]) -> Output {
        within("a command", self.command().args(args).output()).await.unwrap()
    }

    /// Runs `croupier admin ARGS --json`, which must succeed.
    pub async fn admin(&self, args: &[&str]) -> serde_json::Value {
        let output = self.run(&[&["admin", "--json"], args].concat()).await;
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    pub fn log(&self, index: usize) -> String {
        let path = self.nodes[index].launch.log.as_ref().unwrap();
        String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into()
    }
}

/// Breaking it.
impl Cluster {
    pub fn process(&mut self, index: usize) -> &mut NodeProcess {
        &mut self.nodes[index].process
    }

    pub async fn until_exit(&mut self, index: usize) -> ExitStatus {
        within("a node to exit", self.process(index).wait()).await
    }

    /// SIGKILL.
    pub async fn kill(&mut self, index: usize) {
        self.process(index).signal(Signal::SIGKILL);
        self.until_exit(index).await;
    }

    /// Kills every node, and starts it again with its calendar at `time`, or just after.
    /// Returns once the old leases have lapsed, and the shards are served again.
    pub async fn travel_to(&mut self, time: Timestamp) {
        let lead = format!("{}ms", time.since(super::now()).as_millis());
        let settings = croupier([("node.development", "true"), ("node.calendar_lead", &*lead)]).env;
        for index in 0..self.nodes.len() {
            self.kill(index).await;
            self.nodes[index].launch.env.extend(settings.clone());
        }
        for index in 0..self.nodes.len() {
            self.restart(index).await;
        }
        self.until_settled().await;
    }

    /// Starts a node again on the same ports, after killing it if it still runs.
    pub async fn restart(&mut self, index: usize) {
        self.kill(index).await;
        self.nodes[index].process = NodeProcess::spawn(self.nodes[index].launch.clone()).unwrap();
        self.until_serving(index).await;
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            return;
        }
        let nodes = (0..self.nodes.len()).map(|index| (format!("node-{index}"), self.log(index)));
        let postgres = fs::read_to_string(self.dir().join("postgres/log")).unwrap_or_default();
        for (name, log) in nodes.chain([("postgres".into(), postgres)]) {
            let lines: Vec<_> = log.lines().collect();
            let tail = &lines[lines.len().saturating_sub(LOG_LINES_SHOWN)..];
            eprintln!("---- the end of {name}'s log ----\n{}", tail.join("\n"));
        }
    }
}
