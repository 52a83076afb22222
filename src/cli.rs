use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand};
use tokio::runtime::Runtime;

use crate::Server;
use crate::commands::{
    admin, backup, booster, brov, content, deck, dev, migrate, replay, scenario, serve, sim,
    standings,
};
use crate::config::Sources;
use crate::telemetry::logs;

/// A distributed game backend that never loses an acknowledged move.
#[derive(Parser)]
#[command(version, after_help = CONFIGURATION_HELP)]
pub(crate) struct Cli {
    /// A TOML file of settings
    #[arg(long, env = "CROUPIER_CONFIG", global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

const CONFIGURATION_HELP: &str = "A variable CROUPIER_SECTION__KEY overrides the file's `key` in \
    `[section]`. docs/configuration.md lists the settings.";

#[derive(Subcommand)]
enum Command {
    /// Run a server on this machine, with its own Postgres and Redis and no configuration
    Dev(dev::Args),
    /// Run one production node
    Serve,
    /// Bring the database's schema up to date
    Migrate,
    /// Have bots play a game in process, checking its invariants and its replays
    Sim(sim::Args),
    /// Work on a game's content, such as its cards
    #[command(subcommand)]
    Content(content::Command),
    /// Play Vanguard scenario files: given a board, these choices, expect this
    Scenario(scenario::Args),
    /// Work on Vanguard deck lists
    #[command(subcommand)]
    Deck(deck::Command),
    /// Check that Vanguard boosters were fair
    #[command(subcommand)]
    Booster(booster::Command),
    /// Work on BroV's character
    #[command(subcommand)]
    Brov(brov::Command),
    /// Work out standings and the next Swiss round from a sheet of results
    Standings(standings::Args),
    /// Verify or print replays
    Replay(replay::Args),
    /// An operator's chores: accounts, nodes, matches, jobs, content and the books
    Admin(admin::Args),
    /// Back the database up, restore it to a point in time, or rehearse that
    Backup(backup::Args),
}

impl Cli {
    pub fn run(self, server: Server) -> Result<()> {
        // A node starts its own log, as its configuration says.
        if !matches!(self.command, Command::Serve) {
            logs::start_plain();
        }
        let sources = || Sources::of_this_process(self.config.clone());
        match self.command {
            Command::Dev(args) => Runtime::new()?.block_on(dev::run(args, sources()?, &server)),
            Command::Serve => serve::run(sources()?.parse()?, &server),
            Command::Migrate => Runtime::new()?.block_on(migrate::run(&sources()?.parse()?)),
            Command::Sim(args) => sim::run(&args, &server),
            Command::Content(command) => content::run(&command, &server),
            Command::Scenario(args) => scenario::run(&args),
            Command::Deck(command) => deck::run(&command),
            Command::Booster(command) => booster::run(&command),
            Command::Brov(command) => brov::run(&command),
            Command::Standings(args) => standings::run(&args),
            Command::Replay(args) => replay::run(&args, &server),
            Command::Backup(args) => {
                Runtime::new()?.block_on(backup::run(args, sources()?, &server))
            }
            Command::Admin(args) => Runtime::new()?.block_on(admin::run(args, sources()?, &server)),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_and_argument_has_help() {
        let mut commands = vec![Cli::command()];
        Cli::command().debug_assert();
        while let Some(command) = commands.pop() {
            assert!(command.get_about().is_some(), "{command}");
            for argument in command.get_arguments() {
                assert!(argument.get_help().is_some(), "{command} {}", argument.get_id());
            }
            commands.extend(command.get_subcommands().cloned());
        }
    }
}
