use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use croupier_engine::{ContentFault, ContentFiles, Engine};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::{Server, content_folder, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A folder of one game's content. Without it, the content built into every game is checked
    dir: Option<PathBuf>,
    /// The game to check. Without it, a folder is taken for the game whose files it has
    #[arg(long)]
    game: Option<String>,
    /// Print one JSON object, with errors, faults and games
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Report {
    errors: usize,
    faults: Vec<ContentFault>,
    /// The summary of each game whose content loads.
    games: BTreeMap<&'static str, Map<String, Value>>,
}

pub(crate) fn run(args: &Args, server: &Server) -> Result<()> {
    let mut games: Vec<_> = server
        .games
        .iter()
        .map(|game| &**game)
        .filter(|game| !game.content().0.is_empty())
        .collect();
    let known = games.iter().map(|game| game.info().id).collect::<Vec<_>>().join(", ");
    if let Some(id) = &args.game {
        games.retain(|game| game.info().id == id);
        ensure!(!games.is_empty(), "there is no `{id}` with content, only {known}");
    }
    let mut report = Report::default();
    if let Some(dir) = &args.dir {
        let files = content_folder::read(dir)?;
        let game = owner_of(&files, &games);
        let game =
            game.with_context(|| format!("say whose content this is with --game: {known}"))?;
        report.check(server, game, &files);
    } else {
        games.iter().for_each(|game| report.check(server, *game, &game.content()));
    }
    if args.json {
        output::print(&report, true)?;
    } else {
        report.faults.iter().try_for_each(|fault| output::print_text(&fault.to_string()))?;
        if !report.games.is_empty() {
            output::print(&report.games, false)?;
        }
    }
    ensure!(report.errors == 0, "faults in the content: {}", report.errors);
    Ok(())
}

/// The game whose built-in content has the most paths in common with `files`, unless another has as many.
fn owner_of<'a>(files: &ContentFiles, games: &[&'a dyn Engine]) -> Option<&'a dyn Engine> {
    let shared = |game: &dyn Engine| {
        game.content().0.keys().filter(|path| files.0.contains_key(*path)).count()
    };
    let most = games.iter().map(|game| shared(*game)).max()?;
    let mut closest = games.iter().copied().filter(|game| shared(*game) == most);
    closest.next().filter(|_| closest.next().is_none())
}

impl Report {
    fn check(&mut self, server: &Server, game: &dyn Engine, files: &ContentFiles) {
        let id = game.info().id;
        match game.with_content(files) {
            Ok(loaded) => {
                let review = server.reviewers.get(id).map(|review| review(files));
                let (faults, mut summary) = review.unwrap_or_default();
                summary.insert("version".into(), loaded.info().content_version.clone().into());
                self.faults.extend(faults);
                self.games.insert(id, summary);
            }
            Err(faults) => self.faults.extend(faults),
        }
        self.errors = self.faults.len();
    }
}
