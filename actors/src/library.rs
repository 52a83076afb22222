//! Finds the engine for a game's published content, or for the content that a match began under.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use croupier_engine::stored::Stored;
use croupier_engine::text::excerpt;
use croupier_engine::{ContentFiles, Engine};
use croupier_proto::v1::Failure;
use croupier_services::{cluster, content};
use croupier_vanguard::Vanguard;
use parking_lot::Mutex;
use sqlx::PgPool;
use tokio::time::{Instant, timeout};
use tonic::Code;

use crate::{Games, failures};

/// A publication reaches every node within this time.
const PUBLICATION_DELAY: Duration = Duration::from_secs(1);
/// Versions kept ready beyond those that running matches hold on to.
const LOADED_MAX: usize = 16;
/// Actors call in here, and must never wait without a bound.
const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub enum LibraryError {
    #[error("the database did not give the game's content: {0}")]
    Database(String),
    #[error("{0}")]
    Missing(String),
}

impl From<sqlx::Error> for LibraryError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error.to_string())
    }
}

impl From<LibraryError> for Failure {
    fn from(error: LibraryError) -> Self {
        match error {
            LibraryError::Database(_) => failures::unavailable("the database does not answer"),
            LibraryError::Missing(what) => Failure::new(Code::NotFound, "GAME_NOT_FOUND", what),
        }
    }
}

type Checked = (Instant, Arc<dyn Engine>);

pub struct Library {
    games: Games,
    pool: PgPool,
    /// Each game's engine for new matches, and when that was last checked.
    current: Mutex<HashMap<&'static str, Checked>>,
    /// Held while loading, so that a shard's matches wake with one load between them.
    loaded: tokio::sync::Mutex<VecDeque<Arc<dyn Engine>>>,
}

impl Library {
    pub fn new(games: Games, pool: PgPool) -> Self {
        Self { games, pool, current: Mutex::default(), loaded: tokio::sync::Mutex::default() }
    }

    /// The games with their built-in content.
    pub fn games(&self) -> &Games {
        &self.games
    }

    /// The engine that a new match of `game` gets.
    pub async fn current(&self, game: &str) -> Result<Arc<dyn Engine>, LibraryError> {
        let newest = self.games.newest(game);
        let newest = newest
            .ok_or_else(|| LibraryError::Missing(format!("there is no game {}", excerpt(game))))?;
        let known = self.current.lock().get(game).cloned();
        if let Some((checked_at, engine)) = &known
            && checked_at.elapsed() < PUBLICATION_DELAY
        {
            return Ok(Arc::clone(engine));
        }
        let checked_at = Instant::now();
        let check = async {
            let built_in = self.shared_rules(newest).await?;
            let rules_version = built_in.info().rules_version;
            if known.is_none_or(|(_, engine)| engine.info().rules_version != rules_version) {
                // A later build may have to finish or replay a match that begins under this one.
                content::store(&self.pool, &**built_in).await?;
            }
            match content::published(&self.pool, game).await? {
                Some(version) => self.load(built_in, &version).await,
                None => Ok(Arc::clone(built_in)),
            }
        };
        let engine = in_time(check).await?;
        self.current.lock().insert(newest.info().id, (checked_at, Arc::clone(&engine)));
        Ok(engine)
    }

    /// A match may come to any node, so new rules wait until every live node has them.
    async fn shared_rules<'a>(
        &'a self,
        newest: &'a Arc<dyn Engine>,
    ) -> sqlx::Result<&'a Arc<dyn Engine>> {
        let game = newest.info().id;
        if !self.games.has_older(game) {
            return Ok(newest);
        }
        let nodes = cluster::list_rules(&self.pool).await?;
        Ok(self.games.newest_shared(game, &nodes).unwrap_or(newest))
    }

    /// Vanguard with its published content, for its economy. `None` on a server without it.
    pub async fn vanguard(&self) -> Result<Option<Arc<Vanguard>>, LibraryError> {
        if self.games.newest(Vanguard::ID).is_none() {
            return Ok(None);
        }
        Ok(self.current(Vanguard::ID).await?.game().downcast().ok())
    }

    pub async fn exact(
        &self,
        game: &str,
        rules_version: u32,
        content_version: &str,
    ) -> Result<Arc<dyn Engine>, LibraryError> {
        let missing = || {
            LibraryError::Missing(format!(
                "this build lacks version {rules_version} of the rules of {game}"
            ))
        };
        let rules = self.games.with_rules(game, rules_version).ok_or_else(missing)?;
        in_time(self.load(rules, content_version)).await
    }

    async fn load(
        &self,
        rules: &Arc<dyn Engine>,
        version: &str,
    ) -> Result<Arc<dyn Engine>, LibraryError> {
        let (game, rules_version) = (rules.info().id, rules.info().rules_version);
        let is_wanted = |engine: &&Arc<dyn Engine>| {
            let info = engine.info();
            (info.id, info.rules_version, &*info.content_version) == (game, rules_version, version)
        };
        if is_wanted(&rules) {
            return Ok(Arc::clone(rules));
        }
        let mut loaded = self.loaded.lock().await;
        if let Some(engine) = loaded.iter().find(is_wanted) {
            return Ok(Arc::clone(engine));
        }
        let unusable =
            |why: String| LibraryError::Missing(format!("content {version} of {game} {why}"));
        let stored = content::files(&self.pool, game, version).await?;
        let stored = stored.ok_or_else(|| unusable("is not stored".into()))?;
        let rules = Arc::clone(rules);
        let parsed = tokio::task::spawn_blocking(move || parse(&*rules, &stored)).await;
        let parsed = parsed.unwrap_or_else(|panic| Err(panic.to_string()));
        let engine = parsed.map_err(|cause| unusable(format!("does not load: {cause}")))?;
        loaded.truncate(LOADED_MAX - 1);
        loaded.push_front(Arc::clone(&engine));
        Ok(engine)
    }
}

fn parse(rules: &dyn Engine, stored: &[u8]) -> Result<Arc<dyn Engine>, String> {
    let files = ContentFiles::from_bytes(stored).map_err(|error| error.to_string())?;
    rules
        .with_content(&files)
        .map_err(|faults| faults.first().map(ToString::to_string).unwrap_or_default())
}

async fn in_time<T>(
    work: impl Future<Output = Result<T, LibraryError>>,
) -> Result<T, LibraryError> {
    timeout(TIMEOUT, work)
        .await
        .unwrap_or_else(|elapsed| Err(LibraryError::Database(elapsed.to_string())))
}
