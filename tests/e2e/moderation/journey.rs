//! Users on three nodes, from a friendship to an appeal.

use croupier_client::v1::{self, MuteLength, TicketKind, TicketStatus};
use croupier_client::{Raw, authorized, new_key};
use croupier_services::accounts::Role;
use tonic::Streaming;

use super::{appeal, handling, ticket};
use crate::economy::reason;
use crate::social::{Ears, GLOBAL, direct};
use crate::support::{Cluster, PASSWORD, Player, Wire, eventually, trial_deck, until, within};

/// Why the stream ended.
async fn end_of<T>(stream: &mut Streaming<T>) -> String {
    let read_out = async {
        while stream.message().await?.is_some() {}
        Ok::<_, v1::Failure>(())
    };
    reason(within("a stream to end", read_out).await)
}

async fn notified(ears: &mut Ears, kind: &str) -> v1::Notification {
    let find =
        |session: &v1::Session| session.notifications.iter().find(|it| it.kind == kind).cloned();
    find(&ears.session(|session| find(session).is_some()).await).unwrap()
}

async fn match_of(players: [&Player; 2]) -> String {
    let [one, other] = players.map(|it| it.client.find_match("casual", trial_deck("TD01")));
    within("a match", async { tokio::try_join!(one, other) }).await.unwrap().0
}

#[tokio::test]
async fn users_on_three_nodes_go_through_friendship_chat_mute_ban_and_appeal() {
    let mut cluster = Cluster::steady(3, &[("auth.ticket_lifetime", "10m")]).await;
    let (admin, moderator) =
        (cluster.staff(Role::Admin).await, cluster.staff(Role::Moderator).await);
    let (calm, rude) = (cluster.player(1).await, cluster.player(2).await);
    let (mut calm_ears, mut rude_ears) = (Ears::of(&calm).await, Ears::of(&rude).await);
    let mut moderator_ears = Ears::of(&moderator).await;

    assert!(!calm.add_friend(&rude).await.unwrap());
    assert!(rude.add_friend(&calm).await.unwrap());
    calm_ears.until_presence(&rude, v1::Presence::Online).await;
    calm.say(direct(&rude), "good luck").await.unwrap();
    assert_eq!(rude_ears.message().await.text, "good luck");
    rude.say(GLOBAL, "you are all terrible").await.unwrap();
    let insult = moderator_ears.message().await;
    assert_eq!(insult.text, "you are all terrible");

    let deletion =
        v1::DeleteMessageRequest { message_id: insult.message_id, reason: "rude".into() };
    moderator.client.ask(deletion).await.unwrap();
    let mute = moderator.mute(&rude, MuteLength::QuarterHour).await.unwrap();
    assert_eq!(mute.until_ms, Some(mute.imposed_at_ms + 15 * 60_000));
    assert_eq!(notified(&mut rude_ears, "mute").await.text, "insults");
    assert_eq!(reason(rude.say(direct(&calm), "sorry").await), "MUTED");
    assert_eq!(calm.history(GLOBAL).await.unwrap(), [""; 0]);
    assert_eq!(reason(moderator.ban(&rude).await), "ROLE_REQUIRED");
    assert_eq!(reason(moderator.mute(&admin, MuteLength::Hour).await), "USER_IS_STAFF");

    // The ban is made on node 0, and finds them playing on node 2 and listening on nodes 1 and 2.
    let match_id = match_of([&calm, &rude]).await;
    let seat = rude.client.ticket(&match_id).await.unwrap().ticket;
    let mut playing = Wire::open(&rude.client.raw(), &seat, None).await.unwrap();
    let resume_token = playing.attached.resume_token.clone();
    let mut second_device = Ears::of(&cluster.move_to(rude.clone(), 1).await).await;
    let ban = admin.ban(&rude).await.unwrap();
    assert_eq!(playing.end().await.unwrap().reason, "BANNED");
    assert_eq!(end_of(&mut rude_ears.0).await, "BANNED");
    assert_eq!(end_of(&mut second_device.0).await, "BANNED");
    calm_ears.until_presence(&rude, v1::Presence::Unspecified).await;
    let resume_on = async |node: Raw| Wire::open(&node, &resume_token, None).await.err().unwrap();
    for node in 0..3 {
        assert_eq!(resume_on(cluster.client(node).raw()).await.reason, "BANNED");
    }

    rude.client.login(&rude.login, PASSWORD).await.unwrap();
    assert_eq!(reason(rude.client.session().await), "BANNED");
    assert_eq!(reason(rude.client.ask(ticket(TicketKind::Bug, "Cannot play")).await), "BANNED");
    let sanctions = rude.client.ask(v1::ListOwnSanctionsRequest {}).await.unwrap().sanctions;
    assert_eq!(sanctions, [&ban, &mute].map(|it| v1::Sanction { staff: None, ..it.clone() }));
    let appealed = rude.client.ask(appeal(&ban)).await.unwrap().ticket.unwrap();
    assert_eq!(reason(rude.client.ask(appeal(&ban)).await), "ALREADY_APPEALED");
    let reply = "Our mistake.".into();
    let uphold = v1::HandleTicketRequest { reply, lift_sanction: true, ..handling(&appealed) };
    let upheld = admin.client.ask(uphold).await.unwrap().ticket.unwrap();
    assert_eq!(upheld.status(), TicketStatus::Resolved);

    let session = eventually("the ban to lift", async || rude.client.session().await.ok()).await;
    assert!(session.notifications.iter().any(|it| it.kind == "ticket_answered"));
    assert_eq!(reason(rude.say(direct(&calm), "sorry").await), "MUTED");
    let (idempotency_key, user_id) = (new_key(), rude.id.to_string());
    let unmute = v1::UnmuteUserRequest { idempotency_key, user_id, reason: "served".into() };
    moderator.client.ask(unmute).await.unwrap();
    rude.say(direct(&calm), "sorry").await.unwrap();
    until("the apology", async || calm_ears.message().await.text == "sorry").await;
    let mut log = admin.audit_of(rude.id).await;
    log.retain(|entry| !entry.ends_with("message"));
    assert_eq!(
        log,
        ["moderator mute", "admin ban", "admin unban", "admin handle_ticket", "moderator unmute"]
    );

    // Ending sessions closes streams by the same means, and spares the one that is kept.
    let seat = calm.client.ticket(&match_id).await.unwrap().ticket;
    let mut watch = calm.client.raw().matches();
    let watching = watch.watch(authorized(&seat, v1::WatchRequest::default())).await;
    let mut watching = watching.unwrap().into_inner();
    let kept = Player { client: cluster.client(2), ..calm.clone() };
    kept.client.login(&kept.login, PASSWORD).await.unwrap();
    let mut kept_ears = Ears::of(&kept).await;
    let (password, new_password) = (PASSWORD.into(), "a new and better one".into());
    let change = v1::ChangePasswordRequest { idempotency_key: new_key(), password, new_password };
    kept.client.ask(change).await.unwrap();
    assert_eq!(end_of(&mut calm_ears.0).await, "TOKEN_REVOKED");
    assert_eq!(end_of(&mut watching).await, "TOKEN_REVOKED");
    admin.say(direct(&kept), "still there?").await.unwrap();
    assert_eq!(kept_ears.message().await.text, "still there?");

    // A node that starts later knows of a ban from its first call, and of a session that ended days ago.
    let age = sqlx::query("UPDATE revocations SET at = at - interval '6 days 23 hours'");
    age.execute(&cluster.database).await.unwrap();
    admin.ban(&rude).await.unwrap();
    cluster.restart(1).await;
    let late =
        cluster.client(1).raw().matches().leave(authorized(&seat, v1::LeaveRequest {})).await;
    assert_eq!(reason(late.map_err(v1::Failure::from)), "TOKEN_REVOKED");
    assert_eq!(resume_on(cluster.client(1).raw()).await.reason, "BANNED");
}
