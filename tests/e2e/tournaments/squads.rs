//! 3×3.

use croupier_engine::pack;
use croupier_vanguard::proto::Options;

use super::*;
use crate::economy::reason;

async fn squad(event: &Event, cluster: &Cluster, name: &str, decks: [&str; 3]) -> Vec<Player> {
    let members = vec![cluster.player(0).await, cluster.player(0).await, cluster.player(0).await];
    for (index, (member, deck)) in members.iter().zip(decks).enumerate() {
        let teammates =
            members[1..].iter().filter(|_| index == 0).map(|it| it.login.clone()).collect();
        let entry =
            v1::EnterTournamentRequest { squad: name.into(), teammates, ..event.entry(deck) };
        member.client.ask(entry).await.unwrap();
    }
    for member in &members {
        event.check_in(member).await.unwrap();
    }
    members
}

#[tokio::test]
async fn captains_see_clans_and_lock_orders_in_secret_and_a_no_show_costs_one_pair() {
    let cluster = Cluster::steady(1, &[("host.attach_grace", "1s")]).await;
    let match_options = Some(pack(&Options { return_time: seconds(15), ..Options::default() }));
    let settings =
        TournamentSettings { squads: true, break_time: seconds(3600), match_options, ..brisk() };
    let event = Event::new(&cluster, settings).await;
    let squads = [
        squad(&event, &cluster, "Q4", ["TD01", "TD02", "TD01"]).await,
        squad(&event, &cluster, "AL4", ["TD02", "TD02", "TD01"]).await,
    ];
    let intruder = v1::EnterTournamentRequest { squad: "Q4".into(), ..event.entry("TD01") };
    assert_eq!(reason(cluster.player(0).await.client.ask(intruder).await), "BAD_FIELD");
    event.manage(Action::PairRound(1)).await;

    let opponents = event.seen_by(&squads[0][0]).await.own.unwrap().opponents;
    let clans: Vec<_> = opponents.iter().map(|deck| &deck.clans[0]).collect();
    assert_eq!(clans, ["kagero", "kagero", "royal_paladin"]);
    assert_eq!(event.seen_by(&squads[0][1]).await.own.unwrap().opponents, []);
    let posted = tables(&event.view().await)[0].clone();
    let [first, second] = [posted.first, posted.second].map(|id| &squads[id as usize - 1]);
    let before = event.seen_by(&second[0]).await;
    let (idempotency_key, tournament_id) = (new_key(), event.id.clone());
    let lock =
        v1::LockOrderRequest { idempotency_key, tournament_id, round: 1, order: vec![2, 0, 1] };
    first[0].client.ask(lock).await.unwrap();
    let after = event.seen_by(&second[0]).await;
    assert_eq!(after.own, before.own);
    assert_eq!(
        tables(&after.view.unwrap()),
        [v1::TournamentTable { first_order_locked: true, ..posted }]
    );

    event.manage(Action::StartRound(1)).await;
    let boards = tables(&event.view().await)[0].boards.clone();
    let _waiting = first[1].client.play(&boards[2].match_id).await.unwrap();
    for (board, [one, other], loser) in [(0, [2, 0], 0), (1, [0, 1], 1)] {
        let players = [first[one].clone(), second[other].clone()];
        let table = Table::attach(boards[board].match_id.parse().unwrap(), players).await;
        assert_eq!(table.seats.each_ref().map(|seat| seat.stream.seat()), [Some(0), Some(1)]);
        table.seats[loser].stream.leave().await.unwrap();
        event.until("a result", |view| tables(view)[0].boards[board].score.is_some()).await;
    }
    let view = event.until_stage(TournamentStage::Closing, 1).await;
    let two_to_one =
        v1::Score { verdict: TableVerdict::First.into(), first_games: 2, second_games: 1 };
    assert_eq!(tables(&view)[0].score, Some(two_to_one));
    let losers = &view.entrants[tables(&view)[0].second as usize - 1];
    let are_in: Vec<_> = losers.members.iter().map(|member| member.checked_in).collect();
    assert_eq!((losers.status(), are_in), (v1::EntrantStatus::Playing, vec![true, true, false]));
}
