//! Croupier beside its peers, under one load generator. `docs/performance.md` gives the method.

mod contender;
mod engine;
mod figures;
mod generator;
mod machine;
mod options;
mod report;
mod servers;
mod tables;
mod targets;
pub(crate) mod usage;

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use self::contender::Contender;
use self::figures::{Figures, Run};
use self::generator::{Generator, Pace};
use self::machine::Machine;
pub use self::options::Options;
use self::options::{Row, Server};
pub use self::report::Report;

pub async fn run(options: &Options) -> Result<Report> {
    ensure!(
        !cfg!(debug_assertions) || options.allow_debug,
        "a debug build measures nothing of use: run scripts/bench, or pass --allow-debug"
    );
    let machine = Machine::prepare(options)?;
    let generator = Generator::new(options.threads.into())?;
    let mut report = Report::new(machine, options);
    if options.rows.contains(&Row::Engine) {
        eprintln!("the Vanguard engine alone");
        report.engine_us_per_move = Some(engine::micros_per_move(options).await?);
    }
    if options.rows.contains(&Row::Moves) {
        report.servers = compare_moves(options, &generator).await?;
    }
    if options.rows.contains(&Row::Scale) {
        report.scale = compare_at_scale(options, &generator).await?;
    }
    report.targets = targets::judge(&report.servers, &report.scale, report.engine_us_per_move);
    report.passed = report.debug_build || !report.targets.iter().any(targets::Target::is_fatal);
    Ok(report)
}

/// The servers all stay up, warm, and take turns: the machine's drift then falls on all alike.
async fn compare_moves(
    options: &Options,
    generator: &Generator,
) -> Result<BTreeMap<Server, Figures>> {
    let mut contenders = Vec::new();
    for server in options.servers() {
        let start = async {
            let mut contender =
                Contender::start(server, options.matches, options, generator).await?;
            contender.warm_up().await.map(|()| contender)
        };
        contenders.push((start.await.with_context(|| server.to_string())?, Vec::new()));
    }
    for number in 1..=options.runs {
        for (contender, runs) in &mut contenders {
            let closed = contender.measure(Pace::Closed).await?;
            let paced = contender.measure(Pace::PerSecond(options.rate)).await?;
            let run = Run::new(Some(closed), paced);
            eprintln!("run {number}/{} {}: {run}", options.runs, contender.server);
            runs.push(run);
        }
        contenders.rotate_left(1);
    }
    let mut servers = BTreeMap::new();
    for (contender, runs) in contenders {
        servers.insert(contender.server, Figures::new(runs, contender.finish().await?));
    }
    Ok(servers)
}

/// Each run has a new server, as two sets of connections would need twice the open files.
async fn compare_at_scale(
    options: &Options,
    generator: &Generator,
) -> Result<BTreeMap<Server, Figures>> {
    let mut servers = options.servers();
    servers.retain(|server| matches!(server, Server::Croupier | Server::Floor));
    let mut results: BTreeMap<_, (Vec<_>, _)> = BTreeMap::new();
    for number in 1..=options.runs {
        for &server in &servers {
            let start = Contender::start(server, options.scale_matches, options, generator);
            let mut contender = start.await.with_context(|| server.to_string())?;
            let run = Run::new(None, contender.measure(Pace::PerSecond(options.scale_rate)).await?);
            eprintln!("scale run {number}/{} {server}: {run}", options.runs);
            let (runs, totals) = results.entry(server).or_default();
            runs.push(run);
            *totals += contender.finish().await?;
        }
        servers.reverse();
    }
    Ok(results
        .into_iter()
        .map(|(server, (runs, totals))| (server, Figures::new(runs, totals)))
        .collect())
}
