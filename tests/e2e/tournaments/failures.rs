//! Races, crashes and the clock.

use futures_util::future::join_all;

use super::*;
use crate::support::{now, until};

async fn count(cluster: &Cluster, sql: &'static str) -> i64 {
    sqlx::query_scalar(sql).fetch_one(&cluster.database).await.unwrap()
}

async fn assert_one_match_for_each_table(cluster: &Cluster, event: &Event, tables_now: i64) {
    let view = event.until_stage(TournamentStage::Playing, 1).await;
    assert!(tables(&view).iter().all(|table| table.boards[0].state() == v1::BoardState::Open));
    assert_eq!(count(cluster, "SELECT count(*) FROM matches").await, tables_now);
    assert_eq!(count(cluster, "SELECT count(DISTINCT user_id) FROM seats").await, 2 * tables_now);
}

#[tokio::test]
async fn the_timer_and_several_starts_at_once_make_one_match_for_each_table() {
    let cluster = Cluster::with(2, &[]).await;
    let event = Event::new(&cluster, brisk()).await;
    event.fill(&cluster, 6).await;
    let admin = cluster.move_to(cluster.staff(Role::Admin).await, 1).await;
    // With no break, posting the round makes its timer due at once.
    let posted = event.manage_as(&admin, Action::PairRound(1));
    let starts = join_all(
        [&admin, &event.organizer, &admin].map(|it| event.manage_as(it, Action::StartRound(1))),
    );
    let (_, starts) = tokio::join!(posted, starts);
    assert!(starts.iter().all(Result::is_ok), "{starts:?}");
    assert_one_match_for_each_table(&cluster, &event, 3).await;
}

#[tokio::test]
async fn a_node_that_dies_while_creating_the_matches_leaves_none_and_its_successor_makes_all() {
    let mut cluster = Cluster::with(1, &[("host.commit_timeout", "5m")]).await;
    let event = Event::new(&cluster, brisk()).await;
    let players = event.fill(&cluster, 6).await;
    let mut obstacle = cluster.database.begin().await.unwrap();
    let lock =
        sqlx::query("SELECT FROM engagements WHERE user_id = $1 FOR UPDATE").bind(players[5].id);
    lock.execute(&mut *obstacle).await.unwrap();
    event.manage(Action::PairRound(1)).await;
    let blocked = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE '%INSERT INTO matches%'";
    until("the matches to be half made", async || count(&cluster, blocked).await == 1).await;
    cluster.kill(0).await;
    obstacle.rollback().await.unwrap();
    assert_eq!(count(&cluster, "SELECT count(*) FROM matches").await, 0);

    cluster.restart(0).await;
    until("the round, unasked", async || count(&cluster, "SELECT count(*) FROM matches").await > 0)
        .await;
    assert_one_match_for_each_table(&cluster, &event, 3).await;
}

#[tokio::test]
async fn a_drop_outlasts_a_restart_and_an_event_that_everyone_leaves_ends() {
    let mut cluster = Cluster::start().await;
    let event = Event::new(&cluster, TournamentSettings { manual: true, ..brisk() }).await;
    let players = event.fill(&cluster, 6).await;
    event.manage(Action::StartRound(1)).await;
    let first = event.view().await;
    for table in tables(&first) {
        sit_at(table, &players).await.seats[1].stream.leave().await.unwrap();
    }
    event.until("the results", |view| view.standings[0].points == 3).await;
    let (winner, loser) = (tables(&first)[0].first, tables(&first)[0].second);
    event.leave(&players[loser as usize - 1]).await;
    players[loser as usize - 1].client.join_queue("casual", trial_deck("TD01")).await.unwrap();
    event.manage(Action::PairRound(2)).await;
    let before = event.view().await;

    cluster.restart(0).await;
    event.manage(Action::PairRound(2)).await;
    let after = event.view().await;
    assert_eq!((&after.round, &after.standings), (&before.round, &before.standings));
    assert!(
        tables(&after)
            .iter()
            .all(|it| it.first != loser && it.second != loser && it.first != it.second)
    );
    assert_eq!(after.standings.iter().find(|it| it.entrant_id == winner).unwrap().omw, 0.33);

    event.manage(Action::ChangeSettings(brisk())).await;
    join_all(players.iter().map(|player| event.leave(player))).await;
    let view = event.view().await;
    let running =
        tables(&view).iter().filter(|it| it.boards.iter().any(|board| board.score.is_none()));
    for table in running {
        sit_at(table, &players).await.seats[0].stream.leave().await.unwrap();
    }
    event.until_stage(TournamentStage::Finished, 2).await;
    assert_eq!(
        count(&cluster, "SELECT count(*) FROM engagements WHERE queue = 'tournament'").await,
        0
    );
}

#[tokio::test]
async fn the_clock_gets_an_outage_back_and_at_time_both_lose() {
    let mut cluster = Cluster::start().await;
    let event = Event::new(&cluster, brisk()).await;
    let players = event.fill(&cluster, 4).await;
    let ends_at_ms = event.manage(Action::StartRound(1)).await.tournament.unwrap().stage_ends_at_ms;
    let view = event.view().await;
    assert!(ends_at_ms.abs_diff(view.server_time_ms + 35 * 60_000) < 5 * 60_000);
    let mut table = sit_at(&tables(&view)[0], &players).await;
    table.play_moves(6).await;
    let at = Some(v1::TableAt { round: 1, table: 2 });
    event.manage(Action::ExtendTable(v1::ExtendTable { at, by: seconds(3600) })).await;

    cluster.kill(0).await;
    let died_at = now();
    tokio::time::sleep(Duration::from_secs(1)).await;
    let outage_at_least = now().since(died_at).as_millis() as u64;
    cluster.restart(0).await;
    let postponed_to = event.view().await.tournament.unwrap().stage_ends_at_ms;
    assert!(postponed_to >= ends_at_ms + outage_at_least);

    let starts_at_ms = now().millis() + 600_000;
    let later = Event::create(&event.organizer, TournamentSettings { starts_at_ms, ..brisk() })
        .await
        .unwrap();
    assert_eq!(later.view().await.tournament.unwrap().stage_ends_at_ms, starts_at_ms);

    cluster.travel_to(croupier_engine::Timestamp::from_millis(postponed_to + 5 * 60_000)).await;
    assert_eq!(table.listen_out().await.reason, "VOIDED");
    let view = event.until("time", |view| tables(view)[0].score.is_some()).await;
    let states: Vec<_> = tables(&view).iter().map(|table| table.boards[0].state()).collect();
    assert_eq!(states, [v1::BoardState::Time, v1::BoardState::Open]);
    assert_eq!(tables(&view)[0].score, score(TableVerdict::DoubleLoss));
}
