//! One actor for each queue. `joining` takes its tickets, and `seating` and `tending` do the rest.

mod joining;
mod line;
mod seating;
mod tending;

use std::collections::VecDeque;

use croupier_engine::Timestamp;
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::queue_request::Action;
use croupier_proto::cluster::v1::{QueueRequest, Reply};
use croupier_proto::v1::{self, Failure};
use croupier_services::cluster::StoreError;
use croupier_services::queues::{self, Engagement, Tickets};
use tonic::Code;
use uuid::Uuid;

use self::joining::Arrival;
use self::line::Line;
use crate::failures;
use crate::games::Queue;
use crate::hosting::{Delivery, Halt, Home, Resident, Responder};
use crate::metrics::QueueMetrics;

pub(crate) struct QueueActor {
    id: Uuid,
    queue: Queue,
    metrics: QueueMetrics,
    home: Home,
    arrivals: Vec<Arrival>,
    line: Line,
    /// Pairs that the last pass found, and that are not seated yet.
    planned: VecDeque<[Uuid; 2]>,
    /// These three are by the real time.
    paired_at: Timestamp,
    tended_at: Timestamp,
    seat_not_before: Timestamp,
}

impl Resident for QueueActor {
    const MAILBOX_MAX: usize = 1024;

    async fn activate(id: Uuid, home: Home) -> Result<Self, Halt> {
        let queue = current_queue(id, &home).await?;
        let mut actor = Self {
            id,
            metrics: QueueMetrics::of(&queue.name),
            queue,
            home,
            arrivals: Vec::new(),
            line: Line::default(),
            planned: VecDeque::new(),
            paired_at: Timestamp::default(),
            tended_at: Timestamp::default(),
            seat_not_before: Timestamp::default(),
        };
        actor.line = actor.tickets().list().await?.into_iter().collect();
        actor.metrics.set_length(actor.line.len());
        Ok(actor)
    }

    async fn call(&mut self, request: Request, responder: Responder) -> Result<(), Halt> {
        let Request::Queue(QueueRequest { user_id, action }) = request else {
            responder.fail(failures::not_understood());
            return Ok(());
        };
        self.follow_content().await?;
        match (Uuid::from_slice(&user_id), action) {
            (Ok(user), Some(Action::Join(join))) => self.join(user, join, responder).await?,
            (Ok(user), Some(Action::Leave(_))) => responder.send(self.leave(user).await?),
            _ => responder.fail(failures::not_understood()),
        }
        Ok(())
    }

    fn next_alarm(&self) -> Option<Timestamp> {
        if !self.arrivals.is_empty() {
            return Some(Timestamp::default());
        }
        self.next_seating().into_iter().chain(self.next_tending()).min()
    }

    async fn alarm(&mut self) -> Result<(), Halt> {
        self.follow_content().await?;
        self.tend().await?;
        self.store_arrivals().await
    }

    /// There are few queues, and their owners would only wake them again.
    fn is_idle(&self) -> bool {
        false
    }
}

/// Otherwise a queue that has moved would be counted on two nodes.
impl Drop for QueueActor {
    fn drop(&mut self) {
        self.metrics.set_length(0);
    }
}

/// The queue under its game's published content.
async fn current_queue(id: Uuid, home: &Home) -> Result<Queue, Halt> {
    let spec = home.resources.queues.get(&id);
    let spec = spec.ok_or_else(|| Halt::Refuse(failures::queue_not_found()))?;
    let engine = home.resources.library.current(&spec.game).await;
    let engine = engine.map_err(|error| StoreError::Refused(error.to_string()))?;
    Ok(Queue::new(spec, engine).map_err(|why| StoreError::Refused(why.to_string()))?)
}

impl QueueActor {
    async fn follow_content(&mut self) -> Result<(), Halt> {
        self.queue = current_queue(self.id, &self.home).await?;
        Ok(())
    }

    async fn leave(&mut self, user: Uuid) -> Result<Delivery, Halt> {
        self.store_arrivals().await?;
        if self.line.get(user).is_some() {
            self.tickets().remove(&[user]).await?;
            self.line.remove(user);
            self.metrics.set_length(self.line.len());
            return Ok(Ok(Reply::default()));
        }
        Ok(match self.engagement_of(user).await? {
            Some(seated) if seated.match_id.is_some() => Err(already_engaged(&seated)),
            _ => Ok(Reply::default()),
        })
    }

    async fn engagement_of(&self, user: Uuid) -> Result<Option<Engagement>, StoreError> {
        let engagements = self.home.lease.read(|pool| queues::engagements(pool, user)).await?;
        Ok(engagements
            .into_iter()
            .find(|engagement| engagement.game == self.queue.engine.info().id))
    }

    fn tickets(&self) -> Tickets<'_> {
        Tickets { lease: &self.home.lease, queue: &self.queue.name, game: self.queue.engine.info() }
    }

    fn now(&self) -> Timestamp {
        self.home.resources.calendar.now()
    }
}

fn already_engaged(engagement: &Engagement) -> Failure {
    let (reason, message) = match (engagement.match_id, engagement.tournament_id) {
        (Some(id), _) => ("ALREADY_IN_MATCH", format!("you are playing match {id}")),
        (_, Some(id)) => ("IN_TOURNAMENT", format!("you are checked in to tournament {id}")),
        _ => ("ALREADY_QUEUED", format!("you are waiting in the queue {:?}", engagement.queue)),
    };
    Failure::new(Code::FailedPrecondition, reason, message)
}

pub(crate) fn describe_engagement(engagement: &Engagement) -> v1::Engagement {
    v1::Engagement {
        game: engagement.game.clone(),
        queue: engagement.queue.clone(),
        queued_at_ms: engagement.queued_at_ms,
        suggested_queue: engagement.suggested.clone().unwrap_or_default(),
        match_id: engagement.match_id.map(String::from).unwrap_or_default(),
        tournament_id: engagement.tournament_id.map(String::from).unwrap_or_default(),
    }
}
