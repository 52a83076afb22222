//! Protocol of Silence over gRPC: its saves, a node's death, and the server's measure of the silence.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, SystemTime};

use croupier_client::{Answer, Client, Event, MatchStream, Verdict, new_key, v1};
use croupier_engine::sim::Bot;
use croupier_engine::{
    Entry, Game, Instance, Notice, Seat, Seed, Setup, Viewer, engine, pack, unpack,
};
use croupier_silence::Silence;
use croupier_silence::proto::event::Kind;
use croupier_silence::proto::intent::Action;
use croupier_silence::proto::{
    self, Act, Clock, Command, Ending, Halt, Intent, Mode, Prompt, Query, Save, Settings, View,
};
use croupier_silence::sim::Officer;

use crate::support::{Cluster, now, within};

static GAME: LazyLock<Arc<Silence>> = LazyLock::new(Arc::default);

/// What one client has been told.
struct Post {
    stream: MatchStream,
    seq: u64,
    view: View,
    prompt: Prompt,
    events: Vec<Kind>,
}

impl Post {
    async fn take(client: &Client, match_id: &str) -> Self {
        let stream = within("a seat", client.play(match_id)).await.unwrap();
        let (view, prompt) = Default::default();
        let mut post = Self { stream, seq: 0, view, prompt, events: Vec::new() };
        post.until(|post| post.view.act() != Act::Unspecified).await;
        post
    }

    async fn listen(&mut self) -> Option<Answer> {
        match within("an event", self.stream.next()).await.unwrap().unwrap() {
            Event::Answer(answer) => return Some(answer),
            Event::Update(update) => {
                let events = update.events.iter().map(unpack::<proto::Event>);
                self.events.extend(events.filter_map(|event| event.unwrap().kind));
                if let Some(view) = update.view {
                    (self.seq, self.view) = (update.seq, unpack(&view).unwrap());
                    self.prompt = update.prompt.map(|it| unpack(&it).unwrap()).unwrap_or_default();
                }
            }
            _ => {}
        }
        None
    }

    async fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        while !holds(self) {
            self.listen().await;
        }
    }

    /// Whether it was accepted. A deadline may always get there first.
    async fn attempt(&mut self, intent: impl Into<Intent>) -> bool {
        self.stream.submit(pack(&intent.into())).unwrap();
        loop {
            let Some(answer) = self.listen().await else { continue };
            let Verdict::Accepted { seq } = answer.verdict else { return false };
            self.until(|post| post.seq >= seq).await;
            return true;
        }
    }

    async fn step(&mut self, officer: &mut Officer) {
        if officer.is_idle(&self.view, &self.prompt) {
            self.listen().await;
        } else {
            let intent = officer.decide(&self.view, &self.prompt);
            self.attempt(intent).await;
        }
    }

    /// Returns the game time from which the shift goes on.
    async fn resume(&mut self) -> u64 {
        assert_eq!((self.view.halt(), self.view.clock), (Halt::Suspended, None));
        self.events.clear();
        assert!(self.attempt(Command::Resume).await);
        let restarted = self.events.iter().find_map(|kind| match kind {
            Kind::ClockChanged(clock) => Some(clock.game_ms),
            _ => None,
        });
        restarted.unwrap()
    }

    fn checkpoints_reached(&self) -> impl Iterator<Item = &String> {
        self.events.iter().filter_map(|kind| match kind {
            Kind::CheckpointReached(name) => Some(name),
            _ => None,
        })
    }

    /// The room and the notebook once all that is due has happened, without the moments of the wall clock.
    async fn picture(&mut self) -> (View, proto::Answer) {
        assert!(self.attempt(Action::SetOptions(Settings::default())).await);
        let mut view = View { clock: None, ..self.view.clone() };
        let phone = view.phone.as_mut().unwrap();
        (phone.rings_until, phone.black_rings_until) = (None, None);
        phone.talk.iter_mut().chain(&mut view.talk).for_each(|talk| talk.answer_by = None);
        (view, unpack(&self.stream.query(pack(&Query::default())).await.unwrap()).unwrap())
    }
}

fn game_ms_now(clock: Clock) -> u64 {
    let anchor = SystemTime::try_from(clock.anchor.unwrap()).unwrap();
    clock.game_ms + (anchor.elapsed().unwrap().as_secs_f64() * 1000.0 * clock.rate) as u64
}

async fn load(client: &Client, name: &str, abandon: &Post) -> Result<Post, String> {
    let loaded = client.ask(v1::LoadCheckpointRequest {
        idempotency_key: new_key(),
        game: Silence::ID.into(),
        name: name.into(),
        abandon_match_id: abandon.stream.match_id().into(),
    });
    let match_id = loaded.await.map_err(|failure| failure.reason)?.match_id;
    Ok(Post::take(client, &match_id).await)
}

#[tokio::test]
async fn a_shift_outlives_its_node_at_no_cost_and_each_save_loads_as_it_was() {
    let mut cluster = Cluster::with(2, &[("queues.silence.game", Silence::ID)]).await;
    let client = cluster.player(0).await.client;
    let match_id = client.find_match("silence", pack(&proto::Entry::default())).await.unwrap();
    let mut post = Post::take(&client, &match_id).await;
    let mut officer = Officer::bound_for(&GAME, Ending::Silence, Seed::from_number(1));
    let mut pictures = BTreeMap::new();
    while post.view.finale.as_ref().is_none_or(|finale| finale.silence_until.is_none()) {
        post.step(&mut officer).await;
        // A manual save after each of the first three facts of the first alarm.
        let slot = 1 + pictures.keys().filter(|name: &&String| name.starts_with("slot")).count();
        let is_alarm = post.view.signals.iter().any(|it| it.alarm && it.facts.len() == slot);
        if is_alarm && slot <= 3 {
            post.attempt(Action::Save(slot as u32)).await;
        }
        let new = post.checkpoints_reached().find(|name| !pictures.contains_key(*name)).cloned();
        if let Some(name) = new {
            pictures.insert(name, post.picture().await);
        }
    }

    let clock = post.view.clock.unwrap();
    let owner = cluster.owner(match_id.parse().unwrap()).await;
    cluster.kill(owner).await;
    let at_death = game_ms_now(clock);
    post.until(|post| post.view.halt() == Halt::Suspended).await;
    assert!(post.events.iter().any(|kind| matches!(kind, Kind::SilenceBroken(_))));
    let resumed_at = post.resume().await;
    assert!((clock.game_ms..=at_death).contains(&resumed_at), "{resumed_at}, not {at_death}");
    assert!(post.prompt.intents.contains(&Command::SilencePress.into()), "the line is still open");

    assert_eq!(load(&client, "last_choice", &post).await.err().unwrap(), "NO_ENDING_YET");
    let mut officer = Officer::bound_for(&GAME, Ending::Glass, Seed::from_number(1));
    while post.view.ending() == Ending::Unspecified {
        post.step(&mut officer).await;
    }
    let listed = client.ask(v1::ListCheckpointsRequest { game: Silence::ID.into() }).await.unwrap();
    assert_eq!((listed.checkpoints.len(), pictures.len()), (7, 7));
    for v1::Checkpoint { name, summary, .. } in listed.checkpoints {
        post = load(&client, &name, &post).await.unwrap();
        assert_eq!(post.resume().await, unpack::<Save>(&summary.unwrap()).unwrap().game_ms);
        assert_eq!(post.picture().await, pictures[&name], "{name}");
    }
}

/// A shift whose silence has been held for `held_ms`. Its journal is stamped tomorrow, and time within a match
/// never goes back, so the server's clock stands at that very millisecond for whatever is sent next.
fn shift_holding_for(held_ms: u64) -> (Setup, Vec<Entry>) {
    let (sender, seed) = (Viewer::Seat(Seat(0)), Seed::from_number(1));
    let entry = pack(&proto::Entry { mode: Mode::Reality.into(), ..proto::Entry::default() });
    let setup = Setup { options: Vec::new(), entries: vec![entry.value], seed };
    let mut at = now() + Duration::from_secs(86_400);
    let rules = engine::<Silence>(Arc::clone(&GAME));
    let (mut shift, start) = Instance::start(rules, &setup, at).unwrap();
    let (mut journal, mut officer) =
        (vec![start], Officer::bound_for(&GAME, Ending::Silence, seed));
    let mut intent = Intent::default();
    while intent != Command::SilencePress.into() {
        let update = shift.resync(sender);
        let view: View = unpack(&update.view.unwrap()).unwrap();
        let prompt: Prompt = unpack(&update.prompt.unwrap()).unwrap();
        if officer.is_idle(&view, &prompt) {
            at = at.max(shift.next_deadline().unwrap());
        } else {
            intent = officer.decide(&view, &prompt);
            let (id, body) = (new_key(), pack(&intent).value);
            journal.push(shift.act(croupier_engine::Intent { sender, id, body }, at).unwrap().0);
        }
        journal.extend(std::iter::from_fn(|| shift.expire_due(at)));
    }
    journal.extend(std::iter::from_fn(|| shift.expire_due(at + Duration::from_millis(39_999))));
    let no_outage = Notice::Resumed { outage: Duration::ZERO };
    journal.extend(shift.notice(no_outage, at + Duration::from_millis(held_ms)));
    assert!(!shift.is_over(), "that is for the server to decide");
    (setup, journal)
}

#[tokio::test]
async fn a_silence_released_at_39_999_ms_fails_and_one_released_at_40_000_ms_has_succeeded() {
    let cluster = Cluster::steady(1, &[]).await;
    for (held_ms, ending) in [(39_999, Ending::Unspecified), (40_000, Ending::Silence)] {
        let ((setup, journal), player) = (shift_holding_for(held_ms), [cluster.player(0).await]);
        let id = cluster.deal_game(GAME.info(), &setup, &journal, &player).await.to_string();
        let client = &player[0].client;
        let ticket = &client.ticket(&id).await.unwrap().ticket;
        let intent = Some(pack(&Intent::from(Command::SilenceRelease)));
        let release = &v1::SubmitRequest { intent_id: new_key(), intent, ..Default::default() };
        let answer = client.call(|raw| async move {
            raw.matches().submit(croupier_client::authorized(ticket, release.clone())).await
        });
        let verdict = format!("{:?}", answer.await);
        let expected = if ending == Ending::Silence { "MATCH_OVER" } else { "Accepted" };
        assert!(verdict.contains(expected), "{verdict}");

        let view = Post::take(client, &id).await.view;
        assert_eq!(view.ending(), ending);
        assert_eq!(view.finale.and_then(|finale| finale.silence_until), None);
    }
}
