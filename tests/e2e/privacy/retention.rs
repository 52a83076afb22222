use croupier_client::v1;

use crate::economy::reason;
use crate::moderation::ticket;
use crate::social::{GLOBAL, direct};
use crate::support::{Cluster, Table, failure_of, until};

const A_MONTH: [(&str, &str); 3] =
    [("retention.replays", "30d"), ("retention.chat", "30d"), ("retention.addresses", "30d")];

async fn conceded(cluster: &Cluster) -> Table {
    let mut table = cluster.table().await;
    table.concede(0).await;
    table
}

async fn replay_of(table: &Table) -> Result<v1::DownloadReplayResponse, v1::Failure> {
    table.seats[0].player.client.ask(v1::DownloadReplayRequest { match_id: table.id.into() }).await
}

#[tokio::test]
async fn old_replays_chat_and_addresses_go_while_newer_ones_and_evidence_stay() {
    let mut cluster = Cluster::steady(1, &[]).await;
    let (old, disputed) = (conceded(&cluster).await, conceded(&cluster).await);
    let [one, other] = old.seats.each_ref().map(|seat| &seat.player);
    one.say(direct(other), "long ago").await.unwrap();
    let chatter = sqlx::query(include_str!("chatter.sql")).bind(one.id).bind(2500).bind(0);
    chatter.execute(&cluster.database).await.unwrap();
    let match_id = disputed.id.into();
    let report = v1::OpenTicketRequest { match_id, ..ticket(v1::TicketKind::Bug, "Look") };
    disputed.seats[0].player.client.ask(report).await.unwrap();
    sqlx::raw_sql(include_str!("age.sql")).execute(&cluster.database).await.unwrap();
    let recent = conceded(&cluster).await;
    other.say(GLOBAL, "just now").await.unwrap();
    cluster.until_no_jobs().await;

    // A node sweeps when it starts, and flags come last.
    cluster.spawn_node(&A_MONTH);
    let flagged = "SELECT count(*) FROM flags WHERE subject = '192.0.2.1'";
    until("the sweep", async || cluster.count(flagged).await == 0).await;
    assert_eq!(reason(replay_of(&old).await), "NO_REPLAY");
    replay_of(&disputed).await.unwrap();
    replay_of(&recent).await.unwrap();
    let history = one.client.ask(v1::ListMatchesRequest::default()).await.unwrap();
    assert_eq!(history.matches[0].outcome.as_ref(), old.seats[0].outcome());
    assert_eq!(one.history(GLOBAL).await.unwrap(), ["just now"]);
    assert_eq!(cluster.count("SELECT count(*) FROM chat_messages").await, 1);
    assert_eq!(cluster.count("SELECT count(*) FROM conversations").await, 0);
    assert_eq!(cluster.count("SELECT count(DISTINCT user_id) FROM sightings").await, 2);
    cluster.assert_books_balance().await;
}

#[tokio::test]
async fn a_node_refuses_minutes_where_months_were_meant() {
    let cluster = Cluster::with(0, &[("retention.chat", "6m")]).await;
    let refusal = failure_of(&cluster.run(&["serve"]).await);
    assert!(refusal.contains("retention.chat must be at least a day"), "{refusal}");
}
