//! Whole matches, and the ways in which they end.

use croupier_client::v1::SeatResult::{Loss, NoContest, Win};
use croupier_engine::{Input, Notice};
use croupier_vanguard::proto::Intent;

use crate::support::{Cluster, Seated, Table};

#[tokio::test]
async fn two_players_queue_with_the_trial_decks_and_play_to_a_result() {
    let cluster = Cluster::start().await;
    let mut table = cluster.table().await;
    let mut spectator = Seated::attach(cluster.player(0).await, table.id).await;
    assert_eq!(spectator.stream.seat(), None);

    let watching = spectator.until(Seated::is_done);
    let (outcome, ()) = tokio::join!(table.play_out(), watching);
    assert!(["DAMAGE", "DECK_OUT"].contains(&outcome.reason.as_str()), "{outcome:?}");
    assert_eq!(spectator.outcome(), Some(&outcome));
    assert!(spectator.updates.iter().all(|update| update.prompt.is_none()));

    let archive = cluster.audit(&table).await;
    assert_eq!(archive.outcome.reason, outcome.reason);
    assert_eq!(cluster.journal(table.id).await, [], "the archive replaces the journal");
}

#[tokio::test]
async fn a_client_cut_at_twenty_steps_loses_no_move_and_repeats_none() {
    let cluster = Cluster::start().await;
    let mut table = cluster.table().await;
    for cut in 0..20 {
        let mover = table.until_prompted().await;
        let moves = table.moves();
        match cut % 4 {
            // While thinking, and while waiting for the opponent.
            0 => table.seats[mover].cut().await,
            1 => table.seats[1 - mover].cut().await,
            // With a move on its way.
            2 => {
                table.seats[mover].answer();
                table.seats[mover].cut().await;
            }
            // With a move stored, and its acknowledgement never read.
            _ => {
                let id = table.seats[mover].answer().unwrap();
                cluster.until_journaled(table.id, &id).await;
                table.seats[mover].cut().await;
            }
        }
        table.play_until(|table| table.moves() > moves).await;
    }
    table.play_out().await;
    cluster.audit(&table).await;
}

#[tokio::test]
async fn a_match_survives_sigkill_and_a_restart_with_every_acknowledged_move() {
    // The first restart replays the journal alone, and the second begins from a snapshot.
    let mut cluster = Cluster::with(1, &[("host.snapshot_every", "12")]).await;
    let mut table = cluster.table().await;
    for moves in [4, 10] {
        table.play_moves(moves).await;
        let mover = table.until_prompted().await;
        let in_flight = table.seats[mover].answer().unwrap();
        cluster.until_journaled(table.id, &in_flight).await;
        cluster.restart(0).await;
    }
    let outcome = table.play_out().await;
    assert!(["DAMAGE", "DECK_OUT"].contains(&outcome.reason.as_str()), "{outcome:?}");

    let archive = cluster.audit(&table).await;
    let inputs = archive.steps.iter().map(|step| &step.entry.input);
    let outages = inputs.filter(|input| matches!(input, Input::Notice(Notice::Resumed { .. })));
    assert!(outages.count() >= 2, "the players get the time of both outages back");
}

#[tokio::test]
async fn conceding_and_leaving_both_lose_the_match() {
    let cluster = Cluster::start().await;

    let mut table = cluster.table().await;
    table.seats[0].send(&Intent::concede());
    let outcome = table.listen_out().await;
    assert_eq!((outcome.results().collect(), &*outcome.reason), (vec![Loss, Win], "CONCESSION"));

    let mut table = cluster.table().await;
    table.seats[1].stream.leave().await.unwrap();
    let outcome = table.listen_out().await;
    assert_eq!((outcome.results().collect(), &*outcome.reason), (vec![Win, Loss], "CONCESSION"));
}

#[tokio::test]
async fn a_player_who_does_not_return_loses() {
    let cluster = Cluster::steady(1, &[("queues.casual.options.return_time", "1s")]).await;
    let Table { seats: [gone, mut present], .. } = cluster.table().await;
    drop(gone);
    present.until(Seated::is_done).await;
    let outcome = present.outcome().unwrap();
    assert_eq!((outcome.results().collect(), &*outcome.reason), (vec![Loss, Win], "DISCONNECTED"));
}

#[tokio::test]
async fn with_both_players_gone_it_is_no_contest() {
    let cluster = Cluster::steady(1, &[("queues.casual.options.return_time", "3s")]).await;
    let Table { id, seats } = cluster.table().await;
    let players = seats.map(|seat| seat.player);
    assert_eq!(cluster.archive(id).await.outcome.reason, "ABANDONED");

    let [player, _] = players;
    let too_late = Seated::attach(player, id).await;
    assert_eq!(too_late.outcome().unwrap().results().collect::<Vec<_>>(), [NoContest, NoContest]);
}
