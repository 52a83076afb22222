//! `croupier-load chaos`: start a cluster, break it while bots play, let it heal, and audit it.

mod audit;
pub(crate) mod books;
pub(crate) mod bots;
mod cluster;
pub(crate) mod events;
pub(crate) mod faults;
pub(crate) mod floor;
mod history;
mod journal_tap;
mod link;
mod record;
mod report;
mod schedule;
mod shoppers;
mod sitting;
pub(crate) mod teams;
mod verdict;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use croupier_engine::Seed;
use croupier_tournament::SQUAD_SIZE;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::games::Solo;
use crate::persona::Persona;
use crate::{millis, parse_duration};
use bots::{Bot, Diary, Role};
pub use cluster::{Cluster, server_beside};
use events::Evidence;
use faults::Saboteur;
use floor::Floor;
pub use report::{GameTally, Report};
pub use schedule::Kind;
use shoppers::{Receipts, Shopper};
use verdict::{Testimony, judge};

const MATCHES_PER_SPECTATOR: usize = 10;
const MATCHES_PER_PAIR_OF_SHOPPERS: usize = 20;
/// Once the faults have healed, this long without any progress means that the rest is stuck.
const STANDSTILL_LIMIT: Duration = Duration::from_secs(30);
const POLL: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub load: Load,
    /// For how long new faults begin. The matches then play out.
    #[arg(long, default_value_t = 60)]
    pub seconds: u32,
    /// Only these kinds of fault, separated by commas [default: all]
    #[arg(long, value_name = "KINDS", value_delimiter = ',')]
    pub faults: Vec<Kind>,
    /// The run fails if a failover takes longer.
    #[arg(long, default_value = "5s", value_parser = parse_duration)]
    pub failover_limit: Duration,
    /// The server to run [default: the `croupier` beside this program]
    #[arg(long, value_name = "PATH")]
    pub server: Option<PathBuf>,
}

#[derive(Clone, Debug, clap::Args)]
pub struct Load {
    /// Decides the bots' choices, and any faults.
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// How many Vanguard matches are kept going at once.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    pub matches: u16,
    /// The bots that play each of IMBA, Protocol of Silence, Twin Cores and BroV.
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u16).range(..=1024))]
    pub soloists: u16,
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
    /// Keep the nodes' logs and the database even if the run passes.
    #[arg(long)]
    pub keep: bool,
}

pub async fn run(options: &Options) -> Result<Report> {
    let server = match &options.server {
        Some(server) => server.clone(),
        None => server_beside(&std::env::current_exe()?)?,
    };
    let ordeal = async |saboteur: &Saboteur<'_>| sabotage(saboteur, options).await;
    under_load(&server, &options.load, ordeal).await
}

/// Puts a cluster through `ordeal` while bots play, lets them play out, and audits it.
pub(crate) async fn under_load(
    server: &Path,
    load: &Load,
    ordeal: impl AsyncFnOnce(&Saboteur<'_>) -> Result<()>,
) -> Result<Report> {
    let folder = tempfile::Builder::new().prefix("croupier-chaos-").tempdir()?;
    match run_in(folder.path(), server, load, ordeal).await {
        Ok(report) if report.passed && !load.keep => Ok(report),
        Ok(report) => Ok(Report { kept: Some(folder.keep()), ..report }),
        Err(error) => Err(error.context(format!("see the logs in {}", folder.keep().display()))),
    }
}

async fn run_in(
    folder: &Path,
    server: &Path,
    options: &Load,
    ordeal: impl AsyncFnOnce(&Saboteur<'_>) -> Result<()>,
) -> Result<Report> {
    eprintln!("starting Postgres, Redis and {} nodes in {}", cluster::NODES, folder.display());
    let cluster = Cluster::start(server, folder).await?;
    history::keep_compacted(&cluster.database).await?;
    let floor = Arc::new(Floor::new(options.think));
    let stop = CancellationToken::new();
    let shoppers = send_shoppers(&cluster, &floor, options).await?;
    let mut bots = seat_bots(&cluster, &floor, &stop, options).await?;
    let events = open_events(&cluster, &floor, &stop, options, &mut bots).await?;
    let (urls, seed) = (cluster.urls(), Seed::from_number(options.seed));
    let recruits = Persona::enrol("recruit", options.recruits.into(), &urls, seed).await?;
    let recruits = teams::send_recruits(recruits, &floor);

    let saboteur = Saboteur { cluster: &cluster, floor: &floor, tally: Default::default() };
    let sabotage = ordeal(&saboteur).await;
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
    Ok(judge(options, tally, testimony, &stored, books, &events, teams))
}

/// Half are test accounts, which never run out of gold. The others have only their starter's tokens.
async fn send_shoppers(
    cluster: &Cluster,
    floor: &Arc<Floor>,
    options: &Load,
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
    options: &Load,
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
    for game in Solo::ALL {
        let count = options.soloists.into();
        for persona in Persona::enrol(game.id(), count, &cluster.urls(), seed).await? {
            bots.spawn(Bot::new(persona, Arc::clone(floor)).run(Role::Soloist(game), stop.clone()));
        }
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
    options: &Load,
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
    let seed = Seed::from_number(options.load.seed);
    for round in schedule::rounds(seed, &options.faults).take_while(has_time) {
        let (seconds, moves) = (started.elapsed().as_secs_f64(), saboteur.floor.moves());
        let companion = round.companion.map(|fault| format!(", with {fault}")).unwrap_or_default();
        eprintln!("{seconds:6.1} s {moves:7} moves  {}{companion}", round.fault);
        saboteur.play(round).await.with_context(|| format!("after {}{companion}", round.fault))?;
    }
    let slowest = saboteur.tally.lock().failovers.iter().copied().max().unwrap_or_default();
    ensure!(slowest <= options.failover_limit, "a failover took {} ms", millis(slowest));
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
