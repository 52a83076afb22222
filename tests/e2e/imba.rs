//! A run of IMBA over gRPC, through the deaths of its nodes and into the next game.

use croupier_client::{Client, Event, MatchStream, Verdict, v1};
use croupier_engine::sim::Bot;
use croupier_engine::{Input, Seed, engine, pack, unpack};
use croupier_imba::Imba;
use croupier_imba::bots::{ImbaBot, Style};
use croupier_imba::proto::event::Kind;
use croupier_imba::proto::{self, Chronicle, Entry, Phase, View};
use uuid::Uuid;

use crate::support::{Cluster, within};

struct Raven {
    run: Uuid,
    stream: MatchStream,
    bot: ImbaBot,
    /// The latest update that had a view.
    present: v1::Update,
    acked: Vec<v1::SubmitRequest>,
}

impl Raven {
    async fn enter(client: &Client) -> Self {
        let run = within("a run", client.find_match(Imba::ID, pack(&Entry {}))).await.unwrap();
        let mut raven = Self {
            run: run.parse().unwrap(),
            stream: client.play(&run).await.unwrap(),
            bot: ImbaBot::new(&Imba::default(), Style::Planner, Seed::from_number(1)),
            present: v1::Update::default(),
            acked: Vec::new(),
        };
        while raven.present.view.is_none() {
            raven.listen().await;
        }
        raven
    }

    fn view(&self) -> View {
        unpack(self.present.view.as_ref().unwrap()).unwrap()
    }

    /// Takes in one event. For an acknowledgement, gives the number of the update that shows it.
    async fn listen(&mut self) -> Option<u64> {
        match within("an event", self.stream.next()).await.unwrap().unwrap() {
            Event::Update(update) if update.view.is_some() => self.present = update,
            Event::Answer(answer) => {
                let Verdict::Accepted { seq } = answer.verdict else { panic!("{answer:?}") };
                self.acked.push(answer.request);
                return Some(seq);
            }
            _ => {}
        }
        None
    }

    /// Returns the intent's id.
    fn send_move(&mut self) -> String {
        let prompt = unpack(self.present.prompt.as_ref().unwrap()).unwrap();
        let intent = self.bot.decide(&self.view(), &prompt);
        self.stream.submit(pack(&intent)).unwrap()
    }

    /// Waits for the move in flight to be acknowledged and shown.
    async fn settle(&mut self) {
        let mut shown_in = None;
        while shown_in.is_none_or(|seq| self.present.seq < seq) {
            shown_in = self.listen().await.or(shown_in);
        }
    }

    async fn play_until(&mut self, phase: Phase) {
        while self.view().phase() != phase {
            self.send_move();
            self.settle().await;
        }
    }
}

async fn stored_chronicle(client: &Client) -> Chronicle {
    let answer = client.ask(v1::GetGameProfileRequest { game: Imba::ID.into() }).await;
    unpack(&answer.unwrap().profile.unwrap()).unwrap()
}

#[tokio::test]
async fn a_run_outlives_its_node_and_its_chronicle_carries_into_a_new_game_once() {
    let mut cluster = Cluster::with(2, &[("queues.imba.game", Imba::ID)]).await;
    let client = cluster.player(0).await.client;
    let mut raven = Raven::enter(&client).await;

    // The node dies as soon as it has stored a surrender, which is a move that the Chronicle counts.
    raven.play_until(Phase::Defended).await;
    let owner = cluster.owner(raven.run).await;
    let surrender = raven.send_move();
    cluster.until_journaled(raven.run, &surrender).await;
    cluster.kill(owner).await;
    raven.settle().await;
    raven.play_until(Phase::Ended).await;
    assert_ne!(cluster.owner(raven.run).await, owner);
    let chronicle = raven.view().chronicle.unwrap();
    assert_eq!(stored_chronicle(&client).await, chronicle);

    let archive = cluster.archive(raven.run).await;
    archive.replay(&engine::<Imba>(Imba::default()), |_| {}).unwrap();
    let journaled = archive.steps.iter().filter_map(|step| match &step.entry.input {
        Input::Intent(intent) => Some(&intent.id),
        _ => None,
    });
    assert!(journaled.eq(raven.acked.iter().map(|request| &request.intent_id)));
    let bodies = archive.steps.iter().flat_map(|step| &step.events).map(|event| &event.body[..]);
    let events: Vec<proto::Event> =
        bodies.map(|body| prost::Message::decode(body).unwrap()).collect();
    let count = |is_kind: fn(&Kind) -> bool| {
        events.iter().filter(|event| event.kind.as_ref().is_some_and(is_kind)).count()
    };
    assert_eq!(chronicle.marks(), count(|kind| matches!(kind, Kind::Discovered(_))));
    assert_eq!(chronicle.laws as usize, count(|kind| matches!(kind, Kind::TickStaged(_))));
    assert_eq!(chronicle.cycles as usize, count(|kind| matches!(kind, Kind::Surrendered(_))));
    assert_eq!((chronicle.runs, chronicle.endings.len()), (1, 1));

    // The new game begins with all of it, and is counted once though its node dies and it is asked for twice.
    let next = Raven::enter(&client).await;
    let carried = Chronicle { runs: 2, ..chronicle };
    assert_ne!(next.run, raven.run);
    assert_eq!(next.view().chronicle.as_ref(), Some(&carried));
    let next_run = next.run;
    drop(next);
    cluster.restart(1 - owner).await;
    let again = Raven::enter(&client).await;
    assert_eq!((again.run, again.view().chronicle.as_ref()), (next_run, Some(&carried)));
    assert_eq!(again.view().scene.unwrap().storylet.unwrap().id, "scene_00");
    assert_eq!(stored_chronicle(&client).await, carried);
}
