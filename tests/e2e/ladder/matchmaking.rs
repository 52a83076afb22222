//! Queues that pair by rating.

use std::time::Duration;

use croupier_client::authorized;
use croupier_client::v1::{self, Engagement};

use crate::economy::reason;
use crate::support::{Cluster, Player, eventually, now, trial_deck, until};

/// Nothing widens or lapses by itself within a test.
const SLOW: [(&str, &str); 8] = [
    ("host.ticket_lifetime", "10h"),
    ("queues.ranked.game", "vanguard"),
    ("queues.ranked.stakes", "ranked"),
    ("queues.ranked.pairing.widen_over", "5h"),
    ("queues.ranked.pairing.rematch_after", "5h"),
    ("queues.ranked.pairing.suggest_after", "1h"),
    ("queues.casual.pairing.widen_over", "5h"),
    ("queues.casual.pairing.suggest_after", "5h"),
];
const HOUR: Duration = Duration::from_secs(60 * 60);

async fn engagement(player: &Player) -> Option<Engagement> {
    player.client.session().await.unwrap().engagements.pop()
}

async fn match_of(player: &Player) -> String {
    let seat = async || Some(engagement(player).await?.match_id).filter(|id| !id.is_empty());
    eventually("a match", seat).await
}

async fn queued(cluster: &Cluster, queue: &str, rating: f64, region: &str) -> Player {
    let player = cluster.player(0).await;
    cluster.set_rating(&player, rating, 50.0).await;
    let (queue, entry, region) = (queue.into(), Some(trial_deck("TD01")), region.into());
    player
        .client
        .join_queue_with(v1::JoinQueueRequest { queue, entry, region, ..Default::default() })
        .await
        .unwrap();
    player
}

#[tokio::test]
async fn a_ticket_keeps_its_waiting_time_through_a_crash_and_its_window_widens() {
    let mut cluster = Cluster::with(1, &SLOW).await;
    let (weak, strong) = (
        queued(&cluster, "ranked", 1400.0, "").await,
        queued(&cluster, "ranked", 1800.0, "").await,
    );
    let (abroad, home) = (
        queued(&cluster, "ranked", 3000.0, "us").await,
        queued(&cluster, "ranked", 3000.0, "eu").await,
    );
    let neighbour = queued(&cluster, "ranked", 3090.0, "EU").await;
    assert_eq!(match_of(&home).await, match_of(&neighbour).await);
    let ticket = engagement(&weak).await.unwrap();
    assert_eq!(ticket.match_id, "");
    assert_eq!(
        reason(weak.client.join_queue("casual", trial_deck("TD01")).await),
        "ALREADY_QUEUED"
    );

    cluster.travel_to(now() + 4 * HOUR).await;
    assert_eq!(match_of(&weak).await, match_of(&strong).await);
    assert_eq!(engagement(&weak).await.unwrap().queued_at_ms, ticket.queued_at_ms);
    assert_eq!(engagement(&abroad).await.unwrap().match_id, "");
}

#[tokio::test]
async fn two_who_have_just_met_are_given_other_opponents() {
    let cluster = Cluster::with(1, &SLOW).await;
    let (kai, aichi) = (
        queued(&cluster, "ranked", 1500.0, "").await,
        queued(&cluster, "ranked", 1500.0, "").await,
    );
    let first = match_of(&kai).await;
    kai.client.play(&first).await.unwrap().leave().await.unwrap();
    for player in [&kai, &aichi] {
        player.settlement(first.parse().unwrap()).await;
        player.client.join_queue("ranked", trial_deck("TD01")).await.unwrap();
    }
    let third = queued(&cluster, "ranked", 1450.0, "").await;
    assert_eq!(match_of(&third).await, match_of(&kai).await);
    assert_eq!(engagement(&aichi).await.unwrap().match_id, "");
}

#[tokio::test]
async fn a_player_in_a_thin_queue_is_offered_a_busier_one() {
    let mut cluster = Cluster::with(1, &SLOW).await;
    let lonely = queued(&cluster, "ranked", 1500.0, "").await;
    for rating in [1000.0, 2000.0] {
        queued(&cluster, "casual", rating, "").await;
    }
    assert_eq!(engagement(&lonely).await.unwrap().suggested_queue, "");
    cluster.travel_to(now() + 2 * HOUR).await;
    until("an offer", async || engagement(&lonely).await.unwrap().suggested_queue == "casual")
        .await;
}

#[tokio::test]
async fn a_ticket_lapses_when_its_owner_is_gone_and_not_while_they_watch() {
    let cluster = Cluster::steady(1, &[&SLOW[..], &[("host.ticket_grace", "2s")]].concat()).await;
    let watcher = cluster.player(0).await;
    let watch = authorized(
        &watcher.client.access_token().await.unwrap(),
        v1::WatchSessionRequest::default(),
    );
    let stream = watcher.client.raw().lobby().watch_session(watch).await.unwrap();
    watcher.client.join_queue("ranked", trial_deck("TD01")).await.unwrap();
    let gone = queued(&cluster, "ranked", 3000.0, "").await;
    until("the ticket to lapse", async || engagement(&gone).await.is_none()).await;
    assert!(engagement(&watcher).await.is_some());
    drop(stream);
    until("the other to lapse", async || engagement(&watcher).await.is_none()).await;
}
