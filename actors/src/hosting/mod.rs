//! One mechanism for every kind of actor: activation on demand, a bounded mailbox, an alarm,
//! passivation when idle, and an end the moment the shard's lease is lost.

mod mail;
mod resident;
mod shard;
mod shell;

pub(crate) use mail::{Delivery, Responder, Subscriber, SubscriberId, Subscription};
pub(crate) use resident::{Departure, Halt, Home, Resident, Resources};
pub(crate) use shard::{Activate, ActorKey, HostedShard, Kind, Mailbox};
pub(crate) use shell::spawn;
