//! Which schemas a build serves, and what `migrate` does beside running nodes.

use std::fs;
use std::process::Stdio;

use croupier::local::Signal;
use croupier_services::database::{MIGRATOR, schema_version};
use tokio::io::{AsyncBufReadExt, BufReader};
use walkdir::WalkDir;

use crate::support::{Cluster, failure_of, until, within};

/// Leaves the database as the next release's `migrate` would.
async fn add_next_migration(cluster: &Cluster) {
    let widen = sqlx::query("ALTER TABLE matches ADD note text");
    widen.execute(&cluster.database).await.unwrap();
    let record =
        sqlx::query("INSERT INTO _sqlx_migrations VALUES ($1, 'next', now(), true, '', 0)");
    record.bind(schema_version() + 1).execute(&cluster.database).await.unwrap();
}

async fn retire_this_build(cluster: &Cluster) -> sqlx::Result<()> {
    let retire = sqlx::query("SELECT retire_builds_before($1)").bind(schema_version() + 1);
    retire.execute(&cluster.database).await.map(drop)
}

#[tokio::test]
async fn a_build_plays_on_and_restarts_on_a_newer_schema_until_that_retires_it() {
    let mut cluster = Cluster::steady(1, &[]).await;
    let mut table = cluster.table().await;
    table.play_moves(4).await;
    add_next_migration(&cluster).await;
    table.play_moves(4).await;

    cluster.process(0).signal(Signal::SIGTERM);
    assert!(cluster.until_exit(0).await.success());
    assert_eq!(cluster.run(&["migrate"]).await.stdout, b"The schema is up to date.\n");
    cluster.restart(0).await;
    table.play_out().await;
    cluster.audit(&table).await;

    let too_soon = retire_this_build(&cluster).await.unwrap_err().to_string();
    assert!(too_soon.contains("upgrade or stop node-0 first"), "{too_soon}");
    cluster.process(0).signal(Signal::SIGTERM);
    assert!(cluster.until_exit(0).await.success());
    retire_this_build(&cluster).await.unwrap();

    let (own, needed) = (schema_version(), schema_version() + 1);
    let complaint = format!("it needs a build with migration {needed}, and this one ends at {own}");
    let refused = cluster.spawn_node(&[]);
    assert!(!cluster.until_exit(refused).await.success());
    assert!(cluster.log(refused).contains(&complaint), "{}", cluster.log(refused));
    for command in [&["migrate"][..], &["admin", "nodes"]] {
        let refusal = failure_of(&cluster.run(command).await);
        assert!(refusal.contains(&complaint), "{refusal}");
    }
}

#[tokio::test]
async fn a_node_whose_build_was_retired_while_it_was_frozen_does_not_rejoin() {
    let mut cluster = Cluster::with(1, &[("cluster.lease", "1s")]).await;
    cluster.process(0).signal(Signal::SIGSTOP);
    until("its lease to lapse", async || retire_this_build(&cluster).await.is_ok()).await;
    cluster.process(0).signal(Signal::SIGCONT);
    until("a refusal", async || cluster.log(0).contains("too new for this build")).await;
}

#[tokio::test]
async fn migrate_gives_way_to_a_table_in_use_and_names_a_migration_that_was_edited() {
    let cluster = Cluster::unmigrated(&[]).await;
    // The fifth migration alters `seats`.
    MIGRATOR.run_to(4, &cluster.database).await.unwrap();
    let count_seats = || sqlx::query("SELECT count(*) FROM seats");
    let mut reader = cluster.database.begin().await.unwrap();
    count_seats().execute(&mut *reader).await.unwrap();

    let mut command = cluster.command();
    command.arg("migrate").stdout(Stdio::null()).stderr(Stdio::piped());
    let mut migrate = command.spawn().unwrap();
    let mut lines = BufReader::new(migrate.stderr.take().unwrap()).lines();
    let waits = "Migration 5 (replays) waits for a table that is in use.";
    while within("a wait", lines.next_line()).await.unwrap().unwrap() != waits {}
    within("another reader", count_seats().execute(&cluster.database)).await.unwrap();
    reader.commit().await.unwrap();
    assert!(within("the migration", migrate.wait()).await.unwrap().success());

    let edit = sqlx::query("UPDATE _sqlx_migrations SET checksum = '' WHERE version = 5");
    edit.execute(&cluster.database).await.unwrap();
    let refusal = failure_of(&cluster.run(&["migrate"]).await);
    assert!(refusal.contains("migration 5 (replays) of this build differs"), "{refusal}");
}

/// Postgres refuses a prepared statement whose result has gained a column, so a migration would break it
/// on every node that is running. Subqueries, which are indented, may use a star.
#[test]
fn no_statement_returns_all_columns() {
    let has_star = |line: &str| {
        let statement = line.split_once('"').map_or(line, |(_, quoted)| quoted);
        let result = statement.strip_prefix("SELECT ").or(statement.strip_prefix("RETURNING "));
        let columns = result.and_then(|result| result.split([' ', ',']).next());
        columns.is_some_and(|first| first == "*" || first.ends_with(".*"))
    };
    assert!(has_star("SELECT teams.*, 1") && has_star(r#"let sql = "SELECT * FROM teams";"#));
    let files = WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/services/src"));
    for file in files.into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file()) {
        let text = fs::read_to_string(file.path()).unwrap();
        assert_eq!(text.lines().find(|line| has_star(line)), None, "{}", file.path().display());
    }
}
