//! From a queue to a seat.

use std::time::Duration;

use tokio::time::{sleep, timeout};
use tonic::{Code, Streaming};

use crate::retry::Backoff;
use crate::v1::watch_session_response::Frame;
use crate::{Any, Client, Failure, MatchStream, v1};

/// Assumed of a server whose handshake names none.
const HEARTBEAT_INTERVAL_FALLBACK: Duration = Duration::from_secs(15);

impl Client {
    /// Joins a queue with the game's `Entry`, waits to be paired, and returns the match's id.
    pub async fn find_match(&self, queue: &str, entry: Any) -> Result<String, Failure> {
        let engagement = self.join_queue(queue, entry).await?;
        if engagement.match_id.is_empty() {
            return self.wait_for_match(queue).await;
        }
        Ok(engagement.match_id)
    }

    pub async fn join_queue(&self, queue: &str, entry: Any) -> Result<v1::Engagement, Failure> {
        let (queue, entry) = (queue.into(), Some(entry));
        self.join_queue_with(v1::JoinQueueRequest { queue, entry, ..Default::default() }).await
    }

    /// [`Client::join_queue`] with a saved deck, or whatever else the request can say.
    pub async fn join_queue_with(
        &self,
        request: v1::JoinQueueRequest,
    ) -> Result<v1::Engagement, Failure> {
        let joined = self.call_signed_in(request, |raw, request| async move {
            raw.lobby().join_queue(request).await
        });
        Ok(joined.await?.engagement.unwrap_or_default())
    }

    pub async fn leave_queue(&self, queue: &str) -> Result<(), Failure> {
        let request = v1::LeaveQueueRequest { queue: queue.into() };
        let left = self.call_signed_in(request, |raw, request| async move {
            raw.lobby().leave_queue(request).await
        });
        left.await.map(drop)
    }

    pub async fn session(&self) -> Result<v1::Session, Failure> {
        let answer = self.call_signed_in(v1::GetSessionRequest {}, |raw, request| async move {
            raw.lobby().get_session(request).await
        });
        Ok(answer.await?.session.unwrap_or_default())
    }

    /// Waits for as long as the user is in `queue`, and fails with `NOT_QUEUED` if they leave it unpaired.
    pub async fn wait_for_match(&self, queue: &str) -> Result<String, Failure> {
        let silence_limit = self.silence_limit().await?;
        let mut backoff = Backoff::default();
        loop {
            let opened = self
                .call_signed_in(v1::WatchSessionRequest::default(), |raw, request| async move {
                    raw.lobby().watch_session(request).await
                });
            let mut frames = opened.await?;
            let route = self.0.nodes.current();
            while let Some(session) = next_session(&mut frames, silence_limit).await {
                backoff = Backoff::default();
                // A new stream may begin with a session from just before the user joined.
                let engagement = match engagement_in(session, queue) {
                    Some(engagement) => engagement,
                    None => engagement_in(self.session().await?, queue).ok_or_else(not_queued)?,
                };
                if !engagement.match_id.is_empty() {
                    return Ok(engagement.match_id);
                }
            }
            self.0.nodes.abandon(&route);
            let pause = backoff.after_failure(self.0.settings.stream_patience);
            sleep(pause.ok_or_else(crate::retry::no_answer)?).await;
        }
    }

    /// A ticket for the user's seat, or to spectate if they have none.
    pub async fn ticket(&self, match_id: &str) -> Result<v1::IssueTicketResponse, Failure> {
        let request = v1::IssueTicketRequest { match_id: match_id.into() };
        self.call_signed_in(request, |raw, request| async move {
            raw.matches().issue_ticket(request).await
        })
        .await
    }

    /// Gets a ticket and attaches with it. The first update is the present.
    pub async fn play(&self, match_id: &str) -> Result<MatchStream, Failure> {
        self.attach(&self.ticket(match_id).await?.ticket, None).await
    }

    /// Attaches with a ticket or a resume token, which needs no sign-in. Updates follow `after_seq`.
    pub async fn attach(
        &self,
        token: &str,
        after_seq: Option<u64>,
    ) -> Result<MatchStream, Failure> {
        MatchStream::open(self.clone(), token.into(), after_seq).await
    }

    /// How long a stream may say nothing: two heartbeats, and half of one for their journey.
    pub(crate) async fn silence_limit(&self) -> Result<Duration, Failure> {
        let interval = self.handshake().await?.heartbeat_interval;
        let interval = interval.and_then(|interval| Duration::try_from(interval).ok());
        let limit = interval.unwrap_or(HEARTBEAT_INTERVAL_FALLBACK) * 5 / 2;
        Ok(limit.max(self.0.settings.answer_timeout))
    }
}

/// `None` once the stream is of no more use, whatever the cause: opening another tells the rest.
async fn next_session(
    frames: &mut Streaming<v1::WatchSessionResponse>,
    silence_limit: Duration,
) -> Option<v1::Session> {
    loop {
        let response = timeout(silence_limit, frames.message()).await.ok()?.ok()??;
        match response.frame {
            Some(Frame::Session(session)) => return Some(session),
            Some(Frame::Draining(_)) => return None,
            _ => {}
        }
    }
}

fn engagement_in(session: v1::Session, queue: &str) -> Option<v1::Engagement> {
    session.engagements.into_iter().find(|engagement| engagement.queue == queue)
}

fn not_queued() -> Failure {
    Failure::new(Code::FailedPrecondition, "NOT_QUEUED", "the user is not in this queue")
}
