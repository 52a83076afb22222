//! `croupier replay`: checks a downloaded match against the rules, or prints it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use croupier_engine::stored::Stored;
use croupier_engine::{Any, Archive, Engine, Seat, Viewer};
use prost_reflect::{DescriptorPool, DynamicMessage};
use serde_json::{Value, json};

use crate::{Server, content_folder, input, output};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Replays, as ReplayService.DownloadReplay gives them
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The content that the matches began under, if it is not the built-in one
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Print the events, a line for each step, instead of verifying. This needs no rules or content
    #[arg(long, conflicts_with_all = ["content", "json"])]
    print: bool,
    /// Print only what this seat saw
    #[arg(long, requires = "print")]
    seat: Option<u8>,
    /// Print one JSON object, with verified, failed and replays
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, server: &Server) -> Result<()> {
    if args.print {
        return args.files.iter().try_for_each(|file| print(&read(file)?, args.seat, server));
    }
    let mut verifier = Verifier { server, content: args.content.as_deref(), engine: None };
    let replays = args.files.iter().map(|file| match verifier.verify(file) {
        Ok(Archive { steps, outcome, final_hash, .. }) => {
            json!({"name": file, "steps": steps.len(), "ending": outcome.reason, "hash": final_hash.to_string(), "error": null})
        }
        Err(error) => json!({"name": file, "steps": null, "ending": null, "hash": null, "error": output::explain(&error)}),
    });
    let replays: Vec<_> = replays.collect();
    let failed = replays.iter().filter(|replay| !replay["error"].is_null()).count();
    let verified = replays.len() - failed;
    output::print(&json!({"replays": replays, "verified": verified, "failed": failed}), args.json)?;
    ensure!(failed == 0, "{failed} of {} replays failed", replays.len());
    Ok(())
}

fn read(file: &Path) -> Result<Archive> {
    let bytes = input::read_whole(file)?;
    Archive::from_bytes(&bytes)
        .with_context(|| format!("{} is not a replay that this build reads", file.display()))
}

pub(super) fn verify(archive: &Archive, engine: &Arc<dyn Engine>) -> Result<()> {
    let journal = archive.steps.iter().map(|step| step.entry.clone()).collect();
    let resealed = Archive::seal(engine, archive.setup.clone(), journal, archive.final_hash)?;
    ensure!(resealed == *archive, "its events or its outcome do not follow from its moves");
    Ok(())
}

struct Verifier<'a> {
    server: &'a Server,
    content: Option<&'a Path>,
    /// The last one used, as loading content takes longer than replaying a match.
    engine: Option<Arc<dyn Engine>>,
}

impl Verifier<'_> {
    fn verify(&mut self, file: &Path) -> Result<Archive> {
        let archive = read(file)?;
        let engine = self.engine_for(&archive)?;
        let (needed, at_hand) = (&archive.content_version, &engine.info().content_version);
        ensure!(
            needed == at_hand,
            "it needs content {needed}, not {at_hand}: `admin content export --version` gives a folder for --content"
        );
        verify(&archive, &engine)?;
        Ok(archive)
    }

    fn engine_for(
        &mut self,
        Archive { game, rules_version, .. }: &Archive,
    ) -> Result<Arc<dyn Engine>> {
        let fits = |engine: &&Arc<dyn Engine>| {
            engine.info().id == game && engine.info().rules_version == *rules_version
        };
        if let Some(engine) = self.engine.as_ref().filter(fits) {
            return Ok(Arc::clone(engine));
        }
        let rules = self.server.games.with_rules(game, *rules_version);
        let rules = rules.with_context(|| {
            format!("this build lacks version {rules_version} of the rules of {game}")
        })?;
        let engine = match self.content {
            Some(dir) => content_folder::load(&**rules, dir)?,
            None => Arc::clone(rules),
        };
        Ok(Arc::clone(self.engine.insert(engine)))
    }
}

fn print(archive: &Archive, seat: Option<u8>, server: &Server) -> Result<()> {
    let seats = archive.outcome.results.len();
    ensure!(seat.is_none_or(|seat| usize::from(seat) < seats), "--seat must be below {seats}");
    let viewer = seat.map_or(Viewer::Operator, |seat| Viewer::Seat(Seat(seat)));
    let schema = DescriptorPool::decode(server.engine(&archive.game)?.info().descriptors)?;
    let (updates, _) = archive.show(viewer, 1..=u64::MAX, None)?;
    let began = updates.first().map(|first| first.at).unwrap_or_default();
    for update in updates {
        let events = update.events.iter().map(|event| to_json(&schema, event));
        let events = Value::from(events.collect::<Result<Vec<_>>>()?);
        let seconds = update.at.since(began).as_secs_f64();
        output::print_text(&format!("{:>4} {seconds:>8.1}s {events}", update.seq))?;
    }
    output::print_text(&json!(archive.outcome).to_string())
}

fn to_json(schema: &DescriptorPool, event: &Any) -> Result<Value> {
    let name = event.type_url.rsplit('/').next().unwrap_or_default();
    let kind =
        schema.get_message_by_name(name).with_context(|| format!("this build knows no {name}"))?;
    Ok(serde_json::to_value(DynamicMessage::decode(kind, &*event.value)?)?)
}
