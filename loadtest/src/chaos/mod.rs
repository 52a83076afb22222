//! `croupier-load chaos`: start a cluster, break it while bots play, let it heal, and audit it.

mod audit;
mod books;
pub(crate) mod bots;
mod cluster;
pub(crate) mod events;
mod faults;
pub(crate) mod floor;
mod history;
mod journal_tap;
mod link;
mod record;
mod report;
mod schedule;
mod shoppers;
mod sitting;
mod teams;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use croupier_engine::{Seed, engine};
use croupier_tournament::SQUAD_SIZE;
use croupier_vanguard::Vanguard;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::persona::Persona;
use crate::{millis, parse_duration};
use audit::Finding;
use books::Books;
use bots::{Bot, Diary, Role};
pub use cluster::{Cluster, server_beside};
use events::Evidence;
use faults::{Saboteur, Tally};
use floor::Floor;
use record::Record;
pub use report::Report;
pub use schedule::Kind;
use shoppers::{Receipts, Shopper};

const MATCHES_PER_SPECTATOR: usize = 10;
const MATCHES_PER_PAIR_OF_SHOPPERS: usize = 20;
/// Once the faults have healed, this long without any progress means that the rest is stuck.
const STANDSTILL_LIMIT: Duration = Duration::from_secs(30);
const POLL: Duration = Duration::from_millis(100);
const EXAMPLES_PER_INVARIANT_MAX: usize = 5;

#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// Decides the faults, their order and the bots' choices.
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// For how long new faults begin. The matches then play out.
    #[arg(long, default_value_t = 60)]
    pub seconds: u32,
    /// How many matches are kept going at once.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    pub matches: u16,
    /// The players of a tournament that runs beside them. Fewer than 2 for none.
    #[arg(long, default_value_t = 64, value_parser = clap::value_parser!(u16).range(..=1024))]
    pub entrants: u16,
    /// The squads of a 3×3 tournament that does so too. Fewer than 2 for none.
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u16).range(..=1024))]
    pub squads: u16,
    /// The bots that race to found, join and run two teams.
    #[arg(long, default_value_t = 24, value_parser = clap::value_parser!(u16).range(..=1024))]
    pub recruits: u16,
    /// A bot's mean pause before each move.
    #[arg(long, default_value = "600ms", value_parser = parse_duration)]
    pub think: Duration,
    /// Only these kinds of fault, separated by commas [default: all]
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    pub faults: Vec<Kind>,
    /// The run fails if a failover takes longer.
    #[arg(long, default_value = "5s", value_parser = parse_duration)]
    pub failover_limit: Duration,
    /// The server to run [default: the `croupier` beside this program]
    #[arg(long, value_name = "PATH")]
    pub server: Option<PathBuf>,
    /// Keep the nodes' logs and the database even if the run passes.
    #[arg(long)]
    pub keep: bool,
}

pub async fn run(options: &Options) -> Result<Report> {
    let server = match &options.server {
        Some(server) => server.clone(),
        None => server_beside(&std::env::current_exe()?)?,
    };
    let folder = tempfile::Builder::new().prefix("croupier-chaos-").tempdir()?;
    match run_in(folder.path(), &server, options).await {
        Ok(report) if report.passed && !options.keep => Ok(report),
        Ok(report) => Ok(Report { kept: Some(folder.keep()), ..report }),
        Err(error) => Err(error.context(format!("see the logs in {}", folder.keep().display()))),
    }
}

async fn run_in(folder: &Path, server: &Path, options: &Options) -> Result<Report> {
    eprintln!("starting Postgres, Redis and {} nodes in {}", cluster::NODES, folder.display());
    let cluster = Cluster::start(server, folder).await?;
    let floor = Arc::new(Floor::new(options.think));
    let stop = CancellationToken::new();
    let shoppers = send_shoppers(&cluster, &floor, options).await?;
    let mut bots = seat_bots(&cluster, &floor, &stop, options).await?;
    let events = open_events(&cluster, &floor, &stop, options, &mut bots).await?;
    let (urls, seed) = (cluster.urls(), Seed::from_number(options.seed));
    let recruits = Persona::enrol("recruit", options.recruits.into(), &urls, seed).await?;
    let recruits = teams::send_recruits(recruits, &floor);

    let saboteur = Saboteur { cluster: &cluster, floor: &floor, tally: Default::default() };
    let sabotage = sabotage(&saboteur, options).await;
    let tally = saboteur.tally.into_inner();

    eprintln!("playing out {} matches", floor.in_play().len());
    let diaries = play_out(&floor, bots, &stop).await?;
    let archived = async {
        while !matches!(history::count_unfinished(&cluster.database).await, Ok(0))
            || !matches!(events::count_open(&cluster.database).await, Ok(0))
            || !matches!(books::count_unsettled(&cluster.database).await, Ok(0))
        {
            sleep(POLL).await;
        }
    };
    // What is still unfinished after this is for the audit to report.
    timeout(STANDSTILL_LIMIT, archived).await.ok();
    let stored = history::read_all(&cluster.database).await.context("cannot read the matches")?;
    let books = books::audit(&cluster.database, shoppers.join_all().await).await;
    let books = books.context("cannot read the ledger")?;
    let teams = teams::audit(&cluster.database, recruits.join_all().await).await;
    let teams = teams.context("cannot read the teams")?;
    let gathered = events.into_iter().map(|id| Evidence::gather(&cluster.database, id));
    let events = futures_util::future::try_join_all(gathered).await?;
    let healed = match sabotage {
        Ok(()) => cluster.settle().await,
        failed => failed,
    };
    cluster.stop().await;

    eprintln!("auditing {} matches", stored.len());
    let mut testimony = Testimony::gather(diaries);
    testimony.problems.extend(healed.err().map(|error| format!("{error:#}")));
    let findings = audit::audit(&engine(Vanguard::new()), &testimony.record, &stored);
    Ok(judge(options, tally, testimony, &findings, books, &events, teams))
}

/// Half are test accounts, which never run out of gold. The others have only their starter's tokens.
async fn send_shoppers(
    cluster: &Cluster,
    floor: &Arc<Floor>,
    options: &Options,
) -> Result<JoinSet<Receipts>> {
    let count = usize::from(options.matches).div_ceil(MATCHES_PER_PAIR_OF_SHOPPERS);
    let mut shoppers = JoinSet::new();
    for kind in ["test", "shopper"] {
        for persona in
            Persona::enrol(kind, count, &cluster.urls(), Seed::from_number(options.seed)).await?
        {
            shoppers.spawn(Shopper::new(persona, Arc::clone(floor)).run());
        }
    }
    Ok(shoppers)
}

/// Returns once the matches are under way.
async fn seat_bots(
    cluster: &Cluster,
    floor: &Arc<Floor>,
    stop: &CancellationToken,
    options: &Options,
) -> Result<JoinSet<Diary>> {
    let matches = usize::from(options.matches);
    let (players, spectators) = (2 * matches, matches.div_ceil(MATCHES_PER_SPECTATOR));
    eprintln!("seating {players} players and {spectators} spectators");
    let seed = Seed::from_number(options.seed);
    let personas = Persona::enrol("bot", players + spectators, &cluster.urls(), seed).await?;
    teams::enlist(&personas[..players]).await.context("cannot put the players into teams")?;
    let mut bots = JoinSet::new();
    for (number, persona) in personas.into_iter().enumerate() {
        let role = if number < players { Role::Player } else { Role::Spectator };
        bots.spawn(Bot::new(persona, Arc::clone(floor)).run(role, stop.clone()));
    }
    let under_way = async {
        while floor.moves() < players as u64 {
            sleep(POLL).await;
        }
    };
    // Bots that cannot play say why in their diaries.
    timeout(STANDSTILL_LIMIT, under_way).await.ok();
    Ok(bots)
}

/// Returns their ids.
async fn open_events(
    cluster: &Cluster,
    floor: &Arc<Floor>,
    stop: &CancellationToken,
    options: &Options,
    bots: &mut JoinSet<Diary>,
) -> Result<Vec<Uuid>> {
    let (admin, seed, mut ids) =
        (cluster.admin().await?, Seed::from_number(options.seed), Vec::new());
    let kinds = [("solo", options.entrants, 1), ("squad", options.squads, SQUAD_SIZE)];
    for (kind, entrants, size) in kinds.into_iter().filter(|&(_, entrants, _)| entrants >= 2) {
        eprintln!("opening a {kind} event of {entrants}");
        let players =
            Persona::enrol(kind, usize::from(entrants) * size, &cluster.urls(), seed).await?;
        let id = events::open(&admin, &players, size > 1).await.context("cannot open an event")?;
        for captain in players.iter().step_by(size).filter(|_| size > 1) {
            tokio::spawn(events::captain(captain.client.clone(), id, Arc::clone(floor)));
        }
        for persona in players {
            bots.spawn(Bot::new(persona, Arc::clone(floor)).run(Role::Entrant, stop.clone()));
        }
        ids.push(id);
    }
    Ok(ids)
}

async fn sabotage(saboteur: &Saboteur<'_>, options: &Options) -> Result<()> {
    let started = Instant::now();
    let has_time = |_: &_| started.elapsed().as_secs() < options.seconds.into();
    for round in
        schedule::rounds(Seed::from_number(options.seed), &options.faults).take_while(has_time)
    {
        let (seconds, moves) = (started.elapsed().as_secs_f64(), saboteur.floor.moves());
        let companion = round.companion.map(|fault| format!(", with {fault}")).unwrap_or_default();
        eprintln!("{seconds:6.1} s {moves:7} moves  {}{companion}", round.fault);
        saboteur.play(round).await.with_context(|| format!("after {}{companion}", round.fault))?;
    }
    Ok(())
}

async fn play_out(
    floor: &Floor,
    mut bots: JoinSet<Diary>,
    stop: &CancellationToken,
) -> Result<Vec<Diary>> {
    floor.closing.cancel();
    let mut diaries = Vec::new();
    loop {
        let moves_before = floor.moves();
        match timeout(STANDSTILL_LIMIT, bots.join_next()).await {
            Ok(Some(diary)) => diaries.push(diary?),
            Ok(None) => return Ok(diaries),
            Err(_) if floor.moves() == moves_before => stop.cancel(),
            Err(_) => {}
        }
    }
}

/// The bots' diaries, sorted by match.
#[derive(Default)]
struct Testimony {
    record: Record,
    reconnects: u64,
    problems: Vec<String>,
}

impl Testimony {
    fn gather(diaries: Vec<Diary>) -> Self {
        let mut testimony = Self::default();
        for diary in diaries {
            testimony.reconnects += diary.reconnects;
            if testimony.problems.len() < EXAMPLES_PER_INVARIANT_MAX {
                testimony.problems.extend(diary.error);
            }
            for (match_id, witness) in diary.matches {
                testimony.record.entry(match_id).or_default().push(witness);
            }
        }
        testimony
    }
}

fn judge(
    options: &Options,
    tally: Tally,
    testimony: Testimony,
    findings: &[Finding],
    books: Books,
    events: &[Evidence],
    teams: teams::Verdict,
) -> Report {
    let Testimony { record, reconnects, mut problems } = testimony;
    let intents = || record.values().flatten().flat_map(|witness| witness.intents.values());
    let acked = intents().filter(|sent| sent.acks().next().is_some()).count();
    let mut breaches = audit::count(findings);
    for &invariant in breaches.keys() {
        let examples = findings.iter().filter(|finding| finding.invariant == invariant);
        problems.extend(examples.take(EXAMPLES_PER_INVARIANT_MAX).map(Finding::to_string));
    }
    breaches.extend(books.breaches);
    problems.extend(books.problems.into_iter().chain(teams.errors));
    let of_events =
        |check: fn(&Evidence) -> Vec<String>| events.iter().flat_map(check).collect::<Vec<_>>();
    for (name, wrong) in [
        ("wrong_tables", of_events(Evidence::wrong_tables)),
        ("wrong_places", of_events(Evidence::wrong_places)),
        ("wrong_team_changes", teams.wrong_changes),
        ("broken_team_rules", teams.broken_rules),
    ] {
        breaches.insert(name, wrong.len());
        problems.extend(wrong.into_iter().take(EXAMPLES_PER_INVARIANT_MAX));
    }
    let slow = tally.failovers.iter().filter(|&&failover| failover > options.failover_limit);
    problems.extend(slow.map(|&failover| format!("a failover took {} ms", millis(failover))));
    if acked == 0 {
        problems.push("no move was acknowledged".into());
    }
    Report {
        passed: problems.is_empty(),
        seed: options.seed,
        faults: tally.faults.values().sum(),
        faults_by_kind: tally.faults,
        matches: record.len(),
        acked,
        repeated: intents().map(|sent| sent.verdicts.len().saturating_sub(1)).sum(),
        refused: intents().filter(|sent| !sent.verdicts.is_empty()).count() - acked,
        reconnects,
        purchases: books.purchases,
        rewards: books.rewards,
        event_matches: events.iter().map(Evidence::matches).collect(),
        teams: teams.tally,
        breaches,
        failover_ms_max: tally.failovers.iter().copied().map(millis).max(),
        handover_pause_ms_max: tally.handover_pauses.iter().copied().map(millis).max(),
        failovers_ms: tally.failovers.into_iter().map(millis).collect(),
        handover_pauses_ms: tally.handover_pauses.into_iter().map(millis).collect(),
        problems,
        kept: None,
    }
}
