//! Who hears what, the limits, and what staff can do.

use croupier_client::v1::watch_session_response::Frame;
use croupier_client::{new_key, v1};
use croupier_services::accounts::Role;
use croupier_services::audit;
use futures_util::future::join_all;

use super::{Ears, GLOBAL, direct, found_team};
use crate::economy::reason;
use crate::support::{Cluster, Player, until};

/// Until then, what is said reaches only the history.
async fn until_subscribed(cluster: &Cluster) {
    let mut redis = redis::Client::open(cluster.redis.url()).unwrap();
    let mut count = redis::cmd("PUBSUB");
    count.arg("NUMSUB").arg("croupier:signals:v1");
    let is_everybody = |(_, nodes): (String, usize)| nodes == cluster.node_count();
    until("the nodes to subscribe", async || count.query(&mut redis).is_ok_and(is_everybody)).await;
}

async fn heard(ears: &mut Ears, count: usize) -> Vec<String> {
    let mut texts = Vec::new();
    while texts.len() < count {
        texts.push(ears.message().await.text);
    }
    texts
}

async fn partners(player: &Player) -> Vec<String> {
    let list = player.client.ask(v1::ListConversationsRequest::default()).await.unwrap();
    list.people.into_iter().map(|person| person.login).collect()
}

#[tokio::test]
async fn each_channel_reaches_its_own_readers_on_every_node() {
    let mut cluster = Cluster::steady(3, &[]).await;
    let [kai, ren, emi] =
        [cluster.player(0).await, cluster.player(1).await, cluster.player(2).await];
    let team = found_team(&cluster, &[&kai, &ren]).await;
    until_subscribed(&cluster).await;
    let (mut ren_hears, mut emi_hears) = (Ears::of(&ren).await, Ears::of(&emi).await);

    kai.say(team.clone(), "to the team").await.unwrap();
    kai.say(direct(&ren), "to Ren").await.unwrap();
    kai.say(direct(&ren), "to Ren again").await.unwrap();
    let said = kai.say(GLOBAL, "to <all> & 'sundry'").await.unwrap();
    assert_eq!(said.author.as_ref().unwrap().team_tag, "Q4");
    assert_eq!(
        heard(&mut ren_hears, 4).await,
        ["to the team", "to Ren", "to Ren again", &said.text]
    );
    assert_eq!(emi_hears.message().await, said);
    assert_eq!(ren.history(direct(&kai)).await.unwrap(), ["to Ren again", "to Ren"]);
    assert_eq!(emi.history(direct(&kai)).await.unwrap(), [""; 0]);
    assert_eq!(reason(emi.history(team.clone()).await), "NOT_A_MEMBER");
    assert_eq!(reason(emi.say(team.clone(), "let me in").await), "NOT_A_MEMBER");
    assert_eq!(partners(&ren).await, [&*kai.login]);
    let waiting = ren.client.session().await.unwrap().notifications;
    assert_eq!(waiting.iter().map(|it| &*it.kind).collect::<Vec<_>>(), ["direct_message"]);

    // One who has left the team, or has blocked the author, hears no more.
    let leave = sqlx::query("DELETE FROM team_members WHERE user_id = $1").bind(ren.id);
    leave.execute(&cluster.database).await.unwrap();
    kai.say(team, "to those who stayed").await.unwrap();
    emi.block(&ren, true).await.unwrap();
    emi_hears.session(|session| !session.circle.as_ref().unwrap().blocked.is_empty()).await;
    ren.say(GLOBAL, "from Ren").await.unwrap();
    emi.say(GLOBAL, "from Emi").await.unwrap();
    assert_eq!(heard(&mut ren_hears, 2).await, ["from Ren", "from Emi"]);
    assert_eq!(heard(&mut emi_hears, 1).await, ["from Emi"]);
    assert_eq!(emi.history(GLOBAL).await.unwrap(), ["from Emi", &said.text]);

    // Without Redis a message is still kept, and a stream learns that it has missed something.
    cluster.redis.crash().await;
    emi.say(GLOBAL, "in the dark").await.unwrap();
    cluster.redis.restart().await.unwrap();
    ren_hears.next(|frame| matches!(frame, Frame::ChatGap(_)).then_some(())).await;
    assert_eq!(ren.history(GLOBAL).await.unwrap()[0], "in the dark");
}

#[tokio::test]
async fn a_retry_is_said_once_a_flood_is_cut_and_a_deleted_message_is_kept_for_admins() {
    let cluster = Cluster::steady(1, &[]).await;
    let (kai, ren) = (cluster.newcomer("kai").await, cluster.newcomer("ren").await);
    let (moderator, admin) =
        (cluster.staff(Role::Moderator).await, cluster.staff(Role::Admin).await);
    until_subscribed(&cluster).await;
    let mut ears = Ears::of(&ren).await;

    let rude =
        v1::SendMessageRequest { idempotency_key: new_key(), channel: None, text: "rude".into() };
    let sent = kai.client.ask(rude.clone()).await.unwrap();
    let message_id = ears.message().await.message_id;
    let deletion = v1::DeleteMessageRequest { message_id, reason: "an insult".into() };
    for _ in 0..2 {
        moderator.client.ask(deletion.clone()).await.unwrap();
        let erasure = ears.message().await;
        assert_eq!((erasure.message_id, erasure.deleted, &*erasure.text), (message_id, true, ""));
        assert_eq!(kai.client.ask(rude.clone()).await.unwrap(), sent);
    }
    ren.say(direct(&kai), "that was rude").await.unwrap();
    assert_eq!(ears.message().await.text, "that was rude");
    assert_eq!(ren.history(GLOBAL).await.unwrap(), [""; 0]);

    let read = async |channel| {
        let request =
            v1::ReadChatLogRequest { user_id: kai.id.to_string(), channel, ..Default::default() };
        let log = admin.client.ask(request).await.unwrap().messages;
        log.into_iter().map(|it| (it.text, it.deleted)).collect::<Vec<_>>()
    };
    assert_eq!(read(None).await, [("rude".into(), true)]);
    assert_eq!(read(Some(direct(&ren))).await, [("that was rude".into(), false)]);
    let entries = audit::list(&cluster.database, None, None, 3).await.unwrap();
    let actions: Vec<_> = entries.iter().map(|entry| &*entry.action).collect();
    assert_eq!(actions, ["read_chat", "read_chat", "delete_message"]);

    assert_eq!(reason(kai.say(GLOBAL, "BUY MY CARDS TODAY").await), "TOO_MANY_CAPITALS");
    assert_eq!(reason(kai.say(GLOBAL, "see www.example.com").await), "TOO_MANY_LINKS");
    let texts: Vec<_> = (0..20).map(|number| format!("flood {number}")).collect();
    let flood = join_all(texts.iter().map(|text| moderator.say(GLOBAL, text))).await;
    let mut times: Vec<_> = flood.iter().flatten().map(|message| message.sent_at_ms).collect();
    times.sort_unstable();
    assert!(times.len() >= 5 && times.windows(6).all(|six| six[5] - six[0] >= 10_000), "{times:?}");
    assert!(flood.into_iter().filter_map(Result::err).all(|failure| failure.reason == "FLOODING"));
}
