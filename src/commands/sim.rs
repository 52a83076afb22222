use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;

use crate::{Server, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game to play, such as vanguard
    game: String,
    /// How many games to play
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Decides every shuffle and every choice: the same seed gives the same digest
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print one JSON object, with games, violations, replay_mismatches, digest and report
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, server: &Server) -> Result<()> {
    let simulator = server.simulators.get(args.game.as_str()).with_context(|| {
        let known: Vec<_> = server.simulators.keys().copied().collect();
        format!("there is no `{}` to simulate, only {}", args.game, known.join(", "))
    })?;
    let progress = ProgressBar::new(args.games);
    let summary = simulator(args.games, args.seed, &mut || progress.inc(1));
    progress.finish_and_clear();
    output::print(&summary, args.json)?;
    let (violations, mismatches) = (summary.violations, summary.replay_mismatches);
    ensure!(
        violations + mismatches == 0,
        "{violations} violations, {mismatches} replay mismatches"
    );
    Ok(())
}
