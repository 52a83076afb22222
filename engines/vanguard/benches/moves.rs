//! The time of one move in the rules alone, averaged over whole matches between the trial decks.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, criterion_group, criterion_main};
use croupier_engine::sim::Bot;
use croupier_engine::{Events, Game, Seat, Seed, Timestamp, Viewer};
use croupier_vanguard::bots::SensibleBot;
use croupier_vanguard::proto::{Entry, Event, Intent, Options};
use croupier_vanguard::{State, Vanguard};
use prost::Message;

const MATCHES: u64 = 16;
/// The clock stands still, so no deadline passes.
const NOW: Timestamp = Timestamp::from_millis(1_800_000_000_000);
const PLAYERS: [Viewer; 2] = [Viewer::Seat(Seat(0)), Viewer::Seat(Seat(1))];

struct Recording {
    seed: Seed,
    moves: Vec<(Viewer, Intent)>,
}

fn deal(game: &Vanguard, seed: Seed) -> State {
    let options = game.complete_options(Options::default()).unwrap();
    let entries =
        ["TD01", "TD02"].map(|set| game.admit(&options, Entry::trial_deck(set), NOW).unwrap());
    game.start(&options, &entries, seed, NOW, &mut Events::default()).unwrap()
}

fn record(game: &Vanguard, seed: Seed) -> Recording {
    let mut state = deal(game, seed);
    let mut bots = [0, 1].map(|seat| SensibleBot::new(seed.derive("bot", &[seat])));
    let mut moves = Vec::new();
    while game.outcome(&state).is_none() {
        for (player, bot) in PLAYERS.into_iter().zip(&mut bots) {
            let Some(prompt) = game.prompt(&state, player) else { continue };
            let intent = bot.decide(&game.view(&state, player), &prompt);
            game.act(&mut state, player, &intent, NOW, &mut Events::default()).unwrap();
            moves.push((player, intent));
        }
    }
    Recording { seed, moves }
}

fn build(game: &Vanguard, state: &State, events: &Events<Event>) {
    for player in PLAYERS {
        black_box((game.view(state, player), game.prompt(state, player), events));
    }
}

fn build_and_encode(game: &Vanguard, state: &State, events: &Events<Event>) {
    for player in PLAYERS {
        black_box(game.view(state, player).encode_to_vec());
        black_box(game.prompt(state, player).map(|prompt| prompt.encode_to_vec()));
        events.seen_by(player).for_each(|event| drop(black_box(event.encode_to_vec())));
    }
}

/// Replays every recording, leaving the deals out of the time.
fn time_of_mean_move(
    game: &Vanguard,
    recordings: &[Recording],
    present: fn(&Vanguard, &State, &Events<Event>),
) -> Duration {
    let (mut elapsed, mut moves) = (Duration::ZERO, 0);
    for recording in recordings {
        let mut state = deal(game, recording.seed);
        let began = Instant::now();
        for (player, intent) in &recording.moves {
            let mut events = Events::default();
            game.act(&mut state, *player, intent, NOW, &mut events).unwrap();
            present(game, &state, &events);
            moves += 1;
        }
        elapsed += began.elapsed();
    }
    elapsed / moves
}

fn moves(criterion: &mut Criterion) {
    let game = Vanguard::new();
    let recordings: Vec<_> = (0..MATCHES).map(|n| record(&game, Seed::from_number(n))).collect();
    let mut group = criterion.benchmark_group("vanguard");
    group.sample_size(30).sampling_mode(criterion::SamplingMode::Flat);
    group.warm_up_time(Duration::from_secs(1)).measurement_time(Duration::from_secs(3));
    for (name, present) in [("move", build as fn(&_, &_, &_)), ("encoded", build_and_encode)] {
        // Moves differ widely, so an iteration plays them all and reports their mean.
        let time = |count| (0..count).map(|_| time_of_mean_move(&game, &recordings, present)).sum();
        group.bench_function(name, |bencher| bencher.iter_custom(time));
    }
    group.finish();
}

criterion_group!(benches, moves);
criterion_main!(benches);
