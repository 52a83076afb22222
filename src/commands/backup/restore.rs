//! From a folder of backups to a database as it was at a point in time. The backups are only read.

use std::fs::{self, DirBuilder, Permissions};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use croupier_services::database::pool;
use croupier_services::ledger;
use humantime_serde::re::humantime::{format_rfc3339_micros, parse_rfc3339_weak};
use serde::Serialize;
use sqlx::PgPool;
use walkdir::WalkDir;

use super::checks::{self, Matches};
use super::shelf::{Base, PARTIAL, Shelf, stamp};
use crate::local::{Recovered, postgres_tool, run_to_end};
use crate::{Server, database};

const SEGMENT_NAME_CHARS: usize = 24;
/// The log may end in a record that had only begun to arrive, and that began in the segment before.
const TORN_BYTES_MAX: u64 = 1 << 20;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder of backups
    dir: PathBuf,
    /// The point in time, in UTC, such as 2027-03-01T14:05:00Z [default: the end of the log]
    #[arg(long, value_name = "TIME", value_parser = parse_rfc3339_weak)]
    to: Option<SystemTime>,
    /// Replay only this many finished matches, the newest [default: all]
    #[arg(long, value_name = "N")]
    replays: Option<u64>,
}

#[derive(Serialize)]
pub(super) struct Report {
    base: String,
    /// `None` if nothing was committed after the base backup began.
    last_commit_at_ms: Option<i64>,
    pub ledger: ledger::audit::Report,
    pub matches: Matches,
}

/// Without `into`, nothing is left of it.
pub(super) async fn run(args: &Args, into: Option<&Path>, server: &Server) -> Result<Report> {
    let shelf = Shelf::open(&args.dir)?;
    let base = choose_base(&shelf, args.to)?;
    let scratch = tempfile::Builder::new().prefix("croupier-").tempdir();
    let scratch = scratch.context("cannot create a temporary folder (TMPDIR says where)")?;
    let data = std::path::absolute(into.unwrap_or(&scratch.path().join("data")))?;

    let name = stamp(base.finished_at);
    tracing::info!(base = name, "restoring");
    let label = base.label()?;
    unpack(&base, &data).await.with_context(|| format!("cannot restore base backup {name}"))?;
    let last_segment = add_log(&shelf, &base, &data.join("pg_wal"))?;
    if last_segment.is_none() {
        // A base backup alone is still worth restoring.
        let fault = "the log since the base backup is missing, and with it every later change";
        ensure!(into.is_some(), fault);
        tracing::warn!("{fault}");
    }
    let target = args.to.map(|time| format_rfc3339_micros(time).to_string());
    let recovered = Recovered::start(&data, scratch.path(), target.as_deref()).await;
    let mut recovered = recovered.context("the log is damaged, or ends before that time")?;

    let options = recovered.options(&label.user, &label.database);
    database::require_schema(&options, Duration::ZERO).await?;
    let pool = &pool(options, 2);
    if let Some(last) = last_segment.filter(|_| args.to.is_none()) {
        require_replayed(pool, &last).await?;
    }
    let last_commit = sqlx::query_scalar("SELECT millis(pg_last_xact_replay_timestamp())");
    let report = Report {
        base: name,
        last_commit_at_ms: last_commit.fetch_one(pool).await?,
        ledger: ledger::audit::run(pool).await?,
        matches: checks::replay(pool, server, args.replays).await?,
    };
    pool.close().await;
    recovered.stop().await;
    Ok(report)
}

/// The newest that can reach the time.
fn choose_base(shelf: &Shelf, to: Option<SystemTime>) -> Result<Base> {
    let bases = shelf.bases()?;
    let earliest = stamp(bases.first().context("there is no base backup yet")?.finished_at);
    let base = bases.into_iter().rfind(|base| to.is_none_or(|to| base.finished_at <= to));
    base.with_context(|| format!("the earliest time that can be restored is {earliest}"))
}

/// Copies it, and holds the copy against the checksums in its manifest.
async fn unpack(base: &Base, data: &Path) -> Result<()> {
    DirBuilder::new().recursive(true).create(data)?;
    ensure!(fs::read_dir(data)?.next().is_none(), "{} is not empty", data.display());
    fs::set_permissions(data, Permissions::from_mode(0o700))?;
    let source = base.data();
    for entry in WalkDir::new(&source).min_depth(1) {
        let entry = entry?;
        let copy = data.join(entry.path().strip_prefix(&source)?);
        let copied = if entry.file_type().is_dir() {
            DirBuilder::new().mode(0o700).create(&copy)
        } else {
            tokio::fs::copy(entry.path(), &copy).await.map(drop)
        };
        copied.with_context(|| format!("cannot create {}", copy.display()))?;
    }
    let mut verify = postgres_tool("pg_verifybackup")?;
    verify.arg(data);
    run_to_end(verify).await
}

/// Copies the log that follows the base backup. Returns the name of its last segment.
fn add_log(shelf: &Shelf, base: &Base, into: &Path) -> Result<Option<String>> {
    let (first, mut last) = (base.first_segment()?, None);
    for file in shelf.log_files()? {
        let name = file.trim_end_matches(PARTIAL);
        let is_segment = name.len() == SEGMENT_NAME_CHARS;
        if is_segment && *name < *first {
            continue;
        }
        // A partial segment may have been completed, and renamed, since it was listed.
        let read = |name: &str| fs::read(shelf.wal().join(name));
        let streamed = read(&file).or_else(|_| read(name));
        let streamed = streamed.with_context(|| format!("cannot read {file}"))?;
        keep_the_longer(&into.join(name), &streamed)?;
        if is_segment {
            last = Some(file);
        }
    }
    Ok(last)
}

/// The base backup brings some log of its own, and either stream may have got further into a segment.
fn keep_the_longer(file: &Path, streamed: &[u8]) -> Result<()> {
    let end = |padded: &[u8]| padded.iter().rposition(|&byte| byte != 0);
    if !fs::read(file).is_ok_and(|own| end(&own) >= end(streamed)) {
        fs::write(file, streamed).with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}

/// Without a target, Postgres takes the first gap or damaged record for the end of the log.
async fn require_replayed(pool: &PgPool, last_segment: &str) -> Result<()> {
    let progress = sqlx::query_as(include_str!("progress.sql"));
    let (replayed, segment_bytes): (i64, i64) = progress.fetch_one(pool).await?;
    let due = surely_written(last_segment, segment_bytes.unsigned_abs());
    let due = due.with_context(|| format!("{last_segment} is not the name of a segment"))?;
    let missing = due.saturating_sub(replayed.unsigned_abs());
    ensure!(
        missing <= TORN_BYTES_MAX,
        "the log is damaged, or lacks a segment: its last {missing} bytes or more cannot be replayed"
    );
    Ok(())
}

/// The position up to which the log was written, given its last file: a timeline and two halves of a number.
fn surely_written(file: &str, segment_bytes: u64) -> Option<u64> {
    let part = |from: usize| u64::from_str_radix(file.get(from..from + 8)?, 16).ok();
    let whole_segments = part(16)? + u64::from(!file.ends_with(PARTIAL));
    Some((part(8)? << 32) + whole_segments * segment_bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_two_copies_of_a_segment_the_one_that_got_further_is_replayed() {
        let dir = tempfile::tempdir().unwrap();
        let file = dir.path().join("segment");
        for streamed in [[1, 0, 0, 0], [1, 0, 3, 0], [1, 0, 0, 0]] {
            keep_the_longer(&file, &streamed).unwrap();
        }
        assert_eq!(fs::read(file).unwrap(), [1, 0, 3, 0]);
    }

    #[test]
    fn a_partial_segment_vouches_only_for_those_before_it() {
        let written = |file| surely_written(file, 16 << 20);
        assert_eq!(written("0000000100000002000000FF.partial"), Some(0x2_FF00_0000));
        assert_eq!(written("0000000100000002000000FF"), Some(0x3_0000_0000));
    }
}
