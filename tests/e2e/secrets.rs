//! What travels to a player or a spectator holds nothing that they may not know.

use std::collections::BTreeSet;
use std::sync::Arc;

use croupier_client::{Any, v1};
use croupier_engine::{Instance, Message, Seat, Seed, Setup, Viewer, pack, unpack};
use croupier_vanguard::proto::{
    self, Choose, Clock, Entry, Intent, Options, Pass, Prompt, PromptKind, View, Zone,
};
use croupier_vanguard::proto::{event, query};
use prost::Message as _;

use crate::support::{Cluster, Seated, Table, VANGUARD, Wire, events, request, setup, submit};

const SEED: Seed = Seed(*b"no client may ever see this seed");
const UNDEUX: u32 = 3012;
const TURNS: u32 = 6;
/// Beyond every id that the turns can have used.
const GUESSED_IDS: std::ops::Range<u32> = 0..60;

/// The first trial deck behind the second one's first vanguard.
fn decoy_deck() -> Entry {
    let counts = [4, 1, 2, 4, 1, 3, 4, 4, 2, 4, 4, 0, 4, 4, 4, 4];
    let codes: Vec<_> = (1..=16).map(|number| format!("TD01/{number:03}EN")).collect();
    let lines = codes.iter().map(String::as_str).zip(counts).filter(|&(_, count)| count > 0);
    Entry::list(lines.chain([("TD02/012EN", 1)]))
}

/// Seat 1 shows its first vanguard and no other card: it takes a mulligan, then passes, and is never attacked.
fn discreet_move(seat: &mut Seated) -> Intent {
    let prompt = seat.prompt().unwrap();
    let cards = prompt.choice.iter().flat_map(|choice| &choice.candidates);
    let choose = |card_ids| Intent::answering(prompt.id, Choose { card_ids });
    match (seat.stream.seat(), prompt.kind()) {
        (Some(1), PromptKind::FirstVanguard) => {
            choose(cards.filter(|card| card.printing == UNDEUX).map(|card| card.id).collect())
        }
        (Some(1), PromptKind::Mulligan) => choose(cards.take(2).map(|card| card.id).collect()),
        (Some(1), _) | (_, PromptKind::Attack) => Intent::answering(prompt.id, Pass {}),
        _ => seat.decide().unwrap(),
    }
}

/// Everything that one viewer was sent: as it came, and as text without the times.
#[derive(Default)]
struct Recording {
    bytes: Vec<u8>,
    lines: Vec<String>,
}

impl Recording {
    fn note(&mut self, message: &(impl prost::Message + std::fmt::Debug)) {
        self.bytes.extend(message.encode_to_vec());
        self.lines.push(format!("{message:?}"));
    }

    fn note_update(&mut self, mut update: v1::Update) {
        self.bytes.extend(update.encode_to_vec());
        update.at_ms = 0;
        edit(&mut update.prompt, |prompt: &mut Prompt| prompt.deadline = None);
        edit(&mut update.view, |view: &mut View| {
            for clock in view.sides.iter_mut().filter_map(|side| side.clock.as_mut()) {
                let running = clock.bank_ends_at.map(|_| Default::default());
                *clock = Clock { bank_ends_at: running, ..Clock::default() };
            }
        });
        self.note(&update);
    }

    /// Tries to learn more from refusals and answers.
    async fn pry(&mut self, viewer: &Seated) {
        let (raw, token) = (viewer.player.client.raw(), viewer.stream.resume_token());
        let prompt_id = viewer.prompt().map_or(0, |prompt| prompt.id);
        let mut questions = vec![query::Question::Cards(proto::CardsQuery::default())];
        for card_id in GUESSED_IDS {
            let guess = Intent::answering(prompt_id, proto::Guard { card_id });
            match submit(&raw, token, &request("a guess", &guess)).await {
                Ok(result) => self.note(&v1::SubmitResponse { result: Some(result) }),
                Err(failure) => self.note(&failure),
            }
            questions.push(query::Question::WhyNot(Intent::answering(0, proto::Ride { card_id })));
        }
        for question in questions {
            match viewer
                .stream
                .query(pack(&proto::Query { question: Some(question), ..Default::default() }))
                .await
            {
                Ok(answer) => self.note(&answer),
                Err(failure) => self.note(&failure),
            }
        }
    }

    /// Attaches for a catch-up from the start, then for a resync. Closing the streams would be an absence.
    async fn rejoin(&mut self, viewer: &Seated) -> Vec<Wire> {
        let (raw, token) = (viewer.player.client.raw(), viewer.stream.resume_token());
        let mut wires = Vec::new();
        for (after_seq, count) in [(Some(0), viewer.latest().seq), (None, 1)] {
            let mut wire = Wire::open(&raw, token, after_seq).await.unwrap();
            self.bytes.extend(wire.attached.encode_to_vec());
            for _ in 0..count {
                self.note_update(wire.update().await);
            }
            wires.push(wire);
        }
        wires
    }
}

fn edit<M: Message>(packed: &mut Option<Any>, change: impl FnOnce(&mut M)) {
    if let Some(packed) = packed {
        let mut message = unpack(packed).unwrap();
        change(&mut message);
        *packed = pack(&message);
    }
}

/// The last update that seat 0, seat 1 and a spectator are due.
fn seqs(setup: &Setup, journal: &[croupier_engine::Entry]) -> [u64; 3] {
    let mut instance = Instance::restart(Arc::clone(&VANGUARD), setup, &journal[0]).unwrap();
    journal[1..].iter().for_each(|entry| instance.replay(entry).unwrap());
    [Viewer::Seat(Seat(0)), Viewer::Seat(Seat(1)), Viewer::Spectator].map(|it| instance.seq(it))
}

/// The recordings of seat 0, seat 1 and a spectator.
async fn record(cluster: &Cluster, hidden_deck: Entry) -> [Recording; 3] {
    let setup = setup(&Options::default(), [Entry::trial_deck("TD01"), hidden_deck], SEED);
    let (id, players) = cluster.deal(&setup, &[]).await;
    let Table { seats: [first, second], .. } = Table::attach(id, players).await;
    let mut viewers = [first, second, Seated::attach(cluster.player(0).await, id).await];

    // In lockstep, so that both matches go through the same steps in the same order.
    while viewers[0].view().turn < TURNS {
        let mover = viewers.iter_mut().find(|viewer| viewer.prompt().is_some()).unwrap();
        let intent = discreet_move(mover);
        mover.send(&intent);
        mover.until(|seat| seat.stream.unanswered() == 0).await;
        for (viewer, seq) in viewers.iter_mut().zip(seqs(&setup, &cluster.journal(id).await)) {
            viewer.until(|viewer| viewer.latest().seq == seq).await;
        }
    }

    let mut recordings = <[Recording; 3]>::default();
    let mut still_seated = Vec::new();
    for (recording, viewer) in recordings.iter_mut().zip(&viewers) {
        viewer.updates.iter().cloned().for_each(|update| recording.note_update(update));
        recording.pry(viewer).await;
        still_seated.push(recording.rejoin(viewer).await);
    }
    viewers[1].stream.leave().await.unwrap();
    for (recording, wires) in recordings.iter_mut().zip(&mut still_seated) {
        recording.note_update(wires.last_mut().unwrap().update().await);
    }
    recordings
}

#[tokio::test]
async fn matches_that_differ_only_in_unrevealed_cards_look_the_same() {
    let cluster = Cluster::steady(1, &[]).await;
    let one = record(&cluster, Entry::trial_deck("TD02")).await;
    let other = record(&cluster, decoy_deck()).await;

    assert_ne!(one[1].lines, other[1].lines, "the cards' owner can tell");
    for viewer in [0, 2] {
        assert_eq!(one[viewer].lines.len(), other[viewer].lines.len());
        for (line, same_line) in one[viewer].lines.iter().zip(&other[viewer].lines) {
            assert_eq!(line, same_line, "viewer {viewer}");
        }
    }
    for recording in one.iter().chain(&other) {
        for part in SEED.0.chunks(8).flat_map(|part| [part.to_vec(), hex::encode(part).into()]) {
            assert!(!recording.bytes.windows(part.len()).any(|bytes| bytes == part));
        }
    }
}

/// The ids on the table, apart from hands: those of cards that show their face, and those that do not.
fn ids_on_the_table(view: &View) -> (BTreeSet<u32>, BTreeSet<u32>) {
    let (mut face_up, mut face_down) = (BTreeSet::new(), BTreeSet::new());
    for side in &view.sides {
        let piles = [&side.guardians, &side.soul, &side.drop_zone, &side.face_up_damage];
        face_up.extend(piles.into_iter().flatten().chain(&side.checked).map(|card| card.id));
        face_up.extend(side.units.iter().map(|unit| unit.card.unwrap().id));
        face_down.extend(&side.face_down_damage_ids);
    }
    (face_up, face_down)
}

fn views(viewer: &Seated) -> impl Iterator<Item = View> {
    viewer.updates.iter().filter_map(|update| unpack(update.view.as_ref()?).ok())
}

#[tokio::test]
async fn no_id_follows_a_card_through_a_hidden_zone() {
    let concealed = [("queues.casual.options.format", "concealed")];
    let cluster = Cluster::with(1, &concealed).await;
    let mut table = cluster.table().await;
    let mut spectator = Seated::attach(cluster.player(0).await, table.id).await;
    tokio::join!(table.play_out(), spectator.until(Seated::is_done));

    let hands = views(&table.seats[1]).flat_map(|view| view.sides[1].hand.clone());
    let ids_in_hand: BTreeSet<_> = hands.map(|card| card.id).collect();
    for viewer in [&table.seats[0], &spectator] {
        let (mut ever_face_up, mut ever_face_down) = (BTreeSet::new(), BTreeSet::new());
        let (mut present, mut gone) = (BTreeSet::new(), BTreeSet::new());
        for view in views(viewer) {
            assert_eq!(view.sides[1].hand, []);
            let (face_up, face_down) = ids_on_the_table(&view);
            let now = &face_up | &face_down;
            assert!(now.is_disjoint(&gone), "an id came back");
            assert!(now.is_disjoint(&ids_in_hand), "an id came out of the hand");
            gone.extend(&present - &now);
            present = now;
            ever_face_up.extend(face_up);
            ever_face_down.extend(face_down);
        }
        assert!(!ever_face_down.is_empty() && ever_face_down.is_disjoint(&ever_face_up));

        let hidden = [Zone::Deck, Zone::Hand];
        for event in events(&viewer.updates) {
            if let event::Kind::CardMoved(moved @ proto::CardMoved { seat: 1, .. }) = event {
                assert!(moved.from_id == 0 || !hidden.contains(&moved.from_zone()), "{moved:?}");
                assert!(moved.card.is_none() || !hidden.contains(&moved.to_zone()), "{moved:?}");
            }
        }
    }
}
