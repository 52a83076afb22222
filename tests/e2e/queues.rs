//! A ticket becomes one seat or stays a ticket, whatever goes wrong in between.

use croupier_client::v1::Engagement;
use croupier_services::cluster::{self, Shard};
use croupier_services::jobs::{self, ATTEMPTS_MAX, Job};
use futures_util::future::join_all;
use uuid::Uuid;

use crate::support::{Cluster, Player, eventually, trial_deck, until, within};

async fn join(player: &Player) -> Engagement {
    player.client.join_queue("casual", trial_deck("TD01")).await.unwrap()
}

async fn engagements(player: &Player) -> Vec<Engagement> {
    player.client.session().await.unwrap().engagements
}

async fn count(cluster: &Cluster, sql: &'static str) -> i64 {
    sqlx::query_scalar(sql).fetch_one(&cluster.database).await.unwrap()
}

/// Both players end up in the only match there is, with the waiting time that they had.
async fn assert_seated_together(cluster: &Cluster, tickets: [(&Player, Engagement); 2]) {
    for (player, ticket) in tickets {
        let seat = async || engagements(player).await.pop().filter(|it| !it.match_id.is_empty());
        assert_eq!(eventually("a seat", seat).await.queued_at_ms, ticket.queued_at_ms);
    }
    assert_eq!(count(cluster, "SELECT count(*) FROM matches").await, 1);
    assert_eq!(count(cluster, "SELECT count(DISTINCT user_id) FROM seats").await, 2);
}

#[tokio::test]
async fn a_double_tap_through_two_gateways_makes_one_ticket() {
    let cluster = Cluster::with(2, &[]).await;
    let player = cluster.player(0).await;
    let twin = cluster.move_to(player.clone(), 1).await;
    let (ticket, again) = tokio::join!(join(&player), join(&twin));
    assert_eq!(ticket, again);
    assert_eq!(engagements(&player).await, std::slice::from_ref(&ticket));

    let other = cluster.player(1).await;
    assert_seated_together(&cluster, [(&player, ticket), (&other, join(&other).await)]).await;
}

#[tokio::test]
async fn a_rush_of_double_taps_seats_everybody_once() {
    let cluster = Cluster::with(1, &[]).await;
    let mut players = Vec::new();
    for _ in 0..12 {
        players.push(cluster.player(0).await);
    }

    let tickets = join_all(players.iter().chain(&players).map(join)).await;

    for (player, ticket) in players.iter().cycle().zip(tickets) {
        let seat = async || engagements(player).await.pop().filter(|it| !it.match_id.is_empty());
        assert_eq!(eventually("a seat", seat).await.queued_at_ms, ticket.queued_at_ms);
    }
    assert_eq!(count(&cluster, "SELECT count(*) FROM matches").await, 6);
    assert_eq!(count(&cluster, "SELECT count(DISTINCT user_id) FROM seats").await, 12);
}

#[tokio::test]
async fn when_a_match_cannot_be_created_its_players_keep_their_places() {
    let cluster = Cluster::start().await;
    sqlx::raw_sql(include_str!("refuse_matches.sql")).execute(&cluster.database).await.unwrap();
    let [first, second] = [cluster.player(0).await, cluster.player(0).await];
    let tickets = [(&first, join(&first).await), (&second, join(&second).await)];
    until("a second try", async || count(&cluster, "SELECT last_value FROM refusals").await >= 2)
        .await;
    for (player, ticket) in &tickets {
        assert_eq!(&engagements(player).await[0], ticket);
    }

    sqlx::query("DROP TRIGGER refuse ON matches").execute(&cluster.database).await.unwrap();
    assert_seated_together(&cluster, tickets).await;
}

#[tokio::test]
async fn when_the_queues_node_dies_while_creating_a_match_there_is_still_one_match() {
    const WAITING: &str =
        "SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = 'seats'::regclass";
    let mut cluster = Cluster::with(2, &[("host.commit_timeout", "60s")]).await;
    let [first, second] = [cluster.player(0).await, cluster.player(1).await];
    let mut stall = cluster.database.begin().await.unwrap();
    sqlx::query("LOCK TABLE seats IN SHARE MODE").execute(&mut *stall).await.unwrap();
    let tickets = [(&first, join(&first).await), (&second, join(&second).await)];
    until("the pairing", async || count(&cluster, WAITING).await > 0).await;

    let shard = Shard::of(Uuid::new_v5(&Uuid::NAMESPACE_OID, b"casual"));
    let owner =
        cluster::list_shards(&cluster.database).await.unwrap().remove(shard.index()).owner_name;
    cluster.kill(owner.unwrap().trim_start_matches("node-").parse().unwrap()).await;
    stall.rollback().await.unwrap();
    assert_seated_together(&cluster, tickets).await;
}

#[tokio::test]
async fn a_user_waits_in_one_queue_of_a_game_until_they_leave_or_the_ticket_lapses() {
    let settings = [("queues.other.game", "vanguard"), ("host.ticket_lifetime", "10s")];
    let cluster = Cluster::with(1, &settings).await;
    let player = cluster.player(0).await;
    let refusal = async |queue, deck| {
        player.client.join_queue(queue, trial_deck(deck)).await.unwrap_err().reason
    };
    assert_eq!(refusal("nowhere", "TD01").await, "QUEUE_NOT_FOUND");
    assert_eq!(refusal("casual", "TD99").await, "ILLEGAL_DECK");
    join(&player).await;
    assert_eq!(refusal("other", "TD01").await, "ALREADY_QUEUED");
    player.client.leave_queue("casual").await.unwrap();
    assert_eq!(engagements(&player).await, []);

    let lapsed = within("the lapse", player.client.find_match("other", trial_deck("TD01"))).await;
    assert_eq!(lapsed.unwrap_err().reason, "NOT_QUEUED");
}

#[tokio::test]
async fn a_job_that_keeps_failing_is_retried_and_then_comes_to_rest() {
    let cluster = Cluster::start().await;
    let no_such_match = Uuid::new_v4();
    jobs::enqueue(&cluster.database, Job::VoidMatch(no_such_match)).await.unwrap();
    let resting = eventually("the job to rest", async || {
        sqlx::query("UPDATE jobs SET run_at = now()").execute(&cluster.database).await.unwrap();
        jobs::list_failed(&cluster.database, 1).await.unwrap().pop()
    });
    let resting = resting.await;
    assert_eq!((resting.target, resting.attempts), (no_such_match, ATTEMPTS_MAX));
    assert!(resting.last_error.contains("MATCH_NOT_FOUND"), "{}", resting.last_error);
}
