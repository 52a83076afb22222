//! One node, from its configuration to its last breath.

use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use croupier_actors::{Node, NodeSetup};
use croupier_gateway::{Gateway, GatewaySetup};
use croupier_services::counters;
use croupier_services::database::pool;
use croupier_services::retention::Retention;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use tokio::runtime::Runtime;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::config::Config;
use crate::telemetry::{Operations, Traces, logs, vitals};
use crate::{Server, database, signals};

/// A node that starts during a database outage waits it out, rather than crash in a loop.
const DATABASE_PATIENCE: Duration = Duration::from_secs(60);
/// Every player holds a socket, and the usual soft limit is 1,024.
const OPEN_FILES_WANTED: u64 = 1 << 20;

pub(crate) fn run(config: Config, server: &Server) -> Result<()> {
    let runtime = Runtime::new()?;
    let traces =
        runtime.block_on(async { Traces::start(&config.telemetry, &config.node_name()?) })?;
    logs::start(&config.telemetry, traces.as_ref())?;
    raise_open_file_limit();
    let served = runtime.block_on(serve(config, server));
    drop(traces);
    // Dropping the runtime would wait for blocking work, past the deadline.
    runtime.shutdown_background();
    served
}

async fn serve(config: Config, server: &Server) -> Result<()> {
    let stop = signals::stop_request()?;
    let deadline = config.node.drain_deadline;
    let Some(started) = stop.run_until_cancelled(start(config, server)).await else {
        return Ok(());
    };
    let (node, gateway) = started?;

    let close_gateway = CancellationToken::new();
    let mut serving = tokio::spawn(gateway.serve(close_gateway.clone()));
    let ended_early = tokio::select! {
        () = stop.cancelled() => None,
        () = node.draining().cancelled_owned() => None,
        ended = &mut serving => Some(ended),
    };

    tracing::info!(?deadline, "stopping");
    // The gateway outlasts the drain, so that its players stay connected while their matches move.
    let shutdown = async {
        node.drain().await;
        close_gateway.cancel();
        let ended = match ended_early {
            Some(ended) => ended,
            None => serving.await,
        };
        node.stop().await;
        ended
    };
    let overdue =
        |_| anyhow!("not drained in {deadline:?}: other nodes take over as after a crash");
    timeout(deadline, shutdown).await.map_err(overdue)??.context("the gateway failed")?;
    tracing::info!("stopped");
    Ok(())
}

async fn start(config: Config, server: &Server) -> Result<(Node, Gateway)> {
    config.check_secrets()?;
    let name = config.node_name()?;
    let queues = config.queue_specs(server)?;
    let options = config.database_options()?;
    let (cache, calendar) = (config.cache()?, config.calendar()?);
    let retention = Retention::new(&config.retention)?;
    let operations = Operations::open(&config.operations, &name).await?;
    database::require_schema(&options, DATABASE_PATIENCE).await?;
    tokio::spawn(vitals::keep_reading(pool(options.clone(), 1)));

    let Config { cluster, host, economy, public, auth, limits, .. } = config;
    if economy.sandbox && !config.node.development {
        tracing::warn!(
            prefix = economy.sandbox_prefix,
            "the sandbox is on: test accounts get everything"
        );
    }
    let connections = config.database.connections;
    let node = Node::start(NodeSetup {
        name: name.clone(),
        cluster,
        host,
        economy,
        calendar,
        database: options.clone(),
        connections,
        cache: cache.clone(),
        games: server.games.clone(),
        queues,
    });
    let node = node.await?;
    let database = pool(options, connections);
    tokio::spawn(retention.keep_sweeping(database.clone()));
    tokio::spawn(counters::keep_folding(database.clone()));
    let hooks = server.hooks.clone();
    let setup = GatewaySetup { public, auth, limits, node: node.clone(), database, cache, hooks };
    match Gateway::bind(setup).await {
        Ok(gateway) => {
            tracing::info!(node = name, address = %gateway.local_addr(), "listening");
            operations.follow(node.serving());
            Ok((node, gateway))
        }
        Err(error) => {
            // It may have claimed shards already, which would otherwise wait for its lease to lapse.
            let _ = timeout(config.node.drain_deadline, node.stop()).await;
            Err(error.into())
        }
    }
}

fn raise_open_file_limit() {
    let raised = getrlimit(Resource::RLIMIT_NOFILE).and_then(|(soft, hard)| {
        setrlimit(Resource::RLIMIT_NOFILE, soft.max(hard.min(OPEN_FILES_WANTED)), hard)
    });
    if let Err(error) = raised {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
}
