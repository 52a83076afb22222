//! Rates and sizes. No test here depends on speed: each sends until it is refused.

use croupier_client::v1::{ack, play_response::Frame};
use croupier_client::{Any, Failure, authorized, v1};
use croupier_vanguard::proto::Intent;
use tonic::{Code, Request};

use super::{call, login, reason, register};
use crate::support::{Cluster, PASSWORD, Wire, eventually, request, submit, within};

const HANDSHAKE: &str = "/croupier.v1.SystemService/Handshake";
const GET_ACCOUNT: &str = "/croupier.v1.AccountService/GetAccount";

/// Repeats a call, with no pause, until the server limits it.
async fn until_limited<T, E: Into<Failure>>(mut attempt: impl AsyncFnMut() -> Result<T, E>) {
    let refusal = async {
        loop {
            match attempt().await.map_err(Into::into) {
                Err(failure) if failure.reason == "RATE_LIMITED" => return failure,
                _ => {}
            }
        }
    };
    assert_eq!(within("the rate limit", refusal).await.status_code(), Code::ResourceExhausted);
}

async fn tickets(cluster: &Cluster) -> [String; 2] {
    let (match_id, [first, second]) = cluster.pair().await;
    let id = match_id.to_string();
    [first.client.ticket(&id).await, second.client.ticket(&id).await].map(|it| it.unwrap().ticket)
}

fn failure_of(ack: v1::Ack) -> Option<Failure> {
    match ack.result.unwrap() {
        ack::Result::Failure(failure) => Some(failure),
        _ => None,
    }
}

#[tokio::test]
async fn calls_are_limited_by_user_and_by_address() {
    let settings = [("limits.requests_per_second", "1"), ("limits.sign_ins_per_minute", "2")];
    let cluster = Cluster::with(1, &settings).await;
    let raw = cluster.client(0).raw();
    let eager = register(&raw, "eager", PASSWORD).await.unwrap();
    let calm = register(&raw, "calm", PASSWORD).await.unwrap();

    until_limited(async || login(&raw, "calm", "a wrong password").await).await;
    until_limited(async || call(&raw, HANDSHAKE, Request::new(())).await).await;
    call(&raw, "/grpc.health.v1.Health/Check", Request::new(())).await.unwrap();

    let as_eager = async || call(&raw, GET_ACCOUNT, authorized(&eager.access, ())).await;
    until_limited(as_eager).await;
    call(&raw, GET_ACCOUNT, authorized(&calm.access, ())).await.unwrap();
    eventually("the allowance to return", async || as_eager().await.ok()).await;
}

#[tokio::test]
async fn behind_a_proxy_each_forwarded_address_has_its_own_allowance() {
    let settings = [("limits.sign_ins_per_minute", "1"), ("public.trusted_proxies", "1")];
    let cluster = Cluster::with(1, &settings).await;
    let raw = cluster.client(0).raw();
    let login_from = async |address: &str| {
        let mut request = Request::new(v1::LoginRequest::default());
        request.metadata_mut().insert("x-forwarded-for", address.parse().unwrap());
        raw.accounts().login(request).await
    };
    until_limited(async || login_from("192.0.2.1").await).await;
    assert_eq!(reason(login_from("192.0.2.2").await), "WRONG_LOGIN_OR_PASSWORD");
}

#[tokio::test]
async fn a_seat_has_one_allowance_of_intents_however_it_sends_them() {
    let cluster = Cluster::with(1, &[("limits.intents_per_second", "1")]).await;
    let raw = cluster.client(0).raw();
    let [ticket, opponent] = tickets(&cluster).await;
    let mut wire = Wire::open(&raw, &ticket, None).await.unwrap();
    let illegal = request("illegal", &Intent::default());

    // With an allowance of its own, the stream would never be refused: it sends less than once a second.
    eventually("the stream to find the allowance spent", async || {
        until_limited(async || submit(&raw, &ticket, &illegal).await).await;
        wire.send(illegal.clone());
        let failure = failure_of(wire.ack().await);
        tokio::time::sleep(std::time::Duration::from_secs(1)).await;
        failure.filter(|failure| failure.reason == "RATE_LIMITED")
    })
    .await;
    submit(&raw, &opponent, &illegal).await.unwrap();

    wire.send(request("last", &Intent::concede()));
    assert!(matches!(wire.ack().await.result, Some(ack::Result::Accepted(_))));
}

#[tokio::test]
async fn intents_beyond_the_limit_in_flight_are_refused_one_by_one() {
    let settings = [("limits.intents_in_flight", "3"), ("host.commit_timeout", "2m")];
    let cluster = Cluster::with(1, &settings).await;
    let [ticket, _] = tickets(&cluster).await;
    let mut wire = Wire::open(&cluster.client(0).raw(), &ticket, None).await.unwrap();
    wire.update().await;

    let mut stall = cluster.database.begin().await.unwrap();
    sqlx::query("LOCK TABLE journal, matches").execute(&mut *stall).await.unwrap();
    (0..10).for_each(|number| wire.send(request(&number.to_string(), &Intent::concede())));
    for number in 3..10 {
        let ack = wire.ack().await;
        assert_eq!(ack.intent_id, number.to_string());
        let failure = failure_of(ack).unwrap();
        assert_eq!(
            (failure.status_code(), &*failure.reason),
            (Code::ResourceExhausted, "TOO_MANY_IN_FLIGHT")
        );
    }

    stall.rollback().await.unwrap();
    let mut accepted = Vec::new();
    while let Some(frame) = wire.frame().await.unwrap() {
        if let Frame::Ack(v1::Ack { intent_id, result: Some(ack::Result::Accepted(_)) }) = frame {
            accepted.push(intent_id);
        }
    }
    assert_eq!(accepted, ["0"]);
}

#[tokio::test]
async fn an_oversized_or_malformed_message_is_refused_with_a_reason() {
    let cluster = Cluster::with(1, &[("limits.message_bytes", "2048")]).await;
    let raw = cluster.client(0).raw();
    assert_eq!(reason(register(&raw, "kai", &"p".repeat(2000)).await), "BAD_PASSWORD");
    assert_eq!(reason(register(&raw, "kai", &"p".repeat(2048)).await), "MESSAGE_TOO_LARGE");
    let not_utf8 = Request::new(vec![0xff_u8]);
    assert_eq!(reason(call(&raw, HANDSHAKE, not_utf8).await), "MALFORMED_REQUEST");

    let [ticket, _] = tickets(&cluster).await;
    let mut wire = Wire::open(&raw, &ticket, None).await.unwrap();
    let intent = Some(Any { value: vec![0; 2048], ..Default::default() });
    wire.send(v1::SubmitRequest { intent, ..Default::default() });
    assert_eq!(wire.end().await.unwrap().reason, "MESSAGE_TOO_LARGE");
}
