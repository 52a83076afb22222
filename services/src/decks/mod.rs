//! Saved decks: keeping them, showing them, and queueing with them.

mod popularity;
mod queueing;
mod saving;
pub mod showing;

use croupier_engine::SeatResult;
use croupier_engine::text::excerpt;
use croupier_proto::v1::CardCount;
use croupier_vanguard::Vanguard;
use croupier_vanguard::meta::Cards;
use sqlx::PgExecutor;
use uuid::Uuid;

pub(crate) use self::saving::save_if_room;
use crate::failures::{self, Answer, Refusal, not_found, unmet};

const LINES_MAX: usize = 100;
const COPIES_MAX: u32 = 99;

/// Somebody else's private deck is not told from one that does not exist.
fn deck_not_found() -> Refusal {
    not_found("DECK_NOT_FOUND", "there is no such deck")
}

/// The cards of a request, within the limits of a draft.
pub(crate) fn cards_of(lines: Vec<CardCount>, game: &Vanguard) -> Answer<Cards> {
    let mut cards = Cards::new();
    for line in lines.into_iter().filter(|line| line.count > 0) {
        if game.printing(&line.code).is_none() {
            return Err(not_found(
                "CARD_NOT_FOUND",
                format!("there is no printing {}", excerpt(&line.code)),
            ));
        }
        let copies = cards.entry(line.code).or_default();
        *copies = copies.saturating_add(line.count);
    }
    if cards.len() > LINES_MAX || cards.values().any(|&copies| copies > COPIES_MAX) {
        let expected = format!("at most {LINES_MAX} printings, with up to {COPIES_MAX} of each");
        return Err(failures::bad_field("cards", expected).into());
    }
    Ok(cards)
}

pub(crate) fn require_within(needed: &Cards, owned: &Cards, hint: &str) -> Answer<()> {
    let lacking: Vec<_> =
        missing(needed, owned).iter().map(|(code, count)| format!("{count} {code}")).collect();
    if lacking.is_empty() {
        return Ok(());
    }
    Err(unmet("DECK_NOT_OWNED", format!("you lack {}{hint}", lacking.join(", "))))
}

pub(crate) fn lines(cards: &Cards) -> Vec<CardCount> {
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
