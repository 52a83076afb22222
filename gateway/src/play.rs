//! The stream of a match, for `Play` and `Watch`.
//!
//! This is the path of every move. The response stream is itself the state machine: the transport polls it,
//! and it polls the request frames, the intents in flight and the match's feed, with no task or channel between.

use std::future::ready;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use croupier_proto::v1::play_request::Frame as Inbound;
use croupier_proto::v1::play_response::Frame;
use croupier_proto::v1::{
    Ack, Attached, Failure, PlayRequest, SubmitRequest, SubmitResponse, WatchRequest, ack,
    submit_response,
};
use croupier_services::telemetry::trace;
use croupier_services::tokens::Pass;
use futures_util::future::{Fuse, FusedFuture};
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, Stream, StreamExt, stream};
use tokio::time::{Instant, sleep, timeout};
use tonic::{Code, Status};

use crate::context::{Context, server_time_ms};
use crate::cutoff::Holder;
use crate::dormant::Dormant;
use crate::pulse::{Pulse, heartbeat, pulses};
use crate::{failures, metrics};

const ATTACH_TIMEOUT: Duration = Duration::from_secs(5);
/// After the outcome, the time for intents already on their way to arrive, such as the retry of a winning move.
const LINGER: Duration = Duration::from_secs(1);

/// What woke the stream.
enum Wake {
    Send(Frame),
    Received(PlayRequest),
    Failed(Failure),
    /// The client has nothing more to say, but still listens.
    RequestsEnded,
    MatchEnded,
}

pub fn frames(
    context: Arc<Context>,
    pass: Pass,
    holder: Holder,
    mut requests: impl Stream<Item = Result<PlayRequest, Status>> + Unpin,
) -> impl Stream<Item = Result<Frame, Failure>> {
    async_stream::try_stream! {
        let context = &*context;
        // What a move does not touch is boxed, which keeps the rest on few cache lines.
        let WatchRequest { after_seq } = Box::pin(read_attach(context, &mut requests)).await?;
        let mut feed = Box::pin(context.node.attach(pass.match_id, pass.seat, after_seq)).await?;
        let _tally = metrics::stream_lives(after_seq.is_some());
        yield Frame::Attached(attached(context, pass)?);

        // A client seldom has two intents in flight, so the first has a place that costs no allocation.
        let (mut first, mut others) = (pin!(Fuse::terminated()), FuturesUnordered::new());
        let mut requests = Dormant::new(&mut requests);
        let mut pulses = Dormant::new(Box::pin(pulses_until_cut(context, holder)));
        let mut linger = Box::pin(sleep(LINGER));
        let (mut is_live, mut is_reading) = (true, true);
        while is_live || is_reading || !first.is_terminated() || !others.is_empty() {
            // Requests come after all that the server has to say, so that a flood of them delays none of it.
            let wake = tokio::select! {
                biased;
                ack = &mut first, if !first.is_terminated() => Wake::Send(Frame::Ack(ack)),
                Some(ack) = others.next(), if !others.is_empty() => Wake::Send(Frame::Ack(ack)),
                update = feed.next(), if is_live => match update {
                    Some(Ok(update)) => Wake::Send(Frame::Update(update)),
                    Some(Err(failure)) => Wake::Failed(failure),
                    None => Wake::MatchEnded,
                },
                Some(pulse) = pulses.next() => match pulse {
                    Ok(Pulse::Heartbeat(heartbeat)) => Wake::Send(Frame::Heartbeat(heartbeat)),
                    Ok(Pulse::Draining(draining)) => Wake::Send(Frame::Draining(draining)),
                    Err(failure) => Wake::Failed(failure),
                },
                request = requests.next(), if is_reading => match request {
                    Some(Ok(request)) => Wake::Received(request),
                    Some(Err(status)) => Wake::Failed(failures::unreadable(&status, context.limits.message_bytes)),
                    None => Wake::RequestsEnded,
                },
                () = &mut linger, if is_reading && !is_live => Wake::RequestsEnded,
            };
            match wake {
                Wake::Send(frame) => yield frame,
                Wake::Received(request) => match request.frame {
                    Some(Inbound::Submit(intent)) => {
                        let in_flight = usize::from(!first.is_terminated()) + others.len();
                        match admit(context, pass, in_flight) {
                            Ok(()) if in_flight == 0 => first.set(acknowledge(context, &pass, intent).fuse()),
                            Ok(()) => others.push(acknowledge(context, &pass, intent)),
                            Err(failure) => {
                                metrics::intent_refused();
                                yield Frame::Ack(ack(intent.intent_id, Err(failure)));
                            }
                        }
                    }
                    Some(Inbound::Ping(_)) => {
                        context.rates.request(pass.user)?;
                        yield Frame::Heartbeat(heartbeat());
                    }
                    Some(Inbound::Attach(_)) | None => Err(bad_frame("after `attach`, a frame is `submit` or `ping`"))?,
                },
                Wake::Failed(failure) => Err(failure)?,
                Wake::RequestsEnded => is_reading = false,
                Wake::MatchEnded => {
                    is_live = false;
                    linger.as_mut().reset(Instant::now() + LINGER);
                }
            }
        }
    }
}

/// Hands an intent to the match, whichever way it came. Its rate has been charged.
pub async fn submit(
    context: &Context,
    pass: &Pass,
    mut request: SubmitRequest,
) -> Result<SubmitResponse, Failure> {
    require_seat(*pass).inspect_err(|_| metrics::intent_refused())?;
    let began = Instant::now();
    let span = trace::root("intent", &std::mem::take(&mut request.traceparent));
    span.note("croupier.match.id", || pass.match_id.to_string());
    let answer = span.over(context.node.submit(pass.match_id, pass.seat, request)).await;
    metrics::intent_answered(&answer, began.elapsed());
    match answer.as_ref().map(|response| &response.result) {
        Ok(Some(submit_response::Result::Rejected(rejected))) => {
            span.note("croupier.rejection", || rejected.reason.clone());
            span.during(|| log_refusal(pass, &rejected.reason, "an intent was rejected"));
        }
        Ok(_) => {}
        Err(failure) => {
            span.fail(&failure.reason);
            span.during(|| log_refusal(pass, &failure.reason, "an intent failed"));
        }
    }
    answer
}

/// The reason alone: its message may name cards that are still secret.
fn log_refusal(pass: &Pass, reason: &str, what: &str) {
    tracing::info!(match_id = %pass.match_id, user = %pass.user, reason, "{what}");
}

pub fn require_seat(pass: Pass) -> Result<(), Failure> {
    if pass.seat.is_some() {
        return Ok(());
    }
    Err(Failure::new(Code::PermissionDenied, "NOT_A_PLAYER", "a spectator cannot act"))
}

fn pulses_until_cut(
    context: &Context,
    holder: Holder,
) -> impl Stream<Item = Result<Pulse, Failure>> {
    let cut = context.open_streams.cut_of(holder).into_stream();
    stream::select(cut.filter_map(|failure| ready(failure.ok().map(Err))), pulses(context))
}

async fn read_attach(
    context: &Context,
    requests: &mut (impl Stream<Item = Result<PlayRequest, Status>> + Unpin),
) -> Result<WatchRequest, Failure> {
    let Ok(first) = timeout(ATTACH_TIMEOUT, requests.next()).await else {
        let message = format!("no `attach` frame came within {ATTACH_TIMEOUT:?}");
        return Err(Failure::new(Code::DeadlineExceeded, "ATTACH_TIMEOUT", message));
    };
    match first {
        Some(Ok(PlayRequest { frame: Some(Inbound::Attach(attach)) })) => Ok(attach),
        Some(Err(status)) => Err(failures::unreadable(&status, context.limits.message_bytes)),
        _ => Err(bad_frame("the first frame must be `attach`")),
    }
}

fn attached(context: &Context, pass: Pass) -> Result<Attached, Failure> {
    Ok(Attached {
        match_id: pass.match_id.to_string(),
        seat: pass.seat.map(|seat| seat.0.into()),
        resume_token: context.signer.resume_token(pass).map_err(failures::internal)?.token,
        server_time_ms: server_time_ms(),
    })
}

fn admit(context: &Context, pass: Pass, in_flight: usize) -> Result<(), Failure> {
    let limit = context.limits.intents_in_flight;
    if in_flight >= limit as usize {
        let message = format!("a stream may have {limit} unanswered intents");
        return Err(Failure::new(Code::ResourceExhausted, "TOO_MANY_IN_FLIGHT", message));
    }
    context.rates.intent(pass)
}

fn acknowledge(
    context: &Context,
    pass: &Pass,
    request: SubmitRequest,
) -> impl Future<Output = Ack> {
    let intent_id = request.intent_id.clone();
    submit(context, pass, request).map(|response| ack(intent_id, response))
}

fn ack(intent_id: String, response: Result<SubmitResponse, Failure>) -> Ack {
    let result = match response {
        Ok(response) => response.result.map(|result| match result {
            submit_response::Result::Accepted(accepted) => ack::Result::Accepted(accepted),
            submit_response::Result::Rejected(rejected) => ack::Result::Rejected(rejected),
        }),
        Err(failure) => Some(ack::Result::Failure(failure)),
    };
    Ack { intent_id, result }
}

fn bad_frame(message: &str) -> Failure {
    Failure::new(Code::InvalidArgument, "BAD_FRAME", message)
}
