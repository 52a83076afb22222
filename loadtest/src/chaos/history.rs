//! What the database holds when a run is over.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use croupier_actors::Library;
use croupier_engine::{Engine, Lifetime};
use sqlx::PgPool;
use uuid::Uuid;

use crate::games::{self, Solo};

/// One match, still encoded: reading it is part of the audit.
#[derive(Clone, Default, sqlx::FromRow)]
pub struct History {
    pub id: Uuid,
    pub game: String,
    #[sqlx(try_from = "i32")]
    pub rules_version: u32,
    pub content_version: String,
    /// The game in those versions.
    #[sqlx(skip)]
    pub engine: Option<Arc<dyn Engine>>,
    pub is_finished: bool,
    pub parked_reason: Option<String>,
    pub setup: Option<Vec<u8>>,
    pub archive: Option<Vec<u8>>,
    pub snapshot: Option<Vec<u8>>,
    #[sqlx(try_from = "i64")]
    pub snapshot_position: u64,
    /// In the order of position, with what snapshots have replaced. An archive should leave none behind.
    pub journal: Vec<Vec<u8>>,
}

impl History {
    pub fn is_endless(&self) -> bool {
        self.engine.as_ref().is_some_and(|engine| engine.info().lifetime == Lifetime::Endless)
    }
}

/// Call it before the first move.
pub async fn keep_compacted(database: &PgPool) -> sqlx::Result<()> {
    sqlx::raw_sql(include_str!("keep_compacted.sql")).execute(database).await.map(drop)
}

pub async fn read_all(database: &PgPool) -> Result<BTreeMap<Uuid, History>> {
    let mut histories: Vec<History> =
        sqlx::query_as(include_str!("history.sql")).fetch_all(database).await?;
    let library = Library::new(games::ALL.clone(), database.clone());
    for History { game, rules_version, content_version, engine, .. } in &mut histories {
        *engine = Some(library.exact(game, *rules_version, content_version).await?);
    }
    Ok(histories.into_iter().map(|history| (history.id, history)).collect())
}

/// Those that should end, and have not.
pub async fn count_unfinished(database: &PgPool) -> sqlx::Result<i64> {
    let endless = Solo::ALL.into_iter().map(Solo::id).filter(|game| games::is_endless(game));
    let sql = "SELECT count(*) FROM matches WHERE state <> 'finished' AND game <> ALL($1)";
    sqlx::query_scalar(sql).bind(Vec::from_iter(endless)).fetch_one(database).await
}
