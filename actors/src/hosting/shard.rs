//! The actors of one shard, for as long as this node holds its lease.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use croupier_proto::cluster::v1::call::Request;
use croupier_proto::v1::Failure;
use croupier_services::cluster::Lease;
use futures_util::TryFutureExt;
use futures_util::future::join_all;
use parking_lot::Mutex;
use ractor::{ActorRef, ActorStatus};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use tokio::time::Instant;
use uuid::Uuid;

use super::mail::{Call, Mail, Postmark};
use super::{Delivery, Home, Responder, Subscription};
use crate::failures;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Match,
    Queue,
    User,
    Tournament,
    Team,
}

impl Kind {
    /// In the order of their declaration.
    pub const ALL: [Self; 5] = [Self::Match, Self::Queue, Self::User, Self::Tournament, Self::Team];

    pub fn name(self) -> &'static str {
        match self {
            Self::Match => "match",
            Self::Queue => "queue",
            Self::User => "user",
            Self::Tournament => "tournament",
            Self::Team => "team",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ActorKey {
    pub kind: Kind,
    pub id: Uuid,
}

impl ActorKey {
    fn addressee(id: Uuid, request: &Request) -> Self {
        let kind = match request {
            Request::Match(_) => Kind::Match,
            Request::Queue(_) => Kind::Queue,
            Request::User(_) => Kind::User,
            Request::Tournament(_) => Kind::Tournament,
            Request::Team(_) => Kind::Team,
        };
        Self { kind, id }
    }
}

#[derive(Clone)]
pub(crate) struct Mailbox {
    pub(super) actor: ActorRef<Mail>,
    pub(super) places: Arc<Semaphore>,
}

impl Mailbox {
    fn take_place(&self) -> Result<OwnedSemaphorePermit, Failure> {
        Arc::clone(&self.places).try_acquire_owned().map_err(|_| failures::busy("the actor"))
    }

    fn post(&self, mail: Mail) {
        // Mail for an actor that has stopped is dropped, which its sender sees and retries.
        let _ = self.actor.send_message(mail);
    }

    fn is_open(&self) -> bool {
        self.actor.get_status() < ActorStatus::Draining
    }
}

/// Starts the actor for a key. This is where the kinds of actor are plugged in.
pub(crate) type Activate = fn(ActorKey, Home, Weak<HostedShard>) -> Mailbox;

pub(crate) struct HostedShard {
    home: Home,
    activate: Activate,
    /// `None` once the shard takes no more mail.
    actors: Mutex<Option<HashMap<ActorKey, Mailbox>>>,
}

impl HostedShard {
    pub fn open(home: Home, activate: Activate) -> Arc<Self> {
        let shard = Arc::new(Self { home, activate, actors: Mutex::new(Some(HashMap::new())) });
        tokio::spawn(Arc::clone(&shard).kill_all_when_lost());
        shard
    }

    pub fn lease(&self) -> &Lease {
        &self.home.lease
    }

    pub async fn call(self: &Arc<Self>, id: Uuid, request: Request, deadline: Instant) -> Delivery {
        self.post(id, request, deadline)?.await
    }

    /// The answer needs no timer: whatever an actor awaits has a timeout, and losing the lease kills it.
    pub fn post(
        self: &Arc<Self>,
        id: Uuid,
        request: Request,
        deadline: Instant,
    ) -> Result<impl Future<Output = Delivery> + use<>, Failure> {
        let key = ActorKey::addressee(id, &request);
        let ((responder, reply), postmark) = (Responder::new(), Postmark::now());
        self.with_mailbox(key, |mailbox| {
            let call =
                Call { request, responder, deadline, place: mailbox.take_place()?, postmark };
            mailbox.post(Mail::Call(Box::new(call)));
            Ok(())
        })?;
        Ok(reply.unwrap_or_else(|_| Err(failures::actor_stopped())))
    }

    pub fn subscribe(
        self: &Arc<Self>,
        id: Uuid,
        request: Request,
    ) -> Result<Subscription, Failure> {
        let mailbox = self.mailbox(ActorKey::addressee(id, &request))?;
        let place = mailbox.take_place()?;
        let on_drop = mailbox.clone();
        let (subscriber, subscription) =
            Subscription::new(move |id| on_drop.post(Mail::Unsubscribe(id)));
        mailbox.post(Mail::Subscribe { request: Box::new(request), subscriber, place });
        Ok(subscription)
    }

    /// Activates the actor if it is not in memory, and waits until it runs. False if it could not start.
    pub async fn wake(self: &Arc<Self>, key: ActorKey) -> bool {
        let is_awake =
            |actors: &HashMap<_, Mailbox>| actors.get(&key).is_some_and(Mailbox::is_open);
        if self.actors.lock().as_ref().is_some_and(is_awake) {
            return true;
        }
        let (running, answer) = oneshot::channel();
        let posted = self.mailbox(key).map(|mailbox| mailbox.post(Mail::Wake(running)));
        posted.is_ok() && answer.await.is_ok()
    }

    /// Takes no more mail, and has every actor finish what it has, save itself and stop.
    pub async fn hand_over(&self) {
        // A closed shard is of no more use, however the handover ends.
        let _abandon = AbandonOnDrop(self.lease());
        let mailboxes = KillOnDrop(self.close());
        let stopped = mailboxes.0.iter().map(|mailbox| {
            let (stopped, answer) = oneshot::channel();
            mailbox.post(Mail::Handover(stopped));
            answer
        });
        join_all(stopped).await;
    }

    /// Called by an actor that will touch nothing more, so that a successor may start.
    pub(super) fn forget(&self, key: ActorKey) {
        if let Some(actors) = &mut *self.actors.lock() {
            actors.remove(&key);
        }
    }

    fn mailbox(self: &Arc<Self>, key: ActorKey) -> Result<Mailbox, Failure> {
        self.with_mailbox(key, |mailbox| Ok(mailbox.clone()))
    }

    fn with_mailbox<T>(
        self: &Arc<Self>,
        key: ActorKey,
        work: impl FnOnce(&Mailbox) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut actors = self.actors.lock();
        let actors = actors.as_mut().filter(|_| self.lease().is_held());
        let actors = actors.ok_or_else(|| failures::unavailable("the shard is moving"))?;
        if let Some(mailbox) = actors.get(&key).filter(|mailbox| mailbox.is_open()) {
            return work(mailbox);
        }
        let mailbox = (self.activate)(key, self.home.clone(), Arc::downgrade(self));
        work(actors.entry(key).insert_entry(mailbox).get())
    }

    fn close(&self) -> Vec<Mailbox> {
        self.actors.lock().take().unwrap_or_default().into_values().collect()
    }

    async fn kill_all_when_lost(self: Arc<Self>) {
        self.lease().lost().await;
        drop(KillOnDrop(self.close()));
    }
}

struct KillOnDrop(Vec<Mailbox>);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        for mailbox in &self.0 {
            mailbox.actor.kill();
        }
    }
}

struct AbandonOnDrop<'a>(&'a Lease);

impl Drop for AbandonOnDrop<'_> {
    fn drop(&mut self) {
        self.0.abandon();
    }
}
