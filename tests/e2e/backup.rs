//! `croupier backup`, against a Postgres that is in use.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Output, Stdio};

use croupier::local::Postgres;
use croupier_services::database;
use serde_json::{Value, json};
use tokio::process::Child;

use crate::support::{Cluster, Table, eventually, failure_of, until};

/// A running `backup run`, and its folder.
struct Backups {
    dir: PathBuf,
    keeper: Child,
}

impl Backups {
    async fn start(cluster: &Cluster, flags: &[&str]) -> Self {
        let (dir, mut command) = (cluster.dir().join("backups"), cluster.command());
        command.args(["backup", "run"]).arg(&dir).args(flags).stdout(Stdio::null());
        let mut backups = Self { dir, keeper: command.spawn().unwrap() };
        until("a base backup", async || {
            assert_eq!(backups.keeper.try_wait().unwrap(), None);
            !backups.bases().is_empty()
        })
        .await;
        backups
    }

    fn list(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.dir.join(folder)).into_iter().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        paths
    }

    fn bases(&self) -> Vec<PathBuf> {
        self.list("base").into_iter().filter(|path| !path.ends_with("draft")).collect()
    }

    /// Ends the present segment of the log, and waits until it has been archived.
    async fn catch_up(&self, cluster: &Cluster) {
        let switch = sqlx::query_scalar("SELECT pg_walfile_name(pg_switch_wal())");
        let segment: String = switch.fetch_one(&cluster.database).await.unwrap();
        until("the log", async || self.dir.join("wal").join(&segment).exists()).await;
    }

    async fn ask(&self, cluster: &Cluster, command: &str, flags: &[&str]) -> Output {
        let words = ["backup", "--json", command, self.dir.to_str().unwrap()];
        cluster.run(&[&words, flags].concat()).await
    }
}

fn report_of(output: &Output) -> Value {
    let complaint = String::from_utf8_lossy(&output.stderr);
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{complaint}"))
}

async fn database_time(cluster: &Cluster) -> String {
    let now = sqlx::query_scalar("SELECT (clock_timestamp() AT TIME ZONE 'UTC')::text");
    now.fetch_one(&cluster.database).await.unwrap()
}

async fn finish(cluster: &Cluster, mut table: Table) -> Table {
    table.play_moves(10).await;
    table.concede(0).await;
    cluster.until_no_jobs().await;
    table
}

fn flip_a_byte(file: &Path) {
    let mut bytes = fs::read(file).unwrap();
    bytes[100] ^= 1;
    fs::write(file, bytes).unwrap();
}

#[tokio::test]
async fn a_restore_has_all_before_its_time_and_nothing_after_and_the_match_plays_on() {
    let mut cluster = Cluster::with(1, &[("host.attach_grace", "5m")]).await;
    let backups = Backups::start(&cluster, &[]).await;
    finish(&cluster, cluster.table().await).await;
    let mut live = cluster.table().await;
    live.play_moves(10).await;
    live.until_prompted().await;
    let (journal, point) = (cluster.journal(live.id).await, database_time(&cluster).await);
    let latecomer = cluster.player(0).await;
    let live = finish(&cluster, live).await;
    backups.catch_up(&cluster).await;
    assert!(backups.ask(&cluster, "status", &[]).await.status.success());

    let home = cluster.dir().join("restored");
    fs::create_dir(&home).unwrap();
    let data = home.join("data");
    let flags = ["--to", &point, "--into", data.to_str().unwrap()];
    let restore = backups.ask(&cluster, "restore", &flags).await;
    let report = report_of(&restore);
    assert!(restore.status.success(), "{report}");
    assert_eq!([&report["matches"]["verified"], &report["matches"]["rebuilt"]], [1, 1]);
    assert!(report["ledger"]["transactions"].as_u64() > Some(0));
    let again = failure_of(&backups.ask(&cluster, "restore", &flags).await);
    assert!(again.contains("is not empty"), "{again}");

    cluster.kill(0).await;
    fs::copy(cluster.dir().join("postgres/password"), home.join("password")).unwrap();
    let restored = Postgres::start(&home).await.unwrap();
    cluster.database = database::pool(restored.url().parse().unwrap(), 2);
    let logins = sqlx::query_scalar::<_, String>("SELECT login FROM users");
    let logins = logins.fetch_all(&cluster.database).await.unwrap();
    assert_eq!((logins.len(), logins.contains(&latecomer.login)), (4, false));
    assert_eq!(cluster.journal(live.id).await, journal);

    let node = cluster.spawn_node(&[("database.url", &restored.url())]);
    cluster.until_serving(node).await;
    let [first, second] = live.seats.map(|seat| seat.player);
    let players = [cluster.move_to(first, node).await, cluster.move_to(second, node).await];
    finish(&cluster, Table::attach(live.id, players).await).await;
}

#[tokio::test]
async fn a_drill_fails_on_bad_data_on_a_gap_in_the_log_and_on_a_damaged_base() {
    let cluster = Cluster::steady(1, &[]).await;
    finish(&cluster, cluster.table().await).await;
    let too_early = database_time(&cluster).await;
    let mut backups = Backups::start(&cluster, &[]).await;
    // The base backup may have a copy of the segment that this ends.
    cluster.player(0).await;
    backups.catch_up(&cluster).await;
    let spoil = "UPDATE holdings SET amount = amount + 1; UPDATE matches SET archive = substr(archive, 1, 99)";
    sqlx::raw_sql(spoil).execute(&cluster.database).await.unwrap();
    backups.catch_up(&cluster).await;
    cluster.player(0).await;
    backups.catch_up(&cluster).await;
    backups.keeper.kill().await.unwrap();
    let failure = async |flags: &[&str], expected: &str| {
        let output = backups.ask(&cluster, "drill", flags).await;
        let complaint = failure_of(&output);
        assert!(complaint.contains(expected), "{complaint}");
        output
    };

    let report = report_of(&failure(&[], "books do not balance").await);
    assert_eq!(report["matches"]["failed"], json!(1));
    failure(&["--to", &too_early], "the earliest time that can be restored").await;
    let is_whole = |path: &PathBuf| path.extension().is_none();
    let whole: Vec<_> = backups.list("wal").into_iter().filter(is_whole).collect();
    fs::remove_file(&whole[whole.len() - 2]).unwrap();
    failure(&[], "lacks a segment").await;
    failure(&["--to", &database_time(&cluster).await], "ends before that time").await;
    backups.list("wal").iter().try_for_each(fs::remove_file).unwrap();
    failure(&[], "the log since the base backup is missing").await;
    flip_a_byte(&backups.bases()[0].join("data/global/pg_filenode.map"));
    failure(&[], "checksum mismatch").await;
}

#[tokio::test]
async fn the_schedule_drops_the_oldest_base_backup_with_its_log() {
    let cluster = Cluster::with(0, &[]).await;
    let mut backups = Backups::start(&cluster, &["--every", "1s", "--keep", "1"]).await;
    let first_base = backups.bases().remove(0);
    let first_segment =
        eventually("the log", async || backups.list("wal").into_iter().next()).await;
    let is_gone = |path: &Path| !path.exists() && !path.with_extension("").exists();
    until("the next base backup", async || !first_base.exists() && is_gone(&first_segment)).await;
    backups.keeper.kill().await.unwrap();

    let drill = backups.ask(&cluster, "drill", &[]).await;
    assert!(drill.status.success(), "{}", report_of(&drill));
    let stale = failure_of(&backups.ask(&cluster, "status", &["--max-age", "1ms"]).await);
    assert!(stale.contains("no base backup is from the last 1ms"), "{stale}");
}
