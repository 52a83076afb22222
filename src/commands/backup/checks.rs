//! Replaying the matches of a restored database.

use anyhow::{Context, Result};
use croupier_actors::Library;
use croupier_engine::stored::Stored;
use croupier_engine::{Archive, Entry, Instance, Setup};
use croupier_services::matches::{self, MatchState, StoredMatch};
use serde::Serialize;
use sqlx::PgPool;
use uuid::Uuid;

use crate::commands::replay;
use crate::{Server, output};

const EXAMPLES_MAX: usize = 10;
const LISTED_AT_ONCE: i64 = 1000;

#[derive(Default, Serialize)]
pub(super) struct Matches {
    /// Finished, and replayed from their archives to the same events and outcome.
    verified: u64,
    /// Unfinished, and rebuilt as their next owner would.
    rebuilt: u64,
    /// Parked, or under rules that this build lacks.
    skipped: u64,
    pub failed: u64,
    /// The first few failures.
    examples: Vec<String>,
}

/// Every unfinished match, and the newest `finished_max` of the others.
pub(super) async fn replay(
    pool: &PgPool,
    server: &Server,
    finished_max: Option<u64>,
) -> Result<Matches> {
    let library = Library::new(server.games.clone(), pool.clone());
    let (mut report, mut before, mut finished) = (Matches::default(), Uuid::max(), 0);
    loop {
        let page = matches::list_replayable(pool, before, LISTED_AT_ONCE).await?;
        let Some(&(last, _)) = page.last() else { return Ok(report) };
        before = last;
        for (id, state) in page {
            let is_finished = state == MatchState::Finished;
            finished += u64::from(is_finished);
            if !is_finished || finished_max.is_none_or(|max| finished <= max) {
                let stored = matches::load(pool, id).await?.context("a match has gone")?;
                report.check(id, &stored, &library).await;
            }
        }
    }
}

impl Matches {
    async fn check(&mut self, id: Uuid, stored: &StoredMatch, library: &Library) {
        let has_rules = library.games().with_rules(&stored.game, stored.rules_version).is_some();
        if !has_rules || (stored.is_parked && stored.archive.is_none()) {
            self.skipped += 1;
            return;
        }
        match play_again(stored, library).await {
            Ok(()) if stored.archive.is_some() => self.verified += 1,
            Ok(()) => self.rebuilt += 1,
            Err(error) => {
                self.failed += 1;
                if self.examples.len() < EXAMPLES_MAX {
                    self.examples.push(format!("{id}: {}", output::explain(&error)));
                }
            }
        }
    }
}

async fn play_again(stored: &StoredMatch, library: &Library) -> Result<()> {
    let engine = library.exact(&stored.game, stored.rules_version, &stored.content_version).await?;
    if let Some(archive) = &stored.archive {
        return replay::verify(&Archive::from_bytes(archive)?, &engine);
    }
    let setup = Setup::from_bytes(stored.setup.as_deref().unwrap_or_default())?;
    let mut journal = stored.journal.iter().map(|entry| Entry::from_bytes(entry));
    let mut instance = match &stored.snapshot {
        Some(snapshot) => Instance::restore(engine, snapshot)?,
        None => {
            let Some(first) = journal.next() else { return Ok(()) };
            Instance::restart(engine, &setup, &first?)?
        }
    };
    for entry in journal {
        instance.replay(&entry?)?;
    }
    Ok(())
}
