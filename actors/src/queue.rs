//! One actor for each queue. It seats users in the order in which they came.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use croupier_engine::{Any, Seed, Setup, Timestamp};
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::queue_request::Action;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::cluster::v1::{Application, QueueRequest, Reply};
use croupier_proto::v1::{self, Failure};
use croupier_services::cluster::StoreError;
use croupier_services::queues::{self, Engagement, Ticket, Tickets};
use tonic::Code;
use uuid::Uuid;

use crate::games::Queue;
use crate::hosting::{Delivery, Halt, Home, Resident, Responder};
use crate::metrics::QueueMetrics;
use crate::{clock, failures, wire};

const TICKETS_MAX: usize = 50_000;
/// After the database refuses a match, its users keep their places and wait this long.
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// Joins and leaves get their turn between bouts of this many.
const MATCHES_AT_ONCE: usize = 16;

pub(crate) struct QueueActor {
    id: Uuid,
    queue: Queue,
    metrics: QueueMetrics,
    home: Home,
    /// Oldest first.
    waiting: VecDeque<Ticket>,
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
            waiting: VecDeque::new(),
            seat_not_before: Timestamp::default(),
        };
        actor.waiting = actor.tickets().list().await?.into();
        actor.metrics.set_length(actor.waiting.len());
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
        let seating = (self.waiting.len() >= self.seats()).then_some(self.seat_not_before);
        let lapse = self.waiting.front().map(|ticket| self.lapses_at(ticket));
        seating.into_iter().chain(lapse).min()
    }

    async fn alarm(&mut self) -> Result<(), Halt> {
        self.follow_content().await?;
        self.drop_lapsed_tickets().await?;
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
        if self.waiting.len() >= TICKETS_MAX {
            let message = format!("{TICKETS_MAX} users are waiting already");
            return Ok(Err(Failure::new(Code::ResourceExhausted, "QUEUE_FULL", message)));
        }
        let entry = match self.admit(application.entry.as_ref()) {
            Ok(entry) => entry,
            Err(failure) => return Ok(Err(failure)),
        };
        let lifetime = self.home.resources.settings.ticket_lifetime;
        let deck_id = Uuid::from_slice(&application.deck_id).ok();
        let engagement = match self.tickets().add(user, entry, deck_id, lifetime).await? {
            Some(ticket) => Some(self.line_up(ticket)),
            None => self.engagement_of(user).await?,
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
            AssertUnwindSafe(|| self.queue.engine.admit(&self.queue.options, entry, clock::now()));
        let panicked =
            |_| Failure::new(Code::Internal, "GAME_FAULT", "the game failed on this entry");
        catch_unwind(admit).map_err(panicked)?.map_err(wire::refusal)
    }

    fn line_up(&mut self, ticket: Ticket) -> Engagement {
        let (game, queue) = (self.queue.engine.info().id.into(), self.queue.name.clone());
        let engagement =
            Engagement { game, queue, queued_at_ms: ticket.queued_at_ms, match_id: None };
        // It may replace a lapsed ticket that is still here.
        self.waiting.retain(|other| other.user_id != ticket.user_id);
        self.waiting.push_back(ticket);
        engagement
    }

    async fn leave(&mut self, user: Uuid) -> Result<Delivery, Halt> {
        if let Some(place) = self.waiting.iter().position(|ticket| ticket.user_id == user) {
            self.tickets().remove(&[user]).await?;
            self.waiting.remove(place);
            return Ok(Ok(Reply::default()));
        }
        Ok(match self.engagement_of(user).await? {
            Some(seated) if seated.match_id.is_some() => Err(already_engaged(&seated)),
            _ => Ok(Reply::default()),
        })
    }

    async fn drop_lapsed_tickets(&mut self) -> Result<(), Halt> {
        let now = clock::now();
        let lapsed = self.waiting.iter().take_while(|ticket| self.lapses_at(ticket) <= now);
        let lapsed: Vec<_> = lapsed.map(|ticket| ticket.user_id).collect();
        if !lapsed.is_empty() {
            self.tickets().remove(&lapsed).await?;
            self.waiting.drain(..lapsed.len());
            self.metrics.lapsed(lapsed.len());
        }
        Ok(())
    }

    async fn seat_waiting_users(&mut self) -> Result<(), Halt> {
        for _ in 0..MATCHES_AT_ONCE {
            if self.waiting.len() < self.seats() || clock::now() < self.seat_not_before {
                break;
            }
            match self.seat_first_users().await {
                Ok(true) => self.forget_seated_users(),
                Ok(false) => self.waiting = self.tickets().list().await?.into(),
                Err(StoreError::Refused(error)) => {
                    tracing::warn!(queue = self.queue.name, error, "could not create a match");
                    self.seat_not_before = clock::now() + RETRY_AFTER;
                }
                Err(error) => return Err(error.into()),
            }
        }
        self.metrics.set_length(self.waiting.len());
        Ok(())
    }

    fn forget_seated_users(&mut self) {
        for ticket in self.waiting.drain(..self.seats()) {
            let waited = clock::now().since(Timestamp::from_millis(ticket.queued_at_ms));
            self.metrics.seated_after(waited);
        }
    }

    /// The match's own shard starts it, at the first request or at its owner's next sweep.
    /// False if a ticket was gone, or had to go because the content no longer admits its entry.
    async fn seat_first_users(&self) -> Result<bool, StoreError> {
        let first = self.waiting.iter().take(self.seats());
        let is_outdated = |ticket: &&Ticket| {
            self.queue.engine.readmit(&self.queue.options, &ticket.entry, clock::now()).is_err()
        };
        let outdated: Vec<_> =
            first.clone().filter(is_outdated).map(|ticket| ticket.user_id).collect();
        if !outdated.is_empty() {
            return self.tickets().remove(&outdated).await.map(|()| false);
        }
        let (users, entries): (Vec<_>, _) =
            first.map(|ticket| (ticket.user_id, ticket.entry.clone())).unzip();
        let mut seed = Seed([0; 32]);
        getrandom::fill(&mut seed.0).expect("the operating system has random numbers");
        let setup = Setup { options: self.queue.options.clone(), entries, seed };
        self.tickets().seat(&users, Uuid::now_v7(), &setup).await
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

    fn seats(&self) -> usize {
        self.queue.users
    }

    fn lapses_at(&self, ticket: &Ticket) -> Timestamp {
        Timestamp::from_millis(ticket.queued_at_ms) + self.home.resources.settings.ticket_lifetime
    }
}

fn already_engaged(engagement: &Engagement) -> Failure {
    let (reason, message) = match engagement.match_id {
        Some(id) => ("ALREADY_IN_MATCH", format!("you are playing match {id}")),
        None => ("ALREADY_QUEUED", format!("you are waiting in the queue {:?}", engagement.queue)),
    };
    Failure::new(Code::FailedPrecondition, reason, message)
}

pub(crate) fn describe_engagement(engagement: &Engagement) -> v1::Engagement {
    v1::Engagement {
        game: engagement.game.clone(),
        queue: engagement.queue.clone(),
        queued_at_ms: engagement.queued_at_ms,
        match_id: engagement.match_id.map(String::from).unwrap_or_default(),
    }
}
