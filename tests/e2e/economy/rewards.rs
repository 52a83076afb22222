//! What matches pay, and that they pay once.

use croupier_client::v1::Unpaid;
use croupier_services::jobs::{self, Job};
use croupier_vanguard::proto::Intent;

use super::changes;
use crate::support::{Cluster, Player, Table, now, trial_deck, until};

fn today() -> u64 {
    now().millis() / 86_400_000
}

async fn table_of(players: [Player; 2]) -> Table {
    players[0].client.join_queue("casual", trial_deck("TD01")).await.unwrap();
    let id = players[1].client.find_match("casual", trial_deck("TD02")).await.unwrap();
    Table::attach(id.parse().unwrap(), players).await
}

/// The second player concedes once this turn has begun. Returns why each was not paid, and the winner's gold.
async fn concede_in_turn(players: &[Player; 2], turn: u32) -> ([Unpaid; 2], Vec<i64>) {
    let mut table = table_of(players.clone()).await;
    loop {
        let seat = table.until_prompted().await;
        let prompted = &mut table.seats[seat];
        if prompted.view().turn >= turn {
            break;
        }
        prompted.send(&prompted.prompt().unwrap().default_intent.unwrap());
    }
    table.seats[1].send(&Intent::concede());
    while !table.is_done() {
        table.listen().await;
    }
    let (winner, loser) =
        (players[0].settlement(table.id).await, players[1].settlement(table.id).await);
    let gold = winner
        .payments
        .iter()
        .filter(|it| it.reference == winner.match_id)
        .flat_map(changes)
        .filter(|(asset, _)| *asset == "gold");
    ([winner.unpaid(), loser.unpaid()], gold.map(|(_, amount)| amount).collect())
}

#[tokio::test]
async fn a_conceded_win_pays_from_each_sides_third_turn_and_the_days_first_has_a_bonus() {
    let cluster = Cluster::steady(1, &[]).await;
    let players = [cluster.player(0).await, cluster.player(0).await];
    let paid = [Unpaid::Unspecified, Unpaid::Conceded];
    assert_eq!(concede_in_turn(&players, 2).await, ([Unpaid::TooShort, Unpaid::Conceded], vec![]));
    assert_eq!(concede_in_turn(&players, 6).await, (paid, vec![30, 20]));
    let yesterday = sqlx::query("UPDATE settlements SET first_win = first_win - 1");
    yesterday.execute(&cluster.database).await.unwrap();
    let day = today();
    assert_eq!(concede_in_turn(&players, 6).await, (paid, vec![30, 20]));
    let second_win = concede_in_turn(&players, 6).await;
    assert!(second_win == (paid, vec![30]) || today() != day, "{second_win:?}");
}

#[tokio::test]
async fn an_absent_player_and_a_voided_match_are_paid_nothing() {
    let cluster = Cluster::steady(1, &[("queues.casual.options.return_time", "1s")]).await;
    let Table { id, seats: [gone, present] } = cluster.table().await;
    let absent = { gone }.player;
    assert_eq!(absent.settlement(id).await.unpaid(), Unpaid::Absent);
    assert_eq!(present.player.settlement(id).await.unpaid(), Unpaid::Unspecified);

    let table = cluster.table().await;
    cluster.admin(&["void", &table.id.to_string()]).await;
    for seat in &table.seats {
        let settlement = seat.player.settlement(table.id).await;
        assert_eq!((settlement.unpaid(), settlement.payments.len()), (Unpaid::NoContest, 0));
    }
}

#[tokio::test]
async fn a_reward_is_paid_once_though_its_node_dies_in_the_middle_and_its_job_comes_again() {
    let mut cluster = Cluster::start().await;
    let mut table = cluster.table().await;
    // A settlement is recorded last, so this holds each payment open with its gold booked.
    let mut barrier = cluster.database.begin().await.unwrap();
    sqlx::query("LOCK settlements IN SHARE MODE").execute(&mut *barrier).await.unwrap();
    table.play_out().await;
    let waiting =
        "SELECT count(*) FROM pg_locks WHERE relation = 'settlements'::regclass AND NOT granted";
    let waiting = || sqlx::query_scalar::<_, i64>(waiting).fetch_one(&cluster.database);
    until("a payment to be under way", async || waiting().await.unwrap() > 0).await;
    cluster.kill(0).await;
    barrier.rollback().await.unwrap();
    cluster.restart(0).await;

    for seat in &table.seats {
        let settlement = seat.player.settlement(table.id).await;
        let again = Job::SettleMatch { user: seat.player.id, match_id: table.id };
        jobs::enqueue(&cluster.database, again).await.unwrap();
        cluster.until_no_jobs().await;
        let mut rewards = seat.player.ledger().await;
        rewards.retain(|entry| entry.kind != "sandbox");
        rewards.reverse();
        assert!(!rewards.is_empty() && rewards == settlement.payments, "{rewards:?}");
    }
    cluster.assert_books_balance().await;
}
