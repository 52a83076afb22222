//! What the host does for games unlike Vanguard: endless ones, broken ones, and ones with two versions.
//! The binary has no such game, so these nodes run in process.

mod runs;
#[allow(dead_code)]
#[path = "../../engines/core/tests/host/tally.rs"]
mod tally;

use std::time::Duration;

use croupier_actors::{ClusterSettings, Games, HostSettings, Node, NodeSetup, QueueSpec};
use croupier_client::{Failure, v1};
use croupier_engine::{Lifetime, Seat, engine, pack, unpack};
use croupier_services::accounts::{self, Role};
use croupier_services::cache::Cache;
use croupier_services::matches::{self, MatchReport, MatchState};
use croupier_services::moderation;
use futures_util::StreamExt;
use tally::{BONUS, FUSE, LIGHT_FUSE, Number, PANIC, Tally};
use uuid::Uuid;

use crate::support::{Cluster, PASSWORD, eventually, until, within};

const SEAT: Option<Seat> = Some(Seat(0));
const SNAPSHOT_EVERY: u64 = 10;

/// A node with these rules versions of a game for one, and a queue of the same name.
async fn node(cluster: &Cluster, lifetime: Lifetime, versions: &[u32]) -> Node {
    node_on(cluster, &cluster.postgres.url(), lifetime, versions).await
}

async fn node_on(cluster: &Cluster, database: &str, lifetime: Lifetime, versions: &[u32]) -> Node {
    let mut games = Games::default();
    for &version in versions {
        games.add(engine::<Tally>(Tally::new("tally", version, 1, lifetime)));
    }
    let brief = Duration::from_millis(300);
    let node = Node::start(NodeSetup {
        economy: Default::default(),
        calendar: Default::default(),
        name: "in-process".into(),
        cluster: ClusterSettings {
            listen: "127.0.0.1:0".parse().unwrap(),
            lease: Duration::from_secs(60),
            ..Default::default()
        },
        host: HostSettings {
            snapshot_every: SNAPSHOT_EVERY,
            idle_after: brief,
            attach_grace: brief,
            ..Default::default()
        },
        database: database.parse().unwrap(),
        connections: 4,
        cache: Cache::new(&cluster.redis.url()).unwrap(),
        games,
        queues: vec![QueueSpec::new("tally", "tally")],
    });
    let node = node.await.unwrap();
    within("the node", node.serving().wait_for(|is_serving| *is_serving)).await.unwrap();
    node
}

/// Repeats a call that a busy machine has made time out.
async fn patiently<T>(mut call: impl AsyncFnMut() -> Result<T, Failure>) -> Result<T, Failure> {
    let settled =
        async || Some(call().await).filter(|it| !it.as_ref().is_err_and(Failure::is_transient));
    eventually("an answer", settled).await
}

async fn join(node: &Node, user: Uuid, entry: i64) -> Result<v1::Engagement, Failure> {
    let request = v1::JoinQueueRequest {
        queue: "tally".into(),
        entry: Some(pack(&Number { value: entry })),
        ..Default::default()
    };
    patiently(async || node.join_queue(user, request.clone()).await).await
}

async fn start(cluster: &Cluster, node: &Node, login: &str) -> (Uuid, Uuid) {
    let user = accounts::create(&cluster.database, login, PASSWORD, Role::Player, None, 4)
        .await
        .unwrap()
        .id;
    (
        user,
        eventually("an instance", async || {
            join(node, user, 0).await.unwrap().match_id.parse().ok()
        })
        .await,
    )
}

async fn add(
    node: &Node,
    id: Uuid,
    intent_id: impl ToString,
    value: i64,
) -> Result<v1::SubmitResponse, Failure> {
    let intent = Some(pack(&Number { value }));
    let request =
        v1::SubmitRequest { intent_id: intent_id.to_string(), intent, ..Default::default() };
    patiently(async || node.submit(id, SEAT, request.clone()).await).await
}

async fn total(node: &Node, id: Uuid) -> Result<i64, Failure> {
    let mut feed = patiently(async || node.attach(id, SEAT, None).await).await?;
    Ok(unpack::<Number>(&feed.next().await.unwrap()?.view.unwrap()).unwrap().value)
}

async fn report(cluster: &Cluster, id: Uuid) -> MatchReport {
    matches::inspect(&cluster.database, id).await.unwrap().unwrap()
}

#[tokio::test]
async fn an_endless_instance_is_shared_by_devices_compacted_and_woken_on_demand() {
    let cluster = Cluster::with(0, &[]).await;
    let node = node(&cluster, Lifetime::Endless, &[1]).await;
    let (_, id) = start(&cluster, &node, "owner").await;
    let attach = async || patiently(async || node.attach(id, SEAT, None).await).await.unwrap();
    let devices = [attach().await, attach().await];
    let first_receipt = add(&node, id, 1, 1).await.unwrap();
    for intent_id in 2..=35 {
        add(&node, id, intent_id, 1).await.unwrap();
    }
    for mut device in devices {
        let last = Some(pack(&Number { value: 35 }));
        while within("an update", device.next()).await.unwrap().unwrap().view != last {}
    }
    assert!(report(&cluster, id).await.journal_entries <= SNAPSHOT_EVERY as i64);

    add(&node, id, "fuse", LIGHT_FUSE).await.unwrap();
    until("sleep", async || report(&cluster, id).await.state == MatchState::Asleep).await;
    assert_eq!(report(&cluster, id).await.journal_entries, 0);
    tokio::time::sleep(FUSE).await;
    assert_eq!(total(&node, id).await, Ok(35 + BONUS), "a deadline passes in sleep too");
    assert_eq!(add(&node, id, 1, 1).await, Ok(first_receipt));
}

#[tokio::test]
async fn a_panic_parks_one_match_with_its_data_and_harms_no_other() {
    let cluster = Cluster::with(0, &[]).await;
    let node = node(&cluster, Lifetime::Finite, &[1]).await;
    let (user, broken) = start(&cluster, &node, "unlucky").await;
    add(&node, broken, "sound", 7).await.unwrap();
    assert_eq!(add(&node, broken, "bug", PANIC).await.unwrap_err().reason, "MATCH_PARKED");
    assert_eq!(join(&node, user, PANIC).await.unwrap_err().reason, "GAME_FAULT");

    let (_, other) = start(&cluster, &node, "lucky").await;
    add(&node, other, "sound", 3).await.unwrap();
    assert_eq!(total(&node, other).await, Ok(3));
    assert!(cluster.journal(broken).await.len() >= 2);
    until("another try", async || report(&cluster, broken).await.parked_reason.is_none()).await;
    assert_eq!(total(&node, broken).await, Ok(7));
}

#[tokio::test]
async fn a_match_keeps_its_rules_version_and_waits_for_a_build_that_has_it() {
    let cluster = Cluster::with(0, &[]).await;
    let upgrade = async |old: Node, versions| {
        old.drain().await;
        old.stop().await;
        node(&cluster, Lifetime::Finite, versions).await
    };
    let node = node(&cluster, Lifetime::Finite, &[1]).await;
    let (_, kept) = start(&cluster, &node, "patient").await;
    let (user, voided) = start(&cluster, &node, "impatient").await;
    add(&node, kept, "first", 7).await.unwrap();
    add(&node, voided, "first", 7).await.unwrap();

    let node = upgrade(node, &[2]).await;
    assert_eq!(total(&node, kept).await.unwrap_err().reason, "MATCH_PARKED");
    assert!(report(&cluster, kept).await.parked_reason.unwrap().contains("version 1"));
    moderation::void_match(&cluster.database, None, voided, "").await.unwrap();
    until("a free seat", async || {
        node.session(user).await.is_ok_and(|it| it.engagements.is_empty())
    })
    .await;
    assert!(cluster.journal(voided).await.len() >= 2, "what cannot be archived is kept");

    let node = upgrade(node, &[2, 1]).await;
    assert_eq!(total(&node, kept).await, Ok(7));
    let (_, fresh) = start(&cluster, &node, "newcomer").await;
    assert_eq!(
        [report(&cluster, kept).await.rules_version, report(&cluster, fresh).await.rules_version],
        [1, 2]
    );
}

#[tokio::test]
async fn new_rules_wait_until_every_live_node_has_them() {
    let cluster = Cluster::with(0, &[]).await;
    let old = node(&cluster, Lifetime::Finite, &[1]).await;
    let new = node(&cluster, Lifetime::Finite, &[1, 2]).await;
    let game = new.library().games().iter().next().unwrap().info().id;
    let rules_in_use = async || new.library().current(game).await.unwrap().info().rules_version;
    assert_eq!(rules_in_use().await, 1);

    old.drain().await;
    old.stop().await;
    until("the new rules", async || rules_in_use().await == 2).await;
    let (_, fresh) = start(&cluster, &new, "newcomer").await;
    assert_eq!(report(&cluster, fresh).await.rules_version, 2);
}
