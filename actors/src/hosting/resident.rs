use std::collections::HashMap;
use std::sync::Arc;

use croupier_engine::Timestamp;
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::v1::Failure;
use croupier_services::cache::Cache;
use croupier_services::calendar::Calendar;
use croupier_services::cluster::{Lease, StoreError};
use croupier_services::journal::Journal;
use croupier_services::visit::EconomySettings;
use uuid::Uuid;

use super::{Responder, Subscriber, SubscriberId};
use crate::{HostSettings, Library, QueueSpec, failures};

/// What all of a node's actors share.
pub(crate) struct Resources {
    pub settings: HostSettings,
    pub economy: EconomySettings,
    pub calendar: Calendar,
    pub library: Library,
    pub queues: HashMap<Uuid, QueueSpec>,
    pub cache: Cache,
}

/// Where an actor lives.
#[derive(Clone)]
pub(crate) struct Home {
    pub lease: Lease,
    pub journal: Journal,
    pub resources: Arc<Resources>,
}

/// Why an actor cannot go on.
#[derive(Debug)]
pub(crate) enum Halt {
    /// Its memory may differ from its store. It stops, and the next request rebuilds it.
    Reload(StoreError),
    /// It does not exist. Every request gets this answer until it leaves memory.
    Refuse(Failure),
}

impl From<StoreError> for Halt {
    fn from(error: StoreError) -> Self {
        Self::Reload(error)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Departure {
    Idle,
    /// The shard is going to another node.
    Handover,
}

/// The behaviour of one kind of actor. A handler may await the database, and never another actor.
pub(crate) trait Resident: Sized + Send + 'static {
    /// Requests that may wait for one actor. A ractor mailbox has no limit of its own.
    const MAILBOX_MAX: usize;

    fn activate(id: Uuid, home: Home) -> impl Future<Output = Result<Self, Halt>> + Send;

    fn call(
        &mut self,
        request: Request,
        responder: Responder,
    ) -> impl Future<Output = Result<(), Halt>> + Send;

    fn subscribe(
        &mut self,
        _request: Request,
        subscriber: Subscriber,
    ) -> impl Future<Output = Result<(), Halt>> + Send {
        subscriber.end(failures::not_understood());
        async { Ok(()) }
    }

    fn unsubscribe(&mut self, _id: SubscriberId) -> impl Future<Output = Result<(), Halt>> + Send {
        async { Ok(()) }
    }

    /// When [`Resident::alarm`] next has work. It may also be called sooner.
    fn next_alarm(&self) -> Option<Timestamp>;

    fn alarm(&mut self) -> impl Future<Output = Result<(), Halt>> + Send;

    /// Whether it could leave memory without anyone noticing.
    fn is_idle(&self) -> bool;

    /// The last call before an orderly stop.
    fn depart(&mut self, _why: Departure) -> impl Future<Output = Result<(), Halt>> + Send {
        async { Ok(()) }
    }
}
