//! An intent is applied once, however it is sent, and a refusal changes nothing.

use croupier_client::v1::submit_response::Result::{Accepted, Rejected};
use croupier_client::{Client, Verdict, v1};
use croupier_engine::{Input, pack, unpack};
use croupier_vanguard::proto::{self, Intent, PromptKind, answer, query};
use futures_util::future::join_all;

use crate::support::{Cluster, Seated, request, submit};

/// `Submit`, repeated while the match is on its way to another node.
async fn submit_patiently(
    client: &Client,
    token: &str,
    request: &v1::SubmitRequest,
) -> v1::submit_response::Result {
    let answered = client.call(|raw| {
        let request = croupier_client::authorized(token, request.clone());
        async move { raw.matches().submit(request).await }
    });
    answered.await.unwrap().result.unwrap()
}

fn reason(result: v1::submit_response::Result) -> String {
    match result {
        Rejected(rejected) => rejected.reason,
        Accepted(accepted) => panic!("it was accepted: {accepted:?}"),
    }
}

#[tokio::test]
async fn one_intent_sent_twenty_times_through_two_gateways_is_stored_once() {
    let mut cluster = Cluster::with(3, &[]).await;
    let mut table = cluster.table().await;
    let token = table.seats[0].stream.resume_token().to_owned();
    let racing = request("one key", &table.seats[0].decide().unwrap());
    let owner = cluster.owner(table.id).await;
    let gateways = [cluster.client(owner + 1), cluster.client(owner + 2)];
    let race = || join_all((0..20).map(|n| submit_patiently(&gateways[n % 2], &token, &racing)));

    let mut replies = race().await;
    cluster.kill(owner).await;
    replies.extend(race().await);
    assert!(matches!(replies[0], Accepted(_)), "{:?}", replies[0]);
    assert!(replies.iter().all(|reply| *reply == replies[0]), "{replies:?}");

    let changed = request("one key", &Intent::concede());
    assert_eq!(reason(submit_patiently(&gateways[0], &token, &changed).await), "INTENT_ID_REUSED");
    let journal = cluster.journal(table.id).await;
    assert_eq!(journal.iter().filter(|entry| matches!(entry.input, Input::Intent(_))).count(), 1);
}

#[tokio::test]
async fn both_mulligans_from_one_state_are_accepted_and_a_closed_prompt_is_refused() {
    let cluster = Cluster::start().await;
    let mut table = cluster.table().await;
    let is_at_mulligan =
        |seat: &Seated| seat.prompt().is_some_and(|it| it.kind() == PromptKind::Mulligan);
    for seat in &mut table.seats {
        seat.answer();
    }
    for seat in &mut table.seats {
        seat.until(is_at_mulligan).await;
    }

    let mulligans = table.seats.each_mut().map(|seat| seat.decide().unwrap());
    for (seat, mulligan) in table.seats.iter_mut().zip(&mulligans) {
        seat.send(mulligan);
    }
    for (seat, mulligan) in table.seats.iter_mut().zip(&mulligans) {
        seat.until(|seat| seat.acked.len() == 2).await;
        seat.send(mulligan);
        let Verdict::Rejected(refusal) = seat.refusal().await else {
            panic!("not the rules' refusal")
        };
        assert!(["STALE_PROMPT", "NOT_PROMPTED"].contains(&&*refusal.reason), "{refusal:?}");
    }
    table.play_out().await;
    cluster.audit(&table).await;
}

#[tokio::test]
async fn the_winning_move_can_be_retried_even_after_a_restart() {
    let mut cluster = Cluster::start().await;
    let mut table = cluster.table().await;
    table.play_out().await;
    let archive = cluster.audit(&table).await;
    let Input::Intent(last) = &archive.steps.last().unwrap().entry.input else { panic!("no move") };
    let is_last = |seat: &&Seated| seat.acked.values().any(|sent| sent.intent_id == last.id);
    let seat = table.seats.iter().find(is_last).unwrap();
    let (&seq, winning) = seat.acked.last_key_value().unwrap();
    let (client, token) = (&seat.player.client, seat.stream.resume_token());

    assert_eq!(submit_patiently(client, token, winning).await, Accepted(v1::Accepted { seq }));
    cluster.restart(0).await;
    assert_eq!(submit_patiently(client, token, winning).await, Accepted(v1::Accepted { seq }));
    let new = request("too late", &Intent::concede());
    assert_eq!(reason(submit_patiently(client, token, &new).await), "MATCH_OVER");
    assert_eq!(cluster.archive(table.id).await, archive);
}

#[tokio::test]
async fn an_illegal_intent_gets_a_reason_and_changes_nothing() {
    let cluster = Cluster::steady(1, &[]).await;
    let table = cluster.table().await;
    let seat = &table.seats[0];
    let (raw, token) = (seat.player.client.raw(), seat.stream.resume_token());
    let journal = cluster.journal(table.id).await;

    let ride = Intent::answering(seat.prompt().unwrap().id, proto::Ride { card_id: 1 });
    assert_eq!(reason(submit(&raw, token, &request("a", &ride)).await.unwrap()), "WRONG_ACTION");
    let mut garbled = request("b", &ride);
    garbled.intent.as_mut().unwrap().value = vec![0xff; 3];
    assert_eq!(reason(submit(&raw, token, &garbled).await.unwrap()), "MALFORMED_MESSAGE");
    garbled.intent = Some(pack(&proto::Options::default()));
    assert_eq!(reason(submit(&raw, token, &garbled).await.unwrap()), "WRONG_MESSAGE_TYPE");
    let nameless = submit(&raw, token, &request("", &ride)).await.unwrap_err();
    assert_eq!(nameless.reason, "BAD_INTENT_ID");

    let why_not =
        proto::Query { question: Some(query::Question::WhyNot(ride)), ..Default::default() };
    let answer: proto::Answer = unpack(&seat.stream.query(pack(&why_not)).await.unwrap()).unwrap();
    let Some(answer::Reply::Verdict(verdict)) = answer.reply else { panic!("{answer:?}") };
    assert_eq!(verdict.refusal.unwrap().reason(), proto::Reason::WrongAction);
    assert_eq!(cluster.journal(table.id).await, journal);
}
