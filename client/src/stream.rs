//! A seat at a match that outlives its connections.

use std::pin::Pin;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::time::{Instant, Sleep, sleep, sleep_until, timeout};
use tonic::Code;
use uuid::Uuid;

use crate::connection::Connection;
use crate::nodes::Route;
use crate::outbox::Outbox;
use crate::retry::{Backoff, blames_the_node, is_no_answer, is_worth_a_retry, no_answer};
use crate::v1::play_response::Frame;
use crate::{Answer, Any, Client, Event, Failure, Verdict, authorized, v1};

/// A node that answers UNAVAILABLE this often in a row may be the one that is cut off.
const UNAVAILABLE_ANSWERS_MAX: u32 = 3;
const DRAINING: &str = "DRAINING";

/// One viewer's side of a match. It resumes on another node and resends unanswered intents unchanged.
///
/// It has no task of its own: keep calling [`MatchStream::next`]. Dropping it is a disconnect.
pub struct MatchStream {
    client: Client,
    /// Until the first connection, `resume_token` holds the token that the caller gave.
    attached: v1::Attached,
    last_seq: Option<u64>,
    is_over: bool,
    outbox: Outbox,
    link: Link,
    route: Route,
    backoff: Backoff,
    /// Attaches that got no answer. A frozen node may yet wake and take the seat with one of them.
    stray_attaches: u32,
    silence_limit: Duration,
    last_heard: Instant,
    /// When the node last answered an intent, or was given one while it had none.
    last_answered: Instant,
    resend_at: Option<Instant>,
    /// Rings no later than the next deadline. It is not moved for each message, and so may ring early.
    alarm: Pin<Box<Sleep>>,
}

/// Work in progress is kept here rather than in `next`, so that `next` can be cancelled.
enum Link {
    Down {
        retry_at: Instant,
    },
    Opening(BoxFuture<'static, Result<(Connection, v1::Attached), Failure>>),
    Up(Box<Connection>),
    /// The match is over and its stream gone, so the oldest intent travels by `Submit`.
    Settling(BoxFuture<'static, Result<v1::SubmitResponse, Failure>>),
    Ended(Failure),
}

impl MatchStream {
    pub(crate) async fn open(
        client: Client,
        token: String,
        after_seq: Option<u64>,
    ) -> Result<Self, Failure> {
        let now = Instant::now();
        let mut stream = Self {
            silence_limit: client.silence_limit().await?,
            route: client.0.nodes.current(),
            client,
            attached: v1::Attached { resume_token: token, ..Default::default() },
            last_seq: after_seq,
            is_over: false,
            outbox: Outbox::default(),
            link: Link::Down { retry_at: now },
            backoff: Backoff::default(),
            stray_attaches: 0,
            last_heard: now,
            last_answered: now,
            resend_at: None,
            alarm: Box::pin(sleep(Duration::ZERO)),
        };
        stream.next().await?;
        Ok(stream)
    }

    pub fn match_id(&self) -> &str {
        &self.attached.match_id
    }

    /// `None` for a spectator.
    pub fn seat(&self) -> Option<u32> {
        self.attached.seat
    }

    /// With [`MatchStream::last_seq`], all that [`Client::attach`] needs to carry on elsewhere.
    pub fn resume_token(&self) -> &str {
        &self.attached.resume_token
    }

    pub fn last_seq(&self) -> Option<u64> {
        self.last_seq
    }

    /// How many intents still wait for their [`Event::Answer`].
    pub fn unanswered(&self) -> usize {
        self.outbox.len()
    }

    /// Sends the game's `Intent` under a new id, which it returns.
    pub fn submit(&mut self, intent: Any) -> Result<String, Failure> {
        let request = self.request(intent);
        let intent_id = request.intent_id.clone();
        self.send(request).map(|()| intent_id)
    }

    /// What [`MatchStream::submit`] would send, for a caller who wants to keep it.
    pub fn request(&self, intent: Any) -> v1::SubmitRequest {
        v1::SubmitRequest {
            intent_id: Uuid::now_v7().to_string(),
            intent: Some(intent),
            seen_seq: self.last_seq.unwrap_or_default(),
            traceparent: String::new(),
        }
    }

    /// Sends a request as it is: one with an id of the caller's choice, or one that was sent before.
    pub fn send(&mut self, request: v1::SubmitRequest) -> Result<(), Failure> {
        self.outbox.push(request)?;
        if self.resend_at.is_none() {
            self.flush();
        }
        Ok(())
    }

    /// Drops the connection as a network would. The stream comes back on the next node.
    pub fn cut(&mut self) {
        self.stray_attaches += u32::from(matches!(self.link, Link::Opening(_)));
        if !matches!(self.link, Link::Ended(_)) {
            self.client.0.nodes.abandon(&self.route);
            self.go_down(Duration::ZERO);
        }
    }

    /// Asks the game's `Query`, and returns its `Answer`.
    pub fn query(&self, query: Any) -> impl Future<Output = Result<Any, Failure>> + use<> {
        let (client, token) = (self.client.clone(), self.attached.resume_token.clone());
        async move {
            let answered = client.call(|raw| {
                let request = authorized(&token, v1::QueryRequest { query: Some(query.clone()) });
                async move { raw.matches().query(request).await }
            });
            Ok(answered.await?.answer.unwrap_or_default())
        }
    }

    /// Leaves for good, which concedes. The last update still arrives.
    pub fn leave(&self) -> impl Future<Output = Result<(), Failure>> + use<> {
        let (client, token) = (self.client.clone(), self.attached.resume_token.clone());
        async move {
            let left = client.call(|raw| {
                let request = authorized(&token, v1::LeaveRequest {});
                async move { raw.matches().leave(request).await }
            });
            left.await.map(drop)
        }
    }

    /// The next event, or `None` once the match is over and every intent is answered. Safe to cancel.
    ///
    /// An error is final: SEAT_TAKEN_OVER, another refusal, or the last failure when patience ran out.
    pub async fn next(&mut self) -> Result<Option<Event>, Failure> {
        while !(self.is_over && self.outbox.len() == 0) {
            let deadline = self.next_deadline();
            let event = match &mut self.link {
                Link::Ended(failure) => return Err(failure.clone()),
                Link::Down { retry_at } => {
                    if *retry_at > Instant::now() {
                        sleep_until(*retry_at).await;
                    }
                    self.link = if self.is_over { self.settling() } else { self.opening() };
                    None
                }
                Link::Opening(opening) => {
                    let opened = opening.await;
                    self.on_opened(opened)
                }
                Link::Settling(settling) => {
                    let response = settling.await;
                    self.on_settled(response)
                }
                Link::Up(connection) => tokio::select! {
                    biased;
                    frame = connection.receive() => self.on_frame(frame),
                    () = reach(&mut self.alarm, deadline) => self.on_deadline(),
                },
            };
            if event.is_some() {
                return Ok(event);
            }
        }
        Ok(None)
    }
}

/// Finding a connection, and losing one.
impl MatchStream {
    fn opening(&mut self) -> Link {
        self.route = self.client.0.nodes.current();
        let token = self.attached.resume_token.clone();
        let open = Connection::open(self.route.raw.clone(), token, self.last_seq);
        let open = timeout(self.client.0.settings.answer_timeout, open);
        Link::Opening(Box::pin(async { open.await.unwrap_or_else(|_| Err(no_answer())) }))
    }

    fn on_opened(&mut self, opened: Result<(Connection, v1::Attached), Failure>) -> Option<Event> {
        match opened {
            Ok((connection, attached)) => {
                self.attached = attached;
                self.link = Link::Up(Box::new(connection));
                self.last_heard = Instant::now();
                self.flush();
                Some(Event::Reconnected { node: self.client.0.nodes.index(&self.route) })
            }
            Err(failure) => {
                self.stray_attaches += u32::from(is_no_answer(&failure));
                self.on_lost(failure);
                None
            }
        }
    }

    fn on_lost(&mut self, failure: Failure) -> Option<Event> {
        tracing::debug!(match_id = self.match_id(), %failure, "lost the match stream");
        let may_be_our_own = failure.reason == "SEAT_TAKEN_OVER" && self.stray_attaches > 0;
        self.stray_attaches -= u32::from(may_be_our_own);
        if self.is_over {
            self.go_down(Duration::ZERO);
            return None;
        }
        let pause = self.backoff.after_failure(self.client.0.settings.stream_patience);
        let Some(pause) = pause.filter(|_| may_be_our_own || is_worth_a_retry(&failure)) else {
            self.link = Link::Ended(failure);
            return None;
        };
        if blames_the_node(&failure) {
            self.client.0.nodes.abandon(&self.route);
        }
        let is_first_drain = failure.reason == DRAINING && self.backoff.failures() == 1;
        self.go_down(if is_first_drain { Duration::ZERO } else { pause });
        Some(Event::Disconnected(failure))
    }

    fn go_down(&mut self, pause: Duration) {
        self.link = Link::Down { retry_at: Instant::now() + pause };
        self.resend_at = None;
        self.outbox.recall_all();
    }

    fn settling(&self) -> Link {
        let (client, token) = (self.client.clone(), self.attached.resume_token.clone());
        let request = self.outbox.oldest().cloned().unwrap_or_default();
        Link::Settling(Box::pin(async move {
            let submitted = client.call(|raw| {
                let request = authorized(&token, request.clone());
                async move { raw.matches().submit(request).await }
            });
            submitted.await
        }))
    }

    fn on_settled(&mut self, response: Result<v1::SubmitResponse, Failure>) -> Option<Event> {
        use v1::submit_response::Result::{Accepted, Rejected};

        self.go_down(Duration::ZERO);
        let verdict = match response.map(|response| response.result) {
            Ok(Some(Accepted(accepted))) => Verdict::Accepted { seq: accepted.seq },
            Ok(Some(Rejected(rejected))) => Verdict::Rejected(rejected),
            Ok(None) => Verdict::Failed(unknown_answer()),
            Err(failure) if is_worth_a_retry(&failure) => {
                self.link = Link::Ended(failure);
                return None;
            }
            Err(failure) => Verdict::Failed(failure),
        };
        Some(Event::Answer(Answer { request: self.outbox.pop_oldest()?, verdict }))
    }
}

/// While connected.
impl MatchStream {
    fn flush(&mut self) {
        if let Link::Up(connection) = &self.link {
            if !self.outbox.has_in_flight() {
                self.last_answered = Instant::now();
            }
            self.outbox.flush(|request| connection.send(request));
        }
    }

    fn next_deadline(&self) -> Instant {
        let mut deadline = self.last_heard + self.silence_limit;
        if self.outbox.has_in_flight() {
            deadline = deadline.min(self.last_answered + self.client.0.settings.answer_timeout);
        }
        self.resend_at.map_or(deadline, |resend_at| deadline.min(resend_at))
    }

    fn on_deadline(&mut self) -> Option<Event> {
        if self.resend_at.take_if(|resend_at| *resend_at <= Instant::now()).is_none() {
            return self.on_lost(no_answer());
        }
        self.flush();
        None
    }

    fn on_frame(&mut self, frame: Result<Frame, Failure>) -> Option<Event> {
        self.last_heard = Instant::now();
        match frame {
            Ok(Frame::Update(update)) => {
                self.last_seq = Some(update.seq);
                self.is_over = update.outcome.is_some();
                self.backoff = Backoff::default();
                Some(Event::Update(update))
            }
            Ok(Frame::Ack(ack)) => self.on_ack(ack),
            Ok(Frame::Heartbeat(_)) if self.outbox.len() == 0 => {
                self.backoff = Backoff::default();
                None
            }
            Ok(Frame::Heartbeat(_) | Frame::Attached(_)) => None,
            Ok(Frame::Draining(_)) => {
                self.on_lost(Failure::new(Code::Unavailable, DRAINING, "the node is shutting down"))
            }
            Err(failure) => self.on_lost(failure),
        }
    }

    fn on_ack(&mut self, ack: v1::Ack) -> Option<Event> {
        self.last_answered = self.last_heard;
        let verdict = match ack.result {
            Some(v1::ack::Result::Accepted(accepted)) => Verdict::Accepted { seq: accepted.seq },
            Some(v1::ack::Result::Rejected(rejected)) => Verdict::Rejected(rejected),
            Some(v1::ack::Result::Failure(failure)) if failure.is_transient() => {
                return self.resend_later(&ack.intent_id, failure);
            }
            Some(v1::ack::Result::Failure(failure)) => Verdict::Failed(failure),
            None => Verdict::Failed(unknown_answer()),
        };
        self.backoff = Backoff::default();
        Some(Event::Answer(Answer { request: self.outbox.settle(&ack.intent_id)?, verdict }))
    }

    fn resend_later(&mut self, intent_id: &str, failure: Failure) -> Option<Event> {
        self.outbox.recall(intent_id);
        if self.resend_at.is_some() {
            return None;
        }
        if blames_the_node(&failure) && self.backoff.failures() + 1 >= UNAVAILABLE_ANSWERS_MAX {
            return self.on_lost(failure);
        }
        match self.backoff.after_failure(self.client.0.settings.stream_patience) {
            Some(pause) => self.resend_at = Some(Instant::now() + pause),
            None => self.link = Link::Ended(failure),
        }
        None
    }
}

/// Waits for `deadline`. A busy stream keeps putting its deadline off, which this way costs no timer.
async fn reach(alarm: &mut Pin<Box<Sleep>>, deadline: Instant) {
    if alarm.deadline() < deadline {
        alarm.as_mut().await;
    }
    alarm.as_mut().reset(deadline);
    alarm.await;
}

fn unknown_answer() -> Failure {
    Failure::new(Code::Unimplemented, "UNKNOWN_ANSWER", "this client cannot read the node's answer")
}
