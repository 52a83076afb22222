//! What a player can buy, open, craft and disenchant. The numbers are the game's content.

pub mod boosters;
pub mod collection;
pub(crate) mod grants;
pub(crate) mod sandbox;
pub mod shop;

use std::collections::BTreeMap;

use croupier_proto::v1::{Failure, Wallet};
use croupier_vanguard::meta::Seeds;
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::failures;
use crate::ledger::{BOOSTER, DRAFT_PASS, DUST, GOLD, TOKENS, XP};
use crate::visit::Visit;

/// Of boosters or copies in one call.
const COUNT_MAX: u32 = 100;

#[derive(sqlx::FromRow)]
struct WalletRow {
    tutorial_done: bool,
    starter_deck: Option<String>,
    booster_seed: Vec<u8>,
    holdings: sqlx::types::Json<BTreeMap<String, u64>>,
}

pub async fn wallet(db: impl PgExecutor<'_>, user: Uuid) -> sqlx::Result<Wallet> {
    let row: WalletRow =
        sqlx::query_as(include_str!("wallet.sql")).bind(user).fetch_one(db).await?;
    let held = |asset| row.holdings.get(asset).copied().unwrap_or_default();
    let boosters = row
        .holdings
        .iter()
        .filter_map(|(asset, &count)| Some((asset.strip_prefix(BOOSTER)?.to_owned(), count)));
    Ok(Wallet {
        gold: held(GOLD),
        dust: held(DUST),
        tokens: held(TOKENS),
        xp: held(XP),
        draft_passes: held(DRAFT_PASS),
        boosters: boosters.collect(),
        next_seed_hash: Seeds::hash(&row.booster_seed),
        starter_deck: row.starter_deck.clone().unwrap_or_default(),
        tutorial_done: row.tutorial_done,
    })
}

impl Visit<'_> {
    pub(crate) async fn wallet(&mut self) -> sqlx::Result<Option<Wallet>> {
        wallet(&mut *self.db, self.caller.user).await.map(Some)
    }
}

fn checked_count(count: u32) -> Result<i64, Failure> {
    let expected = || failures::bad_field("count", format!("1 to {COUNT_MAX}"));
    (1..=COUNT_MAX).contains(&count).then_some(count.into()).ok_or_else(expected)
}
