//! What the database itself refuses, and what `croupier admin audit` finds.

use croupier_client::v1::Payment;
use serde_json::Value;

use super::buy;
use crate::support::Cluster;

async fn cluster_with_history() -> Cluster {
    let cluster = Cluster::start().await;
    let mut table = cluster.table().await;
    table.play_out().await;
    let player = &table.seats[0].player;
    player.client.ask(buy(2, Payment::Gold)).await.unwrap();
    player.open_booster().await.unwrap();
    cluster.until_no_jobs().await;
    cluster.assert_books_balance().await;
    cluster
}

#[tokio::test]
async fn the_ledger_takes_no_edit_no_lone_entry_and_no_overdraft() {
    let cluster = cluster_with_history().await;
    let refusals = [
        ("UPDATE ledger_entries SET amount = 1", "append-only"),
        ("DELETE FROM ledger_transactions", "append-only"),
        ("TRUNCATE booster_openings", "append-only"),
        (
            "INSERT INTO ledger_entries SELECT min(id), 'player', 'gems', 5 FROM ledger_transactions",
            "does not balance",
        ),
        (include_str!("overdraw.sql"), "holdings_amount_check"),
    ];
    for (sql, cause) in refusals {
        let error = sqlx::query(sql).execute(&cluster.database).await.unwrap_err();
        assert!(error.to_string().contains(cause), "{sql}: {error}");
    }
}

#[tokio::test]
async fn the_audit_finds_each_kind_of_damage() {
    let cluster = cluster_with_history().await;
    let damages = [
        (
            "wrong_holdings",
            "UPDATE holdings SET amount = amount + 1 WHERE asset = 'card:BT01/001EN'",
        ),
        ("unbalanced", "DELETE FROM ledger_entries WHERE side = 'house' AND asset = 'xp'"),
        ("overdrawn", include_str!("overdraw.sql")),
        ("wrong_openings", "UPDATE booster_openings SET cards[1] = 'BT01/001EN'"),
        ("wrong_rewards", "DELETE FROM settlements"),
    ];
    let mut vandal = cluster.database.acquire().await.unwrap();
    sqlx::query("SET session_replication_role = replica").execute(&mut *vandal).await.unwrap();
    let mut before = cluster.admin(&["audit"]).await;
    for (check, sql) in damages {
        sqlx::query(sql).execute(&mut *vandal).await.unwrap();
        let output = cluster.run(&["admin", "audit", "--json"]).await;
        let after: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(!output.status.success());
        assert!(
            before["breaches"][check] == 0 && after["breaches"][check] != 0,
            "{check}: {after:#}"
        );
        before = after;
    }
}
