//! Saved decks: keeping them, showing them, and queueing with them.

mod popularity;
mod queueing;
mod saving;
pub mod showing;

use croupier_engine::SeatResult;
use croupier_proto::v1::CardCount;
use croupier_vanguard::meta::Cards;
use sqlx::PgExecutor;
use uuid::Uuid;

pub(crate) use self::saving::save_if_room;
use crate::failures::{Refusal, not_found};

/// Somebody else's private deck is not told from one that does not exist.
fn deck_not_found() -> Refusal {
    not_found("DECK_NOT_FOUND", "there is no such deck")
}

fn lines(cards: &Cards) -> Vec<CardCount> {
    cards.iter().map(|(code, &count)| CardCount { code: code.clone(), count }).collect()
}

/// What `owned` lacks of `needed`.
fn missing(needed: &Cards, owned: &Cards) -> Cards {
    let lack = |(code, count): (&String, &u32)| {
        (code.clone(), count.saturating_sub(owned.get(code).copied().unwrap_or_default()))
    };
    needed.iter().map(lack).filter(|(_, count)| *count > 0).collect()
}

pub(crate) async fn record_result(
    db: impl PgExecutor<'_>,
    deck: Uuid,
    result: SeatResult,
) -> sqlx::Result<()> {
    let sql =
        "UPDATE decks SET wins = wins + $2, losses = losses + $3, draws = draws + $4 WHERE id = $1";
    let [wins, losses, draws] =
        [SeatResult::Win, SeatResult::Loss, SeatResult::Draw].map(|it| i32::from(it == result));
    sqlx::query(sql).bind(deck).bind(wins).bind(losses).bind(draws).execute(db).await.map(drop)
}
