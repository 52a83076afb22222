//! Every change that a user's actor can make, and the one way in which it makes them.

use croupier_engine::{Any, unpack};
use croupier_proto::cluster::v1 as cluster;
use croupier_proto::v1;
use futures_util::future::BoxFuture;
use prost::{Message, Name};

use crate::accounts::AccountError;
use crate::cluster::Lease;
use crate::economy::sandbox;
use crate::failures::{self, Answer};
use crate::metrics;
use crate::visit::receipts::{self, Receipt};
use crate::visit::{Caller, Change, Visit};

/// If `$packed` holds one of the listed messages, returns `$run` in a box, with `$alias` as that message's type.
macro_rules! dispatch {
    ($packed:ident as $alias:ident => $run:expr; $($kind:ty),* $(,)?) => {$(
        if $packed.type_url == <$kind>::type_url() {
            type $alias = $kind;
            return Box::pin($run);
        }
    )*};
}
pub(crate) use dispatch;

/// Returns the encoded reply.
pub fn apply<'a>(
    lease: &'a Lease,
    caller: Caller<'a>,
    change: &'a Any,
) -> BoxFuture<'a, Answer<Vec<u8>>> {
    dispatch!(
        change as C => apply_as::<C>(lease, caller, change);
        cluster::CloseSeasons,
        cluster::EraseAccount,
        cluster::PayAward,
        cluster::PayTerritories,
        cluster::PresentDeck,
        cluster::SetPassword,
        cluster::SetTotp,
        cluster::StaffGrant,
        cluster::Stock,
        v1::AddFriendRequest,
        v1::AnswerInvitationRequest,
        v1::BanUserRequest,
        v1::BlockUserRequest,
        v1::BuyBoostersRequest,
        v1::BuyTrialDeckRequest,
        v1::ChooseDeckRequest,
        v1::ClaimStarterRequest,
        v1::CraftRequest,
        v1::CreatePollRequest,
        v1::CreateTeamRequest,
        v1::CreateTournamentRequest,
        v1::DeleteDeckRequest,
        v1::DisenchantRequest,
        v1::DismissNotificationsRequest,
        v1::EndSessionRequest,
        v1::EquipCosmeticRequest,
        v1::HandleTicketRequest,
        v1::InviteRequest,
        v1::LikeDeckRequest,
        v1::LoadCheckpointRequest,
        v1::LogoutEverywhereRequest,
        v1::MuteUserRequest,
        v1::OpenBoosterRequest,
        v1::OpenTicketRequest,
        v1::RecordDeckViewRequest,
        v1::RemoveFriendRequest,
        v1::ReplyToTicketRequest,
        v1::RetireDraftRunRequest,
        v1::SaveArticleRequest,
        v1::SaveDeckRequest,
        v1::SendMessageRequest,
        v1::SetDraftDeckRequest,
        v1::SetPrivacyRequest,
        v1::StartDraftRunRequest,
        v1::UnbanUserRequest,
        v1::UnmuteUserRequest,
    );
    // During an upgrade, the user's actor may be on an older node than their gateway.
    Box::pin(async { Err(failures::unavailable(format!("no change {}", change.type_url)).into()) })
}

async fn apply_as<C: Change>(lease: &Lease, caller: Caller<'_>, change: &Any) -> Answer<Vec<u8>> {
    let change: C = unpack(change)?;
    let receipt = Receipt::of(caller.user, &change)?;
    let made = lease.in_time(once(lease, caller, receipt, Applied(change))).await;
    metrics::change_ended(made.as_ref().map(|(_, outcome)| *outcome));
    made.map(|(reply, _)| reply)
}

/// What is done in one user's transaction. It returns the encoded reply.
pub(crate) trait Work: Send {
    fn run(self, visit: &mut Visit<'_>) -> impl Future<Output = Answer<Vec<u8>>> + Send;
}

struct Applied<C>(C);

impl<C: Change> Work for Applied<C> {
    async fn run(self, visit: &mut Visit<'_>) -> Answer<Vec<u8>> {
        Ok(self.0.apply(visit).await?.encode_to_vec())
    }
}

/// Does the work, unless the receipt has its answer. Returns the reply, and a word for the metrics.
pub(crate) async fn once(
    lease: &Lease,
    caller: Caller<'_>,
    receipt: Option<Receipt>,
    work: impl Work,
) -> Answer<(Vec<u8>, &'static str)> {
    let mut transaction = lease.begin().await?;
    let mut visit = Visit::begin(&mut transaction, caller).await?;
    if let Some(receipt) = &receipt {
        if let Some(reply) = receipt.find(&mut *visit.db).await? {
            return Ok((reply, "repeated"));
        }
        // A deleted account is still paid what it is owed, which takes no key, but it can ask for nothing.
        if visit.player.is_deleted {
            return Err(AccountError::NotFound.into());
        }
        sqlx::query("SAVEPOINT unchanged").execute(&mut *visit.db).await?;
    }
    sandbox::stock(&mut visit).await?;
    let answer = match work.run(&mut visit).await {
        Err(refusal) if receipt.is_some() && receipts::is_worth_keeping(&refusal) => {
            sqlx::query("ROLLBACK TO unchanged").execute(&mut *visit.db).await?;
            visit.posted.clear();
            Err(refusal)
        }
        made => Ok(made?),
    };
    if let Some(receipt) = &receipt {
        receipt.keep(&mut *visit.db, &answer).await?;
    }
    let posted = visit.posted;
    transaction.commit().await?;
    metrics::posted(&posted);
    Ok((answer?, "applied"))
}
