//! `croupier admin content`: which version of a game's content new matches get.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use croupier_actors::{Library, QueueSpec};
use croupier_engine::Engine;
use croupier_services::{audit, content};
use serde_json::{Value, json};
use sqlx::PgPool;

use crate::config::Config;
use crate::{Server, content_folder};

#[derive(clap::Subcommand)]
pub(crate) enum Chore {
    /// List the stored versions, newest first
    List,
    /// Write the published content, or another stored version, to a new folder
    Export {
        /// The game, such as vanguard
        game: String,
        /// The folder to create
        dir: PathBuf,
        /// A version that `list` shows
        #[arg(long)]
        version: Option<String>,
    },
    /// Check a folder, and make it the game's whole content for new matches on every node
    Publish {
        /// The game, such as vanguard
        game: String,
        /// A folder as `export` writes it
        dir: PathBuf,
    },
    /// Go back to a stored version, or to the content that is built into the binary
    Revert {
        /// The game, such as vanguard
        game: String,
        /// A version that `list` shows; without it, the built-in content
        version: Option<String>,
    },
}

pub(crate) async fn run(
    chore: Chore,
    pool: &PgPool,
    config: &Config,
    server: &Server,
) -> Result<Value> {
    let library = Library::new(server.games.clone(), pool.clone());
    let stored = async |game: &str, version: &str| {
        let rules_version = server.engine(game)?.info().rules_version;
        anyhow::Ok(library.exact(game, rules_version, version).await?)
    };
    let (engine, is_built_in) = match chore {
        Chore::List => return Ok(json!({"versions": content::list(pool).await?})),
        Chore::Export { game, dir, version } => {
            let engine = match version {
                Some(version) => stored(&game, &version).await?,
                None => library.current(&game).await?,
            };
            content_folder::write(&dir, &engine.content())?;
            return Ok(json!({"exported": engine.info().content_version}));
        }
        Chore::Publish { game, dir } => {
            (content_folder::load(&**server.engine(&game)?, &dir)?, false)
        }
        Chore::Revert { game, version: Some(version) } => (stored(&game, &version).await?, false),
        Chore::Revert { game, version: None } => (Arc::clone(server.engine(&game)?), true),
    };
    check_queues(&*engine, &config.queue_specs(server)?)?;
    publish(pool, &*engine, is_built_in).await
}

/// A queue whose options the content no longer accepts would turn every player away.
fn check_queues(engine: &dyn Engine, queues: &[QueueSpec]) -> Result<()> {
    for queue in queues.iter().filter(|queue| queue.game == engine.info().id) {
        let accepted = engine.complete_options(&queue.options).map_err(|why| anyhow!(why.message));
        accepted
            .with_context(|| format!("the queue `{}` cannot run on this content", queue.name))?;
    }
    Ok(())
}

async fn publish(pool: &PgPool, engine: &dyn Engine, is_built_in: bool) -> Result<Value> {
    let (game, version) = (engine.info().id, &engine.info().content_version);
    let mut transaction = pool.begin().await?;
    content::store(&mut *transaction, engine).await?;
    let changed = if is_built_in {
        content::unpublish(&mut *transaction, game).await?
    } else {
        content::publish(&mut *transaction, game, version).await?
    };
    if changed {
        audit::record(&mut *transaction, None, "publish_content", game, version).await?;
    }
    transaction.commit().await?;
    Ok(json!({"game": game, "version": version, "changed": changed}))
}
