//! Profiles, checkpoints and forks, through the public API.

use croupier_client::{Client, Settings, authorized, new_key};
use croupier_engine::{CHECKPOINTS_MAX, Input};
use croupier_gateway::{AuthSettings, Gateway, GatewaySetup, PublicSettings};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::tally::{FINISH, MEDAL, SAVE, SAVE_AS, SAVE_IN_VAULT};
use super::*;
use crate::support::{PATIENCE, Trap};

const GAME: &str = "tally";

/// A user, with a gateway in front of one node.
struct Runner {
    client: Client,
    _serving: DropGuard,
}

impl Runner {
    async fn on(cluster: &Cluster, node: &Node, login: &str) -> Self {
        let token_secret = "7d1b5e03a9c84f62b0e7d3a5c9184f26".into();
        let gateway = Gateway::bind(GatewaySetup {
            public: PublicSettings { listen: "127.0.0.1:0".parse().unwrap(), ..Default::default() },
            auth: AuthSettings { token_secret, bcrypt_cost: 4, ..Default::default() },
            limits: Default::default(),
            node: node.clone(),
            database: cluster.database.clone(),
            cache: Cache::new(&cluster.redis.url()).unwrap(),
            hooks: Vec::new(),
        });
        let (gateway, stop) = (gateway.await.unwrap(), CancellationToken::new());
        let settings = Settings { call_patience: PATIENCE, ..Settings::default() };
        let client = Client::with_settings([format!("http://{}", gateway.local_addr())], settings);
        tokio::spawn(gateway.serve(stop.clone()));
        let client = client.unwrap();
        if client.login(login, PASSWORD).await.is_err() {
            client.register(login, PASSWORD).await.unwrap();
        }
        Self { client, _serving: stop.drop_guard() }
    }

    async fn open(&self) -> Uuid {
        let engagement = self.client.join_queue(GAME, pack(&Number { value: 0 })).await.unwrap();
        engagement.match_id.parse().expect("a queue for one answers with the match")
    }

    async fn medals(&self) -> Option<i64> {
        let answer = self.client.ask(v1::GetGameProfileRequest { game: GAME.into() }).await;
        answer.unwrap().profile.map(|profile| unpack::<Number>(&profile).unwrap().value)
    }

    /// Each one's name, its total, and why it is closed.
    async fn checkpoints(&self) -> Vec<String> {
        let answer = self.client.ask(v1::ListCheckpointsRequest { game: GAME.into() }).await;
        let describe = |it: v1::Checkpoint| {
            let total = unpack::<Number>(&it.summary.unwrap()).unwrap().value;
            format!("{} {total} {}", it.name, it.closed.map_or("open".into(), |why| why.reason))
        };
        let mut listed: Vec<_> = answer.unwrap().checkpoints.into_iter().map(describe).collect();
        listed.sort();
        listed
    }

    async fn load(&self, key: &str, name: &str, abandon: Option<Uuid>) -> Result<Uuid, String> {
        let loaded = self.client.ask(v1::LoadCheckpointRequest {
            idempotency_key: key.into(),
            game: GAME.into(),
            name: name.into(),
            abandon_match_id: abandon.map(String::from).unwrap_or_default(),
        });
        loaded.await.map(|it| it.match_id.parse().unwrap()).map_err(|failure| failure.reason)
    }

    async fn abandon(&self, run: Uuid) {
        let ticket = &self.client.ticket(&run.to_string()).await.unwrap().ticket;
        let left = self.client.call(|raw| async move {
            raw.matches().leave(authorized(ticket, v1::LeaveRequest {})).await
        });
        left.await.unwrap();
    }
}

async fn play(node: &Node, run: Uuid, values: &[i64]) {
    for &value in values {
        add(node, run, new_key(), value).await.unwrap();
    }
}

#[tokio::test]
async fn a_run_sleeps_resumes_forks_and_leaves_its_profile_to_the_next() {
    let cluster = Cluster::with(0, &[]).await;
    let node = node(&cluster, Lifetime::Finite, &[1]).await;
    let runner = Runner::on(&cluster, &node, "runner").await;
    let first = runner.open().await;
    play(&node, first, &[5, SAVE, 2, SAVE, 10, SAVE_IN_VAULT, 100]).await;
    assert_eq!(runner.checkpoints().await, ["slot 7 open", "vault 17 NO_MEDAL"]);
    assert_eq!(runner.medals().await, None);

    until("sleep", async || report(&cluster, first).await.state == MatchState::Asleep).await;
    assert_eq!(runner.open().await, first);
    for (key, name, abandon, reason) in [
        ("a", "vault", Some(first), "NO_MEDAL"),
        ("b", "attic\0", Some(first), "CHECKPOINT_NOT_FOUND"),
        ("", "slot", Some(first), "BAD_FIELD"),
        ("c", "slot", None, "ALREADY_IN_MATCH"),
    ] {
        assert_eq!(runner.load(key, name, abandon).await, Err(reason.into()));
    }
    let stranger = Runner::on(&cluster, &node, "stranger").await;
    assert_eq!(stranger.load("a", "slot", Some(first)).await, Err("CHECKPOINT_NOT_FOUND".into()));
    play(&node, first, &[MEDAL, 1]).await;
    assert_eq!(total(&node, first).await, Ok(118), "no refused load has cost the run");

    let fork = runner.load("d", "vault", Some(first)).await.unwrap();
    assert_eq!(runner.load("d", "vault", Some(first)).await, Ok(fork), "a retry");
    assert_eq!(cluster.archive(first).await.outcome.reason, "VOIDED");
    assert_eq!((runner.open().await, total(&node, fork).await), (fork, Ok(17)));
    play(&node, fork, &[MEDAL, FINISH]).await;
    let rules = engine::<Tally>(Tally::new(GAME, 1, 1, Lifetime::Finite));
    cluster.archive(fork).await.replay(&rules, |_| {}).unwrap();

    let replay = |seat| v1::GetReplayRequest { match_id: fork.into(), seat, ..Default::default() };
    let file = v1::DownloadReplayRequest { match_id: fork.into() };
    assert_eq!(runner.client.ask(replay(Some(0))).await.unwrap().last_seq, 3);
    assert_eq!(runner.client.ask(replay(None)).await.unwrap_err().reason, "REPLAY_SEALED");
    assert_eq!(runner.client.ask(file).await.unwrap_err().reason, "REPLAY_SEALED");

    let third = runner.open().await;
    let saves: Vec<_> = (0..).map(|step| SAVE_AS - step).take(CHECKPOINTS_MAX - 1).collect();
    play(&node, third, &[&saves[..], &[MEDAL]].concat()).await;
    let kept = runner.checkpoints().await;
    assert_eq!(kept[CHECKPOINTS_MAX - 1..], ["vault 17 open"], "the oldest has made room");
    runner.abandon(third).await;
    assert_ne!(runner.open().await, third);
    assert_eq!((runner.medals().await, stranger.medals().await), (Some(3), None));
}

#[tokio::test]
async fn a_profile_counts_once_when_the_node_goes_between_the_move_and_its_storing() {
    let cluster = Cluster::with(0, &[]).await;
    let trap = Trap::before(&cluster).await;
    let doomed = node_on(&cluster, &trap.url, Lifetime::Finite, &[1]).await;
    let (_, run) = start(&cluster, &doomed, "runner").await;
    // A stream keeps the run awake, so that the next owner takes it up unasked.
    let _stream = patiently(async || doomed.attach(run, SEAT, None).await).await.unwrap();

    let caught = trap.set("tally.Number");
    let intent = Some(pack(&Number { value: MEDAL }));
    let medal = v1::SubmitRequest { intent_id: "medal".into(), intent, ..Default::default() };
    let late_write = tokio::select! {
        caught = caught => caught,
        answer = patiently(async || doomed.submit(run, SEAT, medal.clone()).await) => {
            panic!("answered before the profile was stored: {answer:?}")
        }
    };
    within("the node to stop", doomed.stop()).await;

    let node = node(&cluster, Lifetime::Finite, &[1]).await;
    let runner = Runner::on(&cluster, &node, "runner").await;
    until("the profile", async || runner.medals().await == Some(1)).await;
    add(&node, run, "medal", MEDAL).await.unwrap();
    play(&node, run, &[FINISH]).await;

    let next = runner.open().await;
    play(&node, next, &[MEDAL]).await;
    late_write.deliver().await;
    assert_eq!(runner.medals().await, Some(2));
    assert!(matches!(cluster.journal(next).await[0].input, Input::StartWith(_)));
}
