//! `croupier admin`.

use std::process::{Output, Stdio};

use croupier_client::v1::{LoginRequest, Role, SeatResult};
use croupier_services::audit;
use serde_json::json;
use tokio::io::AsyncWriteExt;

use crate::support::{Cluster, PASSWORD, failure_of, totp_code};

/// Each entry's action and target, oldest first.
async fn audit_log(cluster: &Cluster) -> Vec<(String, String)> {
    let entries = audit::list(&cluster.database, None, None, 100).await.unwrap();
    entries.into_iter().rev().map(|entry| (entry.action, entry.target)).collect()
}

async fn create(cluster: &Cluster, args: &[&str], input: &str) -> Output {
    let mut command = cluster.command();
    command.args(["admin", "create"]).args(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).await.unwrap();
    child.wait_with_output().await.unwrap()
}

#[tokio::test]
async fn create_makes_a_staff_account_that_can_sign_in() {
    let cluster = Cluster::start().await;
    let made = create(&cluster, &["owner", "--json"], &format!("{PASSWORD}\n")).await;
    let made: serde_json::Value = serde_json::from_slice(&made.stdout).unwrap();
    let mut by_variable = cluster.command();
    by_variable.args(["admin", "create", "judge", "--role", "moderator"]);
    let created = by_variable.env("CROUPIER_ADMIN_PASSWORD", PASSWORD).output().await.unwrap();
    assert!(created.status.success());

    assert!(failure_of(&create(&cluster, &["owner"], PASSWORD).await).contains("login is taken"));
    assert!(failure_of(&create(&cluster, &["other"], "short").await).contains("a password has"));
    assert!(
        failure_of(&create(&cluster, &["other"], "").await).contains("CROUPIER_ADMIN_PASSWORD")
    );

    let no_code = cluster.client(0).login("owner", PASSWORD).await;
    assert_eq!(no_code.unwrap_err().reason, "TOTP_CODE_NEEDED");
    let totp_code = totp_code(made["totp"]["secret"].as_str().unwrap(), 0);
    let (login, password) = ("owner".into(), PASSWORD.into());
    let request = LoginRequest { login, password, totp_code, ..Default::default() };
    let owner = cluster.client(0).login_with(&request).await.unwrap().account.unwrap();
    let judge = cluster.client(0).login("judge", PASSWORD).await.unwrap();
    assert_eq!((owner.role(), judge.role()), (Role::Admin, Role::Moderator));
    let creations = [owner, judge].map(|account| ("create_account".into(), account.user_id));
    assert_eq!(audit_log(&cluster).await, creations);
}

#[tokio::test]
async fn drain_makes_a_node_hand_over_its_shards_and_exit() {
    let mut cluster = Cluster::with(2, &[]).await;
    let listed = String::from_utf8(cluster.run(&["admin", "nodes"]).await.stdout).unwrap();
    assert!(
        ["NAME", "SHARDS", "node-0", "node-1"].iter().all(|it| listed.contains(it)),
        "{listed}"
    );
    let unknown = cluster.run(&["admin", "drain", "node-9"]).await;
    assert!(failure_of(&unknown).contains("no live node is named `node-9`"));

    cluster.admin(&["drain", "node-0"]).await;
    assert!(cluster.until_exit(0).await.success());
    cluster.until_settled().await;
    let nodes = &cluster.admin(&["nodes"]).await["nodes"];
    assert_eq!((&nodes[0]["name"], &nodes[1]), (&json!("node-1"), &json!(null)));
    let shards = cluster.admin(&["shards"]).await["shards"].as_array().unwrap().clone();
    assert_eq!(nodes[0]["shards"], shards.len());
    assert!(shards.iter().all(|shard| shard["owner_name"] == "node-1"));
    assert_eq!(audit_log(&cluster).await, [("drain_node".into(), "node-0".into())]);
}

#[tokio::test]
async fn a_match_can_be_inspected_and_voided() {
    let cluster = Cluster::start().await;
    let mut table = cluster.table().await;
    let id = table.id.to_string();
    let report = cluster.admin(&["inspect", &id]).await;
    assert_eq!((&report["state"], &report["owner"]), (&json!("live"), &json!("node-0")));
    assert_eq!(report["user_ids"], json!(table.seats.each_ref().map(|seat| seat.player.id)));

    cluster.admin(&["void", &id, "--reason", "a test"]).await;
    let outcome = table.listen_out().await;
    assert_eq!(outcome.results().collect::<Vec<_>>(), [SeatResult::NoContest; 2]);
    cluster.archive(table.id).await;
    assert_eq!(cluster.admin(&["inspect", &id]).await["outcome"]["reason"], "VOIDED");

    assert!(failure_of(&cluster.run(&["admin", "void", &id]).await).contains("already over"));
    let unknown = cluster.run(&["admin", "inspect", &uuid::Uuid::nil().to_string()]).await;
    assert!(failure_of(&unknown).contains("there is no match"));
    assert_eq!(audit_log(&cluster).await, [("void_match".into(), id)]);
}

#[tokio::test]
async fn a_failed_job_is_listed_and_runs_when_it_is_retried() {
    let cluster = Cluster::start().await;
    let mut table = cluster.table().await;
    let rest = "INSERT INTO jobs (kind, target, attempts, last_error, failed_at)
                VALUES ('void_match', $1, 10, 'it broke', now()) RETURNING id";
    let id: i64 =
        sqlx::query_scalar(rest).bind(table.id).fetch_one(&cluster.database).await.unwrap();
    let failed = &cluster.admin(&["jobs"]).await["failed_jobs"][0];
    assert_eq!((&failed["id"], &failed["last_error"]), (&json!(id), &json!("it broke")));

    assert!(failure_of(&cluster.run(&["admin", "retry", "0"]).await).contains("no failed job"));
    assert_eq!(cluster.admin(&["retry", &id.to_string()]).await, json!({"retried": 1}));
    assert_eq!(table.listen_out().await.reason, "VOIDED");
    assert_eq!(cluster.admin(&["jobs"]).await, json!({"failed_jobs": []}));
    assert_eq!(audit_log(&cluster).await, [("retry_jobs".into(), id.to_string())]);
}
