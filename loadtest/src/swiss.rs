//! `croupier-load swiss`: the time to pair a late round of a large event, and what that does to the matches beside it.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use croupier_client::v1::manage_tournament_request::Action;
use croupier_client::{Client, v1};
use croupier_engine::Seed;
use serde::Serialize;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use crate::chaos::bots::{Bot, Role};
use crate::chaos::events::{create, manage};
use crate::chaos::floor::Floor;
use crate::chaos::{Cluster, server_beside};
use crate::millis;
use crate::persona::Persona;

const PAIRINGS: usize = 5;
const PAIRING_LIMIT: Duration = Duration::from_millis(1500);
/// Enough that every node has some.
const MATCHES: usize = 30;
const THINK: Duration = Duration::from_millis(100);
const WARM_UP: Duration = Duration::from_secs(3);
/// The k6 scenarios hold a move to the same.
const MOVE_LIMIT: Duration = Duration::from_millis(250);

#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// The size of the field.
    #[arg(long, default_value_t = 1024, value_parser = clap::value_parser!(u32).range(2..=1024))]
    pub players: u32,
    /// The round to time. Those before it get random results.
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=20))]
    pub round: u32,
}

#[derive(Serialize)]
pub struct Report {
    pub passed: bool,
    players: u32,
    round: u32,
    rematches: usize,
    /// Each from the organizer's request to its answer, with the write.
    pairings_ms: Vec<u64>,
    /// The longest wait of any move, while the round was being paired and in as long a time after.
    slowest_move_ms: u64,
    slowest_move_otherwise_ms: u64,
    moves: u64,
}

pub async fn run(options: &Options) -> Result<Report> {
    let folder = tempfile::Builder::new().prefix("croupier-swiss-").tempdir()?;
    let cluster = Cluster::start(&server_beside(&std::env::current_exe()?)?, folder.path()).await?;
    let admin = cluster.admin().await?;
    let id = play_up_to(&admin, options).await?;

    let (floor, stop, mut bots) =
        (Arc::new(Floor::new(THINK)), CancellationToken::new(), JoinSet::new());
    for persona in Persona::enrol("bot", 2 * MATCHES, &cluster.urls(), Seed::from_number(1)).await?
    {
        bots.spawn(Bot::new(persona, Arc::clone(&floor)).run(Role::Player, stop.clone()));
    }
    sleep(WARM_UP).await;
    floor.take_slowest_answer();
    let (moves_before, mut pairings) = (floor.moves(), Vec::new());
    for _ in 0..PAIRINGS {
        let began = Instant::now();
        manage(&admin, &id, Action::PairRound(options.round)).await?;
        pairings.push(began.elapsed());
    }
    // A move that was held up is counted when it is answered.
    sleep(THINK).await;
    let (slowest, moves) = (floor.take_slowest_answer(), floor.moves() - moves_before);
    sleep(pairings.iter().sum::<Duration>() + THINK).await;
    let slowest_otherwise = floor.take_slowest_answer();
    let rematches = tables(&admin, &id).await?.iter().filter(|table| table.rematch).count();
    stop.cancel();
    cluster.stop().await;
    Ok(Report {
        passed: moves > 0
            && slowest <= MOVE_LIMIT
            && pairings.iter().all(|took| *took <= PAIRING_LIMIT),
        players: options.players,
        round: options.round,
        rematches,
        pairings_ms: pairings.into_iter().map(millis).collect(),
        slowest_move_ms: millis(slowest),
        slowest_move_otherwise_ms: millis(slowest_otherwise),
        moves,
    })
}

/// An event on paper, with all but its last round played.
async fn play_up_to(admin: &Client, &Options { players, round: last }: &Options) -> Result<String> {
    let settings = v1::TournamentSettings {
        name: "Open".into(),
        paper: true,
        manual: true,
        capacity: players,
        rounds: Some(last),
        ..Default::default()
    };
    let id = create(admin, settings).await?;
    let roster: Vec<_> = (1..=players).map(|number| format!("guest {number}\n")).collect();
    manage(admin, &id, Action::ImportRoster(format!("name\n{}", roster.concat()).into())).await?;
    let mut dice = Seed::from_number(1).dice("results", &[]);
    for round in 1..last {
        eprintln!("entering the results of round {round}");
        manage(admin, &id, Action::StartRound(round)).await?;
        for table in tables(admin, &id).await?.iter().filter(|table| table.second != 0) {
            let verdict = match dice.below(21) {
                0 => v1::TableVerdict::Draw,
                1..=10 => v1::TableVerdict::First,
                _ => v1::TableVerdict::Second,
            };
            let score = Some(v1::Score { verdict: verdict.into(), ..Default::default() });
            let at = Some(v1::TableAt { round, table: table.table });
            manage(admin, &id, Action::SetResult(v1::SetResult { at, board: 1, score })).await?;
        }
    }
    Ok(id)
}

async fn tables(admin: &Client, id: &str) -> Result<Vec<v1::TournamentTable>> {
    let shown = admin.ask(v1::GetTournamentRequest { tournament_id: id.into(), round: 0 }).await?;
    Ok(shown.view.and_then(|view| view.round).unwrap_or_default().tables)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { players, round, rematches, pairings_ms, moves, .. } = self;
        writeln!(
            f,
            "round {round} of {players} players: paired in {pairings_ms:?} ms, with {rematches} rematches"
        )?;
        let (during, otherwise) = (self.slowest_move_ms, self.slowest_move_otherwise_ms);
        writeln!(
            f,
            "the slowest of {moves} moves meanwhile took {during} ms, and {otherwise} ms afterwards"
        )?;
        f.write_str(if self.passed { "passed" } else { "FAILED" })
    }
}
