//! A match whose store has stalled turns work away rather than pile it up.

use std::fs;

use croupier_client::{Failure, v1};
use croupier_engine::{Input, unpack};
use croupier_vanguard::proto::Prompt;
use tonic::Code;

use crate::support::{Cluster, Wire, request};

const FLOOD: usize = 10_000;
const IN_FLIGHT_MAX: usize = 8;
/// Were the flood's intents kept, they would take 40 MB.
const INTENT_BYTES: usize = 4_000;
const GROWTH_KB_MAX: u64 = 15_000;

fn resident_kb(pid: u32) -> u64 {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    resident.trim_end_matches("kB").trim().parse().unwrap()
}

fn failure(ack: v1::Ack) -> Failure {
    match ack.result {
        Some(v1::ack::Result::Failure(failure)) => failure,
        other => {
            panic!("{} was answered with {other:?} while nothing could be stored", ack.intent_id)
        }
    }
}

#[tokio::test]
async fn ten_thousand_intents_at_a_stalled_store_are_refused_and_memory_stays_flat() {
    let in_flight = IN_FLIGHT_MAX.to_string();
    let mut cluster = Cluster::steady(1, &[("limits.intents_in_flight", &in_flight)]).await;
    let pid = cluster.process(0).pid();
    let (id, [player, _]) = cluster.pair().await;
    let ticket = player.client.ticket(&id.to_string()).await.unwrap().ticket;
    let mut wire = Wire::open(&player.client.raw(), &ticket, None).await.unwrap();
    let prompt: Prompt = unpack(&wire.update().await.prompt.unwrap()).unwrap();
    let legal = prompt.default_intent.unwrap();

    let mut stall = cluster.database.begin().await.unwrap();
    sqlx::query("LOCK TABLE journal IN SHARE MODE").execute(&mut *stall).await.unwrap();
    let before = resident_kb(pid);
    wire.send(request("legal", &legal));
    for number in 1..FLOOD {
        let mut padded = request(&number.to_string(), &legal);
        padded.intent.as_mut().unwrap().value.resize(INTENT_BYTES, 0);
        wire.send(padded);
    }
    for _ in IN_FLIGHT_MAX..FLOOD {
        assert_eq!(failure(wire.ack().await).status_code(), Code::ResourceExhausted);
    }
    let growth = resident_kb(pid).saturating_sub(before);
    assert!(growth < GROWTH_KB_MAX, "the node grew by {growth} kB");

    stall.rollback().await.unwrap();
    let mut accepted = Vec::new();
    for _ in 0..IN_FLIGHT_MAX {
        let ack = wire.ack().await;
        if matches!(ack.result, Some(v1::ack::Result::Accepted(_))) {
            accepted.push(ack.intent_id);
        }
    }
    assert_eq!(accepted, ["legal"]);
    let journal = cluster.journal(id).await;
    assert_eq!(journal.iter().filter(|entry| matches!(entry.input, Input::Intent(_))).count(), 1);
}
