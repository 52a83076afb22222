//! A match takes only a deck that its player owns.

use croupier_engine::{Any, pack, unpack};
use croupier_proto::cluster::v1::{Application, PresentDeck};
use croupier_vanguard::meta::Cards;
use croupier_vanguard::proto::{Entry, Options};
use prost::Message;
use sqlx::types::Json;
use uuid::Uuid;

use super::{deck_not_found, require_within};
use crate::failures::{self, Answer};
use crate::ledger;
use crate::visit::{Change, Visit};

impl Visit<'_> {
    async fn saved_deck(&mut self, id: Uuid) -> Answer<Cards> {
        let select = sqlx::query_scalar("SELECT cards FROM decks WHERE id = $1 AND user_id = $2");
        let cards = select.bind(id).bind(self.caller.user).fetch_optional(&mut *self.db).await?;
        cards.map(|Json(cards)| cards).ok_or_else(deck_not_found)
    }

    /// The saved deck, or else the entry's own, if it is legal and owned.
    pub(crate) async fn present(
        &mut self,
        options: &Options,
        entry: Option<&Any>,
        deck_id: &str,
    ) -> Answer<Application> {
        let mut entry: Entry = entry.map(unpack).transpose()?.unwrap_or_default();
        let deck_id =
            (!deck_id.is_empty()).then(|| failures::parse_id("deck_id", deck_id)).transpose()?;
        if let Some(id) = deck_id {
            entry.deck = Entry::of_cards(&self.saved_deck(id).await?).deck;
        }
        let needed = self.caller.game()?.cards_needed(options, &entry, self.caller.now)?;
        let hint = match self.player.starter_deck {
            None => "; EconomyService.ClaimStarter gives you a trial deck",
            Some(_) => "",
        };
        require_within(&needed, &ledger::collection(&mut *self.db, self.caller.user).await?, hint)?;
        let deck_id = deck_id.map(Vec::from).unwrap_or_default();
        Ok(Application { entry: Some(pack(&entry)), deck_id, profile: None })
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
        let application = if self.is_draft {
            let run = visit.draft_run().await?;
            Application {
                entry: Some(pack(&Entry::of_cards(&run.deck))),
                deck_id: run.id.into(),
                profile: None,
            }
        } else {
            visit.present(&options, request.entry.as_ref(), &request.deck_id).await?
        };
        let profile = visit.profile(visit.caller.game()?.format_id(&options.format)?).await?;
        Ok(Application { profile: Some(profile), ..application })
    }
}
