//! One actor for each queue. It takes tickets, and `seating` and `tending` do the rest.

mod line;
mod seating;
mod tending;

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};

use croupier_engine::{Any, Timestamp};
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::queue_request::Action;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::cluster::v1::{Application, QueueRequest, Reply};
use croupier_proto::v1::{self, Failure};
use croupier_services::cluster::StoreError;
use croupier_services::queues::{self, Engagement, Ticket, Tickets};
use tonic::Code;
use uuid::Uuid;

use self::line::Line;
use crate::games::Queue;
use crate::hosting::{Delivery, Halt, Home, Resident, Responder};
use crate::metrics::QueueMetrics;
use crate::{failures, wire};

const TICKETS_MAX: usize = 50_000;

pub(crate) struct QueueActor {
    id: Uuid,
    queue: Queue,
    metrics: QueueMetrics,
    home: Home,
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
        responder.send(match (Uuid::from_slice(&user_id), action) {
            (Ok(user), Some(Action::Join(join))) => self.join(user, join).await?,
            (Ok(user), Some(Action::Leave(_))) => self.leave(user).await?,
            _ => Err(failures::not_understood()),
        });
        self.seat_waiting_users().await
    }

    fn next_alarm(&self) -> Option<Timestamp> {
        self.next_seating().into_iter().chain(self.next_tending()).min()
    }

    async fn alarm(&mut self) -> Result<(), Halt> {
        self.follow_content().await?;
        self.tend().await?;
        self.seat_waiting_users().await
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

    async fn join(&mut self, user: Uuid, application: Application) -> Result<Delivery, Halt> {
        if self.line.len() >= TICKETS_MAX {
            let message = format!("{TICKETS_MAX} users are waiting already");
            return Ok(Err(Failure::new(Code::ResourceExhausted, "QUEUE_FULL", message)));
        }
        let entry = match self.admit(application.entry.as_ref()) {
            Ok(entry) => entry,
            Err(failure) => return Ok(Err(failure)),
        };
        let lifetime = self.home.resources.settings.ticket_lifetime;
        let deck_id = Uuid::from_slice(&application.deck_id).ok();
        let profile = application.profile.unwrap_or_default();
        let ticket = Ticket { user_id: user, entry, profile, queued_at_ms: self.now().millis() };
        let engagement = if self.tickets().add(&ticket, deck_id, lifetime).await? {
            Some(self.line_up(ticket))
        } else {
            self.line.note_seen(user);
            self.engagement_of(user).await?
        };
        Ok(match engagement {
            Some(engagement) if engagement.queue == self.queue.name => {
                Ok(Reply { body: Some(Body::Engagement(describe_engagement(&engagement))) })
            }
            Some(elsewhere) => Err(already_engaged(&elsewhere)),
            None => Err(failures::unavailable("your last match is just ending")),
        })
    }

    fn admit(&self, entry: Option<&Any>) -> Result<Vec<u8>, Failure> {
        // One user's entry must not take the queue down with it.
        let admit =
            AssertUnwindSafe(|| self.queue.engine.admit(&self.queue.options, entry, self.now()));
        let panicked =
            |_| Failure::new(Code::Internal, "GAME_FAULT", "the game failed on this entry");
        catch_unwind(admit).map_err(panicked)?.map_err(wire::refusal)
    }

    fn line_up(&mut self, ticket: Ticket) -> Engagement {
        let (game, queue) = (self.queue.engine.info().id.into(), self.queue.name.clone());
        let queued_at_ms = ticket.queued_at_ms;
        self.line.push(ticket);
        Engagement {
            game,
            queue,
            queued_at_ms,
            match_id: None,
            suggested: None,
            tournament_id: None,
        }
    }

    async fn leave(&mut self, user: Uuid) -> Result<Delivery, Halt> {
        if self.line.get(user).is_some() {
            self.tickets().remove(&[user]).await?;
            self.line.remove(user);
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
