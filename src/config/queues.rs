//! From `[queues.NAME]` to a game's own `Options`, by way of the game's descriptors.

use anyhow::{Context, Result, anyhow, ensure};
use croupier_actors::QueueSpec;
use croupier_engine::Engine;
use croupier_services::invitations::PRIVATE_QUEUE;
use croupier_services::pairing::Pairing;
use croupier_services::queues::Stakes;
use croupier_services::tournaments::TOURNAMENT_QUEUE;
use croupier_vanguard::Vanguard;
use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage, Kind, MessageDescriptor};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::Config;
use crate::Server;

const NAME_LENGTH_MAX: usize = 64;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct QueueSettings {
    game: String,
    /// The game's `Options` in protobuf's JSON form.
    #[serde(default)]
    options: Map<String, Value>,
    #[serde(default)]
    stakes: Stakes,
    pairing: Option<Pairing>,
}

impl Config {
    pub fn queue_specs(&self, server: &Server) -> Result<Vec<QueueSpec>> {
        if self.queues.is_empty() {
            return Ok(server.default_queues.values().cloned().collect());
        }
        self.queues.clone().into_iter().map(|(name, queue)| spec(name, queue, server)).collect()
    }
}

fn spec(name: String, queue: QueueSettings, server: &Server) -> Result<QueueSpec> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "_-".contains(c);
    ensure!(
        (1..=NAME_LENGTH_MAX).contains(&name.len()) && name.chars().all(is_allowed),
        "queues.{name}: a name has 1 to {NAME_LENGTH_MAX} of the characters a-z, 0-9, _ and -"
    );
    ensure!(name != PRIVATE_QUEUE, "queues.{name}: that name is kept for matches by invitation");
    ensure!(name != TOURNAMENT_QUEUE, "queues.{name}: that name is kept for tournaments");
    let engine = server.engine(&queue.game).with_context(|| format!("queues.{name}.game"))?;
    let options = encode(&**engine, queue.options, &format!("queues.{name}.options"))?;
    let QueueSettings { game, stakes, pairing, .. } = queue;
    ensure!(
        stakes == Stakes::Casual || game == Vanguard::ID,
        "queues.{name}.stakes: only Vanguard has any"
    );
    if let Some(pairing) = &pairing {
        ensure!(
            pairing.window <= pairing.window_max,
            "queues.{name}.pairing: window is above window_max"
        );
        ensure!(
            !pairing.widen_over.is_zero(),
            "queues.{name}.pairing.widen_over must be above zero"
        );
    }
    // Ranked play without pairing by rating would be a mistake, so it gets the defaults.
    let pairing = pairing.or_else(|| (stakes == Stakes::Ranked).then(Pairing::default));
    Ok(QueueSpec { name, game, options, stakes, pairing })
}

fn encode(engine: &dyn Engine, options: Map<String, Value>, key: &str) -> Result<Vec<u8>> {
    let pool = DescriptorPool::decode(engine.info().descriptors)?;
    let schema = pool.get_message_by_name(&engine.options_name());
    let schema = schema.context("the game's descriptors lack its Options")?;
    let options = Value::Object(options);
    let message = DynamicMessage::deserialize(schema.clone(), &options)
        .map_err(|error| anyhow!("{key}{}: {error}", path_to_fault(&schema, &options)))?;
    // The game judges them when the node starts, against the content that is published then.
    Ok(message.encode_to_vec())
}

/// The decoder says what is wrong but not where, so this tries one field at a time.
fn path_to_fault(schema: &MessageDescriptor, value: &Value) -> String {
    let is_at_fault = |&(name, value): &(&String, &Value)| {
        let alone = Value::from_iter([(name.clone(), value.clone())]);
        DynamicMessage::deserialize(schema.clone(), alone).is_err()
    };
    let Some((name, value)) = value.as_object().into_iter().flatten().find(is_at_fault) else {
        return String::new();
    };
    let field = schema.get_field_by_name(name).or_else(|| schema.get_field_by_json_name(name));
    match field.map(|field| field.kind()) {
        Some(Kind::Message(inner)) => format!(".{name}{}", path_to_fault(&inner, value)),
        _ => format!(".{name}"),
    }
}
