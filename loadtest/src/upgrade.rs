//! `croupier-load upgrade`: migrate, replace each node and put each back, under the load and the audit of a chaos run.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use tokio::time::sleep;

use crate::chaos::faults::Saboteur;
use crate::chaos::{self, Load};
use crate::parse_duration;

#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// The `croupier` that the cluster starts on, and returns to.
    #[arg(long, value_name = "PATH")]
    pub from: PathBuf,
    /// The `croupier` to upgrade to.
    #[arg(long, value_name = "PATH")]
    pub to: PathBuf,
    /// For how long the bots play before each step, and after the last.
    #[arg(long, default_value = "15s", value_parser = parse_duration)]
    pub pause: Duration,
    /// Fail if the upgrade applies no migration.
    #[arg(long)]
    pub expect_migration: bool,
    #[command(flatten)]
    pub load: Load,
}

#[derive(Debug, Serialize)]
pub struct Report {
    /// Those that the upgrade applied.
    pub migrations: Vec<String>,
    #[serde(flatten)]
    pub run: chaos::Report,
}

pub async fn run(options: &Options) -> Result<Report> {
    let Options { from, to, pause, expect_migration, load } = options;
    for (option, server) in [("--from", from), ("--to", to)] {
        ensure!(server.is_file(), "{option}: there is no {}", server.display());
    }
    let (from, to) = (from.canonicalize()?, to.canonicalize()?);
    let mut migrations = Vec::new();
    let ordeal = async |saboteur: &Saboteur<'_>| -> Result<()> {
        migrations = deploy(saboteur, &to, *pause).await.context("in the upgrade")?;
        ensure!(!expect_migration || !migrations.is_empty(), "the upgrade applied no migration");
        deploy(saboteur, &from, *pause).await.context("in the rollback")?;
        sleep(*pause).await;
        Ok(())
    };
    let run = chaos::under_load(&from, load, ordeal).await?;
    Ok(Report { migrations, run })
}

/// A rollback takes the same steps as an upgrade. Returns the migrations that were applied.
async fn deploy(saboteur: &Saboteur<'_>, server: &Path, pause: Duration) -> Result<Vec<String>> {
    let announce = |step: &str| {
        eprintln!("{:7} moves  {step} {}", saboteur.floor.moves(), server.display());
    };
    sleep(pause).await;
    announce("migrating with");
    let migrations = saboteur.cluster.migrate(server).await?;
    sleep(pause).await;
    announce("replacing each node with");
    saboteur.roll_out(server).await?;
    Ok(migrations)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "migrations: {:?}", self.migrations)?;
        fmt::Display::fmt(&self.run, f)
    }
}
