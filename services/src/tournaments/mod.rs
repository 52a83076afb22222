//! Tournaments. `croupier_tournament` has their rules; here they are stored, seated, shown and paid.
//!
//! Every change is one fenced transaction: the event's new state, and all that follows from it.

pub mod awards;
mod creating;
mod entering;
mod hosted;
pub mod listing;
mod managing;
mod metrics;
mod personal;
pub mod publishing;
mod roster;
mod seating;
mod settings;
mod staff;
mod store;
pub mod view;

use croupier_engine::Message;
use croupier_proto::v1::Failure;
use croupier_tournament::{Event, RefusalKind};
use tonic::Code;
use uuid::Uuid;

pub use self::hosted::{Hosted, WAKE_AHEAD, list_awake};
pub(crate) use self::metrics::declare;
use crate::failures::{self, Answer, Refusal};
use crate::visit::Visit;

/// What a tournament's engagements and matches have in place of a queue's name.
pub const TOURNAMENT_QUEUE: &str = "tournament";

/// A user's request that a tournament's actor carries out, wholly or not at all. List it in [`Hosted::command`].
pub trait Command: Message + Send + Sync {
    type Reply: prost::Message + Default;

    /// Its `tournament_id` and its `idempotency_key`.
    fn address(&self) -> (&str, &str);

    /// Changes a copy of the event, in a transaction that holds the lock on the caller's row.
    fn apply(
        self,
        id: Uuid,
        event: &mut Event,
        visit: &mut Visit<'_>,
    ) -> impl Future<Output = Answer<Self::Reply>> + Send;
}

pub fn parse_id(text: &str) -> Result<Uuid, Failure> {
    failures::parse_id("tournament_id", text)
}

pub fn not_found() -> Refusal {
    failures::not_found("TOURNAMENT_NOT_FOUND", "there is no such tournament")
}

impl From<croupier_tournament::Refusal> for Refusal {
    fn from(refusal: croupier_tournament::Refusal) -> Self {
        let code = match refusal.kind {
            RefusalKind::Malformed => Code::InvalidArgument,
            RefusalKind::Missing => Code::NotFound,
            RefusalKind::Forbidden => Code::PermissionDenied,
            RefusalKind::Unmet => Code::FailedPrecondition,
        };
        Self(Failure::new(code, refusal.reason, refusal.message))
    }
}

/// Pairing a large round takes long enough to stall the matches on an async thread.
async fn off_thread<T: Send + 'static>(
    event: &mut Event,
    work: impl FnOnce(&mut Event) -> T + Send + 'static,
) -> Answer<T> {
    let mut copy = event.clone();
    let worked = tokio::task::spawn_blocking(move || (work(&mut copy), copy)).await;
    let (result, changed) = worked.map_err(failures::internal)?;
    *event = changed;
    Ok(result)
}
