//! What a player wears. It reaches other clients with a match's ticket, and never the match.

use std::collections::BTreeMap;

use croupier_engine::text::excerpt;
use croupier_proto::v1::{
    self, EquipCosmeticRequest, EquipCosmeticResponse, ListCosmeticsResponse, Participant,
    ProfilePart,
};
use croupier_vanguard::meta::Cosmetic;
use sqlx::types::Json;
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

use crate::failures::{Answer, not_found};
use crate::ledger::{self, COSMETIC};
use crate::people;
use crate::visit::{Caller, Change, Visit};

/// Ids by slot.
pub type Outfit = BTreeMap<String, String>;

/// In the order given. What a player has lost since they equipped it is left out.
pub async fn outfits(db: impl PgExecutor<'_>, users: &[Uuid]) -> sqlx::Result<Vec<Outfit>> {
    let outfits = sqlx::query_scalar(include_str!("outfits.sql")).bind(users).fetch_all(db).await?;
    Ok(outfits.into_iter().map(|Json(outfit)| outfit).collect())
}

/// A match's players, as `viewer` may see them.
pub async fn participants(
    pool: &PgPool,
    users: &[Uuid],
    viewer: Uuid,
) -> sqlx::Result<Vec<Participant>> {
    let players = people::find(pool, users).await?;
    let dress = |(&id, outfit)| {
        let is_hidden = players.hides(id, ProfilePart::Cosmetics, viewer);
        let cosmetics = if is_hidden { Outfit::new() } else { outfit };
        Participant { cosmetics, ..players.participant(id, viewer) }
    };
    Ok(users.iter().zip(outfits(pool, users).await?).map(dress).collect())
}

pub async fn list(pool: &PgPool, caller: Caller<'_>, lang: &str) -> Answer<ListCosmeticsResponse> {
    let owned = ledger::holdings(pool, caller.user, COSMETIC).await?;
    let outfit = outfits(pool, &[caller.user]).await?.remove(0);
    let describe = |(id, cosmetic): (&String, &Cosmetic)| v1::Cosmetic {
        id: id.clone(),
        slot: cosmetic.slot.code().into(),
        name: cosmetic.name.get(lang).into(),
        owned: owned.contains_key(id),
        equipped: outfit.get(cosmetic.slot.code()) == Some(id),
    };
    Ok(ListCosmeticsResponse {
        cosmetics: caller.game()?.cosmetics().iter().map(describe).collect(),
    })
}

impl Change for EquipCosmeticRequest {
    type Reply = EquipCosmeticResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let (id, user) = (self.cosmetic_id, visit.caller.user);
        let missing =
            || not_found("COSMETIC_NOT_FOUND", format!("there is no cosmetic {}", excerpt(&id)));
        let slot = visit.caller.game()?.cosmetics().get(&id).ok_or_else(missing)?.slot;
        let mut cosmetics = outfits(&mut *visit.db, &[user]).await?.remove(0);
        cosmetics.retain(|_, worn| *worn != id);
        if self.equipped {
            visit.require(&format!("{COSMETIC}{id}"), 1).await?;
            cosmetics.insert(slot.code().into(), id);
        }
        let update = sqlx::query("UPDATE players SET cosmetics = $2 WHERE user_id = $1");
        update.bind(user).bind(Json(&cosmetics)).execute(&mut *visit.db).await?;
        Ok(EquipCosmeticResponse { cosmetics })
    }
}
