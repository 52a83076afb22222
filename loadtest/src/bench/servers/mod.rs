//! Starting each server, with a Postgres of its own, and reading what it has used.

mod nodes;

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs, process};

use anyhow::{Context, Error, Result, ensure};
use croupier::local::{NodeLaunch, NodeProcess, Postgres, Redis, free_port};
use croupier_services::database::MIGRATOR;
use serde::Serialize;
use sqlx::PgPool;
use tempfile::TempDir;

use super::options::{Options, Server};
use super::tables::Venue;
use super::usage;

const LOG_LINES_SHOWN: usize = 10;

/// Its fields are dropped in this order, which ends the processes and then removes their data.
pub(super) struct Deployment {
    server: Server,
    processes: Vec<NodeProcess>,
    redis: Option<Redis>,
    postgres: Option<Postgres>,
    folder: TempDir,
}

/// CPU time in microseconds, by who spent it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cpu {
    pub server: f64,
    pub postgres: f64,
    pub redis: f64,
    pub generator: f64,
}

impl Cpu {
    pub fn per_move_since(self, earlier: Self, moves: u64) -> Self {
        let per_move = |part: fn(Self) -> f64| (part(self) - part(earlier)) / moves as f64;
        Self {
            server: per_move(|cpu| cpu.server),
            postgres: per_move(|cpu| cpu.postgres),
            redis: per_move(|cpu| cpu.redis),
            generator: per_move(|cpu| cpu.generator),
        }
    }
}

/// Means over the finished matches.
#[derive(Debug, Serialize, sqlx::FromRow)]
pub(super) struct Storage {
    pub finished_matches: i64,
    pub archive_bytes: i64,
    /// The match's row, with the archive in it, and its seats' rows. Indexes are not counted.
    pub bytes_per_match: i64,
}

impl Deployment {
    /// Returns once the server is ready for players, with the way to seat them.
    pub async fn start(server: Server, matches: u32, options: &Options) -> Result<(Self, Venue)> {
        let folder =
            tempfile::Builder::new().prefix("croupier-bench-").tempdir_in(&options.data)?;
        let mut it = Self { server, processes: Vec::new(), redis: None, postgres: None, folder };
        if server != Server::ColyseusMemory {
            it.postgres = Some(Postgres::start(&it.folder.path().join("postgres")).await?);
            // The peers write to the same `journal` table.
            MIGRATOR.run(&it.database().await?).await?;
        }
        let venue = match server {
            Server::Croupier | Server::CroupierVanguard => {
                it.start_nodes(1, matches, options).await
            }
            Server::CroupierThreeNodes => it.start_nodes(3, matches, options).await,
            Server::Floor => it.start_peer(sibling("croupier-floor")?, []).await.map(Venue::Floor),
            Server::ColyseusMemory => it.start_colyseus("memory", options).await,
            Server::ColyseusInsert => it.start_colyseus("insert", options).await,
            Server::ColyseusBatched => it.start_colyseus("batched", options).await,
        };
        let venue = venue.map_err(|error| it.explain(error))?;
        Ok((it, venue))
    }

    async fn start_colyseus(&mut self, journal: &str, options: &Options) -> Result<Venue> {
        let peers = options.source.join("loadtest/peers");
        let is_installed = peers.join("node_modules").is_dir();
        ensure!(is_installed, "run `npm ci` in {}, or see --source", peers.display());
        let variables = [("NODE_ENV", "production"), ("JOURNAL", journal)];
        self.start_peer(peers.join("colyseus.js"), variables).await.map(Venue::Colyseus)
    }

    async fn start_peer<const N: usize>(
        &mut self,
        program: PathBuf,
        variables: [(&str, &str); N],
    ) -> Result<SocketAddr> {
        let address = free_address()?;
        let mut env = BTreeMap::from(variables.map(|(name, value)| (name.into(), value.into())));
        env.insert("PORT".into(), address.port().to_string());
        env.extend(self.postgres.iter().map(|postgres| ("DATABASE_URL".into(), postgres.url())));
        let mut process = NodeProcess::spawn(NodeLaunch { program, env, log: Some(self.log()) })?;
        process.until_listening(address).await?;
        self.processes.push(process);
        Ok(address)
    }

    pub fn pids(&self) -> Vec<u32> {
        self.processes.iter().map(NodeProcess::pid).collect()
    }

    pub fn cpu(&self) -> Result<Cpu> {
        let micros = |time: Duration| time.as_secs_f64() * 1e6;
        let family = |pid: Option<u32>| pid.map_or(Ok(Duration::ZERO), usage::family_cpu);
        Ok(Cpu {
            server: micros(self.pids().into_iter().map(usage::cpu).sum::<Result<_>>()?),
            generator: micros(usage::cpu(process::id())?),
            redis: micros(self.redis.iter().map(|it| usage::cpu(it.pid())).sum::<Result<_>>()?),
            postgres: micros(family(self.postgres.as_ref().map(Postgres::pid))?),
        })
    }

    /// Of the server's own processes.
    pub fn resident_kb(&self) -> Result<u64> {
        self.pids().into_iter().map(usage::resident_kb).sum()
    }

    pub async fn journal_rows(&self) -> Result<Option<u64>> {
        if self.postgres.is_none() {
            return Ok(None);
        }
        let count = sqlx::query_scalar::<_, i64>("SELECT count(*) FROM journal");
        Ok(Some(count.fetch_one(&self.database().await?).await?.cast_unsigned()))
    }

    pub async fn storage(&self) -> Result<Storage> {
        Ok(sqlx::query_as(include_str!("storage.sql")).fetch_one(&self.database().await?).await?)
    }

    /// Adds the end of the server's log, which is about to be removed.
    pub fn explain(&self, error: Error) -> Error {
        let log = fs::read_to_string(self.log()).unwrap_or_default();
        let lines: Vec<_> = log.lines().collect();
        let tail = lines[lines.len().saturating_sub(LOG_LINES_SHOWN)..].join("\n");
        anyhow::anyhow!("{error:#}\nThe end of the log of {}:\n{tail}", self.server)
    }

    async fn database(&self) -> Result<PgPool> {
        let postgres = self.postgres.as_ref().context("this server has no database")?;
        Ok(PgPool::connect(&postgres.url()).await?)
    }

    fn log(&self) -> PathBuf {
        self.folder.path().join("server.log")
    }
}

fn free_address() -> Result<SocketAddr> {
    Ok((Ipv4Addr::LOCALHOST, free_port()?).into())
}

/// A program from the same build as this one.
fn sibling(name: &str) -> Result<PathBuf> {
    let path = env::current_exe()?.with_file_name(name);
    ensure!(path.is_file(), "{} is missing: build it with `cargo build --bins`", path.display());
    Ok(path)
}
