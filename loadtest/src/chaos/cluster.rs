//! Real nodes with their Postgres and Redis, and a proxy on every link that a fault may touch.

use std::collections::{BTreeMap, HashSet};
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail, ensure};
use croupier::local::{NodeLaunch, NodeProcess, Postgres, Redis, Signal, free_port};
use croupier_client::{Client, v1};
use croupier_engine::Timestamp;
use croupier_services::accounts::{self, Role, TotpSecret};
use croupier_services::cluster::{self, Shard};
use croupier_services::database;
use sqlx::PgPool;
use tokio::net::TcpStream;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, timeout};
use uuid::Uuid;

use super::link::Link;

pub const NODES: usize = 3;
const SETTLE_LIMIT: Duration = Duration::from_secs(60);
const SETTLE_POLL: Duration = Duration::from_millis(200);
const EXIT_LIMIT: Duration = Duration::from_secs(60);

/// All that differs from a production node. Leases and timeouts keep their defaults.
const SETTINGS: [(&str, &str); 7] = [
    ("CROUPIER_ECONOMY__SANDBOX", "true"),
    ("CROUPIER_AUTH__BCRYPT_COST", "4"),
    ("CROUPIER_LIMITS__CONNECTIONS_PER_ADDRESS", "100000"),
    ("CROUPIER_LIMITS__INTENTS_PER_SECOND", "10000"),
    ("CROUPIER_LIMITS__REQUESTS_PER_SECOND", "10000"),
    ("CROUPIER_LIMITS__SIGN_INS_PER_MINUTE", "100000"),
    // Lets a waiting player notice a frozen gateway while it is still frozen.
    ("CROUPIER_PUBLIC__HEARTBEAT_INTERVAL", "1s"),
];

pub struct Cluster {
    pub(super) nodes: Vec<Node>,
    pub(super) postgres: Mutex<Postgres>,
    pub(super) redis: Redis,
    /// With the settings that all nodes share.
    launch: NodeLaunch,
    /// The harness's own way to Postgres, past every proxy.
    pub(crate) database: PgPool,
}

pub(super) struct Node {
    pub name: String,
    /// Carries the other nodes' calls to this one.
    pub from_peers: Link,
    pub to_postgres: Link,
    public_port: u16,
    launch: parking_lot::Mutex<NodeLaunch>,
    process: Mutex<NodeProcess>,
}

/// The `croupier` that was built or installed with this program.
pub fn server_beside(program: &Path) -> Result<PathBuf> {
    let server = program.with_file_name("croupier");
    ensure!(server.is_file(), "there is no {}: build it, or give --server", server.display());
    Ok(server)
}

impl Cluster {
    /// Keeps its data and the nodes' logs in `folder`, and returns when every shard is served.
    pub async fn start(server: &Path, folder: &Path) -> Result<Self> {
        let mut cluster = Self::without_nodes(server, folder).await?;
        cluster.migrate(server).await?;
        cluster.add_nodes(NODES, folder).await?;
        Ok(cluster)
    }

    /// The stores alone, with an empty database.
    pub(crate) async fn without_nodes(server: &Path, folder: &Path) -> Result<Self> {
        let (postgres_folder, redis_folder) = (folder.join("postgres"), folder.join("redis"));
        let (postgres, redis) =
            tokio::try_join!(Postgres::start(&postgres_folder), Redis::start(&redis_folder))?;
        let mut env =
            BTreeMap::from(SETTINGS.map(|(key, value)| (key.to_owned(), value.to_owned())));
        env.insert("CROUPIER_AUTH__TOKEN_SECRET".into(), secret());
        env.insert("CROUPIER_CLUSTER__SECRET".into(), secret());
        env.insert("CROUPIER_DATABASE__URL".into(), postgres.url());
        env.insert("CROUPIER_REDIS__URL".into(), redis.url());
        let launch = NodeLaunch { program: server.into(), env, log: None };
        let database = database::pool(postgres.url().parse()?, 2);
        Ok(Self { nodes: Vec::new(), postgres: Mutex::new(postgres), redis, launch, database })
    }

    /// Runs `server migrate`, and returns the migrations that it applied.
    pub(crate) async fn migrate(&self, server: &Path) -> Result<Vec<String>> {
        let launch = NodeLaunch { program: server.into(), ..self.launch.clone() };
        let output = tokio::process::Command::from(launch.command()).arg("migrate").output().await;
        let output = output.with_context(|| format!("cannot run {}", server.display()))?;
        let (said, complaint) = (output.stdout, String::from_utf8_lossy(&output.stderr));
        ensure!(output.status.success(), "migrate failed: {complaint}");
        let applied = |line: &str| {
            Some(line.strip_prefix("Applied migration ")?.trim_end_matches('.').to_owned())
        };
        Ok(String::from_utf8_lossy(&said).lines().filter_map(applied).collect())
    }

    pub(crate) async fn add_nodes(&mut self, count: usize, folder: &Path) -> Result<()> {
        for _ in 0..count {
            let name = format!("node-{}", self.nodes.len() + 1);
            let log = Some(folder.join(format!("{name}.log")));
            let launch = NodeLaunch { log, ..self.launch.clone() };
            let node = Node::start(name, launch, self.postgres.get_mut()).await?;
            self.nodes.push(node);
        }
        self.settle().await
    }

    pub(crate) async fn database_url(&self) -> String {
        self.postgres.lock().await.url()
    }

    pub fn urls(&self) -> Vec<String> {
        self.nodes.iter().map(|node| format!("http://127.0.0.1:{}", node.public_port)).collect()
    }

    pub(crate) async fn pids(&self) -> Vec<u32> {
        let mut pids = Vec::new();
        for node in &self.nodes {
            pids.push(node.process.lock().await.pid());
        }
        pids
    }

    /// Makes an admin, and signs them in.
    pub(crate) async fn admin(&self) -> Result<Client> {
        let (login, password, totp) = (String::from("admin"), secret(), TotpSecret::generate());
        accounts::create(&self.database, &login, &password, Role::Admin, Some(&totp), 4).await?;
        let totp_code = totp.code_at(Timestamp::default() + SystemTime::UNIX_EPOCH.elapsed()?);
        let client = Client::new(self.urls())?;
        client
            .login_with(&v1::LoginRequest { login, password, totp_code, ..Default::default() })
            .await?;
        Ok(client)
    }

    /// Waits until every node serves its share, and no shard has moved between two looks.
    pub(super) async fn settle(&self) -> Result<()> {
        let give_up_at = Instant::now() + SETTLE_LIMIT;
        let mut earlier_epochs = Vec::new();
        loop {
            for node in &self.nodes {
                if let Some(status) = node.process.lock().await.exit_status() {
                    bail!("{} ended by itself ({status})", node.name);
                }
            }
            match self.epochs_if_whole().await {
                Ok(epochs) if epochs == earlier_epochs => return Ok(()),
                looked if Instant::now() > give_up_at => {
                    looked.context("the cluster did not heal")?;
                    bail!("the cluster's shards did not stop moving");
                }
                looked => earlier_epochs = looked.unwrap_or_default(),
            }
            sleep(SETTLE_POLL).await;
        }
    }

    async fn epochs_if_whole(&self) -> Result<Vec<i64>> {
        let rows = cluster::list_nodes(&self.database).await?;
        ensure!(rows.len() == self.nodes.len(), "{} incarnations are registered", rows.len());
        for node in &self.nodes {
            let row = rows.iter().find(|row| row.name == node.name);
            let serves = row.is_some_and(|row| !row.expired && !row.draining && row.shards > 0);
            ensure!(serves, "{} serves no shard", node.name);
            let listens = TcpStream::connect((Ipv4Addr::LOCALHOST, node.public_port)).await;
            listens.with_context(|| format!("{} does not listen", node.name))?;
        }
        let shards = cluster::list_shards(&self.database).await?;
        ensure!(shards.iter().all(|shard| shard.owner.is_some()), "a shard has no owner");
        Ok(shards.iter().map(|shard| shard.epoch).collect())
    }

    pub(super) async fn shards_of(&self, node: &Node) -> Result<HashSet<Shard>> {
        let shards = cluster::list_shards(&self.database).await?.into_iter();
        let owned = shards.filter(|row| row.owner_name.as_ref() == Some(&node.name));
        Ok(owned.map(|row| row.shard).collect())
    }

    /// Each node hands over, which takes a snapshot of its matches, and starts again.
    pub(crate) async fn restart_nodes(&self) -> Result<()> {
        for node in &self.nodes {
            node.terminate().await?;
            node.start_again().await?;
        }
        self.settle().await
    }

    pub(crate) async fn kill_nodes(&self) {
        for node in &self.nodes {
            node.kill().await;
        }
    }

    pub async fn stop(mut self) {
        self.kill_nodes().await;
        self.database.close().await;
        self.redis.stop().await;
        self.postgres.get_mut().stop().await;
    }
}

impl Node {
    async fn start(name: String, mut launch: NodeLaunch, postgres: &Postgres) -> Result<Self> {
        let (public_port, cluster_port) = (free_port()?, free_port()?);
        let from_peers = Link::to_node(cluster_port).await?;
        let to_postgres = Link::to_postgres(postgres.port()).await?;
        let own_settings = [
            ("CROUPIER_NODE__NAME", name.clone()),
            ("CROUPIER_PUBLIC__LISTEN", format!("127.0.0.1:{public_port}")),
            ("CROUPIER_OPERATIONS__LISTEN", "127.0.0.1:0".into()),
            ("CROUPIER_TELEMETRY__LOG_FORMAT", "text".into()),
            ("CROUPIER_CLUSTER__LISTEN", format!("127.0.0.1:{cluster_port}")),
            ("CROUPIER_CLUSTER__ADVERTISE", format!("127.0.0.1:{}", from_peers.port())),
            ("CROUPIER_DATABASE__URL", postgres.url_through(to_postgres.port())),
        ];
        launch.env.extend(own_settings.map(|(key, value)| (key.to_owned(), value)));
        let process = Mutex::new(NodeProcess::spawn(launch.clone())?);
        let launch = parking_lot::Mutex::new(launch);
        Ok(Self { name, from_peers, to_postgres, public_port, launch, process })
    }

    pub async fn signal(&self, signal: Signal) {
        self.process.lock().await.signal(signal);
    }

    pub async fn kill(&self) {
        self.end_with(Signal::SIGKILL).await;
    }

    /// Sends SIGTERM, and expects a clean exit.
    pub async fn terminate(&self) -> Result<()> {
        let Ok(status) = timeout(EXIT_LIMIT, self.end_with(Signal::SIGTERM)).await else {
            bail!("{} still runs {EXIT_LIMIT:?} after SIGTERM", self.name);
        };
        ensure!(status.success(), "{} failed after SIGTERM ({status})", self.name);
        Ok(())
    }

    async fn end_with(&self, signal: Signal) -> ExitStatus {
        let mut process = self.process.lock().await;
        process.signal(signal);
        process.wait().await
    }

    /// The build that it runs from its next start.
    pub fn install(&self, server: &Path) {
        self.launch.lock().program = server.into();
    }

    pub async fn start_again(&self) -> Result<()> {
        let launch = self.launch.lock().clone();
        *self.process.lock().await = NodeProcess::spawn(launch)?;
        Ok(())
    }
}

fn secret() -> String {
    format!("{}{}", Uuid::new_v4().simple(), Uuid::new_v4().simple())
}
