//! Shards move, and matches move with them.

use std::time::Duration;

use croupier::local::Signal;
use croupier_client::{Client, Failure, v1};
use croupier_engine::{Input, Notice, Viewer, unpack};
use croupier_proto::cluster::v1::peer_service_client::PeerServiceClient;
use croupier_services::cluster::{self, Shard};
use croupier_vanguard::proto::Prompt;
use sqlx::{ConnectOptions, postgres::PgConnectOptions};
use uuid::Uuid;

use crate::support::{Cluster, Player, Table, VANGUARD, Wire, request, submit, until};

/// Long enough that a busy machine loses no lease by itself.
const STEADY: (&str, &str) = ("cluster.lease", "8s");

async fn owners(cluster: &Cluster) -> Vec<Option<String>> {
    let shards = cluster::list_shards(&cluster.database).await.unwrap();
    shards.into_iter().map(|shard| shard.owner_name).collect()
}

async fn epoch(cluster: &Cluster, shard: Shard) -> i64 {
    cluster::list_shards(&cluster.database).await.unwrap()[shard.index()].epoch
}

#[tokio::test]
async fn the_schema_and_the_nodes_agree_on_every_shard() {
    let cluster = Cluster::with(0, &[]).await;
    let ids: Vec<_> =
        (0..=u8::MAX).map(|last_byte| Uuid::from_u128(0x0700 | u128::from(last_byte))).collect();
    let shards =
        sqlx::query_scalar::<_, Shard>("SELECT shard_of(id) FROM unnest($1::uuid[]) AS id");
    let shards = shards.bind(&ids).fetch_all(&cluster.database).await.unwrap();
    assert_eq!(shards, ids.into_iter().map(Shard::of).collect::<Vec<_>>());
    assert_eq!(owners(&cluster).await.len(), Shard::all().count());
}

#[tokio::test]
async fn a_node_that_joins_and_leaves_moves_only_its_own_shards() {
    let mut cluster = Cluster::with(1, &[("cluster.lease", "60s")]).await;
    let before = cluster::list_shards(&cluster.database).await.unwrap();
    let newcomer = cluster.spawn_node(&[]);
    cluster.until_serving(newcomer).await;
    let mut taken = Vec::new();
    until("the newcomer's share", async || {
        let now = owners(&cluster).await;
        tokio::time::sleep(Duration::from_secs(1)).await;
        taken = now.iter().map(|owner| owner.as_deref() == Some("node-1")).collect();
        taken.contains(&true) && !now.contains(&None) && now == owners(&cluster).await
    })
    .await;
    let joined = cluster::list_shards(&cluster.database).await.unwrap();
    for (before, joined) in before.iter().zip(&joined) {
        let is_the_first_nodes = joined.owner == before.owner;
        assert_eq!(joined.epoch == before.epoch, is_the_first_nodes, "{joined:?}");
    }

    cluster.process(newcomer).signal(Signal::SIGTERM);
    assert!(cluster.until_exit(newcomer).await.success());
    cluster.until_settled().await;
    let left = cluster::list_shards(&cluster.database).await.unwrap();
    let untouched =
        before.iter().zip(&left).filter(|(before, left)| before.epoch == left.epoch).count();
    assert!((32..=96).contains(&untouched), "{untouched} of 128 shards never moved");
}

#[tokio::test]
async fn when_the_owner_dies_its_own_client_resumes_elsewhere_and_the_other_keeps_its_stream() {
    let mut cluster = Cluster::with(3, &[STEADY]).await;
    let (id, [first, second]) = cluster.pair().await;
    let owner = cluster.owner(id).await;
    let players =
        [cluster.move_to(first, owner).await, cluster.move_to(second, (owner + 1) % 3).await];
    let mut table = Table::attach(id, players).await;
    table.play_moves(20).await;

    // No intent is in flight, or its client might give up on its own gateway too.
    table.until_prompted().await;
    cluster.kill(owner).await;
    table.seats[1].until(|seat| resumed(&seat.updates)).await;
    assert_eq!(table.seats[1].reconnects, 0);
    table.play_out().await;
    assert!(table.seats[0].reconnects > 0);
    cluster.audit(&table).await;
}

fn resumed(updates: &[v1::Update]) -> bool {
    let events = crate::support::events(updates);
    events
        .iter()
        .any(|event| matches!(event, croupier_vanguard::proto::event::Kind::MatchResumed(_)))
}

#[tokio::test]
async fn an_owner_paused_past_its_lease_acknowledges_and_broadcasts_nothing_of_its_own() {
    let mut cluster = Cluster::with(2, &[]).await;
    let (id, [first, second]) = cluster.pair().await;
    let owner = cluster.owner(id).await;
    let players =
        [cluster.move_to(first, 1 - owner).await, cluster.move_to(second, 1 - owner).await];
    let mut table = Table::attach(id, players).await;
    table.play_moves(10).await;
    let seat = table.until_prompted().await;
    let ticket = table.seats[seat].stream.resume_token().to_owned();
    let rival = request("sent to the paused owner", &table.seats[seat].decide().unwrap());
    let paused = Client::new([cluster.url(owner)]).unwrap().raw();
    let watcher = cluster.player(owner).await.client.ticket(&id.to_string()).await.unwrap();
    let mut watching = Wire::open(&paused, &watcher.ticket, None).await.unwrap();
    watching.update().await;

    cluster.process(owner).signal(Signal::SIGSTOP);
    let late_answer = tokio::spawn(async move { submit(&paused, &ticket, &rival).await });
    table.play_moves(5).await;
    cluster.process(owner).signal(Signal::SIGCONT);
    let late_answer = late_answer.await.unwrap();
    assert!(
        !matches!(late_answer, Ok(v1::submit_response::Result::Accepted(_))),
        "{late_answer:?}"
    );

    table.play_out().await;
    let archive = cluster.audit(&table).await;
    let (history, _) = archive.show(Viewer::Spectator, 1..=u64::MAX, Some(&VANGUARD)).unwrap();
    while let Ok(Some(frame)) = watching.frame().await {
        if let v1::play_response::Frame::Update(update) = frame {
            let truth = &history[update.seq as usize - 1];
            assert!(update.view.is_none() || update.view == truth.view, "update {}", update.seq);
            assert!(update.resync || update.events == truth.events, "update {}", update.seq);
        }
    }
}

#[tokio::test]
async fn a_lock_left_by_a_frozen_owner_does_not_stop_the_takeover() {
    let mut cluster = Cluster::with(2, &[STEADY]).await;
    let mut table = cluster.table().await;
    let (owner, shard) = (cluster.owner(table.id).await, Shard::of(table.id));
    cluster.process(owner).signal(Signal::SIGSTOP);
    let row = &cluster::list_shards(&cluster.database).await.unwrap()[shard.index()];
    let options: PgConnectOptions = cluster.postgres.url().parse().unwrap();
    let options = options.application_name(&format!("croupier {}", row.owner.unwrap()));
    let mut frozen = options.connect().await.unwrap();
    sqlx::query("BEGIN").execute(&mut frozen).await.unwrap();
    let fence =
        || sqlx::query_scalar::<_, bool>("SELECT fence($1, $2)").bind(shard).bind(row.epoch);
    assert!(fence().fetch_one(&mut frozen).await.unwrap());

    until("the takeover", async || epoch(&cluster, shard).await > row.epoch).await;
    assert!(sqlx::query("COMMIT").execute(&mut frozen).await.is_err(), "the lock's holder lives");
    assert!(!fence().fetch_one(&cluster.database).await.unwrap());
    table.play_moves(5).await;
}

#[tokio::test]
async fn a_rope_survives_failover_fires_unasked_and_charges_nobody_for_the_outage() {
    let clocks = [("queues.casual.options.turn_time", "12s"), ("queues.casual.options.bank", "1s")];
    let mut cluster = Cluster::with(2, &clocks).await;
    let table = cluster.table().await;
    let id = table.id;
    let prompt: Prompt = unpack(table.seats[0].latest().prompt.as_ref().unwrap()).unwrap();
    let deadline = prompt.deadline.unwrap();
    let deadline_ms = (deadline.seconds * 1000 + i64::from(deadline.nanos) / 1_000_000) as u64;
    let owner = cluster.owner(id).await;
    cluster.kill(owner).await;
    drop(table);

    let is_timer = |entry: &croupier_engine::Entry| matches!(entry.input, Input::Timer(_));
    until("the rope", async || cluster.journal(id).await.iter().any(is_timer)).await;
    let journal = cluster.journal(id).await;
    let fired = journal.iter().position(is_timer).unwrap();
    let outages = journal[..fired].iter().filter_map(|entry| match entry.input {
        Input::Notice(Notice::Resumed { outage }) => Some(outage),
        _ => None,
    });
    let outage: Duration = outages.sum();
    assert!(outage >= Duration::from_secs(2), "a lease of 3 s cannot lapse in {outage:?}");
    assert_eq!(journal[fired].at.millis(), deadline_ms + outage.as_millis() as u64);
}

#[tokio::test]
async fn the_cluster_port_refuses_a_caller_without_the_secret() {
    let cluster = Cluster::start().await;
    let address = &cluster::list_nodes(&cluster.database).await.unwrap()[0].address;
    let mut peer = PeerServiceClient::connect(format!("http://{address}")).await.unwrap();
    let refusal = Failure::from(peer.link(tokio_stream::pending()).await.unwrap_err());
    assert_eq!(refusal.reason, "BAD_CLUSTER_SECRET");
}

#[tokio::test]
async fn nodes_half_way_through_rotating_the_secret_still_reach_each_other() {
    let (old, new) = ("6c1f0e9b72d84a35b0c7e2f19a48d356", "e83a5d07c41b96f2a7d0385ce1b94f26");
    let mut cluster = Cluster::with(0, &[]).await;
    for (secret, other) in [(old, new), (new, old)] {
        let node =
            cluster.spawn_node(&[("cluster.secret", secret), ("cluster.previous_secret", other)]);
        cluster.until_serving(node).await;
    }
    cluster.until_settled().await;
    let (id, players) = cluster.pair().await;
    let only = async |node, player: &Player| {
        let client = Client::new([cluster.url(node)]).unwrap();
        client.adopt(player.client.tokens().await.unwrap()).await;
        Player { client, ..player.clone() }
    };
    let players = [only(0, &players[0]).await, only(1, &players[1]).await];
    Table::attach(id, players).await.play_moves(10).await;
}
