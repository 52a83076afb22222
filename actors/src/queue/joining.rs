//! From applications to tickets. Those that arrive together are stored together, so a rush costs few commits.

use std::panic::{AssertUnwindSafe, catch_unwind};

use croupier_engine::Any;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::cluster::v1::{Application, Reply};
use croupier_proto::v1::Failure;
use croupier_services::queues::{Engagement, Ticket};
use tonic::Code;
use uuid::Uuid;

use super::{QueueActor, already_engaged, describe_engagement};
use crate::hosting::{Delivery, Halt, Responder};
use crate::{failures, wire};

const TICKETS_MAX: usize = 50_000;
const ARRIVALS_MAX: usize = 128;

/// A ticket that is admitted, but neither stored nor answered yet.
pub(super) struct Arrival {
    ticket: Ticket,
    deck_id: Option<Uuid>,
    responder: Responder,
}

impl QueueActor {
    /// The alarm stores the ticket, once the mail that is already waiting has been opened.
    pub(super) async fn join(
        &mut self,
        user: Uuid,
        application: Application,
        responder: Responder,
    ) -> Result<(), Halt> {
        let is_repeat = self.arrivals.iter().any(|arrival| arrival.ticket.user_id == user);
        if is_repeat || self.arrivals.len() >= ARRIVALS_MAX {
            self.store_arrivals().await?;
        }
        match self.admit(application.entry.as_ref()) {
            Ok(entry) => {
                let profile = application.profile.unwrap_or_default();
                let queued_at_ms = self.now().millis();
                let ticket = Ticket { user_id: user, entry, profile, queued_at_ms };
                let deck_id = Uuid::from_slice(&application.deck_id).ok();
                self.arrivals.push(Arrival { ticket, deck_id, responder });
            }
            Err(failure) => responder.fail(failure),
        }
        Ok(())
    }

    /// Answers every arrival, and then seats whoever can be seated.
    pub(super) async fn store_arrivals(&mut self) -> Result<(), Halt> {
        let arrivals = std::mem::take(&mut self.arrivals);
        if !arrivals.is_empty() {
            let lifetime = self.home.resources.settings.ticket_lifetime;
            let tickets: Vec<_> = arrivals.iter().map(|it| (&it.ticket, it.deck_id)).collect();
            let added = self.tickets().add(&tickets, lifetime).await?;
            for Arrival { ticket, responder, .. } in arrivals {
                let engagement = if added.contains(&ticket.user_id) {
                    Some(self.engage(ticket).await?)
                } else {
                    self.line.note_seen(ticket.user_id);
                    self.engagement_of(ticket.user_id).await?
                };
                responder.send(self.answer(engagement));
            }
        }
        self.seat_waiting_users().await
    }

    fn answer(&self, engagement: Option<Engagement>) -> Delivery {
        match engagement {
            Some(engagement) if engagement.queue == self.queue.name => {
                Ok(Reply { body: Some(Body::Engagement(describe_engagement(&engagement))) })
            }
            Some(elsewhere) => Err(already_engaged(&elsewhere)),
            None => Err(failures::unavailable("your last match is just ending")),
        }
    }

    fn admit(&self, entry: Option<&Any>) -> Result<Vec<u8>, Failure> {
        if self.line.len() + self.arrivals.len() >= TICKETS_MAX {
            let message = format!("{TICKETS_MAX} users are waiting already");
            return Err(Failure::new(Code::ResourceExhausted, "QUEUE_FULL", message));
        }
        // One user's entry must not take the queue down with it.
        let admit =
            AssertUnwindSafe(|| self.queue.engine.admit(&self.queue.options, entry, self.now()));
        let panicked =
            |_| Failure::new(Code::Internal, "GAME_FAULT", "the game failed on this entry");
        catch_unwind(admit).map_err(panicked)?.map_err(wire::refusal)
    }

    /// Someone who plays alone has nobody to wait for, and is told their match at once.
    async fn engage(&mut self, ticket: Ticket) -> Result<Engagement, Halt> {
        let user = ticket.user_id;
        let mut engagement = self.line_up(ticket);
        if self.queue.users == 1 {
            engagement.match_id = self.try_to_seat(&[user]).await?;
            engagement.is_alone = engagement.match_id.is_some();
        }
        Ok(engagement)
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
            is_alone: false,
        }
    }
}
