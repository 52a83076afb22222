//! `croupier backup`: base backups and the write-ahead log, kept and restored with Postgres's own tools.

mod checks;
mod keeper;
mod primary;
mod restore;
mod shelf;

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use humantime_serde::re::humantime::{format_duration, parse_duration};
use serde_json::json;

use self::primary::Primary;
use self::shelf::{Shelf, stamp};
use crate::config::Sources;
use crate::{Server, output, signals};

/// A running node renews its lease twice a second, so the log is never still for this long.
const SILENCE_MAX: Duration = Duration::from_secs(5 * 60);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print one JSON object instead of a table
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Until stopped, stream the database's write-ahead log into a folder, and add a base backup every day
    Run {
        /// The folder of backups
        dir: PathBuf,
        #[command(flatten)]
        schedule: keeper::Schedule,
    },
    /// List the base backups, and fail if the newest is too old or the log has stopped coming
    Status {
        /// The folder of backups
        dir: PathBuf,
        /// How old the newest base backup may be
        #[arg(long, default_value = "26h", value_parser = parse_duration)]
        max_age: Duration,
    },
    /// Restore into a temporary folder, audit the ledger, replay the matches, and remove it again
    Drill(restore::Args),
    /// Restore into a new data folder for Postgres, with the drill's checks
    Restore {
        #[command(flatten)]
        what: restore::Args,
        /// The data folder, which must be empty or not exist
        #[arg(long, value_name = "DIR")]
        into: PathBuf,
    },
}

pub(crate) async fn run(args: Args, sources: Sources, server: &Server) -> Result<()> {
    let (what, into) = match args.command {
        Command::Run { dir, schedule } => {
            return keeper::run(&Primary::new(&sources.parse()?)?, &dir, &schedule).await;
        }
        Command::Status { dir, max_age } => return status(&dir, max_age, args.json),
        Command::Drill(what) => (what, None),
        Command::Restore { what, into } => (what, Some(into)),
    };
    let stop = signals::stop_request()?;
    let report = stop.run_until_cancelled(restore::run(&what, into.as_deref(), server)).await;
    let report = report.context("interrupted")??;
    output::print(&report, args.json)?;
    ensure!(report.ledger.is_clean(), "the restored books do not balance");
    let failed = report.matches.failed;
    ensure!(failed == 0, "{failed} of the restored matches do not replay");
    Ok(())
}

fn status(dir: &Path, max_age: Duration, as_json: bool) -> Result<()> {
    let shelf = Shelf::open(dir)?;
    let (bases, written_at) = (shelf.bases()?, shelf.log_written_at()?);
    let times: Vec<_> = bases.iter().map(|base| stamp(base.finished_at)).collect();
    output::print(&json!({"bases": times, "log_written_at": written_at.map(stamp)}), as_json)?;

    let is_within = |span, time: SystemTime| time.elapsed().unwrap_or_default() <= span;
    ensure!(
        bases.last().is_some_and(|base| is_within(max_age, base.finished_at)),
        "no base backup is from the last {}",
        format_duration(max_age)
    );
    ensure!(
        written_at.is_some_and(|time| is_within(SILENCE_MAX, time)),
        "no log has arrived in the last {}",
        format_duration(SILENCE_MAX)
    );
    Ok(())
}
