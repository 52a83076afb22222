//! The match actor: a running match, or a parked one whose rules have failed.

use std::any::Any;
use std::panic::AssertUnwindSafe;

use croupier_engine::{Outcome, Timestamp};
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::match_request::Action;
use croupier_proto::v1::Failure;
use croupier_services::matches::{self, MatchState};
use futures_util::FutureExt;
use tonic::Code;
use uuid::Uuid;

use super::running::Running;
use super::store::Trouble;
use crate::hosting::{Departure, Halt, Home, Resident, Responder, Subscriber, SubscriberId};
use crate::{failures, metrics, wire};

pub(crate) struct MatchActor {
    id: Uuid,
    home: Home,
    seats: u8,
    /// `None` while parked. A parked match leaves memory when idle, and is tried afresh when next woken.
    running: Option<Box<Running>>,
}

impl Resident for MatchActor {
    const MAILBOX_MAX: usize = 64;

    async fn activate(id: Uuid, home: Home) -> Result<Self, Halt> {
        let stored = home.lease.read(|pool| matches::load(pool, id)).await?;
        let not_found =
            || Failure::new(Code::NotFound, "MATCH_NOT_FOUND", "there is no such match");
        let stored = stored.ok_or_else(|| Halt::Refuse(not_found()))?;
        let mut actor = Self { id, home, seats: stored.users(), running: None };
        if stored.state != MatchState::Finished || stored.archive.is_some() {
            match contain(Running::open(id, &actor.home, &stored)).await {
                Ok(running) => actor.running = Some(Box::new(running)),
                Err(trouble) => actor.settle(Err(trouble)).await?,
            }
        }
        Ok(actor)
    }

    async fn call(&mut self, request: Request, responder: Responder) -> Result<(), Halt> {
        let Some((viewer, action)) = wire::open_match_request(request, self.seats) else {
            responder.fail(failures::not_understood());
            return Ok(());
        };
        let Some(running) = &mut self.running else {
            return Box::pin(self.act_while_parked(action, responder)).await;
        };
        let outcome = contain(running.act(viewer, action, responder)).await;
        self.settle(outcome).await
    }

    async fn subscribe(&mut self, request: Request, subscriber: Subscriber) -> Result<(), Halt> {
        match (wire::open_match_request(request, self.seats), &mut self.running) {
            (Some((viewer, Action::Attach(attach))), Some(running)) => {
                let outcome = contain(running.attach(viewer, attach, subscriber)).await;
                self.settle(outcome).await?;
            }
            (_, None) => subscriber.end(parked()),
            (_, Some(_)) => subscriber.end(failures::not_understood()),
        }
        Ok(())
    }

    async fn unsubscribe(&mut self, id: SubscriberId) -> Result<(), Halt> {
        let Some(running) = &mut self.running else { return Ok(()) };
        let outcome = contain(running.detach(id)).await;
        self.settle(outcome).await
    }

    fn next_alarm(&self) -> Option<Timestamp> {
        self.running.as_ref()?.next_alarm()
    }

    async fn alarm(&mut self) -> Result<(), Halt> {
        let Some(running) = &mut self.running else { return Ok(()) };
        let outcome = contain(running.alarm()).await;
        self.settle(outcome).await
    }

    fn is_idle(&self) -> bool {
        self.running.as_ref().is_none_or(|running| running.is_idle())
    }

    async fn depart(&mut self, why: Departure) -> Result<(), Halt> {
        let Some(running) = &mut self.running else { return Ok(()) };
        let outcome = contain(running.depart(why)).await;
        self.settle(outcome).await
    }
}

impl MatchActor {
    async fn act_while_parked(&mut self, action: Action, responder: Responder) -> Result<(), Halt> {
        if !matches!(action, Action::VoidMatch(_)) {
            responder.fail(parked());
            return Ok(());
        }
        let (outcome, now) = (Outcome::voided(self.seats), self.home.resources.calendar.now());
        matches::finish(&self.home.lease, self.id, &outcome, None, now).await?;
        responder.done();
        Ok(())
    }

    async fn settle(&mut self, outcome: Result<(), Trouble>) -> Result<(), Halt> {
        match outcome {
            Ok(()) => Ok(()),
            Err(Trouble::Store(error)) => Err(error.into()),
            Err(Trouble::Rules(reason)) => {
                tracing::error!(match_id = %self.id, reason, "a match is parked");
                metrics::engine_faulted();
                self.running = None;
                Ok(Box::pin(matches::mark_parked(&self.home.lease, self.id, &reason)).await?)
            }
        }
    }
}

/// Turns a panic in a game's rules into trouble for that one match.
fn contain<T>(
    work: impl Future<Output = Result<T, Trouble>>,
) -> impl Future<Output = Result<T, Trouble>> {
    let panicked = |panic: Box<dyn Any + Send>| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or_else(|| panic.downcast_ref::<&str>().copied());
        Err(Trouble::Rules(format!("its rules panicked: {}", message.unwrap_or("no message"))))
    };
    AssertUnwindSafe(work).catch_unwind().map(move |ended| ended.unwrap_or_else(panicked))
}

fn parked() -> Failure {
    let message =
        "this server cannot run the match; it is kept as it was, for an operator to see to";
    Failure::new(Code::FailedPrecondition, "MATCH_PARKED", message)
}
