//! Opening a booster, and the log from which anyone can check that it was fair.

use croupier_engine::Game;
use croupier_proto::v1::{
    ListOpeningsRequest, ListOpeningsResponse, OpenBoosterRequest, OpenBoosterResponse, Opening,
};
use croupier_vanguard::meta::achievements::{Deed, DeedKind, Tag};
use croupier_vanguard::meta::{Rarity, Seeds};
use sqlx::PgPool;
use uuid::Uuid;

use super::shop::booster_set;
use crate::failures::{self, Answer};
use crate::ledger::{self, Changes, Kind};
use crate::paging;
use crate::visit::{Change, Visit};

const CLIENT_SEED_BYTES_MAX: usize = 64;

#[derive(sqlx::FromRow)]
struct Logged {
    number: i64,
    at_ms: i64,
    set: String,
    cards: Vec<String>,
    server_seed: Vec<u8>,
    client_seed: String,
    owned: String,
    content_version: String,
}

impl From<Logged> for Opening {
    fn from(logged: Logged) -> Self {
        let Logged { number, at_ms, set, cards, server_seed, client_seed, owned, content_version } =
            logged;
        let (number, at_ms) = (number.unsigned_abs(), at_ms.unsigned_abs());
        let (seed_hash, server_seed) = (Seeds::hash(&server_seed), hex::encode(server_seed));
        Self {
            number,
            at_ms,
            set,
            cards,
            seed_hash,
            server_seed,
            client_seed,
            owned,
            content_version,
        }
    }
}

impl Change for OpenBoosterRequest {
    type Reply = OpenBoosterResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let (game, user) = (visit.caller.game()?, visit.caller.user);
        let set = booster_set(game, &self.set)?;
        if self.client_seed.len() > CLIENT_SEED_BYTES_MAX
            || self.client_seed.contains(char::is_control)
        {
            let expected = format!("one line of at most {CLIENT_SEED_BYTES_MAX} bytes");
            return Err(failures::bad_field("client_seed", expected).into());
        }
        let collection = ledger::holdings(&mut *visit.db, user, ledger::CARD).await?;
        let owned =
            set.owned(|printing| collection.get(&printing.code).copied().unwrap_or_default());
        let seeds = Seeds { server: &visit.player.booster_seed, client: &self.client_seed };
        let cards = set.open(seeds, &owned).expect("`owned` is of this set");
        let mut deed = Deed::new(DeedKind::Booster, []);
        deed.tags
            .extend(cards.iter().any(|card| card.rarity == Rarity::Sp).then_some(Tag::Special));
        let cards: Vec<_> = cards.into_iter().map(|printing| printing.code.clone()).collect();

        let sealed = Changes::default().spend(ledger::booster(&self.set), 1);
        let changes =
            cards.iter().fold(sealed, |changes, code| changes.gain(ledger::card(code), 1));
        let entry = visit.post(Kind::OPEN_BOOSTER, &self.set, changes).await?;
        let logged: Logged = sqlx::query_as(include_str!("log_opening.sql"))
            .bind(user)
            .bind(entry.id.cast_signed())
            .bind(&self.set)
            .bind(cards)
            .bind(&visit.player.booster_seed)
            .bind(&self.client_seed)
            .bind(owned)
            .bind(&game.info().content_version)
            .fetch_one(&mut *visit.db)
            .await?;
        let awards = visit.note_new_cards(deed).await?;
        let wallet = visit.wallet().await?;
        Ok(OpenBoosterResponse { opening: Some(logged.into()), entry: Some(entry), wallet, awards })
    }
}

pub async fn list(
    pool: &PgPool,
    user: Uuid,
    request: ListOpeningsRequest,
) -> Answer<ListOpeningsResponse> {
    let size = paging::size(request.page_size);
    let before = paging::parse_token(&request.page_token)?.unwrap_or(i64::MAX);
    let select = sqlx::query_as(include_str!("list_openings.sql")).bind(user).bind(before);
    let mut rows: Vec<Logged> = select.bind(i64::from(size) + 1).fetch_all(pool).await?;
    let next_page_token = paging::cut(&mut rows, size, |last| last.number);
    let openings = rows.into_iter().map(Into::into).collect();
    Ok(ListOpeningsResponse { openings, next_page_token })
}
