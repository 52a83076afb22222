//! XP and prizes: written down when an event finishes, and paid by each user's actor exactly once.

use std::collections::BTreeMap;

use croupier_engine::Timestamp;
use croupier_proto::cluster::v1::{Done, PayAward};
use croupier_tournament::{Award, Event, Tally};
use croupier_vanguard::Vanguard;
use croupier_vanguard::meta::EventRules;
use croupier_vanguard::proto::Entry;
use sqlx::PgConnection;
use sqlx::types::Json;
use uuid::Uuid;

use super::seating;
use crate::failures::{self, Answer};
use crate::ledger::{Changes, Kind, XP};
use crate::visit::{Change, Visit};

fn plain_xp(award: &Award<'_>, rules: &EventRules) -> u32 {
    let Tally { wins, losses, draws } = award.tally;
    let of_games = wins * rules.xp.win + losses * rules.xp.loss + draws * rules.xp.draw;
    of_games
        + u32::from(award.made_cut) * rules.cut_xp
        + u32::from(award.has_title) * rules.title_xp
}

pub(super) async fn record(
    db: &mut PgConnection,
    id: Uuid,
    event: &Event,
    game: &Vanguard,
    now: Timestamp,
) -> sqlx::Result<()> {
    let (awards, decks) = (event.awards(), seating::decks(&mut *db, id).await?);
    let xp = |award: &Award<'_>| {
        let deck = decks.get(&award.user).map(Entry::of_cards).unwrap_or_default();
        let promotion = event.settings().promotion.as_deref();
        game.promoted_xp(plain_xp(award, game.events()), &deck, promotion, now).cast_signed()
    };
    let prize =
        |award: &Award<'_>| Json(award.prize.map(|it| it.amounts.clone()).unwrap_or_default());
    let record = sqlx::query(include_str!("record_awards.sql"))
        .bind(id)
        .bind(awards.iter().map(|award| award.user).collect::<Vec<_>>())
        .bind(awards.iter().map(|award| award.place.cast_signed()).collect::<Vec<_>>())
        .bind(awards.iter().map(xp).collect::<Vec<_>>())
        .bind(awards.iter().map(prize).collect::<Vec<_>>());
    record.execute(db).await.map(drop)
}

impl Change for PayAward {
    type Reply = Done;

    fn idempotency_key(&self) -> Option<&str> {
        None
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Done> {
        let id = Uuid::from_slice(&self.tournament_id).map_err(failures::internal)?;
        let claim =
            sqlx::query_as(include_str!("claim_award.sql")).bind(id).bind(visit.caller.user);
        let unpaid: Option<(i32, Json<BTreeMap<String, i64>>)> =
            claim.fetch_optional(&mut *visit.db).await?;
        let Some((xp, Json(prize))) = unpaid else { return Ok(Done {}) };
        if !prize.is_empty() {
            visit.post(Kind::TOURNAMENT_PRIZE, &id.to_string(), Changes(prize)).await?;
        }
        if xp > 0 {
            visit
                .post(Kind::TOURNAMENT_XP, &id.to_string(), Changes::default().gain(XP, xp))
                .await?;
            visit.advance(Vec::new(), xp.unsigned_abs(), visit.caller.now).await?;
        }
        Ok(Done {})
    }
}
