//! The games that a node can run, and the queues that lead to them.

use std::collections::BTreeMap;
use std::sync::Arc;

use croupier_engine::{Any, Engine, Rejection};
use croupier_proto::v1;
use croupier_services::pairing::Pairing;
use croupier_services::queues::Stakes;
use uuid::Uuid;

/// A game may be here in several versions: old ones finish their matches, and the newest that every node has starts all others.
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

    /// Every version of every game, as a node tells them to the others.
    pub(crate) fn rules(&self) -> Vec<String> {
        self.0.values().flatten().map(rules_name).collect()
    }

    pub(crate) fn has_older(&self, id: &str) -> bool {
        self.0.get(id).is_some_and(|versions| versions.len() > 1)
    }

    /// `nodes` has the [`Games::rules`] of each. If they share none, it is the oldest.
    pub(crate) fn newest_shared(
        &self,
        id: &str,
        nodes: &[Vec<String>],
    ) -> Option<&Arc<dyn Engine>> {
        let is_shared = |name| nodes.iter().all(|rules| rules.contains(&name));
        let versions = self.0.get(id)?;
        versions.iter().rfind(|engine| is_shared(rules_name(engine))).or(versions.first())
    }

    /// The newest version of each game.
    pub fn iter(&self) -> impl Iterator<Item = &Arc<dyn Engine>> {
        self.0.values().filter_map(|versions| versions.last())
    }

    pub fn with_rules(&self, id: &str, rules_version: u32) -> Option<&Arc<dyn Engine>> {
        self.0.get(id)?.iter().rfind(|engine| engine.info().rules_version == rules_version)
    }
}

fn rules_name(engine: &Arc<dyn Engine>) -> String {
    format!("{}/{}", engine.info().id, engine.info().rules_version)
}

#[derive(Clone, Debug, Default)]
pub struct QueueSpec {
    pub name: String,
    pub game: String,
    /// The game's encoded `Options`.
    pub options: Vec<u8>,
    pub stakes: Stakes,
    /// Without it, users are seated in the order in which they came.
    pub pairing: Option<Pairing>,
}

impl QueueSpec {
    /// With the game's default options.
    pub fn new(name: &str, game: &str) -> Self {
        Self { name: name.into(), game: game.into(), ..Self::default() }
    }

    /// The id of a queue's actor, which every node derives alike.
    pub(crate) fn id_of(name: &str) -> Uuid {
        Uuid::new_v5(&Uuid::NAMESPACE_OID, name.as_bytes())
    }
}

/// A [`QueueSpec`] as one version of its game has accepted it.
pub(crate) struct Queue {
    pub name: String,
    pub engine: Arc<dyn Engine>,
    pub options: Vec<u8>,
    /// How many tickets make a match.
    pub users: usize,
    pub stakes: Stakes,
    pub pairing: Option<Pairing>,
}

impl Queue {
    pub fn new(spec: &QueueSpec, engine: Arc<dyn Engine>) -> Result<Self, Rejection> {
        let options = engine.complete_options(&spec.options)?;
        let users = engine.users(&options)?.max(1).into();
        if spec.pairing.is_some() && users != 2 {
            return Err(Rejection::new("INVALID_OPTIONS", "`pairing` is for a game of two users"));
        }
        let (name, stakes, pairing) = (spec.name.clone(), spec.stakes, spec.pairing.clone());
        Ok(Self { name, engine, options, users, stakes, pairing })
    }

    pub fn describe(&self) -> v1::Queue {
        let type_url = format!("type.googleapis.com/{}", self.engine.options_name());
        v1::Queue {
            name: self.name.clone(),
            game: self.engine.info().id.into(),
            stakes: self.stakes.code().into(),
            options: Some(Any { type_url, value: self.options.clone() }),
        }
    }
}
