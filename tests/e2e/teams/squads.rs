//! A team in a 3×3 event.

use croupier_client::v1::manage_tournament_request::Action as Desk;
use croupier_services::accounts::Role;

use super::*;
use crate::support::{Table, eventually, trial_deck};
use crate::tournaments::{Event, brisk};

#[tokio::test]
async fn an_officer_fields_three_members_whose_boards_earn_more_for_the_team() {
    let cluster = Cluster::steady(1, &[]).await;
    let admin = cluster.staff(Role::Admin).await;
    let settings = v1::TournamentSettings { squads: true, ..brisk() };
    let event = Event::create(&admin, settings).await.unwrap();
    let sanction = v1::SanctionTournament { settings_version: 1, withdraw: false };
    event.manage(Desk::Sanction(sanction)).await;
    let (team, [second, third]) = Team::of(&cluster, "Q4").await;
    team.manage(Action::SetTarget("ash_pass".into())).await;
    let others = [cluster.player(0).await, cluster.player(0).await, cluster.player(0).await];
    let enter = async |player: &Player, for_team, squad: &str, teammates: &[&Player]| {
        let request = v1::EnterTournamentRequest {
            idempotency_key: new_key(),
            tournament_id: event.id.clone(),
            entry: Some(trial_deck("TD01")),
            squad: squad.into(),
            teammates: teammates.iter().map(|it| it.login.clone()).collect(),
            for_team,
            ..Default::default()
        };
        player.client.ask(request).await.map(|answer| answer.entrant.unwrap().name)
    };

    let leader = &team.leader;
    assert_eq!(reason(enter(&second, true, "", &[leader, &third]).await), "TEAM_ROLE_TOO_LOW");
    assert_eq!(reason(enter(leader, true, "", &[&second, &others[0]]).await), "MEMBER_NOT_FOUND");
    let friends = [&others[1], &others[2]];
    assert_eq!(reason(enter(&others[0], true, "", &friends).await), "NOT_IN_TEAM");
    assert_eq!(reason(enter(&others[0], false, "[Q4] Team Q4", &friends).await), "BAD_FIELD");
    assert_eq!(enter(leader, true, "", &[&second, &third]).await.unwrap(), "[Q4] Team Q4");
    assert_eq!(second.team_news().await.last().unwrap(), "team_call_up");
    enter(&second, true, "", &[]).await.unwrap();
    team.leave(&third).await.unwrap();
    assert_eq!(reason(enter(&third, false, "[Q4] Team Q4", &[]).await), "NOT_IN_TEAM");
    team.join(&third).await.unwrap();
    team.manage(Action::Accept(id(&third))).await;
    enter(&third, false, "[Q4] Team Q4", &[]).await.unwrap();
    enter(&others[0], false, "Friends", &friends).await.unwrap();
    for friend in friends {
        enter(friend, false, "Friends", &[]).await.unwrap();
    }
    for player in [leader, &second, &third].into_iter().chain(&others) {
        let (idempotency_key, tournament_id) = (new_key(), event.id.clone());
        player.client.ask(v1::CheckInRequest { idempotency_key, tournament_id }).await.unwrap();
    }

    event.manage(Desk::PairRound(1)).await;
    let board = leader.client.wait_for_match("tournament").await.unwrap().parse().unwrap();
    let mut table = Table::attach(board, [leader.clone(), others[0].clone()]).await;
    let outcome = table.play_out().await;
    let own_seat = table.seats[0].stream.seat().unwrap() as usize;
    let has_won = outcome.results().nth(own_seat) == Some(v1::SeatResult::Win);
    let xp =
        eventually("the XP", async || Some(team.summary().await.xp).filter(|&xp| xp > 0)).await;
    let control = team.seen_by(leader).await.members[0].week_control;
    assert_eq!((xp, control), if has_won { (90, 30) } else { (30, 0) });
}
