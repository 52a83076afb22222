//! Creating, replacing and deleting a deck.

use croupier_proto::v1::{
    DeckDraft, DeleteDeckRequest, DeleteDeckResponse, SaveDeckRequest, SaveDeckResponse,
};
use croupier_vanguard::meta::Cards;
use sqlx::types::Json;
use uuid::Uuid;

use super::{cards_of, deck_not_found, showing};
use crate::failures::{self, Answer, unmet};
use crate::visit::{Caller, Change, Visit};

const NAME_CHARS_MAX: usize = 60;
const GUIDE_CHARS_MAX: usize = 8000;

/// A draft that may be stored.
#[derive(Default)]
struct Checked {
    name: String,
    format: String,
    for_tournaments: bool,
    cards: Cards,
    is_public: bool,
    guide: String,
}

impl Checked {
    fn new(draft: DeckDraft, caller: Caller<'_>, lang: &str) -> Answer<Self> {
        let DeckDraft { name, format, for_tournaments, cards: lines, public: is_public, guide } =
            draft;
        let game = caller.game()?;
        let name = failures::one_line("name", &name, NAME_CHARS_MAX)?.into();
        let format: String = game.format_id(&format)?.into();
        let is_odd = |letter: char| letter.is_control() && !"\t\r\n".contains(letter);
        if guide.chars().count() > GUIDE_CHARS_MAX || guide.contains(is_odd) {
            let expected = format!("plain text of at most {GUIDE_CHARS_MAX} characters");
            return Err(failures::bad_field("guide", expected).into());
        }
        let cards = cards_of(lines, game)?;
        let problems = game.check_deck(&format, &cards, lang, caller.now)?;
        if let Some(problem) = problems.first().filter(|_| is_public) {
            return Err(unmet(
                "DECK_NOT_LEGAL",
                format!("a public deck must be legal: {}", problem.message),
            ));
        }
        Ok(Self { name, format, for_tournaments, cards, is_public, guide })
    }

    /// The limit that the deck would exceed, if any. The deck `id` itself does not count.
    async fn exceeds(&self, visit: &mut Visit<'_>, id: Uuid) -> Answer<Option<u32>> {
        let slots = &visit.caller.game()?.economy().decks;
        let limit = if self.for_tournaments { slots.for_tournaments } else { slots.per_format };
        let count = sqlx::query_as(include_str!("count.sql")).bind(visit.caller.user).bind(id);
        let count = count.bind(self.for_tournaments).bind(&self.format);
        let (others, is_among_them): (i64, bool) = count.fetch_one(&mut *visit.db).await?;
        Ok((others >= limit.into() && !is_among_them).then_some(limit))
    }

    /// False if the deck to be replaced is not the user's.
    async fn store(&self, visit: &mut Visit<'_>, id: Uuid, is_new: bool) -> sqlx::Result<bool> {
        let sql = if is_new { include_str!("insert.sql") } else { include_str!("replace.sql") };
        let stored = sqlx::query(sql)
            .bind(id)
            .bind(visit.caller.user)
            .bind(&self.name)
            .bind(&self.format)
            .bind(self.for_tournaments)
            .bind(Json(&self.cards))
            .bind(self.is_public)
            .bind(&self.guide)
            .execute(&mut *visit.db);
        Ok(stored.await?.rows_affected() == 1)
    }
}

/// Saves a private deck of the default format.
pub async fn save_if_room(visit: &mut Visit<'_>, name: &str, cards: Cards) -> Answer<Option<Uuid>> {
    let (id, format) = (Uuid::now_v7(), visit.caller.game()?.format_id("")?.into());
    let deck = Checked { name: name.into(), format, cards, ..Checked::default() };
    let is_saved = deck.exceeds(visit, id).await?.is_none() && deck.store(visit, id, true).await?;
    Ok(is_saved.then_some(id))
}

impl Change for SaveDeckRequest {
    type Reply = SaveDeckResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let deck = Checked::new(self.draft.unwrap_or_default(), visit.caller, &self.lang)?;
        let is_new = self.deck_id.is_empty();
        let id =
            if is_new { Uuid::now_v7() } else { failures::parse_id("deck_id", &self.deck_id)? };
        if let Some(limit) = deck.exceeds(visit, id).await? {
            let purpose = if deck.for_tournaments { "tournaments" } else { &deck.format };
            let message = format!("you may keep {limit} decks for {purpose}; delete one first");
            return Err(unmet("TOO_MANY_DECKS", message));
        }
        if !deck.store(visit, id, is_new).await? {
            return Err(deck_not_found());
        }
        let deck = showing::get(&mut *visit.db, visit.caller, id, &self.lang).await?;
        Ok(SaveDeckResponse { deck: Some(deck) })
    }
}

impl Change for DeleteDeckRequest {
    type Reply = DeleteDeckResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let id = failures::parse_id("deck_id", &self.deck_id)?;
        let delete = sqlx::query("DELETE FROM decks WHERE id = $1 AND user_id = $2").bind(id);
        let deleted = delete.bind(visit.caller.user).execute(&mut *visit.db).await?;
        (deleted.rows_affected() == 1).then_some(DeleteDeckResponse {}).ok_or_else(deck_not_found)
    }
}
