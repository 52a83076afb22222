//! Test accounts get everything. It goes through the ledger, so the books still balance.

use croupier_engine::Game;
use croupier_proto::cluster::v1::{Done, Stock};

use crate::failures::Answer;
use crate::ledger::{self, COSMETIC, Changes, DRAFT_PASS, DUST, GOLD, Kind, TOKENS};
use crate::visit::{Change, Visit};

/// Tops a test account up, once for each version of the content.
pub async fn stock(visit: &mut Visit<'_>) -> Answer<()> {
    let (settings, user) = (visit.caller.settings, visit.caller.user);
    let Some(game) = visit.caller.vanguard.filter(|_| settings.sandbox) else { return Ok(()) };
    let version = &game.info().content_version;
    let is_for_tests =
        visit.player.login_folded.starts_with(&settings.sandbox_prefix.to_lowercase());
    if !is_for_tests || visit.player.stocked_for.as_ref() == Some(version) {
        return Ok(());
    }
    let stock = &game.economy().sandbox;
    let currencies =
        [GOLD, DUST, TOKENS, DRAFT_PASS].map(|asset| (asset.to_owned(), stock.currency));
    let cards = game.printings().into_iter().map(|it| (ledger::card(&it.code), stock.copies));
    let cosmetics = game.cosmetics().keys().map(|id| (format!("{COSMETIC}{id}"), 1));
    let held = ledger::holdings(&mut *visit.db, user, "").await?;
    let lacking = cards.chain(currencies).chain(cosmetics).map(|(asset, full)| {
        let lack = u64::from(full).saturating_sub(held.get(&asset).copied().unwrap_or_default());
        (asset, lack.cast_signed())
    });
    let lacking = Changes(lacking.collect());
    visit.post(Kind::SANDBOX, version, lacking).await?;
    let update = sqlx::query("UPDATE players SET stocked_for = $2 WHERE user_id = $1");
    update.bind(user).bind(version).execute(&mut *visit.db).await?;
    Ok(())
}

impl Change for Stock {
    type Reply = Done;

    fn idempotency_key(&self) -> Option<&str> {
        None
    }

    async fn apply(self, _: &mut Visit<'_>) -> Answer<Self::Reply> {
        Ok(Done {})
    }
}
