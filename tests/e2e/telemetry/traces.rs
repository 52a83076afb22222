use std::time::Instant;

use croupier::local::Signal;
use croupier_client::v1::{SubmitRequest, ack};
use croupier_client::{authorized, v1};
use croupier_vanguard::proto::Intent;
use serde_json::Value;
use uuid::Uuid;

use super::collector::{Collector, Span};
use crate::support::{Cluster, PASSWORD, Player, Wire, eventually, request, submit, until};

const CLIENT_SPAN: &str = "52c8e1f04a7b9d63";

/// A new trace's id, and the `traceparent` that asks for it to be recorded.
fn new_trace() -> (String, String) {
    let id = Uuid::new_v4().simple().to_string();
    let traceparent = format!("00-{id}-{CLIENT_SPAN}-01");
    (id, traceparent)
}

async fn ticket(player: &Player, match_id: Uuid) -> String {
    player.client.ticket(&match_id.to_string()).await.unwrap().ticket
}

/// Waits for an unbroken line of spans from the client's down to one named `last`.
async fn line_to(collector: &Collector, trace: &str, last: &str) -> Vec<Span> {
    eventually("a whole trace", async || {
        let spans: Vec<_> = collector.spans().into_iter().filter(|it| it.trace == trace).collect();
        let mut line = vec![spans.iter().find(|span| span.name == last)?.clone()];
        while line[0].parent != CLIENT_SPAN {
            line.insert(0, spans.iter().find(|span| span.id == line[0].parent)?.clone());
        }
        Some(line)
    })
    .await
}

#[tokio::test]
async fn one_trace_runs_from_the_client_across_two_nodes_to_the_commit() {
    let collector = Collector::start();
    let cluster = Cluster::with(2, &[("telemetry.otlp_endpoint", &collector.url)]).await;
    // Tried again if a shard was still on its way to its rightful owner.
    let (trace, owner) = eventually("a match that stays put", async || {
        let (match_id, [player, _]) = cluster.pair().await;
        let owner = cluster.owner(match_id).await;
        let (elsewhere, ticket) =
            (cluster.client(1 - owner).raw(), ticket(&player, match_id).await);
        let mut wire = Wire::open(&elsewhere, &ticket, None).await.ok()?;
        let (trace, traceparent) = new_trace();
        wire.send(SubmitRequest { traceparent, ..request("last", &Intent::concede()) });
        let is_accepted = matches!(wire.ack().await.result, Some(ack::Result::Accepted(_)));
        (is_accepted && cluster.owner(match_id).await == owner).then_some((trace, owner))
    })
    .await;

    let line = line_to(&collector, &trace, "commit").await;
    let line: Vec<_> = line.iter().map(|span| (&*span.node, &*span.name)).collect();
    let (gateway, owner) = (&*format!("node-{}", 1 - owner), &*format!("node-{owner}"));
    let expected = [
        (gateway, "intent"),
        (gateway, "forward"),
        (owner, "receive"),
        (owner, "actor"),
        (owner, "commit"),
    ];
    assert_eq!(line, expected);
}

#[tokio::test]
async fn the_traceparent_header_joins_any_call_to_the_clients_trace() {
    let collector = Collector::start();
    let cluster = Cluster::with(1, &[("telemetry.otlp_endpoint", &collector.url)]).await;
    let (match_id, [first, second]) = cluster.pair().await;
    let mut matches = first.client.raw().matches();

    let (submit_trace, traceparent) = new_trace();
    let mut call = authorized(&ticket(&first, match_id).await, request("a", &Intent::concede()));
    call.metadata_mut().insert("traceparent", traceparent.parse().unwrap());
    matches.submit(call).await.unwrap();
    let (leave_trace, traceparent) = new_trace();
    let mut call = authorized(&ticket(&second, match_id).await, v1::LeaveRequest {});
    call.metadata_mut().insert("traceparent", traceparent.parse().unwrap());
    matches.leave(call).await.unwrap();

    let names = |line: Vec<Span>| line.into_iter().map(|span| span.name).collect::<Vec<_>>();
    let submitted = names(line_to(&collector, &submit_trace, "commit").await);
    assert_eq!(submitted, ["intent", "actor", "commit"]);
    let left = names(line_to(&collector, &leave_trace, "actor").await);
    assert_eq!(left, ["croupier.v1.MatchService/Leave", "actor"]);
}

#[tokio::test]
async fn a_client_gets_few_traces_on_demand_but_its_trace_id_is_always_logged() {
    let collector = Collector::start();
    let settings = [
        ("telemetry.otlp_endpoint", &*collector.url),
        ("telemetry.sample_ratio", "0"),
        ("telemetry.requested_traces_per_second", "1"),
    ];
    let mut cluster = Cluster::with(1, &settings).await;
    let (match_id, [player, _]) = cluster.pair().await;
    let ticket = ticket(&player, match_id).await;
    let (began, mut traces) = (Instant::now(), Vec::new());
    for number in 0..200 {
        let (trace, traceparent) = new_trace();
        let intent = request(&number.to_string(), &Intent::default());
        let intent = SubmitRequest { traceparent, ..intent };
        submit(&player.client.raw(), &ticket, &intent).await.unwrap();
        traces.push(trace);
    }
    let allowance = began.elapsed().as_secs() as usize + 2;
    until("a span", async || !collector.spans().is_empty()).await;
    cluster.process(0).signal(Signal::SIGTERM);
    cluster.until_exit(0).await;

    let spans = collector.spans();
    assert!(spans.iter().all(|span| traces.contains(&span.trace)), "{spans:#?}");
    let recorded = spans.iter().filter(|span| span.name == "intent").count();
    assert!((1..=allowance).contains(&recorded), "{recorded} traces, of {allowance} allowed");
    let intent = spans.iter().find(|span| span.name == "intent").unwrap();
    assert_eq!(intent.events, ["an intent was rejected"]);

    let log = cluster.log(0);
    let lines = log.lines().map(|line| serde_json::from_str::<Value>(line).expect(line));
    let rejections: Vec<_> = lines.filter(|it| it["message"] == "an intent was rejected").collect();
    let logged: Vec<_> = rejections.iter().map(|it| it["trace_id"].as_str().unwrap()).collect();
    assert_eq!(logged, traces);
    assert_eq!(rejections[0]["match_id"], match_id.to_string());
    assert!(rejections[0]["reason"].as_str().is_some_and(|reason| !reason.is_empty()));
    for secret in [PASSWORD, &ticket, &cluster.postgres.url(), &cluster.redis.url()] {
        assert!(!log.contains(secret), "the log holds {secret}");
    }
}
