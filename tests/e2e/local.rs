//! The private Postgres and Redis.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use croupier::local::{Postgres, Redis};
use redis::Commands;
use sqlx::{Connection, PgConnection};

async fn one_text(postgres: &Postgres, sql: &'static str) -> String {
    let mut connection = PgConnection::connect(&postgres.url()).await.unwrap();
    sqlx::query_scalar(sql).fetch_one(&mut connection).await.unwrap()
}

#[tokio::test]
async fn postgres_keeps_its_data_through_a_crash_and_between_runs_in_a_closed_folder() {
    let home = tempfile::tempdir().unwrap();
    fs::set_permissions(home.path(), Permissions::from_mode(0o700)).unwrap();
    let dir = home.path().join("a project/postgres");

    let mut postgres = Postgres::start(&dir).await.unwrap();
    assert_eq!(one_text(&postgres, "SHOW fsync").await, "on");
    let mut connection = PgConnection::connect(&postgres.url()).await.unwrap();
    let create = sqlx::query("CREATE TABLE notes AS SELECT 'kept' AS note");
    create.execute(&mut connection).await.unwrap();

    postgres.crash().await;
    assert!(PgConnection::connect(&postgres.url()).await.is_err());
    postgres.restart().await.unwrap();
    assert_eq!(one_text(&postgres, "SELECT note FROM notes").await, "kept");

    drop(postgres);
    let postgres = Postgres::start(&dir).await.unwrap();
    assert_eq!(one_text(&postgres, "SELECT note FROM notes").await, "kept");
    assert_eq!(fs::metadata(home.path()).unwrap().permissions().mode() & 0o777, 0o700);
}

#[tokio::test]
async fn redis_keeps_its_data_until_it_is_wiped() {
    let dir = tempfile::tempdir().unwrap();
    let mut redis = Redis::start(dir.path()).await.unwrap();
    let mut client = redis::Client::open(redis.url()).unwrap();
    let () = client.set("note", "kept").unwrap();

    redis.restart().await.unwrap();
    assert_eq!(client.get::<_, Option<String>>("note").unwrap().as_deref(), Some("kept"));
    redis.wipe().await.unwrap();
    assert_eq!(client.get::<_, Option<String>>("note").unwrap(), None);
}

#[tokio::test]
async fn a_folder_serves_one_owner_at_a_time() {
    let dir = tempfile::tempdir().unwrap();
    let first = Redis::start(dir.path()).await.unwrap();
    let refusal = Redis::start(dir.path()).await.err().unwrap();
    assert!(refusal.to_string().contains("in use by another process"), "{refusal}");
    first.wipe().await.expect("the first one still runs");
}
