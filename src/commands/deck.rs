//! `croupier deck`: deck lists, with no server.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use croupier_engine::Timestamp;
use croupier_vanguard::meta::{Cards, LIST_BYTES_MAX, Problem};
use serde::Serialize;

use crate::{content_folder, input, output};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Read a deck list, a CSV file or a deck code, and report every fault
    Check {
        /// The list, or - for standard input
        file: PathBuf,
        /// The format whose rules apply
        #[arg(long, default_value = "classic")]
        format: String,
        /// The language of the faults: en or ru
        #[arg(long, default_value = "en")]
        lang: String,
        /// The content, if it is not the built-in one
        #[arg(long, value_name = "DIR")]
        content: Option<PathBuf>,
        /// Print one JSON object, with legal, cards, printings, faults and code
        #[arg(long)]
        json: bool,
    },
}

#[derive(Serialize)]
struct Report {
    legal: bool,
    /// By name id.
    cards: BTreeMap<String, u32>,
    printings: Cards,
    faults: Vec<Problem>,
    code: Option<String>,
}

pub(crate) fn run(Command::Check { file, format, lang, content, json }: &Command) -> Result<()> {
    let game = content_folder::vanguard(content.as_deref())?;
    let bytes = input::read(file, LIST_BYTES_MAX)?;
    let list = game.read_list(&bytes, lang, &Cards::new());
    let now = Timestamp::default() + SystemTime::UNIX_EPOCH.elapsed()?;
    let faults = [list.problems, game.check_deck(format, &list.cards, lang, now)?].concat();
    let mut cards = BTreeMap::new();
    for (code, count) in &list.cards {
        let printing = game.printing(code).context("a list holds only known printings")?;
        *cards.entry(printing.name_id.clone()).or_default() += count;
    }
    let code = game.deck_code(&list.cards).filter(|_| faults.is_empty());
    let report = Report { legal: faults.is_empty(), cards, printings: list.cards, faults, code };
    if *json {
        output::print(&report, true)?;
    } else {
        output::print_text(&describe(&report, file))?;
    }
    ensure!(report.legal, "faults in the deck: {}", report.faults.len());
    Ok(())
}

fn describe(report: &Report, file: &Path) -> String {
    let cards = report.cards.iter().map(|(name_id, count)| format!("{count:>2} {name_id}"));
    let faults = report.faults.iter().map(|Problem { line, message, .. }| match line {
        Some(line) => format!("{}:{line}: {message}", file.display()),
        None => message.clone(),
    });
    let verdict = report.code.iter().map(|code| format!("The deck is legal. Its code is {code}"));
    cards.chain(faults).chain(verdict).collect::<Vec<_>>().join("\n")
}
