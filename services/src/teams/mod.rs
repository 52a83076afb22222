//! Teams. `roster` has their rules, and the content has their numbers.
//!
//! A team's actor makes each change in one fenced transaction, which locks the caller's row and then the team's.
//! What spans teams is held by keys: a user is in one team, and a tag names one.

mod charter;
pub mod earning;
mod founding;
mod joining;
pub mod listing;
mod locked;
pub mod log;
mod managing;
pub(crate) mod news;
mod quitting;
mod roster;
pub mod showing;
pub(crate) mod squads;
mod store;
#[cfg(test)]
mod tests;

use croupier_engine::{Any, Message, unpack};
use croupier_proto::v1::{self, Failure};
use futures_util::future::BoxFuture;
use prost::{Message as _, Name};
use uuid::Uuid;

pub use self::locked::Locked;
pub(crate) use self::store::{Badge, team_of};
use crate::changes::{self, Work, dispatch};
use crate::cluster::Lease;
use crate::failures::{self, Answer};
use crate::visit::receipts::Receipt;
use crate::visit::{Caller, Visit};

/// A user's request that a team's actor carries out, wholly or not at all. List it in [`apply`].
pub trait Command: Message + Send + Sync {
    type Reply: prost::Message + Default;

    /// Its `team_id` and its `idempotency_key`.
    fn address(&self) -> (&str, &str);

    fn apply(self, team: &mut Locked<'_>) -> impl Future<Output = Answer<Self::Reply>> + Send;
}

pub fn parse_id(text: &str) -> Result<Uuid, Failure> {
    failures::parse_id("team_id", text)
}

/// Returns the encoded reply.
pub fn apply<'a>(
    lease: &'a Lease,
    caller: Caller<'a>,
    command: &'a Any,
) -> BoxFuture<'a, Answer<Vec<u8>>> {
    dispatch!(
        command as C => apply_as::<C>(lease, caller, command);
        v1::JoinTeamRequest,
        v1::LeaveTeamRequest,
        v1::ManageTeamRequest,
        v1::WithdrawFromTeamRequest,
    );
    // During an upgrade, the team's actor may be on an older node than the caller's gateway.
    let unknown = failures::unavailable(format!("no team command {}", command.type_url));
    Box::pin(async { Err(unknown.into()) })
}

async fn apply_as<C: Command>(lease: &Lease, caller: Caller<'_>, packed: &Any) -> Answer<Vec<u8>> {
    let command: C = unpack(packed)?;
    let receipt = Receipt::new(caller.user, command.address().1, C::NAME, &packed.value)?;
    let once = changes::once(lease, caller, Some(receipt), Commanded(command));
    Ok(lease.in_time(once).await?.0)
}

struct Commanded<C>(C);

impl<C: Command> Work for Commanded<C> {
    async fn run(self, visit: &mut Visit<'_>) -> Answer<Vec<u8>> {
        let id = parse_id(self.0.address().0)?;
        let mut team = Locked::take(&mut *visit.db, visit.caller, id).await?;
        Ok(self.0.apply(&mut team).await?.encode_to_vec())
    }
}
