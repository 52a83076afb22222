//! An admin's correction of what a player has.

use croupier_proto::cluster::v1::StaffGrant;
use croupier_proto::v1::{Amount, GrantResponse};
use croupier_vanguard::Vanguard;
use uuid::Uuid;

use super::{collection, shop};
use crate::audit;
use crate::failures::{self, Answer};
use crate::ledger::{BOOSTER, CARD, COSMETIC, Changes, DRAFT_PASS, DUST, GOLD, Kind, TOKENS};
use crate::notifications::{self, Notice};
use crate::visit::{Change, Visit};

const AMOUNTS_MAX: usize = 200;
const AMOUNT_MAX: u64 = 1_000_000_000;
const REASON_CHARS_MAX: usize = 200;

pub(crate) fn check(game: &Vanguard, Amount { asset, amount }: &Amount) -> Answer<()> {
    if !(1..=AMOUNT_MAX).contains(&amount.unsigned_abs()) {
        let expected = format!("1 to {AMOUNT_MAX}, either way");
        return Err(failures::bad_field("an amount", expected).into());
    }
    let is_cosmetic =
        asset.strip_prefix(COSMETIC).is_some_and(|id| game.cosmetics().contains_key(id));
    match (asset.strip_prefix(CARD), asset.strip_prefix(BOOSTER)) {
        (Some(code), _) => collection::printing(game, code).map(drop),
        (_, Some(set)) => shop::booster_set(game, set).map(drop),
        _ if [GOLD, DUST, TOKENS, DRAFT_PASS].contains(&asset.as_str()) || is_cosmetic => Ok(()),
        _ => {
            let expected = "gold, dust, tokens, draft_pass, card:CODE, booster:SET or cosmetic:ID";
            Err(failures::bad_field("an asset", expected).into())
        }
    }
}

impl Change for StaffGrant {
    type Reply = GrantResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(self.request.as_ref().map_or("", |request| &request.idempotency_key))
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let (game, request) = (visit.caller.game()?, self.request.unwrap_or_default());
        let reason = failures::one_line("reason", &request.reason, REASON_CHARS_MAX)?;
        if !(1..=AMOUNTS_MAX).contains(&request.amounts.len()) {
            return Err(
                failures::bad_field("amounts", format!("1 to {AMOUNTS_MAX} in number")).into()
            );
        }
        let mut changes = Changes::default();
        for amount in &request.amounts {
            check(game, amount)?;
            changes = changes.gain(&amount.asset, amount.amount);
        }
        let entry = visit.post(Kind::GRANT, reason, changes).await?;
        let (staff, target) =
            (Uuid::from_slice(&self.staff_id).ok(), visit.caller.user.to_string());
        let detail = format!("transaction {}: {reason}", entry.id);
        audit::record(&mut *visit.db, staff, "grant", &target, &detail).await?;
        let subject = &entry.id.to_string();
        let notice = Notice { kind: "grant", sender: None, subject, text: reason };
        notifications::send(visit.db, visit.caller.user, notice).await?;
        Ok(GrantResponse { entry: Some(entry) })
    }
}
