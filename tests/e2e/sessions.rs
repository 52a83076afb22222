//! A user's session, and their presence in Redis.

use croupier_client::v1::watch_session_response::Frame;
use croupier_client::{authorized, v1};
use redis::Commands;
use tonic::Streaming;

use crate::support::{Cluster, Player, trial_deck, until, within};

struct Watch(Streaming<v1::WatchSessionResponse>);

impl Watch {
    async fn open(player: &Player) -> Self {
        let token = player.client.access_token().await.unwrap();
        let request = authorized(&token, v1::WatchSessionRequest::default());
        Self(player.client.raw().lobby().watch_session(request).await.unwrap().into_inner())
    }

    async fn next(&mut self) -> Vec<v1::Engagement> {
        loop {
            let response = within("a session", self.0.message()).await.unwrap().unwrap();
            if let Some(Frame::Session(session)) = response.frame {
                return session.engagements;
            }
        }
    }
}

fn presence_key(player: &Player) -> String {
    format!("presence:{}", player.id)
}

async fn until_presence(cluster: &Cluster, player: &Player, expected: Option<&str>) {
    let mut redis = redis::Client::open(cluster.redis.url()).unwrap();
    until(&format!("the presence {expected:?}"), async || {
        redis.get::<_, Option<String>>(presence_key(player)).unwrap().as_deref() == expected
    })
    .await;
}

#[tokio::test]
async fn session_and_presence_follow_a_user_from_the_queue_to_the_end_of_their_match() {
    let cluster = Cluster::steady(1, &[]).await;
    let (player, opponent) = (cluster.player(0).await, cluster.player(0).await);
    let mut watch = Watch::open(&player).await;
    assert_eq!(watch.next().await, []);
    until_presence(&cluster, &player, Some("online")).await;

    let ticket = player.client.join_queue("casual", trial_deck("TD01")).await.unwrap();
    assert_eq!((&*ticket.game, &*ticket.queue, &*ticket.match_id), ("vanguard", "casual", ""));
    assert_eq!(watch.next().await, std::slice::from_ref(&ticket));
    until_presence(&cluster, &player, Some("queueing")).await;

    let match_id = opponent.client.find_match("casual", trial_deck("TD02")).await.unwrap();
    let seat = [v1::Engagement { match_id: match_id.clone(), ..ticket }];
    assert_eq!(watch.next().await, seat);
    until_presence(&cluster, &player, Some("playing")).await;
    let elsewhere = cluster.client(0);
    elsewhere.login(&player.login, crate::support::PASSWORD).await.unwrap();
    assert_eq!(
        elsewhere.session().await.unwrap().engagements,
        seat,
        "a new device finds the match"
    );

    opponent.client.play(&match_id).await.unwrap().leave().await.unwrap();
    assert_eq!(watch.next().await, []);
    until_presence(&cluster, &player, Some("online")).await;
    drop(watch);
    until_presence(&cluster, &player, None).await;
}

#[tokio::test]
async fn presence_heals_after_a_wipe_and_expires_if_nobody_withdraws_it() {
    let mut cluster = Cluster::start().await;
    let player = cluster.player(0).await;
    let _watch = Watch::open(&player).await;
    until_presence(&cluster, &player, Some("online")).await;
    cluster.redis.wipe().await.unwrap();
    until_presence(&cluster, &player, Some("online")).await;

    cluster.kill(0).await;
    let mut redis = redis::Client::open(cluster.redis.url()).unwrap();
    let seconds_left: u64 = redis.ttl(presence_key(&player)).unwrap();
    assert!((1..=croupier_services::presence::LIFETIME.as_secs()).contains(&seconds_left));
}
