//! Bots play in virtual time, while the game's invariants and the host's contract are checked at every step.

use std::sync::Arc;
use std::time::Duration;

use prost::Message as _;
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::stored::to_postcard;
use crate::{
    Engine, Entry, Events, Game, Input, Instance, Intent, Lifetime, Notice, Seat, Seed, Setup,
    StateHash, Timestamp, Viewer,
};

/// A finite game that takes more inputs than this is taken to be stuck.
const FINITE_INPUTS_MAX: usize = 20_000;
const ENDLESS_INPUTS: usize = 500;
const FAULTS_LISTED_MAX: usize = 20;
const START: Timestamp = Timestamp::from_millis(1_800_000_000_000);

/// Plays a seat from what a client would be sent, and nothing else.
pub trait Bot<G: Game + ?Sized>: Send {
    /// What a report calls this kind of bot.
    fn name(&self) -> &'static str {
        "bot"
    }

    fn decide(&mut self, view: &G::View, prompt: &G::Prompt) -> G::Intent;
}

/// The options, and an entry and a bot for each seat.
pub struct Lineup<G: Game + ?Sized> {
    pub options: G::Options,
    pub seats: Vec<(G::Entry, Box<dyn Bot<G>>)>,
}

/// A game that `croupier sim` can run.
pub trait Simulate: Game {
    /// The game's own statistics over all the games played.
    type Report: Default + Serialize;

    fn lineup(&self, seed: Seed) -> Lineup<Self>;

    /// Names the first invariant that `state` breaks.
    fn check(&self, state: &Self::State, now: Timestamp) -> Result<(), String>;

    /// Called after every input, the start included.
    fn observe(&self, state: &Self::State, events: &Events<Self::Event>, report: &mut Self::Report);

    /// Called once a game is over, with the name of each seat's bot.
    fn conclude(&self, _state: &Self::State, _bots: &[&'static str], _report: &mut Self::Report) {}
}

#[derive(Debug, Serialize)]
pub struct Summary {
    pub games: u64,
    pub inputs: u64,
    pub violations: u64,
    pub replay_mismatches: u64,
    /// SHA-256 over all the final states.
    pub digest: String,
    /// The first few violations and mismatches, each with its game's number.
    pub faults: Vec<String>,
    pub report: serde_json::Value,
}

/// Plays `games` games, all decided by `seed`. `on_game` is called after each.
pub fn simulate<G: Simulate>(
    game: &Arc<G>,
    games: u64,
    seed: u64,
    on_game: &mut dyn FnMut(),
) -> Summary {
    let engine = crate::engine::<G>(Arc::clone(game));
    let mut report = G::Report::default();
    let mut digest = Sha256::new();
    let (mut inputs, mut violations, mut replay_mismatches) = (0, 0, 0);
    let mut faults = Vec::new();
    for number in 0..games {
        let seed = Seed::from_number(seed).derive("game", &[number]);
        let fault = match play(&**game, seed, &mut report) {
            Ok(played) => {
                inputs += played.journal.len() as u64;
                digest.update(played.final_hash.0);
                played.verify(&engine).inspect_err(|_| replay_mismatches += 1).err()
            }
            Err(violation) => {
                violations += 1;
                Some(violation)
            }
        };
        if let Some(fault) = fault.filter(|_| faults.len() < FAULTS_LISTED_MAX) {
            faults.push(format!("game {number}: {fault}"));
        }
        on_game();
    }
    let digest = hex::encode(digest.finalize());
    let report = serde_json::to_value(report).expect("a report is plain data");
    Summary { games, inputs, violations, replay_mismatches, digest, faults, report }
}

/// One game as the host would have stored it.
pub struct Played {
    pub setup: Setup,
    pub journal: Vec<Entry>,
    pub final_hash: StateHash,
}

impl Played {
    /// Replays the journal as a host would, with a snapshot and a restore half-way.
    fn verify(&self, engine: &Arc<dyn Engine>) -> Result<(), String> {
        let replay = || -> Result<StateHash, crate::ReplayError> {
            let mut instance =
                Instance::restart(Arc::clone(engine), &self.setup, &self.journal[0])?;
            for (index, entry) in self.journal.iter().enumerate().skip(1) {
                if index == self.journal.len() / 2 {
                    instance = Instance::restore(Arc::clone(engine), &instance.snapshot())?;
                }
                instance.replay(entry)?;
            }
            Ok(instance.state_hash())
        };
        match replay() {
            Ok(hash) if hash == self.final_hash => Ok(()),
            Ok(_) => Err("the replay ends in another state".into()),
            Err(error) => Err(error.to_string()),
        }
    }
}

/// Plays one game to its end, or to the first broken invariant.
pub fn play<G: Simulate>(game: &G, seed: Seed, report: &mut G::Report) -> Result<Played, String> {
    let Lineup { options, seats } = game.lineup(seed.derive("lineup", &[]));
    let (entries, mut bots): (Vec<_>, Vec<_>) = seats.into_iter().unzip();
    let (mut run, setup) = Run::start(game, options, entries, seed.derive("deal", &[]), report)?;
    let mut dice = seed.dice("pace", &[]);
    while game.outcome(&run.state).is_none() {
        match game.info().lifetime {
            Lifetime::Endless if run.journal.len() >= ENDLESS_INPUTS => break,
            Lifetime::Finite if run.journal.len() >= FINITE_INPUTS_MAX => {
                return Err(format!("not over after {FINITE_INPUTS_MAX} inputs"));
            }
            _ => {}
        }
        let prompted = run.prompted_seats();
        let deadline = game.next_deadline(&run.state).map(|deadline| deadline.at);
        // Mostly prompt answers; now and then a player sleeps through a deadline, or the server does.
        let answer_at = run.now + Duration::from_millis(200 + dice.below(3_000) as u64);
        let sleeps = dice.chance(1, 400);
        let too_late = deadline.is_some_and(|at| sleeps || at <= answer_at);
        let stepped = match dice.pick(&prompted) {
            _ if dice.chance(1, 300) => run.resume(Duration::from_secs(dice.below(600) as u64)),
            Some(&seat) if !too_late => run.answer(seat, &mut *bots[seat.index()], answer_at),
            _ => run.expire(),
        };
        stepped.map_err(|fault| format!("input {}: {fault}", run.journal.len()))?;
    }
    let names: Vec<_> = bots.iter().map(|bot| bot.name()).collect();
    game.conclude(&run.state, &names, run.report);
    let final_hash = StateHash::of(&to_postcard(&run.state));
    Ok(Played { setup, journal: run.journal, final_hash })
}

type Sight<G> = (<G as Game>::View, Option<<G as Game>::Prompt>);

struct Run<'a, G: Simulate> {
    game: &'a G,
    report: &'a mut G::Report,
    state: G::State,
    now: Timestamp,
    journal: Vec<Entry>,
    /// What each viewer was last told: the seats in order, then a spectator.
    sights: Vec<(Viewer, Sight<G>)>,
}

impl<'a, G: Simulate> Run<'a, G> {
    fn start(
        game: &'a G,
        options: G::Options,
        entries: Vec<G::Entry>,
        seed: Seed,
        report: &'a mut G::Report,
    ) -> Result<(Self, Setup), String> {
        let refused = |rejection| format!("the lineup is refused: {rejection}");
        let options = game.complete_options(options).map_err(refused)?;
        let admitted = entries.into_iter().map(|entry| game.admit(&options, entry, START));
        let entries = admitted.collect::<Result<Vec<_>, _>>().map_err(refused)?;
        let mut events = Events::default();
        let state = game.start(&options, &entries, seed, START, &mut events).map_err(refused)?;

        let viewers = Seat::all(game.info().seats).map(Viewer::Seat).chain([Viewer::Spectator]);
        let sights = viewers.map(|viewer| (viewer, sight(game, &state, viewer))).collect();
        let mut run = Self { game, report, state, now: START, journal: Vec::new(), sights };
        run.record(Input::Start, &events)?;
        let entries = entries.iter().map(prost::Message::encode_to_vec).collect();
        Ok((run, Setup { options: options.encode_to_vec(), entries, seed }))
    }

    fn prompted_seats(&self) -> Vec<Seat> {
        let has_prompt = |seat: &Seat| self.sights[seat.index()].1.1.is_some();
        Seat::all(self.game.info().seats).filter(has_prompt).collect()
    }

    fn answer(&mut self, seat: Seat, bot: &mut dyn Bot<G>, at: Timestamp) -> Result<(), String> {
        let (sender, (view, prompt)) = &self.sights[seat.index()];
        let intent = bot.decide(view, prompt.as_ref().ok_or("the seat has no prompt")?);
        let mut events = Events::default();
        self.now = at;
        self.game
            .act(&mut self.state, *sender, &intent, at, &mut events)
            .map_err(|rejection| format!("a bot's intent is refused: {rejection}"))?;
        let id = self.journal.len().to_string();
        let intent = Intent { sender: *sender, id, body: intent.encode_to_vec() };
        self.record(Input::Intent(intent), &events)
    }

    fn expire(&mut self) -> Result<(), String> {
        let deadline = self.game.next_deadline(&self.state);
        let deadline = deadline.ok_or("deadlock: nobody is prompted and no deadline is set")?;
        let input = Input::Timer(deadline.timer.to_string());
        let mut events = Events::default();
        self.now = self.now.max(deadline.at);
        self.game.expire(&mut self.state, deadline, &mut events);
        self.record(input, &events)
    }

    fn resume(&mut self, outage: Duration) -> Result<(), String> {
        let notice = Notice::Resumed { outage };
        let mut events = Events::default();
        self.now += outage;
        self.game.notice(&mut self.state, notice, self.now, &mut events);
        self.record(Input::Notice(notice), &events)
    }

    fn record(&mut self, input: Input, events: &Events<G::Event>) -> Result<(), String> {
        for (viewer, told) in &mut self.sights {
            let now_true = sight(self.game, &self.state, *viewer);
            let is_sender = matches!(&input, Input::Intent(intent) if intent.sender == *viewer);
            let is_told = is_sender || events.seen_by(*viewer).next().is_some();
            if !is_told && now_true != *told {
                return Err(format!("the view or prompt of {viewer:?} changed without an event"));
            }
            *told = now_true;
        }
        self.journal.push(Entry { position: self.journal.len() as u64 + 1, at: self.now, input });
        self.game.observe(&self.state, events, self.report);
        self.game.check(&self.state, self.now)
    }
}

fn sight<G: Game>(game: &G, state: &G::State, viewer: Viewer) -> Sight<G> {
    (game.view(state, viewer), game.prompt(state, viewer))
}
