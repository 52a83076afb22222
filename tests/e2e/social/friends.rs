//! Requests, blocks, presence, and what waits for an offline user.

use croupier_client::v1::{self, Presence};
use croupier_client::{Failure, new_key};
use futures_util::future::join_all;

use super::{Ears, direct};
use crate::economy::reason;
use crate::support::{Cluster, Player, trial_deck};

/// Friends, asked, asking and blocked, as one line: `kai | | ren |`.
async fn circle(player: &Player) -> String {
    let v1::Circle { friends, asked, asking, blocked } =
        player.client.session().await.unwrap().circle.unwrap();
    let logins =
        |people: Vec<v1::Person>| people.into_iter().map(|it| it.login).collect::<Vec<_>>();
    [friends, asked, asking, blocked].map(|people| logins(people).join(",")).join("|")
}

async fn remove(player: &Player, other: &Player) {
    let (idempotency_key, user_id) = (new_key(), other.id.to_string());
    player.client.ask(v1::RemoveFriendRequest { idempotency_key, user_id }).await.unwrap();
}

async fn invite(host: &Player, guest: &Player) -> Result<v1::InviteResponse, Failure> {
    let (idempotency_key, login) = (new_key(), guest.login.clone());
    host.client.ask(v1::InviteRequest { idempotency_key, login, format: String::new() }).await
}

#[tokio::test]
async fn friends_on_two_nodes_see_each_other_come_queue_play_and_go() {
    let cluster = Cluster::steady(2, &[]).await;
    let (kai, ren) = (cluster.player(0).await, cluster.player(1).await);
    assert_eq!(kai.add_friend(&ren).await, Ok(false));
    assert_eq!([circle(&kai).await, circle(&ren).await], ["|player1||", "||player0|"]);
    assert_eq!(ren.add_friend(&kai).await, Ok(true));

    // It has waited for Kai, and only he can dismiss it.
    let [accepted] = &kai.client.session().await.unwrap().notifications[..] else { panic!() };
    assert_eq!(
        (&*accepted.kind, &accepted.sender.as_ref().unwrap().login),
        ("friend_accepted", &ren.login)
    );
    let dismissal =
        v1::DismissNotificationsRequest { notification_ids: vec![accepted.notification_id] };
    ren.client.ask(dismissal.clone()).await.unwrap();
    assert_eq!(kai.client.session().await.unwrap().notifications.len(), 1);
    let mut ears = Ears::of(&kai).await;
    kai.client.ask(dismissal).await.unwrap();
    ears.session(|session| session.notifications.is_empty()).await;

    let online = Ears::of(&ren).await;
    ears.until_presence(&ren, Presence::Online).await;
    ren.client.join_queue("casual", trial_deck("TD01")).await.unwrap();
    ears.until_presence(&ren, Presence::Queueing).await;
    cluster.player(0).await.client.join_queue("casual", trial_deck("TD02")).await.unwrap();
    ears.until_presence(&ren, Presence::Playing).await;
    Ears::of(&kai).await.until_presence(&ren, Presence::Playing).await;
    drop(online);
    ears.until_presence(&ren, Presence::Unspecified).await;

    remove(&ren, &kai).await;
    ears.session(|session| session.circle == Some(v1::Circle::default())).await;
}

#[tokio::test]
async fn a_block_ends_and_stops_everything_both_ways_and_requests_that_cross_make_friends() {
    let cluster = Cluster::steady(1, &[]).await;
    let (kai, ren) = (cluster.newcomer("kai").await, cluster.newcomer("ren").await);
    assert_eq!(reason(kai.add_friend(&kai).await), "BAD_FIELD");
    for _ in 0..10 {
        let answers = join_all([kai.add_friend(&ren), ren.add_friend(&kai)]).await;
        assert!(answers.contains(&Ok(true)) && answers.contains(&Ok(false)), "{answers:?}");
        assert_eq!([circle(&kai).await, circle(&ren).await], ["ren|||", "kai|||"]);
        remove(&kai, &ren).await;
    }
    ren.add_friend(&kai).await.unwrap();
    invite(&ren, &kai).await.unwrap();

    kai.block(&ren, true).await.unwrap();
    remove(&ren, &kai).await;
    ren.block(&kai, false).await.unwrap();
    assert_eq!([circle(&kai).await, circle(&ren).await], ["|||ren", "|||"]);
    assert_eq!(kai.client.session().await.unwrap().invitations, []);
    for (one, other) in [(&kai, &ren), (&ren, &kai)] {
        assert_eq!(reason(one.add_friend(other).await), "BLOCKED");
        assert_eq!(reason(invite(one, other).await), "BLOCKED");
        assert_eq!(reason(one.say(direct(other), "hello").await), "BLOCKED");
    }
    kai.block(&ren, false).await.unwrap();
    assert_eq!(ren.add_friend(&kai).await, Ok(false));

    let crowd = sqlx::query(include_str!("crowd.sql")).bind(kai.id).bind(200);
    crowd.execute(&cluster.database).await.unwrap();
    assert_eq!(reason(kai.add_friend(&ren).await), "TOO_MANY_FRIENDS");
}
