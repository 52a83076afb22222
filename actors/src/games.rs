//! The games that a node can run, and the queues that lead to them.

use std::collections::BTreeMap;
use std::sync::Arc;

use croupier_engine::{Any, Engine};
use croupier_proto::v1;
use uuid::Uuid;

use crate::StartError;
use crate::metrics::QueueMetrics;

/// A game may be here in several versions: old ones finish their matches, and the newest starts all others.
#[derive(Clone, Default)]
pub struct Games(BTreeMap<&'static str, Vec<Arc<dyn Engine>>>);

impl Games {
    /// Of two with the same rules version, the one added later is the newer.
    pub fn add(&mut self, engine: Arc<dyn Engine>) {
        let versions = self.0.entry(engine.info().id).or_default();
        versions.push(engine);
        versions.sort_by_key(|engine| engine.info().rules_version);
    }

    pub fn newest(&self, id: &str) -> Option<&Arc<dyn Engine>> {
        self.0.get(id)?.last()
    }

    /// The newest version of each game.
    pub fn iter(&self) -> impl Iterator<Item = &Arc<dyn Engine>> {
        self.0.values().filter_map(|versions| versions.last())
    }

    pub fn exact(&self, id: &str, rules: u32, content: &str) -> Option<&Arc<dyn Engine>> {
        self.0.get(id)?.iter().find(|engine| {
            engine.info().rules_version == rules && engine.info().content_version == content
        })
    }
}

#[derive(Clone, Debug)]
pub struct QueueSpec {
    pub name: String,
    pub game: String,
    /// The game's encoded `Options`.
    pub options: Vec<u8>,
}

/// A [`QueueSpec`] that its game has accepted.
pub(crate) struct Queue {
    pub name: String,
    pub engine: Arc<dyn Engine>,
    pub options: Vec<u8>,
    pub metrics: QueueMetrics,
}

impl Queue {
    pub fn new(spec: QueueSpec, games: &Games) -> Result<Self, StartError> {
        let QueueSpec { name, game, options } = spec;
        let invalid = |cause: String| StartError::Queue { name: name.clone(), cause };
        let engine =
            games.newest(&game).ok_or_else(|| invalid(format!("there is no game {game:?}")))?;
        let options = engine.complete_options(&options).map_err(|why| invalid(why.message))?;
        Ok(Self { metrics: QueueMetrics::of(&name), name, engine: Arc::clone(engine), options })
    }

    /// The id of the queue's actor, which every node derives alike.
    pub fn id_of(name: &str) -> Uuid {
        Uuid::new_v5(&Uuid::NAMESPACE_OID, name.as_bytes())
    }

    pub fn describe(&self) -> v1::Queue {
        let type_url = format!("type.googleapis.com/{}", self.engine.options_name());
        v1::Queue {
            name: self.name.clone(),
            game: self.engine.info().id.into(),
            options: Some(Any { type_url, value: self.options.clone() }),
        }
    }
}
