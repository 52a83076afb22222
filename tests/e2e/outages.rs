//! Postgres and Redis fail, wholly or for one statement.

use croupier_client::{Client, v1};
use croupier_engine::Input;
use croupier_services::cluster::{self, Shard};
use tonic::Code;

use crate::support::{Cluster, Table, Trap, Wire, eventually, request, submit, until};

/// One node whose way to Postgres is a trap, and a match in which a seat owes an answer.
async fn trapped_table() -> (Cluster, Trap, Table, usize) {
    let mut cluster =
        Cluster::with(0, &[("cluster.lease", "60s"), ("host.commit_timeout", "60s")]).await;
    let trap = Trap::before(&cluster).await;
    cluster.spawn_node(&[("database.url", &trap.url)]);
    cluster.until_serving(0).await;
    let mut table = cluster.table().await;
    table.play_moves(10).await;
    let seat = table.until_prompted().await;
    (cluster, trap, table, seat)
}

async fn epoch(cluster: &Cluster, table: &Table) -> i64 {
    cluster::list_shards(&cluster.database).await.unwrap()[Shard::of(table.id).index()].epoch
}

#[tokio::test]
async fn a_commit_whose_reply_is_lost_is_found_by_the_retry_and_exists_once() {
    let (cluster, trap, mut table, seat) = trapped_table().await;
    let (epoch_before, seq) = (epoch(&cluster, &table).await, table.seats[seat].latest().seq);
    let intent = request("its reply is lost", &table.seats[seat].decide().unwrap());
    let caught = trap.set(&intent.intent_id);
    table.seats[seat].send_request(intent.clone());
    caught.await.deliver().await;

    table.seats[seat].until(|seated| seated.stream.unanswered() == 0).await;
    assert_eq!(
        table.seats[seat].acked.get(&(seq + 1)),
        Some(&intent),
        "the first commit's receipt"
    );
    assert!(epoch(&cluster, &table).await > epoch_before);
    table.play_out().await;
    cluster.audit(&table).await;
}

#[tokio::test]
async fn a_write_that_reaches_postgres_after_the_reload_is_fenced_out() {
    let (cluster, trap, mut table, seat) = trapped_table().await;
    let intent = request("it arrives late", &table.seats[seat].decide().unwrap());
    let caught = trap.set(&intent.intent_id);
    table.seats[seat].send_request(intent);
    let mut late = caught.await;
    late.hang_up();

    // Once the journal has become an archive, only the fence stands in the late write's way.
    table.play_out().await;
    cluster.audit(&table).await;
    late.deliver().await;
    assert_eq!(cluster.journal(table.id).await, []);
}

#[tokio::test]
async fn with_postgres_down_intents_are_unavailable_and_then_play_resumes_by_itself() {
    let mut cluster = Cluster::with(2, &[]).await;
    let mut table = cluster.table().await;
    table.play_moves(10).await;
    let seat = table.until_prompted().await;
    let token = table.seats[seat].stream.resume_token().to_owned();
    let intent = request("sent in the outage", &table.seats[seat].decide().unwrap());

    cluster.postgres.crash().await;
    // The first attempts meet a broken connection, and the last a node whose lease has lapsed.
    for node in [0, 1, 0, 1] {
        let failure = submit(&cluster.client(node).raw(), &token, &intent).await.unwrap_err();
        assert_eq!((failure.status_code(), &*failure.reason), (Code::Unavailable, "UNAVAILABLE"));
    }
    table.seats[seat].send_request(intent);
    cluster.postgres.restart().await.unwrap();

    table.play_out().await;
    let archive = cluster.audit(&table).await;
    assert!(archive.steps.iter().all(|step| !matches!(step.entry.input, Input::Timer(_))));
}

#[tokio::test]
async fn with_redis_down_a_player_whose_access_token_has_expired_resumes_their_seat() {
    let mut cluster = Cluster::with(2, &[("auth.access_lifetime", "2s")]).await;
    let mut table = cluster.table().await;
    table.play_moves(10).await;
    cluster.redis.crash().await;
    let client = table.seats[0].player.client.clone();
    let tokens = client.tokens().await.unwrap();
    until("the access token to expire", async || {
        let session = croupier_client::authorized(&tokens.access_token, v1::GetSessionRequest {});
        let refusal = client.raw().lobby().get_session(session).await.err();
        refusal.is_some_and(|status| status.code() == Code::Unauthenticated)
    })
    .await;

    table.seats[0].cut().await;
    table.play_out().await;
    cluster.audit(&table).await;
    let stranger = Client::new([cluster.url(0)]).unwrap().raw();
    let token = table.seats[0].stream.resume_token();
    let mut wire =
        eventually("a stream", async || Wire::open(&stranger, token, None).await.ok()).await;
    assert!(wire.update().await.outcome.is_some());
}
