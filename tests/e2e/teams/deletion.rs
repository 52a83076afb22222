//! What a deleted account leaves of its team.

use super::*;

#[tokio::test]
async fn a_deleted_leader_leaves_the_team_to_an_officer_and_a_lone_one_disbands_it() {
    let cluster = Cluster::steady(1, &[]).await;
    let (team, [member, officer]) = Team::of(&cluster, "HEIR").await;
    team.manage(Action::Promote(id(&officer))).await;
    let (lonely, []) = Team::of(&cluster, "LONE").await;

    cluster.erase(&[&team.leader, &lonely.leader]).await;
    let members = team.seen_by(&member).await.members;
    let role = |it: &v1::TeamMember| (it.person.clone().unwrap().login, it.role());
    let expected = [(officer.login, TeamRole::Leader), (member.login.clone(), TeamRole::Member)];
    assert_eq!(members.iter().map(role).collect::<Vec<_>>(), expected);
    assert!(team.log(&member).await.unwrap().ends_with(&[Kind::MadeLeader, Kind::Left]));
    cluster.player(0).await.found_team(charter("LONE", true)).await.unwrap();
    cluster.assert_books_balance().await;
}
