//! `croupier backup run`: receives the log, takes base backups on schedule, and drops the oldest.

use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Result, bail, ensure};
use humantime_serde::re::humantime::parse_duration;
use tokio::time::sleep;

use super::primary::{Primary, SLOT};
use super::shelf::{Shelf, data_in, stamp};
use crate::local::{Folder, Process, Signal, postgres_tool, run_to_end};
use crate::{output, signals};

const LOOK_EVERY: Duration = Duration::from_secs(60);
const RETRY_AFTER: Duration = Duration::from_secs(5 * 60);
const POLL_INTERVAL: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub(super) struct Schedule {
    /// The time between base backups
    #[arg(long, default_value = "1day", value_parser = parse_duration)]
    every: Duration,
    /// The hour, in UTC, from which that time is counted
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(..24))]
    hour: u8,
    /// How many base backups to keep, with the log since the oldest
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u16).range(1..))]
    keep: u16,
}

impl Schedule {
    /// Each period gets one base backup, so one that was missed is made up for at once.
    fn period_of(&self, time: SystemTime) -> u128 {
        let origin = UNIX_EPOCH + Duration::from_secs(u64::from(self.hour) * 60 * 60);
        time.duration_since(origin).unwrap_or_default().as_millis() / self.every.as_millis()
    }
}

/// It fails when the stream does, and its supervisor starts it again. The slot keeps the log meanwhile.
pub(super) async fn run(primary: &Primary, dir: &Path, schedule: &Schedule) -> Result<()> {
    ensure!(schedule.every >= Duration::from_secs(1), "--every must be at least a second");
    let stop = signals::stop_request()?;
    let _only_keeper = Folder::claim(dir).await?;
    let shelf = Shelf::create(dir)?;
    let Some(receiver) = stop.run_until_cancelled(receive(primary, &shelf)).await else {
        return Ok(());
    };
    let mut receiver = receiver?;
    tokio::select! {
        () = stop.cancelled() => {}
        status = receiver.wait() => bail!("the log has stopped coming: pg_receivewal ended with {status}"),
        failed = keep_schedule(primary, &shelf, schedule) => failed?,
    }
    receiver.end_with(Signal::SIGINT).await;
    Ok(())
}

async fn receive(primary: &Primary, shelf: &Shelf) -> Result<Process> {
    // Unlike the tools, this waits for a server that is starting.
    primary.now().await?;
    let mut create = primary.tool("pg_receivewal")?;
    create.args(["--slot", SLOT, "--create-slot", "--if-not-exists"]);
    run_to_end(create).await?;
    let mut receive = primary.tool("pg_receivewal")?;
    receive.args(["--slot", SLOT, "--synchronous", "--no-loop", "--directory"]).arg(shelf.wal());
    Process::spawn(&mut receive, Signal::SIGKILL)
}

async fn keep_schedule(primary: &Primary, shelf: &Shelf, schedule: &Schedule) -> Result<()> {
    // A base backup from before the stream began would be followed by a gap.
    while !primary.is_streaming().await? {
        sleep(POLL_INTERVAL).await;
    }
    tracing::info!("receiving the log");
    loop {
        match back_up_if_due(primary, shelf, schedule).await {
            Ok(()) => sleep(LOOK_EVERY.min(schedule.every)).await,
            Err(error) => {
                let error = output::explain(&error);
                tracing::error!(
                    error,
                    "a base backup failed; it is tried again in {RETRY_AFTER:?}"
                );
                sleep(RETRY_AFTER).await;
            }
        }
    }
}

async fn back_up_if_due(primary: &Primary, shelf: &Shelf, schedule: &Schedule) -> Result<()> {
    let period = schedule.period_of(primary.now().await?);
    let newest = shelf.bases()?.pop();
    if newest.is_some_and(|base| schedule.period_of(base.finished_at) >= period) {
        return Ok(());
    }
    let draft = shelf.draft()?;
    let mut take = primary.tool("pg_basebackup")?;
    take.args(["--checkpoint=fast", "--wal-method=stream", "--pgdata"]).arg(data_in(&draft));
    run_to_end(take).await?;
    let finished_at = primary.now().await?;
    let mut verify = postgres_tool("pg_verifybackup")?;
    verify.arg(data_in(&draft));
    run_to_end(verify).await?;
    shelf.publish(&draft, &primary.label(), finished_at)?;
    tracing::info!(base = stamp(finished_at), "took a base backup");
    prune(shelf, schedule.keep.into()).await
}

async fn prune(shelf: &Shelf, keep: usize) -> Result<()> {
    let bases = shelf.bases()?;
    let (dropped, kept) = bases.split_at(bases.len().saturating_sub(keep));
    dropped.iter().try_for_each(|base| shelf.remove(base))?;
    let Some(oldest) = kept.first() else { return Ok(()) };
    let mut clean_up = postgres_tool("pg_archivecleanup")?;
    clean_up.arg(shelf.wal()).arg(oldest.first_segment()?);
    run_to_end(clean_up).await
}

#[cfg(test)]
mod tests {
    use humantime_serde::re::humantime::parse_rfc3339;

    use super::*;

    #[test]
    fn a_daily_backup_falls_due_at_its_hour() {
        let daily = Schedule { every: parse_duration("1day").unwrap(), hour: 3, keep: 7 };
        let period = |time| daily.period_of(parse_rfc3339(time).unwrap());
        let yesterday = period("2027-02-28T03:00:09Z");
        assert_eq!(period("2027-03-01T02:59:59Z"), yesterday);
        assert_eq!(period("2027-03-01T03:00:00Z"), yesterday + 1);
    }
}
