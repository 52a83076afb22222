//! `croupier booster`: works an opening out again from its seeds.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use croupier_engine::Game;
use croupier_vanguard::Vanguard;
use croupier_vanguard::meta::Seeds;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{content_folder, output};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Check the openings in a JSON answer of OpenBooster or ListOpenings
    Verify {
        /// The answer, as grpcurl prints it
        file: PathBuf,
        /// The wallet's next_seed_hash from before the opening, for a file with one
        #[arg(long, value_name = "HASH")]
        promised: Option<String>,
        /// The content that they were opened under, if it is not the built-in one
        #[arg(long, value_name = "DIR")]
        content: Option<PathBuf>,
        /// Print one JSON object, with verified, failed and openings
        #[arg(long)]
        json: bool,
    },
}

/// A `croupier.v1.Opening` in protobuf's JSON form, which has two spellings and leaves out what is empty.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Opening {
    number: Value,
    set: String,
    cards: Vec<String>,
    #[serde(alias = "seed_hash")]
    seed_hash: String,
    #[serde(alias = "server_seed")]
    server_seed: String,
    #[serde(alias = "client_seed")]
    client_seed: String,
    owned: String,
    #[serde(alias = "content_version")]
    content_version: String,
}

pub(crate) fn run(Command::Verify { file, promised, content, json }: &Command) -> Result<()> {
    let game = content_folder::vanguard(content.as_deref())?;
    let openings = parse(&content_folder::read_text(file)?)
        .with_context(|| format!("{} has no openings to read", file.display()))?;
    ensure!(promised.is_none() || openings.len() == 1, "--promised is for a file with one opening");
    let verdicts = openings.iter().map(|opening| {
        let error =
            verify(&game, opening, promised.as_deref()).err().map(|error| error.to_string());
        json!({"id": opening.number, "cards": opening.cards.join(" "), "error": error})
    });
    let verdicts: Vec<_> = verdicts.collect();
    let failed = verdicts.iter().filter(|verdict| !verdict["error"].is_null()).count();
    let verified = verdicts.len() - failed;
    output::print(&json!({"openings": verdicts, "verified": verified, "failed": failed}), *json)?;
    ensure!(failed == 0, "{failed} of {} openings failed", verdicts.len());
    Ok(())
}

fn parse(text: &str) -> Result<Vec<Opening>> {
    let answer: Value = serde_json::from_str(text)?;
    Ok(match (answer.get("openings"), answer.get("opening")) {
        (Some(all), _) => Vec::deserialize(all)?,
        (None, Some(one)) => vec![Opening::deserialize(one)?],
        (None, None) if answer.get("cards").is_some() => vec![Opening::deserialize(answer)?],
        (None, None) => bail!("it has neither `opening` nor `openings`"),
    })
}

fn verify(game: &Vanguard, opening: &Opening, promised: Option<&str>) -> Result<()> {
    let server = hex::decode(&opening.server_seed).ok().context("its server seed is not hex")?;
    let hash = Seeds::hash(&server);
    let mut published = promised.into_iter().chain([opening.seed_hash.as_str()]);
    ensure!(published.all(|it| it.eq_ignore_ascii_case(&hash)), "its seed is not the promised one");
    let seeds = Seeds { server: &server, client: &opening.client_seed };
    let cards = game.booster_set(&opening.set).and_then(|set| set.open(seeds, &opening.owned));
    if cards.is_some_and(|cards| cards.iter().map(|card| &card.code).eq(&opening.cards)) {
        return Ok(());
    }
    // Other content will do as long as it has the same set and odds, which the cards then show.
    let (needed, at_hand) = (&opening.content_version, &game.info().content_version);
    ensure!(needed == at_hand, "it needs content {needed}, not {at_hand}: see --content");
    bail!("its cards do not follow from its seeds")
}
