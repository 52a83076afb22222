//! `croupier-load soak`: match after match on a cluster of its own, whose memory and journal must stop growing.

mod report;

use std::time::Duration;

use anyhow::{Result, ensure};
use tokio::time::{Instant, interval};

pub use self::report::Report;
use self::report::Sample;
use crate::bench::usage::resident_kb;
use crate::chaos::{Cluster, server_beside};
use crate::{parse_duration, play};

const SAMPLES: u32 = 360;
/// New accounts then take the seats, so that users come and go as matches do.
const MATCHES_PER_BOT: u32 = 3;

#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// For how long the nodes are watched. The first third of it is their warm-up.
    #[arg(long, default_value = "30m", value_parser = parse_duration)]
    pub duration: Duration,
    /// How many matches run at once.
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    pub matches: u32,
    /// A bot's mean pause before each move.
    #[arg(long, default_value = "100ms", value_parser = parse_duration)]
    pub think: Duration,
}

pub async fn run(options: &Options) -> Result<Report> {
    ensure!(options.duration >= Duration::from_secs(1), "--duration must be at least 1s");
    let folder = tempfile::Builder::new().prefix("croupier-soak-").tempdir()?;
    let cluster = Cluster::start(&server_beside(&std::env::current_exe()?)?, folder.path()).await?;
    let ends_at = Instant::now() + options.duration;
    let ((matches, moves), samples) =
        tokio::try_join!(play_until(&cluster, options, ends_at), watch(&cluster, options))?;
    let rows_left = sample(&cluster).await?.journal_rows;
    cluster.stop().await;
    Ok(Report::new(matches, moves, &samples, rows_left))
}

/// Returns the matches and the moves played. The last matches are played out.
async fn play_until(
    cluster: &Cluster,
    options: &Options,
    ends_at: Instant,
) -> Result<(usize, u64)> {
    let mut batch = play::Options {
        urls: cluster.urls(),
        matches: options.matches * MATCHES_PER_BOT,
        concurrency: options.matches,
        queue: "casual".into(),
        think: options.think,
        time_limit: options.duration.max(Duration::from_secs(600)),
        seed: 0,
    };
    let (mut matches, mut moves) = (0, 0);
    while Instant::now() < ends_at {
        batch.seed += 1;
        let played = play::run(&batch).await?;
        ensure!(played.passed, "{played}");
        (matches, moves) = (matches + played.finished, moves + played.moves);
        eprintln!("{matches} matches so far; {}", sample(cluster).await?);
    }
    Ok((matches, moves))
}

async fn watch(cluster: &Cluster, options: &Options) -> Result<Vec<Sample>> {
    let (mut ticks, mut samples) = (interval(options.duration / SAMPLES), Vec::new());
    for _ in 0..SAMPLES {
        ticks.tick().await;
        samples.push(sample(cluster).await?);
    }
    Ok(samples)
}

async fn sample(cluster: &Cluster) -> Result<Sample> {
    let memory_kb = cluster.pids().await.into_iter().map(resident_kb).sum::<Result<_>>()?;
    let sql = "SELECT count(*), pg_total_relation_size('journal') / 1024 FROM journal";
    let (rows, size): (i64, i64) = sqlx::query_as(sql).fetch_one(&cluster.database).await?;
    Ok(Sample { memory_kb, journal_rows: rows.unsigned_abs(), journal_kb: size.unsigned_abs() })
}
