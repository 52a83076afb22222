//! A public deck's views and likes. Each user counts once, and the owner not at all.

use croupier_proto::v1::{
    LikeDeckRequest, LikeDeckResponse, RecordDeckViewRequest, RecordDeckViewResponse,
};
use uuid::Uuid;

use super::deck_not_found;
use crate::failures::{self, Answer, unmet};
use crate::visit::{Change, Visit};

/// Notes the caller as a viewer, and returns the views and the likes. `likes` of `None` leaves their like as it is.
async fn note(visit: &mut Visit<'_>, deck_id: &str, likes: Option<bool>) -> Answer<(u32, u32)> {
    let (id, user) = (failures::parse_id("deck_id", deck_id)?, visit.caller.user);
    let lock = sqlx::query_as::<_, (Uuid, i32, i32)>(include_str!("lock_public.sql"));
    let deck = lock.bind(id).bind(user).fetch_optional(&mut *visit.db);
    let counts: (i32, i32) = match (deck.await?.ok_or_else(deck_not_found)?, likes) {
        ((owner, views, likes), None) if owner == user => (views, likes),
        ((owner, ..), _) if owner == user => {
            return Err(unmet("OWN_DECK", "that deck is your own"));
        }
        _ => {
            let note =
                sqlx::query_as(include_str!("note_viewer.sql")).bind(id).bind(user).bind(likes);
            note.fetch_one(&mut *visit.db).await?
        }
    };
    Ok((counts.0.unsigned_abs(), counts.1.unsigned_abs()))
}

impl Change for RecordDeckViewRequest {
    type Reply = RecordDeckViewResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let (views, _) = note(visit, &self.deck_id, None).await?;
        Ok(RecordDeckViewResponse { views })
    }
}

impl Change for LikeDeckRequest {
    type Reply = LikeDeckResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let (_, likes) = note(visit, &self.deck_id, Some(self.liked)).await?;
        Ok(LikeDeckResponse { likes })
    }
}
