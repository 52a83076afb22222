//! Trial decks and sealed boosters.

use croupier_engine::Game;
use croupier_engine::text::excerpt;
use croupier_proto::v1::{
    BuyBoostersRequest, BuyBoostersResponse, BuyTrialDeckRequest, BuyTrialDeckResponse,
    ClaimStarterRequest, ClaimStarterResponse, GetShopResponse, Payment, RarityTerms,
};
use croupier_vanguard::Vanguard;
use croupier_vanguard::meta::{BoosterSet, Cards, Rarity};

use super::checked_count;
use crate::decks;
use crate::failures::{self, Answer, not_found, unmet};
use crate::ledger::{self, Changes, GOLD, Kind, TOKENS};
use crate::visit::{Change, Visit};

pub fn describe(game: &Vanguard) -> GetShopResponse {
    let economy = game.economy();
    let terms = |rarity: Rarity| RarityTerms {
        rarity: rarity.code().into(),
        odds_percent: economy.boosters.odds.get(&rarity).copied().unwrap_or_default(),
        disenchant_dust: economy.dust.disenchant_value(rarity).unwrap_or_default(),
        craft_dust: economy.dust.craft_cost(rarity).unwrap_or_default(),
    };
    GetShopResponse {
        booster_sets: game.booster_sets().into_iter().map(Into::into).collect(),
        booster_gold: economy.boosters.price.gold,
        booster_tokens: economy.boosters.price.tokens,
        booster_commons: economy.boosters.commons,
        protected_copies: economy.boosters.protected_copies.into(),
        rarities: Rarity::ALL.map(terms).into(),
        trial_decks: game.trial_decks().map(Into::into).collect(),
        trial_deck_gold: economy.trial_decks.gold,
        starter_tokens: economy.trial_decks.starter_tokens,
        content_version: game.info().content_version.clone(),
    }
}

pub(super) fn booster_set<'a>(game: &'a Vanguard, set: &str) -> Answer<BoosterSet<'a>> {
    game.booster_set(set).ok_or_else(|| {
        let sold = game.booster_sets().join(", ");
        not_found(
            "SET_NOT_FOUND",
            format!("there are no boosters of {}, only of {sold}", excerpt(set)),
        )
    })
}

fn trial_deck(game: &Vanguard, set: &str) -> Answer<Cards> {
    game.trial_deck(set).ok_or_else(|| {
        let sold = game.trial_decks().collect::<Vec<_>>().join(", ");
        not_found("SET_NOT_FOUND", format!("there is no trial deck {}, only {sold}", excerpt(set)))
    })
}

impl Change for ClaimStarterRequest {
    type Reply = ClaimStarterResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let game = visit.caller.game()?;
        let cards = trial_deck(game, &self.trial_deck)?;
        if let Some(claimed) = &visit.player.starter_deck {
            return Err(unmet("STARTER_CLAIMED", format!("you have chosen {claimed} already")));
        }
        if !visit.player.tutorial_done && !self.skip_tutorial {
            return Err(unmet("TUTORIAL_NOT_DONE", "finish the tutorial, or set skip_tutorial"));
        }
        let claim = sqlx::query("UPDATE players SET starter_deck = $2 WHERE user_id = $1");
        claim.bind(visit.caller.user).bind(&self.trial_deck).execute(&mut *visit.db).await?;
        let tokens = game.economy().trial_decks.starter_tokens;
        let gift = Changes::default().gain_cards(&cards).gain(TOKENS, tokens);
        let entry = visit.post(Kind::STARTER, &self.trial_deck, gift).await?;
        let deck = decks::save_if_room(visit, &self.trial_deck, cards).await?;
        let deck_id = deck.map(String::from).unwrap_or_default();
        Ok(ClaimStarterResponse { entry: Some(entry), wallet: visit.wallet().await?, deck_id })
    }
}

impl Change for BuyTrialDeckRequest {
    type Reply = BuyTrialDeckResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let game = visit.caller.game()?;
        let cards = trial_deck(game, &self.trial_deck)?;
        let sale =
            Changes::default().spend(GOLD, game.economy().trial_decks.gold).gain_cards(&cards);
        let entry = visit.post(Kind::BUY_TRIAL_DECK, &self.trial_deck, sale).await?;
        Ok(BuyTrialDeckResponse { entry: Some(entry), wallet: visit.wallet().await? })
    }
}

impl Change for BuyBoostersRequest {
    type Reply = BuyBoostersResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let game = visit.caller.game()?;
        booster_set(game, &self.set)?;
        let (count, price) = (checked_count(self.count)?, &game.economy().boosters.price);
        let (currency, each) = match self.payment() {
            Payment::Gold => (GOLD, price.gold),
            Payment::Tokens => (TOKENS, price.tokens),
            Payment::Unspecified => {
                return Err(failures::bad_field("payment", "gold or tokens").into());
            }
        };
        let sale = Changes::default().spend(currency, count * i64::from(each));
        let sale = sale.gain(ledger::booster(&self.set), count);
        let entry = visit.post(Kind::BUY_BOOSTERS, &self.set, sale).await?;
        Ok(BuyBoostersResponse { entry: Some(entry), wallet: visit.wallet().await? })
    }
}
