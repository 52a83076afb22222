//! The ractor actor around a [`Resident`].

use std::marker::PhantomData;
use std::sync::{Arc, Weak};

use croupier_engine::Timestamp;
use croupier_proto::v1::Failure;
use croupier_services::telemetry::instruments::Tally;
use croupier_services::telemetry::trace::{self, Span, SpanKind};
use ractor::{Actor, ActorProcessingErr, ActorRef, ActorRuntime};
use tokio::sync::Semaphore;
use tokio::task::AbortHandle;
use tokio::time::Instant;

use super::mail::{Call, Mail};
use super::shard::Mailbox;
use super::{ActorKey, Departure, Halt, Home, HostedShard, Resident};
use crate::{clock, failures, metrics};

/// Starts an actor, whose mailbox takes mail at once while it loads.
pub(crate) fn spawn<R: Resident>(key: ActorKey, home: Home, shard: Weak<HostedShard>) -> Mailbox {
    let (used_at, _tally) = (clock::now(), metrics::actor_lives(key.kind));
    let state = State { key, home, shard, life: Life::Over, used_at, alarm: None, _tally };
    let (actor, _) = ActorRuntime::spawn_instant(None, Shell::<R>(PhantomData), state)
        .expect("only a duplicate name fails a spawn, and these actors have none");
    Mailbox { actor, places: Arc::new(Semaphore::new(R::MAILBOX_MAX)) }
}

struct Shell<R>(PhantomData<fn() -> R>);

struct State<R> {
    key: ActorKey,
    home: Home,
    shard: Weak<HostedShard>,
    life: Life<R>,
    used_at: Timestamp,
    alarm: Option<Alarm>,
    _tally: Tally,
}

enum Life<R> {
    Running(R),
    Refusing(Failure),
    Over,
}

struct Alarm {
    at: Timestamp,
    timer: AbortHandle,
}

impl Drop for Alarm {
    fn drop(&mut self) {
        self.timer.abort();
    }
}

impl<R: Resident> Actor for Shell<R> {
    type Msg = Mail;
    type State = State<R>;
    type Arguments = State<R>;

    async fn pre_start(
        &self,
        _: ActorRef<Mail>,
        state: State<R>,
    ) -> Result<State<R>, ActorProcessingErr> {
        Ok(state)
    }

    /// Loads here rather than in `pre_start`, where a kill would go unheard.
    async fn post_start(
        &self,
        myself: ActorRef<Mail>,
        state: &mut State<R>,
    ) -> Result<(), ActorProcessingErr> {
        let activated = Box::pin(R::activate(state.key.id, state.home.clone())).await;
        let outcome = activated.map(|resident| state.life = Life::Running(resident));
        state.settle(outcome, &myself);
        Ok(())
    }

    async fn handle(
        &self,
        myself: ActorRef<Mail>,
        mail: Mail,
        state: &mut State<R>,
    ) -> Result<(), ActorProcessingErr> {
        if matches!(state.life, Life::Over) {
            return Ok(());
        }
        let span = state.observe(&mail);
        let outcome = span.over(state.open(mail)).await;
        span.during(|| state.settle(outcome, &myself));
        Ok(())
    }
}

impl<R: Resident> State<R> {
    /// Measures a call's wait, and takes up its trace.
    fn observe(&self, mail: &Mail) -> Span {
        let Mail::Call(call) = mail else { return Span::default() };
        let Call { postmark, .. } = &**call;
        let (ActorKey { kind, id }, waited) = (self.key, postmark.at.elapsed());
        metrics::mail_opened(kind, waited);
        let span = trace::child_of(postmark.trace.clone(), "actor", SpanKind::Internal);
        span.note("croupier.actor.kind", || kind.name());
        span.note("croupier.actor.id", || id.to_string());
        span.note("croupier.mailbox.lag_seconds", || waited.as_secs_f64());
        span
    }

    async fn open(&mut self, mail: Mail) -> Result<(), Halt> {
        if !self.home.lease.is_held() {
            self.life = Life::Over;
            return Ok(());
        }
        if !matches!(mail, Mail::Alarm) {
            self.used_at = clock::now();
        }
        match (mail, &mut self.life) {
            (Mail::Call(call), _) if call.deadline < Instant::now() => {
                call.responder.fail(failures::waited_too_long());
            }
            (Mail::Call(call), Life::Running(resident)) => {
                // The braces free the box now, while it is still in the cache.
                let Call { request, responder, place: _place, .. } = *{ call };
                resident.call(request, responder).await?;
            }
            (Mail::Subscribe { request, subscriber, place: _place }, Life::Running(resident)) => {
                Box::pin(resident.subscribe(*request, subscriber)).await?;
            }
            (Mail::Unsubscribe(id), Life::Running(resident)) => {
                Box::pin(resident.unsubscribe(id)).await?;
            }
            (Mail::Call(call), Life::Refusing(why)) => call.responder.fail(why.clone()),
            (Mail::Subscribe { subscriber, .. }, Life::Refusing(why)) => {
                subscriber.end(why.clone())
            }
            (Mail::Wake(running), _) => drop(running.send(())),
            (Mail::Alarm, _) => Box::pin(self.ring()).await?,
            (Mail::Handover(stopped), _) => {
                Box::pin(self.depart(Departure::Handover)).await?;
                let _ = stopped.send(());
            }
            (Mail::Call(_) | Mail::Subscribe { .. } | Mail::Unsubscribe(_), _) => {}
        }
        Ok(())
    }

    async fn ring(&mut self) -> Result<(), Halt> {
        self.alarm = None;
        if let Life::Running(resident) = &mut self.life {
            resident.alarm().await?;
        }
        if self.idle_at().is_some_and(|at| at <= clock::now()) {
            self.depart(Departure::Idle).await?;
        }
        Ok(())
    }

    async fn depart(&mut self, why: Departure) -> Result<(), Halt> {
        match std::mem::replace(&mut self.life, Life::Over) {
            Life::Running(mut resident) => resident.depart(why).await,
            Life::Refusing(_) | Life::Over => Ok(()),
        }
    }

    fn idle_at(&self) -> Option<Timestamp> {
        let is_busy = matches!(&self.life, Life::Running(resident) if !resident.is_idle());
        (!is_busy).then(|| self.used_at + self.home.resources.settings.idle_after)
    }

    /// After anything that the resident did: stops the actor, or makes sure that its alarm is set.
    fn settle(&mut self, outcome: Result<(), Halt>, myself: &ActorRef<Mail>) {
        match outcome {
            Ok(()) => {}
            Err(Halt::Refuse(failure)) => self.life = Life::Refusing(failure),
            Err(Halt::Reload(error)) => {
                let ActorKey { kind, id } = self.key;
                tracing::warn!(?kind, %id, %error, "an actor stops, to be rebuilt from its store");
                metrics::actor_reloads(kind);
                self.life = Life::Over;
            }
        }
        let work_at = match &self.life {
            Life::Running(resident) => resident.next_alarm(),
            Life::Refusing(_) => None,
            Life::Over => return self.stop(myself),
        };
        if let Some(at) = work_at.into_iter().chain(self.idle_at()).min() {
            self.ring_by(at, myself);
        }
    }

    /// An alarm that is too early is left alone: deadlines mostly recede, and so a move costs no timer.
    fn ring_by(&mut self, at: Timestamp, myself: &ActorRef<Mail>) {
        if self.alarm.as_ref().is_none_or(|alarm| at < alarm.at) {
            let timer = myself.send_after(at.since(clock::now()), || Mail::Alarm).abort_handle();
            self.alarm = Some(Alarm { at, timer });
        }
    }

    fn stop(&self, myself: &ActorRef<Mail>) {
        if let Some(shard) = self.shard.upgrade() {
            shard.forget(self.key);
        }
        myself.stop(None);
    }
}
