//! An operator's chores. They go through the database, so they need no running node and no token.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use croupier_services::database::pool;
use croupier_services::{audit, cluster, jobs, ledger, matches, moderation};
use serde_json::{Value, json};
use sqlx::PgPool;
use uuid::Uuid;

use super::{admin_accounts, dev, publishing};
use crate::config::Sources;
use crate::{Server, database, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print one JSON object instead of a table
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    chore: Chore,
}

#[derive(clap::Subcommand)]
enum Chore {
    #[command(flatten)]
    Account(admin_accounts::Chore),
    /// Reconcile the ledger with balances, collections, boosters and rewards
    Audit,
    /// List the nodes, and how many shards each owns
    Nodes,
    /// List the shards, with their owners and epochs
    Shards,
    /// Have a node hand over its shards and exit
    Drain {
        /// The node's name, as `nodes` lists it
        node: String,
    },
    /// Show where a match stands, without its secrets
    Inspect {
        /// The match's id
        match_id: Uuid,
    },
    /// Have a match ended as no contest
    Void {
        /// The match's id
        match_id: Uuid,
        /// Why, for the audit log
        #[arg(long, default_value = "")]
        reason: String,
    },
    /// Publish, list and revert versions of a game's content
    #[command(subcommand)]
    Content(publishing::Chore),
    /// List the jobs that have run out of attempts, newest first
    Jobs {
        /// The most to list
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(i64).range(1..=10_000))]
        limit: i64,
    },
    /// Give a failed job a fresh set of attempts
    Retry {
        /// The job's id, as `jobs` lists it
        #[arg(required_unless_present = "all")]
        job_id: Option<i64>,
        /// Retry every failed job
        #[arg(long, conflicts_with = "job_id")]
        all: bool,
    },
}

pub(crate) async fn run(args: Args, mut sources: Sources, server: &Server) -> Result<()> {
    if sources.file.is_none() && !sources.has("database.url")? {
        sources.file = dev::written_config();
    }
    let config = sources.parse()?;
    let options = config.database_options()?;
    database::require_schema(&options, Duration::ZERO).await?;
    let pool = &pool(options, 1);
    let result = match args.chore {
        Chore::Account(chore) => admin_accounts::run(chore, pool, config.auth.bcrypt_cost).await?,
        Chore::Audit => return audit_books(pool, args.json).await,
        Chore::Nodes => json!({"nodes": cluster::list_nodes(pool).await?}),
        Chore::Shards => json!({"shards": cluster::list_shards(pool).await?}),
        Chore::Drain { node } => drain(pool, &node).await?,
        Chore::Inspect { match_id } => {
            let report = matches::inspect(pool, match_id).await?;
            json!(report.with_context(|| format!("there is no match {match_id}"))?)
        }
        Chore::Void { match_id, reason } => void(pool, match_id, &reason).await?,
        Chore::Content(chore) => publishing::run(chore, pool, &config, server).await?,
        Chore::Jobs { limit } => json!({"failed_jobs": jobs::list_failed(pool, limit).await?}),
        Chore::Retry { job_id, all: _ } => retry(pool, job_id).await?,
    };
    pool.close().await;
    output::print(&result, args.json)
}

async fn audit_books(pool: &PgPool, as_json: bool) -> Result<()> {
    let report = ledger::audit::run(pool).await?;
    output::print(&report, as_json)?;
    ensure!(report.is_clean(), "the books do not balance");
    Ok(())
}

async fn drain(pool: &PgPool, node: &str) -> Result<Value> {
    let mut transaction = pool.begin().await?;
    let exists = cluster::request_drain(&mut *transaction, node).await?;
    ensure!(exists, "no live node is named `{node}`");
    audit::record(&mut *transaction, None, "drain_node", node, "").await?;
    transaction.commit().await?;
    Ok(json!({"draining": node}))
}

async fn void(pool: &PgPool, id: Uuid, reason: &str) -> Result<Value> {
    let ordered = moderation::void_match(pool, None, id, reason).await;
    ordered.with_context(|| format!("cannot void {id}"))?;
    Ok(json!({"voiding": id}))
}

async fn retry(pool: &PgPool, id: Option<i64>) -> Result<Value> {
    let mut transaction = pool.begin().await?;
    let count = jobs::retry(&mut *transaction, id).await?;
    let target = id.map_or("all".into(), |id| id.to_string());
    ensure!(count > 0 || id.is_none(), "no failed job has the id {target}");
    audit::record(&mut *transaction, None, "retry_jobs", &target, &format!("{count} retried"))
        .await?;
    transaction.commit().await?;
    Ok(json!({"retried": count}))
}
