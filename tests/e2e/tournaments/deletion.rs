//! What a deleted account leaves of its events.

use super::*;

#[tokio::test]
async fn a_deleted_player_keeps_their_place_without_their_name_and_leaves_an_open_event() {
    let cluster = Cluster::steady(1, &[]).await;
    let paper = TournamentSettings { paper: true, manual: true, rounds: Some(1), ..brisk() };
    let past = Event::new(&cluster, paper).await;
    past.sanction(&cluster.staff(Role::Admin).await).await;
    let players = past.fill(&cluster, 2).await;
    past.manage(Action::StartRound(1)).await;
    past.manage(result(1, 1, TableVerdict::First)).await;
    past.manage(Action::Finish(v1::FinishTournament {})).await;
    let before = past.view().await;
    let coming = Event::create(&past.organizer, brisk()).await.unwrap();
    for player in &players {
        player.client.ask(coming.entry("TD01")).await.unwrap();
    }

    cluster.erase(&[&players[0]]).await;
    let after = past.view().await;
    assert_eq!([1, 2].map(|id| name_of(&after, id)), ["(deleted 1.1)", &players[1].login]);
    assert_eq!((&after.standings, &after.tournament), (&before.standings, &before.tournament));
    assert!(!format!("{after:?} {:?}", past.archive().await.unwrap()).contains(&players[0].login));
    let listed = coming.view().await.entrants;
    assert_eq!(listed.iter().map(|it| &it.name).collect::<Vec<_>>(), [&players[1].login]);
    cluster.assert_books_balance().await;
}
