//! A silent player holds nobody up.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use croupier_client::Event;
use croupier_client::v1::SeatResult::{Loss, Win};
use croupier_engine::sim::Bot;
use croupier_engine::{Entry, Input, Instance, Intent, Seat, Seed, Setup, Timestamp, Viewer};
use croupier_engine::{pack, unpack};
use croupier_vanguard::bots::RandomBot;
use croupier_vanguard::proto::{self, Options, Prompt, PromptKind, View, event};
use futures_util::future::join_all;

use crate::support::{Cluster, Table, VANGUARD, events, setup, within};

const TURN_TIME: Duration = Duration::from_millis(200);
const BANK: Duration = Duration::from_secs(2);
const SEEDS_MAX: u64 = 200;
/// Only cards outside the trial decks ask the other kinds.
const TRIAL_DECK_PROMPTS: [PromptKind; 9] = [
    PromptKind::FirstVanguard,
    PromptKind::Mulligan,
    PromptKind::Ride,
    PromptKind::Main,
    PromptKind::Attack,
    PromptKind::Guard,
    PromptKind::AbilityOrder,
    PromptKind::OptionalAbility,
    PromptKind::ChooseCards,
];

/// A match in which `seat` alone is prompted, and nobody has spent any time.
struct Position {
    setup: Setup,
    journal: Vec<Entry>,
    seat: Seat,
    prompt_id: u32,
    seq: u64,
}

fn hurried_setup(seed: Seed) -> Setup {
    let (turn_time, bank) = (TURN_TIME.try_into().ok(), BANK.try_into().ok());
    let options = Options { turn_time, bank, ..Options::default() };
    setup(&options, ["TD01", "TD02"].map(proto::Entry::trial_deck), seed)
}

fn millis(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).unwrap().as_millis() as u64
}

fn prompt(instance: &Instance, seat: Seat) -> Option<Prompt> {
    instance.resync(Viewer::Seat(seat)).prompt.map(|prompt| unpack(&prompt).unwrap())
}

fn view(instance: &Instance, seat: Seat) -> View {
    unpack(&instance.resync(Viewer::Seat(seat)).view.unwrap()).unwrap()
}

/// Random bots play in process until each kind of prompt has come up.
fn positions() -> BTreeMap<PromptKind, Position> {
    let now = Timestamp::from_millis(millis(SystemTime::now()));
    let mut found = BTreeMap::new();
    for seed in (0..SEEDS_MAX).map(Seed::from_number) {
        let setup = hurried_setup(seed);
        let (mut instance, start) = Instance::start(Arc::clone(&VANGUARD), &setup, now).unwrap();
        let (mut journal, mut bot) = (vec![start], RandomBot::new(seed));
        while !instance.is_over() {
            let asked = Seat::all(2).filter_map(|seat| Some((seat, prompt(&instance, seat)?)));
            let asked: Vec<_> = asked.collect();
            let (seat, prompt) = asked[0].clone();
            let sender = Viewer::Seat(seat);
            if asked.len() == 1 {
                found.entry(prompt.kind()).or_insert_with(|| Position {
                    setup: setup.clone(),
                    journal: journal.clone(),
                    seat,
                    prompt_id: prompt.id,
                    seq: instance.seq(sender),
                });
            }
            let body = pack(&bot.decide(&view(&instance, seat), &prompt)).value;
            let intent = Intent { sender, id: journal.len().to_string(), body };
            journal.push(instance.act(intent, now).unwrap().0);
        }
        if TRIAL_DECK_PROMPTS.iter().all(|kind| found.contains_key(kind)) {
            return found;
        }
    }
    panic!("only {:?} came up", found.keys());
}

async fn go_silent(cluster: &Cluster, kind: PromptKind, position: Position) {
    let Position { setup, journal, seat, prompt_id, seq } = position;
    let (id, players) = cluster.deal(&setup, &journal).await;
    let client = &players[seat.index()].client;
    let ticket = client.ticket(&id.to_string()).await.unwrap().ticket;
    let mut stream = client.attach(&ticket, Some(seq)).await.unwrap();
    let timed_out = event::Kind::PromptTimedOut(proto::PromptTimedOut { prompt_id });
    let mut updates = Vec::new();
    while !events(&updates).contains(&timed_out) {
        if let Event::Update(update) = within("the default", stream.next()).await.unwrap().unwrap()
        {
            updates.push(update);
        }
    }
    let told_at = millis(SystemTime::now());

    stream.leave().await.unwrap();
    let archive = cluster.archive(id).await;
    let mut stored = archive.steps.iter().map(|step| &step.entry);
    let mut instance =
        Instance::restart(Arc::clone(&VANGUARD), &setup, stored.next().unwrap()).unwrap();
    for entry in stored {
        if let Input::Timer(_) = entry.input {
            let open = prompt(&instance, seat).unwrap();
            let deadline = millis(open.deadline.unwrap().try_into().unwrap());
            assert_eq!((open.kind(), entry.at.millis()), (kind, deadline));
            assert!(told_at >= deadline, "{kind:?} timed out early");
            let waiting = view(&instance, seat).sides[1 - seat.index()].clock.unwrap();
            let left = [waiting.turn_time_left, waiting.bank_left].map(|it| it?.try_into().ok());
            assert_eq!(left, [Some(TURN_TIME), Some(BANK)], "waiting for {kind:?} cost time");
            return;
        }
        instance.replay(entry).unwrap();
    }
    panic!("{kind:?} timed out without a journal entry");
}

#[tokio::test]
async fn every_kind_of_prompt_gets_its_default_at_the_deadline_and_costs_the_opponent_nothing() {
    let cluster = Cluster::steady(1, &[]).await;
    let silences = positions().into_iter().map(|(kind, at)| go_silent(&cluster, kind, at));
    join_all(silences).await;
}

#[tokio::test]
async fn when_both_clocks_run_out_in_the_set_up_the_match_goes_on_and_only_one_player_loses() {
    let cluster = Cluster::steady(1, &[]).await;
    let (id, players) = cluster.deal(&hurried_setup(Seed::from_number(1)), &[]).await;
    let mut table = Table::attach(id, players).await;
    let outcome = table.listen_out().await;

    let view = table.seats[0].view();
    assert_eq!((view.turn, &*outcome.reason), (5, "AFK"), "the first player's third turn");
    let expected = if view.turn_seat == Some(0) { [Loss, Win] } else { [Win, Loss] };
    assert_eq!(outcome.results().collect::<Vec<_>>(), expected);
    cluster.audit(&table).await;
}
