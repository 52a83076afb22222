//! One mechanism for every kind of actor: activation on demand, a bounded mailbox, an alarm,
//! passivation when idle, and an end the moment the shard's lease is lost.

mod mail;
mod resident;
mod shard;
mod shell;
mod subscription;

pub(crate) use mail::{Delivery, Responder};
pub(crate) use resident::{Departure, Halt, Home, Resident, Resources};
pub(crate) use shard::{Activate, ActorKey, HostedShard, Kind, Mailbox};
pub(crate) use shell::spawn;
pub(crate) use subscription::{Subscriber, SubscriberId, Subscription};
