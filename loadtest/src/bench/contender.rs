//! A running server with its matches seated, and the measurements that can be taken of it.

use std::mem::take;
use std::ops::AddAssign;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use serde::Serialize;
use tokio::time::{Instant, sleep_until};

use super::generator::{Generator, Pace, Shift, p99};
use super::options::{Options, Server};
use super::servers::{Cpu, Deployment, Storage};
use super::tables::Table;

/// Stays under any server's backlog of connections.
const SEATED_AT_ONCE: usize = 64;
/// The load runs for this share of a window before the window opens.
const LEAD_IN: f64 = 1.0 / 6.0;
/// A machine that stalls for a whole window leaves no move to divide by.
const WINDOW_ATTEMPTS_MAX: u32 = 5;
/// Croupier's default interval between snapshots.
const SNAPSHOT_CYCLE_MOVES: u32 = 1000;
/// A peer has no cycle, and needs only to be warm.
const PEER_CYCLE_MOVES: u32 = 250;
/// About the length of a match between two bots.
const VANGUARD_CYCLE_MOVES: u32 = 200;

pub(super) struct Contender<'a> {
    pub server: Server,
    // Dropped before the tables: the side that closes first has its ports tied up for a minute.
    deployment: Deployment,
    tables: Vec<Box<dyn Table>>,
    generator: &'a Generator,
    window: Duration,
    empty_resident_kb: u64,
    completed: Arc<AtomicU64>,
}

/// What one window showed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub moves_per_s: f64,
    /// In microseconds for each move.
    pub cpu: Cpu,
    pub p99_ms: f64,
    pub rss_mb: f64,
    pub kb_per_match: f64,
}

/// Over a server's whole life, warm-up included.
#[derive(Debug, Default, Serialize)]
pub(super) struct Totals {
    pub moves: u64,
    /// `None` for a server without a database, or whose matches end and give up their rows.
    pub journal_rows: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stored: Option<Storage>,
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        self.moves += other.moves;
        self.journal_rows = other.journal_rows.map(|rows| rows + self.journal_rows.unwrap_or(0));
    }
}

impl<'a> Contender<'a> {
    pub async fn start(
        server: Server,
        matches: u32,
        options: &Options,
        generator: &'a Generator,
    ) -> Result<Self> {
        let began = Instant::now();
        let (deployment, venue) = Deployment::start(server, matches, options).await?;
        let empty_resident_kb = deployment.resident_kb()?;
        let seatings = (0..matches as usize).map(|number| venue.clone().seat(number));
        let seated = generator.run_all(seatings, SEATED_AT_ONCE).await;
        let tables = seated.map_err(|error| deployment.explain(error))?;
        let (pids, elapsed) = (deployment.pids(), began.elapsed());
        eprintln!("{server}: {matches} matches seated in {elapsed:.1?}, on processes {pids:?}");
        let (window, completed) = (options.window(), Arc::default());
        Ok(Self { server, deployment, tables, generator, window, empty_resident_kb, completed })
    }

    /// Plays each match to a different point. Any window then has its fair share of what
    /// happens only now and then: snapshots, and matches that end and begin.
    pub async fn warm_up(&mut self) -> Result<()> {
        let cycle = match self.server {
            Server::Croupier | Server::CroupierThreeNodes => SNAPSHOT_CYCLE_MOVES,
            Server::CroupierVanguard => VANGUARD_CYCLE_MOVES,
            _ => PEER_CYCLE_MOVES,
        };
        let matches = self.tables.len() as u32;
        let job = |(index, mut table): (u32, Box<dyn Table>)| async move {
            let moves = 1 + cycle * index / matches;
            for _ in 0..moves {
                table.play().await?;
                if table.is_over() {
                    table.requeue().await?;
                }
            }
            Ok((table, u64::from(moves)))
        };
        let jobs = (0..).zip(take(&mut self.tables)).map(job);
        self.play_unmeasured(jobs).await
    }

    pub async fn measure(&mut self, pace: Pace) -> Result<Window> {
        for _ in 0..WINDOW_ATTEMPTS_MAX {
            match self.run_window(pace).await.map_err(|error| self.deployment.explain(error))? {
                Some(window) => return Ok(window),
                None => eprintln!("{}: no move fell within the window", self.server),
            }
        }
        bail!("{} gives nothing to measure: raise --seconds", self.server)
    }

    async fn run_window(&mut self, pace: Pace) -> Result<Option<Window>> {
        let (start, matches) = (Instant::now(), self.tables.len());
        let opens = start + self.window.mul_f64(LEAD_IN);
        let measured = opens..opens + self.window;
        let shifts = Shift::all(matches as u32, pace, start, &measured, &self.completed);
        let jobs = take(&mut self.tables).into_iter().zip(shifts).map(|(mut table, shift)| async {
            let latencies = shift.work(&mut *table).await?;
            Ok((table, latencies))
        });
        let readings =
            async { Ok((self.read_at(measured.start).await?, self.read_at(measured.end).await?)) };
        let (worked, (first, last)) =
            tokio::try_join!(self.generator.run_all(jobs, matches), readings)?;
        let latencies: Vec<Vec<_>>;
        (self.tables, latencies) = worked.into_iter().unzip();

        let moves = last.moves - first.moves;
        let Some(p99) = p99(latencies.concat()).filter(|_| moves > 0) else { return Ok(None) };
        let resident_kb = self.deployment.resident_kb()?;
        Ok(Some(Window {
            moves_per_s: moves as f64 / (last.at - first.at).as_secs_f64(),
            cpu: last.cpu.per_move_since(first.cpu, moves),
            p99_ms: p99.as_secs_f64() * 1e3,
            rss_mb: resident_kb as f64 / 1024.0,
            kb_per_match: resident_kb.saturating_sub(self.empty_resident_kb) as f64
                / matches as f64,
        }))
    }

    async fn read_at(&self, moment: Instant) -> Result<Reading> {
        sleep_until(moment).await;
        let (at, moves) = (Instant::now(), self.completed.load(Ordering::Relaxed));
        Ok(Reading { at, moves, cpu: self.deployment.cpu()? })
    }

    /// Checks that what was counted was stored, and stops the server.
    pub async fn finish(mut self) -> Result<Totals> {
        let mut totals = Totals::default();
        if self.server == Server::CroupierVanguard {
            self.play_out().await?;
            totals.stored = Some(self.deployment.storage().await?);
        } else {
            totals.journal_rows = self.deployment.journal_rows().await?;
        }
        totals.moves = self.completed.load(Ordering::Relaxed);
        if let Some(rows) = totals.journal_rows {
            let Totals { moves, .. } = totals;
            ensure!(rows >= moves, "{} answered {moves} moves, but stored {rows}", self.server);
        }
        Ok(totals)
    }

    /// Otherwise the finished matches would be mostly the short ones.
    async fn play_out(&mut self) -> Result<()> {
        let job = |mut table: Box<dyn Table>| async {
            let mut moves = 0;
            while !table.is_over() {
                table.play().await?;
                moves += 1;
            }
            Ok((table, moves))
        };
        let jobs = take(&mut self.tables).into_iter().map(job);
        self.play_unmeasured(jobs).await
    }

    async fn play_unmeasured(
        &mut self,
        jobs: impl Iterator<Item = impl Future<Output = Result<Played>> + Send + 'static>,
    ) -> Result<()> {
        let played = self.generator.run_all(jobs, usize::MAX).await;
        for (table, moves) in played.map_err(|error| self.deployment.explain(error))? {
            self.tables.push(table);
            self.completed.fetch_add(moves, Ordering::Relaxed);
        }
        Ok(())
    }
}

/// A table on its way back, with the number of moves that it made.
type Played = (Box<dyn Table>, u64);

struct Reading {
    at: Instant,
    moves: u64,
    cpu: Cpu,
}
