//! Bots play in virtual time, while the game's invariants and the host's contract are checked at every step.

mod run;

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use sha2::{Digest, Sha256};

use self::run::Run;
use crate::stored::to_postcard;
use crate::{
    Dice, Engine, Entry, Events, Game, Instance, Lifetime, Profiles, Seed, Setup, StateHash,
    Timestamp, Viewer,
};

/// A finite game that takes more inputs than this is taken to be stuck.
const FINITE_INPUTS_MAX: usize = 20_000;
const ENDLESS_INPUTS: usize = 500;
const FAULTS_LISTED_MAX: usize = 20;

/// Plays a seat from what a client would be sent, and nothing else.
pub trait Bot<G: Game + ?Sized>: Send {
    /// What a report calls this kind of bot.
    fn name(&self) -> &'static str {
        "bot"
    }

    /// True to let the next deadline pass, in a game where doing nothing is a move.
    fn is_idle(&mut self, _view: &G::View, _prompt: &G::Prompt) -> bool {
        false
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

    /// What the users bring from earlier instances. It gets the same seed as [`Simulate::lineup`].
    fn profiles(&self, _seed: Seed) -> Profiles {
        Profiles::default()
    }

    /// Asked between inputs for an intent that no bot would send: an operator's, an agent's, or a wild guess.
    /// The game may refuse it, and must then be unchanged.
    fn interject(&self, _state: &Self::State, _dice: &mut Dice) -> Option<(Viewer, Self::Intent)> {
        None
    }

    /// Names the first invariant that `state` breaks.
    fn check(&self, state: &Self::State, now: Timestamp) -> Result<(), String>;

    /// Called after every input, the start included.
    fn observe(&self, state: &Self::State, events: &Events<Self::Event>, report: &mut Self::Report);

    /// Called once a game is over, with the name of each seat's bot.
    fn conclude(&self, _state: &Self::State, _bots: &[&'static str], _report: &mut Self::Report) {}

    /// Called once, after all `games`, for what play alone does not show. Each fault returned is a violation.
    fn survey(&self, _games: u64, _seed: Seed, _report: &mut Self::Report) -> Vec<String> {
        Vec::new()
    }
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
    let surveyed = game.survey(games, Seed::from_number(seed).derive("survey", &[]), &mut report);
    violations += surveyed.len() as u64;
    faults.extend(surveyed.into_iter().take(FAULTS_LISTED_MAX - faults.len()));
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
    let lineup_seed = seed.derive("lineup", &[]);
    let (Lineup { options, seats }, profiles) =
        (game.lineup(lineup_seed), game.profiles(lineup_seed));
    let (entries, mut bots): (Vec<_>, Vec<_>) = seats.into_iter().unzip();
    let (mut run, setup) =
        Run::start(game, options, entries, profiles, seed.derive("deal", &[]), report)?;
    let mut dice = seed.dice("pace", &[]);
    let mut interjections = seed.dice("interjections", &[]);
    while game.outcome(&run.state).is_none() {
        match game.info().lifetime {
            Lifetime::Endless if run.journal.len() >= ENDLESS_INPUTS => break,
            Lifetime::Finite if run.journal.len() >= FINITE_INPUTS_MAX => {
                return Err(format!("not over after {FINITE_INPUTS_MAX} inputs"));
            }
            _ => {}
        }
        let position = run.journal.len();
        let located = |fault| format!("input {position}: {fault}");
        let deadline = game.next_deadline(&run.state).map(|deadline| deadline.at);
        if deadline.is_none_or(|at| at > run.now)
            && run.interject(&mut interjections).map_err(located)?
        {
            continue;
        }
        let prompted = run.prompted_seats();
        // Mostly prompt answers; now and then a player sleeps through a deadline, or the server does.
        let answer_at = run.now + Duration::from_millis(200 + dice.below(3_000) as u64);
        let sleeps = dice.chance(1, 400);
        let too_late = deadline.is_some_and(|at| sleeps || at <= answer_at);
        let stepped = match dice.pick(&prompted) {
            _ if dice.chance(1, 300) => run.resume(Duration::from_secs(dice.below(600) as u64)),
            Some(&seat) if !too_late && !run.is_idle(seat, &mut *bots[seat.index()]) => {
                run.answer(seat, &mut *bots[seat.index()], answer_at)
            }
            _ => run.expire(),
        };
        stepped.map_err(located)?;
    }
    let names: Vec<_> = bots.iter().map(|bot| bot.name()).collect();
    game.conclude(&run.state, &names, run.report);
    let final_hash = StateHash::of(&to_postcard(&run.state));
    Ok(Played { setup, journal: run.journal, final_hash })
}
