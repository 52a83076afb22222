//! `croupier standings`: a Swiss event from a sheet of results, with no server.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use croupier_engine::Seed;
use croupier_tournament::sheet::{Results, SHEET_BYTES_MAX};
use croupier_tournament::{EntrantId, Standing};
use serde::Serialize;

use crate::{input, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A CSV file with the columns round, player1, player2 and result, or - for standard input.
    /// A result is 1, 2, draw, double-loss or bye
    file: PathBuf,
    /// Leave this player out of the next round. So is anyone who missed the last one
    #[arg(long, value_name = "NAME")]
    drop: Vec<String>,
    /// Pair this player too: a late entry, or one who is back
    #[arg(long, value_name = "NAME")]
    add: Vec<String>,
    /// Decides among equally good pairings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print one JSON object, with rounds, standings, next_round, rematches and dropped
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    rounds: u32,
    standings: Vec<Line<'a>>,
    /// A bye has no second player.
    next_round: Vec<Pair<'a>>,
    /// Those of its tables that no pairing could avoid.
    rematches: Vec<Pair<'a>>,
    dropped: Vec<&'a str>,
}

type Pair<'a> = (&'a str, Option<&'a str>);

#[derive(Serialize)]
struct Line<'a> {
    place: usize,
    player: &'a str,
    points: u32,
    wins: u32,
    losses: u32,
    draws: u32,
    omw: f64,
    gw: f64,
    ogw: f64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let file = input::read(&args.file, SHEET_BYTES_MAX)?;
    let mut results = Results::read(&file).with_context(|| args.file.display().to_string())?;
    let playing = playing(&mut results, args)?;
    let report = report(&results, &playing, Seed::from_number(args.seed));
    if args.json { output::print(&report, true) } else { output::print_text(&describe(&report)) }
}

fn playing(results: &mut Results, args: &Args) -> Result<BTreeSet<EntrantId>> {
    let all = results.standings().into_iter().map(|standing| standing.entrant);
    let mut playing: BTreeSet<_> = all.filter(|&id| results.played_last_round(id)).collect();
    for name in &args.add {
        playing.insert(results.enter(name).map_err(|cause| anyhow!("--add {name:?}: {cause}"))?);
    }
    for name in &args.drop {
        playing.remove(
            &results.find(name).with_context(|| format!("--drop: nobody is named {name:?}"))?,
        );
    }
    Ok(playing)
}

fn report<'a>(results: &'a Results, playing: &BTreeSet<EntrantId>, seed: Seed) -> Report<'a> {
    let (standings, tables) =
        (results.standings(), results.next_round(|id| playing.contains(&id), seed));
    let line = |(place, it): (usize, &Standing)| Line {
        place,
        player: results.name(it.entrant),
        points: it.points,
        wins: it.wins,
        losses: it.losses,
        draws: it.draws,
        omw: it.opponents_match_win.fraction(),
        gw: it.game_win.fraction(),
        ogw: it.opponents_game_win.fraction(),
    };
    let pairs = |only_rematches: bool| {
        let wanted = tables.iter().filter(|table| table.is_rematch || !only_rematches);
        wanted.map(|it| (results.name(it.first), it.second.map(|id| results.name(id)))).collect()
    };
    let dropped = standings.iter().filter(|it| !playing.contains(&it.entrant));
    Report {
        rounds: results.last_round(),
        standings: (1..).zip(&standings).map(line).collect(),
        next_round: pairs(false),
        rematches: pairs(true),
        dropped: dropped.map(|it| results.name(it.entrant)).collect(),
    }
}

fn describe(report: &Report<'_>) -> String {
    let lengths = report.standings.iter().map(|line| line.player.chars().count());
    let width = lengths.max().unwrap_or_default().max("Player".len());
    let mut lines = vec![
        format!("Standings after round {}", report.rounds),
        format!("   #  {:width$}  Points     W-L-D    OMW%     GW%    OGW%", "Player"),
    ];
    for Line { place, player, points, wins, losses, draws, omw, gw, ogw } in &report.standings {
        let record = format!("{wins}-{losses}-{draws}");
        let shares = [omw, gw, ogw].map(|share| format!("{:8.2}", 100.0 * share)).concat();
        let note = if report.dropped.contains(player) { "  dropped" } else { "" };
        lines.push(format!("{place:4}  {player:width$}  {points:6}  {record:>8}{shares}{note}"));
    }
    lines.push(match report.next_round[..] {
        [] => "\nToo few players are left for another round.".into(),
        _ => format!("\nRound {}", report.rounds + 1),
    });
    for (table, pair @ (first, second)) in (1..).zip(&report.next_round) {
        let note = if report.rematches.contains(pair) {
            "  (a rematch: no pairing avoids one)"
        } else {
            ""
        };
        lines.push(format!("{table:4}  {first:width$}  {}{note}", second.unwrap_or("(bye)")));
    }
    lines.join("\n")
}
