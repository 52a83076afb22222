//! Double-entry books for all that a player can have. Nothing else changes a balance or a collection.

pub(crate) mod assets;
pub mod audit;

use std::collections::BTreeMap;

use croupier_proto::v1::{Amount, LedgerEntry, ListLedgerRequest, ListLedgerResponse};
use croupier_vanguard::meta::Cards;
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

pub(crate) use self::assets::Posted;
pub use self::assets::{
    BOOSTER, CARD, COSMETIC, Changes, DRAFT_PASS, DUST, GOLD, Kind, TOKENS, XP, booster, card,
};
use crate::failures::{Answer, unmet};
use crate::paging;
use crate::visit::Visit;

/// What the user has of the assets that begin with `prefix`, by the rest of their names.
pub async fn holdings(
    db: impl PgExecutor<'_>,
    user: Uuid,
    prefix: &str,
) -> sqlx::Result<BTreeMap<String, u64>> {
    let select = sqlx::query_as::<_, (String, i64)>(include_str!("holdings.sql"));
    let rows = select.bind(user).bind(prefix).fetch_all(db).await?;
    Ok(rows.into_iter().map(|(name, amount)| (name, amount.unsigned_abs())).collect())
}

pub async fn collection(db: impl PgExecutor<'_>, user: Uuid) -> sqlx::Result<Cards> {
    let copies = holdings(db, user, CARD).await?.into_iter();
    Ok(copies.map(|(code, count)| (code, count.try_into().unwrap_or(u32::MAX))).collect())
}

impl Visit<'_> {
    /// Books a transaction with the house, unless it would leave the player with less than nothing.
    pub(crate) async fn post(
        &mut self,
        kind: Kind,
        reference: &str,
        mut changes: Changes,
    ) -> Answer<LedgerEntry> {
        changes.0.retain(|_, amount| *amount != 0);
        for (asset, amount) in changes.0.iter().filter(|(_, amount)| **amount < 0) {
            self.require(asset, amount.unsigned_abs()).await?;
        }
        let (assets, amounts): (Vec<_>, Vec<_>) = changes.0.clone().into_iter().unzip();
        let at_ms = self.caller.now.millis();
        let id: i64 = sqlx::query_scalar(include_str!("post.sql"))
            .bind(self.caller.user)
            .bind(at_ms.cast_signed())
            .bind(kind.0)
            .bind(reference)
            .bind(&assets)
            .bind(&amounts)
            .fetch_one(&mut *self.db)
            .await?;
        self.posted.push(Posted { kind, changes });
        let (kind, reference) = (kind.0.into(), reference.into());
        Ok(Row { id, at_ms: at_ms.cast_signed(), kind, reference, assets, amounts }.into())
    }

    pub(crate) async fn holding(&mut self, asset: &str) -> sqlx::Result<u64> {
        let sql = "SELECT amount FROM holdings WHERE user_id = $1 AND asset = $2";
        let select = sqlx::query_scalar::<_, i64>(sql).bind(self.caller.user).bind(asset);
        Ok(select.fetch_optional(&mut *self.db).await?.unwrap_or_default().unsigned_abs())
    }

    /// Returns what the player has.
    pub(crate) async fn require(&mut self, asset: &str, needed: u64) -> Answer<u64> {
        match self.holding(asset).await? {
            held if held >= needed => Ok(held),
            held => Err(unmet(
                "NOT_ENOUGH",
                format!("this takes {needed} {asset}, and you have {held}"),
            )),
        }
    }
}

#[derive(sqlx::FromRow)]
struct Row {
    id: i64,
    at_ms: i64,
    kind: String,
    reference: String,
    assets: Vec<String>,
    amounts: Vec<i64>,
}

impl From<Row> for LedgerEntry {
    fn from(Row { id, at_ms, kind, reference, assets, amounts }: Row) -> Self {
        let changes =
            assets.into_iter().zip(amounts).map(|(asset, amount)| Amount { asset, amount });
        let (id, at_ms) = (id.unsigned_abs(), at_ms.unsigned_abs());
        Self { id, at_ms, kind, reference, changes: changes.collect() }
    }
}

pub async fn history(
    pool: &PgPool,
    user: Uuid,
    request: ListLedgerRequest,
) -> Answer<ListLedgerResponse> {
    let size = paging::size(request.page_size);
    let before = paging::parse_token(&request.page_token)?.unwrap_or(i64::MAX);
    let select = sqlx::query_as(include_str!("history.sql")).bind(user).bind(before);
    let mut rows: Vec<Row> = select.bind(i64::from(size) + 1).fetch_all(pool).await?;
    let next_page_token = paging::cut(&mut rows, size, |last| last.id);
    Ok(ListLedgerResponse { entries: rows.into_iter().map(Into::into).collect(), next_page_token })
}
