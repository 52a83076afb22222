//! Malformed, oversized and out-of-order calls. Each must get a reason, and a refusal must change nothing.

use std::collections::BTreeSet;

use croupier_client::v1::play_request::Frame;
use croupier_client::{Failure, new_key, v1};
use croupier_engine::Input;
use croupier_vanguard::proto::Intent;
use prost::Message;
use prost_reflect::Value;
use serde_json::json;
use tonic::Code;

use super::changes::{Change, Changes};
use super::{Answer, Plan, Step, Tourist, is_refusal, methods, variants};
use crate::gateway::probes::open;
use crate::support::{Cluster, request, within};

const MESSAGE_BYTES_MAX: usize = 64 << 10;
const RELEASE_BYTES_MAX: usize = 2 << 20;
/// A shuffled step stays among so many neighbours, so that it still finds the objects that it needs.
const NEIGHBOURS: usize = 6;

fn is_breakdown(failure: &Failure) -> bool {
    let codes = [Code::Internal, Code::Unknown, Code::Unavailable, Code::DataLoss];
    failure.reason.is_empty() || codes.contains(&failure.status_code())
}

struct Inspector<'a> {
    tourist: Tourist<'a>,
    changes: Changes<'a>,
    faults: Vec<String>,
    accepted: usize,
    refused: usize,
}

impl<'a> Inspector<'a> {
    async fn arrive(cluster: &'a Cluster) -> Self {
        let tourist = Tourist::arrive(cluster).await;
        let changes = Changes::watch(&cluster.database).await;
        Self { tourist, changes, faults: Vec::new(), accepted: 0, refused: 0 }
    }

    fn judge(&mut self, step: &Step, what: &str, answer: &Answer, changes: &[Change]) {
        let mut fault = |fault: String| self.faults.push(format!("{what} {fault:.300}"));
        let mut tables: BTreeSet<_> = changes.iter().map(|change| &change.table).collect();
        tables.retain(|table| step.records_attempts_in.as_ref() != Some(table));
        let huge = variants::huge_text();
        match answer {
            Err(failure) if is_breakdown(failure) => fault(format!("gets {failure}")),
            _ if is_refusal(answer) && !tables.is_empty() => {
                fault(format!("changes {tables:?}, and gets {answer:?}"));
            }
            _ if changes.iter().flat_map(|it| &it.row).any(|row| row.contains(&huge)) => {
                fault(format!("is stored whole in one of {tables:?}"));
            }
            _ => {}
        }
        self.refused += usize::from(is_refusal(answer));
        self.accepted += usize::from(!is_refusal(answer));
    }

    /// Sends a variant of the step, and takes back what it did if that is possible. True if it stands.
    async fn try_variant(&mut self, step: &Step, what: &str, message: Vec<u8>) -> bool {
        let answer = self.tourist.send(step, message).await;
        let changes = self.changes.list().await;
        self.judge(step, what, &answer, &changes);
        let stands = step.lasting && !is_refusal(&answer);
        if stands {
            self.tourist.keep(step, &answer.unwrap());
            self.tourist.until_idle().await;
            self.changes.forget().await;
        } else if !changes.is_empty() {
            self.changes.rewind().await;
        }
        stands
    }

    async fn try_undecodable(&mut self, step: &Step, is_due: &mut impl FnMut(&str) -> bool) {
        let is_publishing = step.method().parent_service().name() == "PublishingService";
        let bytes_max = if is_publishing { RELEASE_BYTES_MAX } else { MESSAGE_BYTES_MAX };
        for (label, message) in variants::undecodable(&self.tourist.request(step), bytes_max) {
            let what = format!("{}{label}", step.call);
            if !is_due(&what) {
                continue;
            }
            let answer = self.tourist.send(step, message).await;
            let reason = answer.as_ref().err().map(|failure| failure.reason.as_str());
            if !matches!(reason, Some("MALFORMED_REQUEST" | "MESSAGE_TOO_LARGE")) {
                self.faults.push(format!("{what} gets {answer:?}"));
            }
            self.judge(step, &what, &answer, &self.changes.list().await);
        }
    }

    /// The sound call comes last. That it succeeds shows that each variant was refused for its own fault.
    async fn spoil(&mut self, step: &Step, is_due: &mut impl FnMut(&str) -> bool) {
        self.try_undecodable(step, is_due).await;
        let mut is_done = false;
        for (label, mut message) in variants::of_message(&self.tourist.request(step)) {
            let what = format!("{}{label}", step.call);
            if !is_due(&what) {
                continue;
            }
            for key in ["idempotency_key", "intent_id"].into_iter().filter(|it| !label.contains(it))
            {
                let fresh = Value::String(new_key());
                message.try_set_field_by_name(key, fresh).ok();
            }
            is_done |= self.try_variant(step, &what, message.encode_to_vec()).await;
        }
        if !is_done {
            self.tourist.take(step).await;
        } else if let Ok(reply) = self.tourist.ask(step).await {
            self.tourist.keep(step, &reply);
            self.tourist.until_idle().await;
        }
        self.changes.forget().await;
    }

    async fn take_out_of_turn(&mut self, step: &Step) {
        let answer = self.tourist.ask(step).await;
        let mut changes = self.changes.list().await;
        // Matches that were left running follow their own clocks.
        changes.retain(|change| change.table != "journal");
        self.judge(step, &format!("{} {}", step.call, json!(step.with)), &answer, &changes);
        if let Ok(reply) = answer {
            self.tourist.keep(step, &reply);
            self.tourist.until_idle().await;
            self.changes.forget().await;
        }
    }

    async fn conclude(self) {
        let Self { tourist: Tourist { cluster, .. }, faults, accepted, refused, .. } = self;
        println!("{refused} calls were refused, and {accepted} accepted");
        assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
        assert!(refused > 0 && accepted > 0);
        assert!(!cluster.log(0).contains("panicked"));
        cluster.assert_books_balance().await;
    }
}

async fn spoil_the_tour(mut is_chosen: impl FnMut(&str) -> bool) {
    let plan = Plan::read();
    let cluster = plan.cluster(1).await;
    let mut inspector = Inspector::arrive(&cluster).await;
    let mut seen = BTreeSet::new();
    let mut is_due = |what: &str| seen.insert(what.to_owned()) && is_chosen(what);
    for step in &plan.steps {
        inspector.spoil(step, &mut is_due).await;
    }
    inspector.conclude().await;
}

async fn shuffle_the_tour(times: u64) {
    let plan = Plan::read();
    let cluster = plan.cluster(1).await;
    let mut inspector = Inspector::arrive(&cluster).await;
    for step in &plan.steps {
        inspector.tourist.take(step).await;
    }
    inspector.changes.forget().await;
    for step in plan.steps.iter().rev() {
        inspector.take_out_of_turn(step).await;
    }
    for seed in 0..times {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut steps: Vec<_> = plan.steps.iter().collect();
        steps.chunks_mut(NEIGHBOURS + seed as usize).for_each(|near| random.shuffle(near));
        for step in steps {
            inspector.take_out_of_turn(step).await;
        }
    }
    inspector.conclude().await;
}

#[tokio::test]
async fn a_sample_of_spoilt_requests_breaks_nothing() {
    let mut random = fastrand::Rng::with_seed(1);
    spoil_the_tour(|what| what.ends_with("NUL") || random.usize(..10) == 0).await;
}

#[tokio::test]
#[ignore = "for ./test soak"]
async fn no_spoilt_request_breaks_anything() {
    spoil_the_tour(|_| true).await;
}

#[tokio::test]
async fn calls_in_reverse_order_break_nothing() {
    shuffle_the_tour(0).await;
}

#[tokio::test]
#[ignore = "for ./test soak"]
async fn calls_in_shuffled_orders_break_nothing() {
    shuffle_the_tour(10).await;
}

#[tokio::test]
async fn frames_out_of_order_end_their_stream_with_a_reason_and_play_nothing() {
    let cluster = Cluster::steady(1, &[]).await;
    let (match_id, [player, _]) = cluster.pair().await;
    let ticket = player.client.ticket(&match_id.to_string()).await.unwrap().ticket;
    let play = methods().into_iter().find(|method| method.name() == "Play").unwrap();
    let frame = |frame| v1::PlayRequest { frame: Some(frame) }.encode_to_vec();
    let attach = frame(Frame::Attach(v1::WatchRequest::default()));
    let concede = frame(Frame::Submit(request("last", &Intent::concede())));
    let (ping, empty, noise) = (frame(Frame::Ping(v1::Ping {})), Vec::new(), vec![0xff; 16]);
    let oversized = vec![0; MESSAGE_BYTES_MAX + 1];
    let streams = [
        vec![],
        vec![&concede, &attach],
        vec![&ping, &attach, &concede],
        vec![&empty, &attach, &concede],
        vec![&attach, &attach, &concede],
        vec![&attach, &noise, &concede],
        vec![&attach, &oversized, &concede],
    ];
    for (number, frames) in streams.into_iter().enumerate() {
        let frames = frames.into_iter().cloned().collect();
        let ended = async {
            let mut replies = open(&player.client.raw(), &play, &ticket, frames).await?;
            while replies.message().await?.is_some() {}
            Ok::<_, Failure>(())
        };
        let failure = within(&format!("the end of stream {number}"), ended).await.unwrap_err();
        assert!(!is_breakdown(&failure), "stream {number}: {failure}");
    }
    let journal = cluster.journal(match_id).await;
    assert!(!journal.is_empty());
    assert!(!journal.iter().any(|entry| matches!(entry.input, Input::Intent(_))), "{journal:?}");
}
