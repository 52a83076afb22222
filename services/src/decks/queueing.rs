//! A queue takes only a deck that its player owns.

use croupier_engine::{pack, unpack};
use croupier_proto::cluster::v1::{Application, PresentDeck};
use croupier_vanguard::meta::Cards;
use croupier_vanguard::proto::{Entry, Options};
use prost::Message;
use sqlx::types::Json;
use uuid::Uuid;

use super::{deck_not_found, missing};
use crate::failures::{self, Answer, unmet};
use crate::ledger;
use crate::visit::{Change, Visit};

impl Visit<'_> {
    async fn saved_deck(&mut self, id: Uuid) -> Answer<Cards> {
        let select = sqlx::query_scalar("SELECT cards FROM decks WHERE id = $1 AND user_id = $2");
        let cards = select.bind(id).bind(self.caller.user).fetch_optional(&mut *self.db).await?;
        cards.map(|Json(cards)| cards).ok_or_else(deck_not_found)
    }

    async fn require_cards(&mut self, needed: &Cards) -> Answer<()> {
        let lacking = missing(needed, &ledger::collection(&mut *self.db, self.caller.user).await?);
        if lacking.is_empty() {
            return Ok(());
        }
        let lacking: Vec<_> =
            lacking.iter().map(|(code, count)| format!("{count} {code}")).collect();
        let hint = match self.player.starter_deck {
            None => "; EconomyService.ClaimStarter gives you a trial deck",
            Some(_) => "",
        };
        Err(unmet("DECK_NOT_OWNED", format!("you lack {}{hint}", lacking.join(", "))))
    }
}

impl Change for PresentDeck {
    type Reply = Application;

    fn idempotency_key(&self) -> Option<&str> {
        None
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let request = self.request.unwrap_or_default();
        let options = Options::decode(&*self.options).map_err(failures::internal)?;
        let mut entry: Entry = request.entry.as_ref().map(unpack).transpose()?.unwrap_or_default();
        let mut deck_id = Vec::new();
        if !request.deck_id.is_empty() {
            let id = failures::parse_id("deck_id", &request.deck_id)?;
            entry.deck = Entry::of_cards(&visit.saved_deck(id).await?).deck;
            deck_id = id.into();
        }
        let needed = visit.caller.game()?.cards_needed(&options, &entry, visit.caller.now)?;
        visit.require_cards(&needed).await?;
        Ok(Application { entry: Some(pack(&entry)), deck_id })
    }
}
