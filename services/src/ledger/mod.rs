//! Double-entry books for all that a player can have. Nothing else changes a balance or a collection.

pub mod audit;

use std::collections::BTreeMap;

use croupier_proto::v1::{Amount, LedgerEntry, ListLedgerRequest, ListLedgerResponse};
use croupier_vanguard::Vanguard;
use croupier_vanguard::meta::{Cards, Prize};
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

use crate::failures::{Answer, unmet};
use crate::paging;
use crate::visit::Visit;

pub const GOLD: &str = "gold";
pub const DUST: &str = "dust";
pub const TOKENS: &str = "tokens";
pub const XP: &str = "xp";
pub const DRAFT_PASS: &str = "draft_pass";
/// Its id follows.
pub const COSMETIC: &str = "cosmetic:";
/// A printing's code follows.
pub const CARD: &str = "card:";
/// A set's code follows.
pub const BOOSTER: &str = "booster:";

/// Why assets moved. It names the house's account too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind(pub &'static str);

impl Kind {
    pub const MATCH_REWARD: Self = Self("match_reward");
    pub const FIRST_WIN: Self = Self("first_win");
    pub const STARTER: Self = Self("starter");
    pub const BUY_TRIAL_DECK: Self = Self("buy_trial_deck");
    pub const BUY_BOOSTERS: Self = Self("buy_boosters");
    pub const OPEN_BOOSTER: Self = Self("open_booster");
    pub const CRAFT: Self = Self("craft");
    pub const DISENCHANT: Self = Self("disenchant");
    pub const GRANT: Self = Self("grant");
    pub const SANDBOX: Self = Self("sandbox");
    pub const QUEST: Self = Self("quest");
    pub const PASS_LEVEL: Self = Self("pass_level");
    pub const GRADE: Self = Self("grade");
    pub const ACHIEVEMENT: Self = Self("achievement");
    pub const SEASON_REWARD: Self = Self("season_reward");
    pub const DRAFT_ENTRY: Self = Self("draft_entry");
    pub const DRAFT_PRIZE: Self = Self("draft_prize");
    pub const TOURNAMENT_XP: Self = Self("tournament_xp");
    pub const TOURNAMENT_PRIZE: Self = Self("tournament_prize");
    pub const TERRITORY_REWARD: Self = Self("territory_reward");

    pub const ALL: &[Self] = &[
        Self::MATCH_REWARD,
        Self::FIRST_WIN,
        Self::STARTER,
        Self::BUY_TRIAL_DECK,
        Self::BUY_BOOSTERS,
        Self::OPEN_BOOSTER,
        Self::CRAFT,
        Self::DISENCHANT,
        Self::GRANT,
        Self::SANDBOX,
        Self::QUEST,
        Self::PASS_LEVEL,
        Self::GRADE,
        Self::ACHIEVEMENT,
        Self::SEASON_REWARD,
        Self::DRAFT_ENTRY,
        Self::DRAFT_PRIZE,
        Self::TOURNAMENT_XP,
        Self::TOURNAMENT_PRIZE,
        Self::TERRITORY_REWARD,
    ];
}

/// The player's side of a transaction, by asset.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes(pub BTreeMap<String, i64>);

impl Changes {
    #[must_use]
    pub fn gain(mut self, asset: impl Into<String>, amount: impl Into<i64>) -> Self {
        *self.0.entry(asset.into()).or_default() += amount.into();
        self
    }

    #[must_use]
    pub fn spend(self, asset: impl Into<String>, amount: impl Into<i64>) -> Self {
        self.gain(asset, -amount.into())
    }

    #[must_use]
    pub fn gain_cards(self, cards: &Cards) -> Self {
        cards.iter().fold(self, |changes, (code, &count)| changes.gain(card(code), count))
    }

    /// On a server that sells no boosters, a token stands in for each.
    #[must_use]
    pub fn gain_prize(self, prize: &Prize, game: &Vanguard) -> Self {
        let currencies =
            self.gain(GOLD, prize.gold).gain(DUST, prize.dust).gain(TOKENS, prize.tokens);
        let mut changes = currencies.gain(DRAFT_PASS, prize.draft_passes);
        if prize.boosters > 0 {
            let asset = game.booster_sets().last().map_or(TOKENS.into(), |newest| booster(newest));
            changes = changes.gain(asset, prize.boosters);
        }
        prize
            .cosmetics
            .iter()
            .fold(changes, |changes, id| changes.gain(format!("{COSMETIC}{id}"), 1))
    }

    pub fn into_amounts(self) -> Vec<Amount> {
        let amounts = self.0.into_iter().map(|(asset, amount)| Amount { asset, amount });
        amounts.filter(|it| it.amount != 0).collect()
    }
}

pub(crate) struct Posted {
    pub kind: Kind,
    pub changes: Changes,
}

pub fn card(code: &str) -> String {
    format!("{CARD}{code}")
}

pub fn booster(set: &str) -> String {
    format!("{BOOSTER}{set}")
}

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
