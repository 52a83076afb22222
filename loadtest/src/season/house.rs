//! A node in this process, so that its calendar can be moved. It has a runtime of its own, so that it can be killed.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use croupier_actors::{ClusterSettings, Games, HostSettings, Node, NodeSetup, QueueSpec};
use croupier_engine::engine;
use croupier_services::cache::Cache;
use croupier_services::calendar::Calendar;
use croupier_services::pairing::Pairing;
use croupier_services::queues::Stakes;
use croupier_vanguard::Vanguard;
use tokio::runtime::Runtime;

use super::drawn::Drawn;

pub const QUEUE: &str = "ranked";

pub struct House {
    pub node: Node,
    runtime: Option<Runtime>,
}

impl House {
    pub async fn open(postgres_url: &str, redis_url: &str, calendar: &Calendar) -> Result<Self> {
        let mut games = Games::default();
        games.add(engine::<Drawn>(Drawn(Arc::new(Vanguard::new()))));
        let ranked = QueueSpec {
            stakes: Stakes::Ranked,
            pairing: Some(Pairing::default()),
            ..QueueSpec::new(QUEUE, Vanguard::ID)
        };
        // The players hold no streams, and the machine may be busy.
        let (patience, idle_after) = (Duration::from_secs(3600), Duration::from_secs(5));
        let host = HostSettings {
            ticket_grace: patience,
            attach_grace: idle_after,
            idle_after,
            commit_timeout: Duration::from_secs(60),
            ..HostSettings::default()
        };
        let cluster = ClusterSettings {
            listen: "127.0.0.1:0".parse()?,
            lease: Duration::from_secs(10),
            ..ClusterSettings::default()
        };
        let (database, redis_url, calendar) =
            (postgres_url.parse()?, redis_url.to_owned(), calendar.clone());
        let start = async move {
            let (name, cache, economy) =
                ("season".into(), Cache::new(&redis_url)?, Default::default());
            let queues = vec![ranked];
            let setup = NodeSetup {
                name,
                cluster,
                host,
                economy,
                calendar,
                database,
                connections: 16,
                cache,
                games,
                queues,
            };
            anyhow::Ok(Node::start(setup).await?)
        };
        let runtime = Runtime::new()?;
        let node = match runtime.spawn(start).await {
            Ok(Ok(node)) => node,
            failed => {
                runtime.shutdown_background();
                return Err(failed?.err().context("the node did not start")?);
            }
        };
        let house = Self { node, runtime: Some(runtime) };
        house.node.serving().wait_for(|is_serving| *is_serving).await?;
        Ok(house)
    }

    /// On the node's own runtime, where a call may start an actor.
    pub async fn run<T: Send + 'static, F>(&self, work: impl FnOnce(Node) -> F) -> Result<T>
    where
        F: Future<Output = Result<T>> + Send + 'static,
    {
        self.runtime.as_ref().context("the node is dead")?.spawn(work(self.node.clone())).await?
    }
}

/// As in a crash, every task stops where it is: nothing is drained, and no transaction is finished.
impl Drop for House {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}
