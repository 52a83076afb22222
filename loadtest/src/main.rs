use std::fmt::Display;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{Parser, Subcommand};
use croupier_load::{bench, chaos, fixture, pairing, play, season, soak, swiss, upgrade};
use serde::Serialize;
use tokio::signal::unix::{SignalKind, signal};

/// Bots that play Croupier matches over gRPC.
#[derive(Parser)]
#[command(name = "croupier-load", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print the report as one JSON object.
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Play whole Vanguard matches on a running server.
    Play(play::Options),
    /// Start a cluster, break it while bots play, and audit what it stored.
    Chaos(chaos::Options),
    /// Upgrade a cluster from one build to another while bots play, roll it back, and audit it.
    Upgrade(upgrade::Options),
    /// Make this release's fixture, or open one and play on.
    #[command(subcommand)]
    Fixture(fixture::Command),
    /// Play for half an hour on a cluster of its own, whose memory and journal must stop growing.
    Soak(soak::Options),
    /// Measure the cost of a move in Croupier and in its peers.
    Bench(bench::Options),
    /// Simulate a ranked season on real actors, crash its turn, and audit its rewards.
    Season(season::Options),
    /// Measure how the cost of pairing grows with the length of a queue.
    Pairing,
    /// Time the pairing of a late Swiss round of a large event, beside live matches.
    Swiss(swiss::Options),
}

#[tokio::main]
async fn main() -> ExitCode {
    // Dropping a run ends its child processes and removes their data.
    let passed = tokio::select! {
        passed = run(Cli::parse()) => passed,
        interrupted = interruption() => interrupted.and(Err(anyhow!("interrupted"))),
    };
    match passed {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(Cli { command, json }: Cli) -> Result<bool> {
    match command {
        Command::Play(options) => {
            let report = play::run(&options).await?;
            print(&report, json).map(|()| report.passed)
        }
        Command::Bench(options) => {
            let report = bench::run(&options).await?;
            print(&report, json).map(|()| report.passed)
        }
        Command::Season(options) => {
            let report = season::run(&options).await?;
            print(&report, json).map(|()| report.problems.is_empty())
        }
        Command::Soak(options) => {
            let report = soak::run(&options).await?;
            print(&report, json).map(|()| report.passed)
        }
        Command::Pairing => {
            let report = pairing::run();
            print(&report, json).map(|()| report.passed)
        }
        Command::Swiss(options) => {
            let report = swiss::run(&options).await?;
            print(&report, json).map(|()| report.passed)
        }
        Command::Upgrade(options) => {
            let report = upgrade::run(&options).await?;
            print(&report, json).map(|()| report.run.passed)
        }
        Command::Fixture(command) => print(&fixture::run(&command).await?, json).map(|()| true),
        Command::Chaos(options) => {
            let report = chaos::run(&options).await?;
            print(&report, json).map(|()| report.passed)
        }
    }
}

fn print(report: &(impl Serialize + Display), json: bool) -> Result<()> {
    if json {
        println!("{}", serde_json::to_string_pretty(report)?);
    } else {
        println!("{report}");
    }
    Ok(())
}

async fn interruption() -> Result<()> {
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        _ = terminate.recv() => Ok(()),
        interrupted = tokio::signal::ctrl_c() => Ok(interrupted?),
    }
}
