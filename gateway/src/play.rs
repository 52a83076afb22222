//! The stream of a match, for `Play` and `Watch`.
//!
//! This is the path of every move. The response stream is itself the state machine: the transport polls it,
//! and it polls the request frames, the intents in flight and the match's feed, with no task or channel between.

use std::future::ready;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{self, Poll};
use std::time::Duration;

use croupier_proto::v1::play_request::Frame as Inbound;
use croupier_proto::v1::play_response::Frame;
use croupier_proto::v1::{
    Ack, Attached, Failure, PlayRequest, SubmitRequest, SubmitResponse, Update, WatchRequest, ack,
    submit_response,
};
use croupier_services::telemetry::instruments::Tally;
use croupier_services::telemetry::trace;
use croupier_services::tokens::Pass;
use futures_util::future::BoxFuture;
use futures_util::stream::{BoxStream, FuturesUnordered, PollNext, select_with_strategy};
use futures_util::{FutureExt, Stream, StreamExt, TryFutureExt, stream};
use tokio::time::{Instant, Sleep, sleep, timeout};
use tonic::{Code, Status};

use crate::context::{Context, server_time_ms};
use crate::cutoff::Holder;
use crate::dormant::Dormant;
use crate::pulse::{Pulse, heartbeat, pulses};
use crate::{failures, metrics};

const ATTACH_TIMEOUT: Duration = Duration::from_secs(5);
/// After the outcome, the time for intents already on their way to arrive, such as the retry of a winning move.
const LINGER: Duration = Duration::from_secs(1);

/// What a stream hears of, apart from its match.
enum News {
    Pulse(Pulse),
    Request(PlayRequest),
    /// The client has nothing more to say, but still listens.
    RequestsEnded,
}

pub fn frames(
    context: Arc<Context>,
    pass: Pass,
    holder: Holder,
    mut requests: impl Stream<Item = Result<PlayRequest, Status>> + Unpin + Send + 'static,
) -> impl Stream<Item = Result<Frame, Failure>> {
    let opened = Box::pin(async move {
        let WatchRequest { after_seq } = read_attach(&context, &mut requests).await?;
        let feed = context.node.attach(pass.match_id, pass.seat, after_seq).await?;
        Ok(Play {
            greeting: Some(Box::new(attached(&context, pass)?)),
            first_intent: None,
            other_intents: FuturesUnordered::new(),
            feed,
            news: Dormant::new(news(&context, holder, requests)),
            linger: None,
            is_reading: true,
            context,
            pass,
            _tally: metrics::stream_lives(after_seq.is_some()),
        })
    });
    opened.try_flatten_stream()
}

/// An attached stream. What a move does not touch is boxed, which keeps the rest on few cache lines.
struct Play<F> {
    greeting: Option<Box<Attached>>,
    /// A client seldom has two intents in flight, so the first has a cheaper place.
    first_intent: Option<BoxFuture<'static, Ack>>,
    other_intents: FuturesUnordered<BoxFuture<'static, Ack>>,
    feed: F,
    news: Dormant<BoxStream<'static, Result<News, Failure>>>,
    /// Runs from the end of the feed.
    linger: Option<Pin<Box<Sleep>>>,
    is_reading: bool,
    context: Arc<Context>,
    pass: Pass,
    _tally: Tally,
}

impl<F: Stream<Item = Result<Update, Failure>> + Unpin> Stream for Play<F> {
    type Item = Result<Frame, Failure>;

    fn poll_next(
        mut self: Pin<&mut Self>,
        task: &mut task::Context<'_>,
    ) -> Poll<Option<Self::Item>> {
        if let Some(attached) = self.greeting.take() {
            return Poll::Ready(Some(Ok(Frame::Attached(*attached))));
        }
        loop {
            if let Some(ack) = self.next_ack(task) {
                return Poll::Ready(Some(Ok(Frame::Ack(ack))));
            }
            if let Some(update) = self.next_update(task) {
                return Poll::Ready(Some(update.map(Frame::Update)));
            }
            if self.has_ended(task) {
                return Poll::Ready(None);
            }
            // Requests come after all that the server has to say, so that a flood of them delays none of it.
            let Some(news) = task::ready!(self.news.poll_next_unpin(task)) else {
                return Poll::Ready(None);
            };
            if let Some(frame) = news.and_then(|news| self.answer(news)).transpose() {
                return Poll::Ready(Some(frame));
            }
        }
    }
}

impl<F: Stream<Item = Result<Update, Failure>> + Unpin> Play<F> {
    fn next_ack(&mut self, task: &mut task::Context<'_>) -> Option<Ack> {
        if let Some(Poll::Ready(ack)) = self.first_intent.as_mut().map(|it| it.poll_unpin(task)) {
            self.first_intent = None;
            return Some(ack);
        }
        if !self.other_intents.is_empty()
            && let Poll::Ready(ack) = self.other_intents.poll_next_unpin(task)
        {
            return ack;
        }
        None
    }

    fn next_update(&mut self, task: &mut task::Context<'_>) -> Option<Result<Update, Failure>> {
        if self.linger.is_none()
            && let Poll::Ready(update) = self.feed.poll_next_unpin(task)
        {
            self.linger = update.is_none().then(|| Box::pin(sleep(LINGER)));
            return update;
        }
        None
    }

    fn has_ended(&mut self, task: &mut task::Context<'_>) -> bool {
        let Some(linger) = &mut self.linger else { return false };
        self.is_reading = self.is_reading && linger.poll_unpin(task).is_pending();
        !self.is_reading && self.intents_in_flight() == 0
    }

    fn intents_in_flight(&self) -> usize {
        usize::from(self.first_intent.is_some()) + self.other_intents.len()
    }

    /// The frame to send at once, if any.
    fn answer(&mut self, news: News) -> Result<Option<Frame>, Failure> {
        match news {
            News::Pulse(Pulse::Heartbeat(heartbeat)) => Ok(Some(Frame::Heartbeat(heartbeat))),
            News::Pulse(Pulse::Draining(draining)) => Ok(Some(Frame::Draining(draining))),
            News::Request(request) if self.is_reading => match request.frame {
                Some(Inbound::Submit(intent)) => Ok(self.take_on(intent).map(Frame::Ack)),
                Some(Inbound::Ping(_)) => {
                    self.context.rates.request(self.pass.user)?;
                    Ok(Some(Frame::Heartbeat(heartbeat())))
                }
                Some(Inbound::Attach(_)) | None => {
                    Err(bad_frame("after `attach`, a frame is `submit` or `ping`"))
                }
            },
            News::Request(_) | News::RequestsEnded => {
                self.is_reading = false;
                Ok(None)
            }
        }
    }

    /// Returns the refusal of an intent that is over a limit.
    fn take_on(&mut self, intent: SubmitRequest) -> Option<Ack> {
        let (intent_id, in_flight) = (intent.intent_id.clone(), self.intents_in_flight());
        if let Err(failure) = admit(&self.context, self.pass, in_flight) {
            metrics::intent_refused();
            return Some(ack(intent_id, Err(failure)));
        }
        let (context, pass) = (Arc::clone(&self.context), self.pass);
        let answer = Box::pin(async move { ack(intent_id, submit(&context, &pass, intent).await) });
        match in_flight {
            0 => self.first_intent = Some(answer),
            _ => self.other_intents.push(answer),
        }
        None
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

/// Never ends, as pulses do not.
fn news(
    context: &Context,
    holder: Holder,
    requests: impl Stream<Item = Result<PlayRequest, Status>> + Send + 'static,
) -> BoxStream<'static, Result<News, Failure>> {
    let cut = context.open_streams.cut_of(holder).into_stream();
    let pulses =
        stream::select(cut.filter_map(|failure| ready(failure.ok().map(Err))), pulses(context));
    let pulses = Dormant::new(Box::pin(pulses.map(|pulse| pulse.map(News::Pulse))));
    let message_bytes = context.limits.message_bytes;
    let requests = requests.map(move |request| match request {
        Ok(request) => Ok(News::Request(request)),
        Err(status) => Err(failures::unreadable(&status, message_bytes)),
    });
    let end = stream::repeat_with(|| Ok(News::RequestsEnded)).take(1);
    select_with_strategy(pulses, requests.chain(end), |(): &mut ()| PollNext::Left).boxed()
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
