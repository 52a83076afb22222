//! One sound call of every RPC, in an order that the server accepts. `tour.yaml` lists them.
//!
//! `malformed` spoils the calls and their order, and `scans` makes them among a crowd of other users.

mod changes;
mod malformed;
mod scans;
mod variants;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::LazyLock;

use croupier_brov::Brov;
use croupier_client::{Failure, Raw, new_key};
use croupier_engine::Game;
use croupier_proto::PUBLIC_DESCRIPTORS;
use croupier_services::accounts::Role;
use croupier_silence::Silence;
use croupier_twin_cores::TwinCores;
use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage, MethodDescriptor};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::gateway::probes::{open, resolve};
use crate::support::{Cluster, PASSWORD, TOTP_SECRET, VANGUARD, totp_code, until, within};

const PLAN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/e2e/tour/tour.yaml");

/// With the games that the tour plays, so that their messages can be written and spoilt too.
static SCHEMA: LazyLock<DescriptorPool> = LazyLock::new(|| {
    let mut pool = DescriptorPool::decode(PUBLIC_DESCRIPTORS).unwrap();
    let (brov, silence, twin_cores) = (Brov::default(), Silence::default(), TwinCores::default());
    for game in [VANGUARD.info(), brov.info(), silence.info(), twin_cores.info()] {
        pool.decode_file_descriptor_set(game.descriptors).unwrap();
    }
    pool
});

fn methods() -> Vec<MethodDescriptor> {
    SCHEMA.services().flat_map(|service| service.methods().collect::<Vec<_>>()).collect()
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Plan {
    settings: BTreeMap<String, String>,
    steps: Vec<Step>,
}

impl Plan {
    fn read() -> Self {
        serde_saphyr::from_str(&fs::read_to_string(PLAN).unwrap()).unwrap()
    }

    async fn cluster(&self, nodes: usize) -> Cluster {
        let settings = self.settings.iter().map(|(key, value)| (&**key, &**value));
        Cluster::steady(nodes, &settings.collect::<Vec<_>>()).await
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    /// The name of a token.
    by: Option<String>,
    call: String,
    #[serde(default)]
    with: serde_json::Map<String, Value>,
    /// Names for parts of the reply, which are given as JSON pointers.
    #[serde(default)]
    keep: BTreeMap<String, String>,
    /// An actor or Redis remembers its effect, so the database alone cannot take it back.
    #[serde(default)]
    lasting: bool,
    /// A table in which even a refusal is entered, on purpose.
    records_attempts_in: Option<String>,
}

impl Step {
    fn method(&self) -> MethodDescriptor {
        methods().into_iter().find(|method| method.name() == self.call).expect(&self.call)
    }
}

/// The first reply, in JSON.
type Answer = Result<Value, Failure>;

/// A game refuses an intent in a reply, and not with a status.
fn is_refusal(answer: &Answer) -> bool {
    let rejects = |reply: &Value| reply.get("verdict").unwrap_or(reply).get("rejected").is_some();
    answer.as_ref().map_or(true, rejects)
}

struct Tourist<'a> {
    cluster: &'a Cluster,
    raw: Raw,
    known: BTreeMap<String, Value>,
}

impl<'a> Tourist<'a> {
    async fn arrive(cluster: &'a Cluster) -> Self {
        let admin = cluster.staff(Role::Admin).await;
        let known = BTreeMap::from([
            ("admin".into(), json!(admin.client.access_token().await.unwrap())),
            ("admin_id".into(), json!(admin.id)),
            ("password".into(), json!(PASSWORD)),
            ("totp_secret".into(), json!(TOTP_SECRET)),
        ]);
        Self { cluster, raw: admin.client.raw(), known }
    }

    /// Each has a key and one-time codes of its own.
    fn request(&mut self, step: &Step) -> DynamicMessage {
        self.known.insert("key".into(), new_key().into());
        self.known.insert("totp_code".into(), totp_code(TOTP_SECRET, 0).into());
        self.known.insert("next_totp_code".into(), totp_code(TOTP_SECRET, 1).into());
        let (schema, mut fields) = (step.method().input(), step.with.clone());
        if schema.get_field_by_name("idempotency_key").is_some() {
            fields.insert("idempotency_key".into(), "$key".into());
        }
        DynamicMessage::deserialize(schema, resolve(&fields.into(), &self.known)).expect(&step.call)
    }

    fn token(&self, step: &Step) -> &str {
        step.by.as_ref().map_or("", |name| self.known[name].as_str().unwrap())
    }

    /// Sends `message` in the place of the step's own.
    async fn send(&self, step: &Step, message: Vec<u8>) -> Answer {
        let method = step.method();
        let mut replies = open(&self.raw, &method, self.token(step), vec![message]).await?;
        let reply = within("a reply", replies.message()).await?.unwrap_or_default();
        Ok(json!(DynamicMessage::decode(method.output(), &*reply).unwrap()))
    }

    async fn ask(&mut self, step: &Step) -> Answer {
        let request = self.request(step);
        self.send(step, request.encode_to_vec()).await
    }

    fn keep(&mut self, step: &Step, reply: &Value) {
        let found =
            |(name, at): (&String, &String)| Some((name.clone(), reply.pointer(at)?.clone()));
        self.known.extend(step.keep.iter().filter_map(found));
    }

    /// Makes the step's call, which must succeed.
    async fn take(&mut self, step: &Step) {
        let answer = self.ask(step).await;
        assert!(!is_refusal(&answer), "{} {}: {answer:?}", step.call, json!(step.with));
        self.keep(step, &answer.unwrap());
        self.until_idle().await;
    }

    /// Waits for what a call has set going, so that it is not laid to the next one.
    async fn until_idle(&self) {
        let is_idle = || sqlx::query_scalar(include_str!("is_idle.sql"));
        let database = &self.cluster.database;
        until("the server to idle", async || is_idle().fetch_one(database).await.unwrap()).await;
    }
}

#[test]
fn the_tour_makes_every_call_and_every_choice_of_its_request() {
    let steps = Plan::read().steps;
    let fields = |step: &Step| -> Vec<_> {
        step.with.keys().map(|field| format!("{}.{field}", step.call)).collect()
    };
    let calls = steps.iter().map(|step| step.call.clone());
    let made: BTreeSet<_> = calls.chain(steps.iter().flat_map(fields)).collect();
    let mut missing = Vec::new();
    for method in methods() {
        missing.push(method.name().to_owned());
        // The frames of a stream have a test of their own.
        let input = method.input();
        for choice in input.oneofs().filter(|_| !method.is_client_streaming()) {
            let members = choice.fields().filter(|_| !choice.is_synthetic());
            missing.extend(members.map(|member| format!("{}.{}", method.name(), member.name())));
        }
    }
    missing.retain(|call| !made.contains(call));
    assert!(missing.is_empty(), "tour.yaml needs a step for each of {missing:?}");
}
