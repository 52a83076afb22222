//! Founding, joining, roles and races.

use futures_util::future::join_all;

use super::*;
use crate::support::now;

async fn players<const N: usize>(cluster: &Cluster) -> [Player; N] {
    let players = join_all((0..N).map(|n| cluster.player(n % cluster.node_count()))).await;
    std::array::from_fn(|index| players[index].clone())
}

/// Sorted, with an empty one for each success.
fn reasons<T>(answers: Vec<Result<T, Failure>>) -> Vec<String> {
    let mut reasons: Vec<_> =
        answers.into_iter().map(|it| it.err().map(|it| it.reason).unwrap_or_default()).collect();
    reasons.sort();
    reasons
}

#[tokio::test]
async fn a_team_recruits_appoints_hands_over_and_disbands() {
    let mut cluster = Cluster::start().await;
    let (team, [officer, member]) = Team::of(&cluster, "BOB").await;
    let [applicant, guest, hermit] = players(&cluster).await;
    team.manage(Action::Promote(id(&officer))).await;
    for look_alike in ["bob", "B0B", "ВОВ"] {
        let charter = v1::TeamCharter { name: "Another".into(), ..charter(look_alike, true) };
        assert_eq!(reason(guest.found_team(charter).await), "TAG_TAKEN");
    }
    assert_eq!(reason(member.found_team(charter("NEW", true)).await), "ALREADY_IN_TEAM");

    // An application waits for an officer, and a member does not see it.
    assert_eq!(team.join(&applicant).await.unwrap(), Kind::Applied);
    assert_eq!(team.seen_by(&officer).await.inside.unwrap().candidates.len(), 1);
    assert_eq!(team.seen_by(&member).await.inside.unwrap().candidates, []);
    assert_eq!(team.seen_by(&applicant).await.inside, None);
    assert_eq!(reason(team.log(&applicant).await), "NOT_IN_TEAM");
    let accept = team.order(Action::Accept(id(&applicant)));
    let joined = officer.client.ask(accept.clone()).await.unwrap();
    assert_eq!(officer.client.ask(accept).await.unwrap(), joined);
    assert_eq!(joined.event.unwrap().subject.unwrap().team_tag, "BOB");
    assert_eq!(applicant.membership().await.team_id, team.id);

    // A closed team takes those whom it invites, and only if they agree.
    team.manage(Action::Edit(charter("BOB", false))).await;
    assert_eq!(reason(team.join(&guest).await), "TEAM_CLOSED");
    team.manage(Action::Invite(guest.login.clone())).await;
    let forced = team.manage_as(&officer, Action::Accept(id(&guest))).await;
    assert_eq!(reason(forced), "REQUEST_NOT_FOUND");
    assert!(guest.membership().await.prospects[0].invited);
    let (idempotency_key, user_id) = (new_key(), id(&officer));
    let block = v1::BlockUserRequest { idempotency_key, user_id, blocked: true };
    hermit.client.ask(block).await.unwrap();
    let unwanted = team.manage_as(&officer, Action::Invite(hermit.login.clone())).await;
    assert_eq!(reason(unwanted), "BLOCKED");

    // A refusal is kept under its key, so a late copy cannot succeed where its sender was told no.
    let kick = team.order(Action::Kick(id(&applicant)));
    assert_eq!(reason(member.client.ask(kick.clone()).await), "TEAM_ROLE_TOO_LOW");
    team.manage(Action::Promote(id(&member))).await;
    assert_eq!(reason(member.client.ask(kick).await), "TEAM_ROLE_TOO_LOW");
    team.manage_as(&member, Action::Kick(id(&applicant))).await.unwrap();
    assert_eq!(applicant.team_news().await, ["team_accepted", "team_kicked"]);
    assert_eq!(officer.team_news().await, ["team_invitation", "team_promoted", "team_application"]);

    assert_eq!(reason(team.leave(&team.leader).await), "LEADER_CANNOT_LEAVE");
    team.manage(Action::MakeLeader(id(&officer))).await;
    team.leave(&team.leader).await.unwrap();
    let hand_on = || team.manage_as(&officer, Action::MakeLeader(id(&member)));
    assert_eq!(reason(hand_on().await), "TRANSFER_TOO_SOON");
    cluster.travel_to(now() + 30 * DAY).await;
    hand_on().await.unwrap();
    assert_eq!(reason(team.join(&guest).await), "TEAM_CLOSED", "the invitation has expired");
    let log = team.log(&member).await.unwrap();
    assert_eq!(log[..3], [Kind::Founded, Kind::Invited, Kind::Joined]);
    assert_eq!(log[11..], [Kind::Kicked, Kind::MadeLeader, Kind::Left, Kind::MadeLeader]);

    let disband = |tag: &str| team.manage_as(&member, Action::Disband(tag.into()));
    assert_eq!(reason(disband("").await), "NOT_CONFIRMED");
    disband("bob").await.unwrap();
    assert_eq!(officer.team_news().await.last().unwrap(), "team_disbanded");
    assert_eq!(reason(team.join(&guest).await), "TEAM_NOT_FOUND");
    officer.found_team(charter("BOB", true)).await.unwrap();
}

#[tokio::test]
async fn every_role_is_held_to_the_matrix_and_races_across_nodes_keep_the_rules() {
    let cluster = Cluster::steady(2, &[]).await;
    let (team, [officer, member, bystander]) = Team::of(&cluster, "Q4").await;
    let (rival, []) = Team::of(&cluster, "AL4").await;
    team.manage(Action::Promote(id(&officer))).await;

    // Each is refused in the end, for a reason other than the caller's role if that suffices.
    let nobody = || uuid::Uuid::nil().to_string();
    let least_roles = [
        (Action::Invite("nobody".into()), TeamRole::Officer),
        (Action::Accept(nobody()), TeamRole::Officer),
        (Action::Reject(nobody()), TeamRole::Officer),
        (Action::Kick(nobody()), TeamRole::Officer),
        (Action::SetTarget("atlantis".into()), TeamRole::Officer),
        (Action::Promote(nobody()), TeamRole::Leader),
        (Action::Demote(nobody()), TeamRole::Leader),
        (Action::MakeLeader(nobody()), TeamRole::Leader),
        (Action::Edit(charter("AL4", true)), TeamRole::Leader),
        (Action::Disband(String::new()), TeamRole::Leader),
    ];
    let callers = [
        (&member, TeamRole::Member),
        (&officer, TeamRole::Officer),
        (&team.leader, TeamRole::Leader),
    ];
    for (action, least) in least_roles {
        assert_eq!(reason(team.manage_as(&rival.leader, action.clone()).await), "NOT_IN_TEAM");
        for (caller, role) in callers {
            let refusal = reason(team.manage_as(caller, action.clone()).await);
            assert_eq!(refusal == "TEAM_ROLE_TOO_LOW", role < least, "{action:?} as {role:?}");
        }
    }
    let kickable = team.seen_by(&officer).await.members.into_iter().filter(|it| it.can_kick);
    assert!(kickable.map(|it| it.person.unwrap().user_id).eq([id(&member), id(&bystander)]));

    let crowd: [Player; 9] = players(&cluster).await;
    let one_tag = |(number, player): (usize, &Player)| {
        let (player, name) = (player.clone(), format!("Founders {number}"));
        async move { player.found_team(v1::TeamCharter { name, ..charter("ONE", true) }).await }
    };
    let founders: [Player; 3] = players(&cluster).await;
    let founded = join_all(founders.iter().enumerate().map(one_tag)).await;
    assert_eq!(reasons(founded), ["", "TAG_TAKEN", "TAG_TAKEN"]);

    // Two teams accept one player at once. The loser finds them taken, or their application gone.
    let courted = &crowd[0];
    for team in [&team, &rival] {
        team.join(courted).await.unwrap();
    }
    let accepts = [&team, &rival].map(|it| it.manage_as(&it.leader, Action::Accept(id(courted))));
    assert_eq!(join_all(accepts).await.iter().flatten().count(), 1);
    let winner = courted.membership().await.team_id;
    (if winner == team.id { &team } else { &rival }).leave(courted).await.unwrap();

    for player in &crowd {
        team.manage(Action::Invite(player.login.clone())).await;
    }
    let joined = reasons(join_all(crowd.iter().map(|player| team.join(player))).await);
    assert_eq!(joined, [&[""; 6][..], &["TEAM_FULL"; 3]].concat());
    assert_eq!(team.summary().await.members, 10);
}
