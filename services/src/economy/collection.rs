//! A player's cards, and turning them into dust and back.

use std::collections::BTreeMap;

use croupier_engine::text::excerpt;
use croupier_proto::v1::{
    CraftRequest, CraftResponse, DisenchantRequest, DisenchantResponse, GetCollectionRequest,
    GetCollectionResponse, LedgerEntry, OwnedPrinting, SetProgress,
};
use croupier_vanguard::Vanguard;
use croupier_vanguard::meta::achievements::{Deed, DeedKind, Fact};
use croupier_vanguard::meta::{Cards, Printing, Rarity};
use sqlx::types::Json;
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

use super::checked_count;
use crate::failures::{Answer, not_found, unmet};
use crate::ledger::{self, Changes, DUST, Kind};
use crate::paging;
use crate::visit::{Caller, Change, Visit};

/// What depends on one printing.
#[derive(Default, sqlx::FromRow)]
struct Use {
    code: String,
    decks: i64,
    needed: i64,
    /// The deck that needs the most.
    neediest: Option<String>,
    locked: i64,
}

async fn uses(db: impl PgExecutor<'_>, user: Uuid) -> sqlx::Result<BTreeMap<String, Use>> {
    let rows: Vec<Use> = sqlx::query_as(include_str!("uses.sql")).bind(user).fetch_all(db).await?;
    Ok(rows.into_iter().map(|row| (row.code.clone(), row)).collect())
}

pub(super) fn printing<'a>(game: &'a Vanguard, code: &str) -> Answer<&'a Printing> {
    let missing = || not_found("CARD_NOT_FOUND", format!("there is no printing {}", excerpt(code)));
    game.printing(code).ok_or_else(missing)
}

/// Keeps these copies from being disenchanted until [`unlock`]. It replaces the holder's earlier lock.
pub async fn lock(
    db: impl PgExecutor<'_>,
    user: Uuid,
    holder: Uuid,
    cards: &Cards,
) -> sqlx::Result<()> {
    let insert = sqlx::query(include_str!("lock_cards.sql")).bind(user).bind(holder);
    insert.bind(Json(cards)).execute(db).await.map(drop)
}

/// For all users.
pub async fn unlock(db: impl PgExecutor<'_>, holder: Uuid) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM card_locks WHERE holder = $1").bind(holder).execute(db).await.map(drop)
}

pub async fn get(
    pool: &PgPool,
    caller: Caller<'_>,
    request: GetCollectionRequest,
) -> Answer<GetCollectionResponse> {
    let game = caller.game()?;
    let copies = ledger::holdings(pool, caller.user, ledger::CARD).await?;
    let progress = progress(game, |code| copies.contains_key(code));
    if !request.set.is_empty() && !progress.iter().any(|it| it.set == request.set) {
        return Err(not_found(
            "SET_NOT_FOUND",
            format!("there is no set {}", excerpt(&request.set)),
        ));
    }
    let (uses, unused) = (uses(pool, caller.user).await?, Use::default());
    let is_wanted = |(code, _): &(&String, &u64)| {
        let is_in_set = game.printing(code).is_some_and(|it| it.set == request.set);
        **code > request.page_token && (request.set.is_empty() || is_in_set)
    };
    let describe = |(code, &copies): (&String, &u64)| {
        let (printing, used) = (game.printing(code), uses.get(code).unwrap_or(&unused));
        OwnedPrinting {
            code: code.clone(),
            copies,
            number: printing.map_or(0, |it| it.number),
            name_id: printing.map(|it| it.name_id.clone()).unwrap_or_default(),
            rarity: printing.map(|it| it.rarity.code().into()).unwrap_or_default(),
            parallel_of: printing.and_then(|it| it.parallel_of.clone()).unwrap_or_default(),
            used_in_decks: used.decks as u32,
            needed_by_decks: used.needed as u32,
            locked: used.locked as u32,
        }
    };
    let size = paging::size(request.page_size);
    let page = copies.iter().filter(is_wanted).take(size as usize + 1);
    let mut printings: Vec<_> = page.map(describe).collect();
    let next_page_token = paging::cut(&mut printings, size, |last| last.code.clone());
    Ok(GetCollectionResponse { printings, next_page_token, progress })
}

fn progress(game: &Vanguard, is_owned: impl Fn(&str) -> bool) -> Vec<SetProgress> {
    let mut sets = BTreeMap::<&str, (u32, u32)>::new();
    for printing in game.printings().into_iter().filter(|it| it.rarity != Rarity::Sp) {
        let (owned, total) = sets.entry(&printing.set).or_default();
        *owned += u32::from(is_owned(&printing.code));
        *total += 1;
    }
    let describe = |(set, (owned, total)): (&str, _)| SetProgress { set: set.into(), owned, total };
    sets.into_iter().map(describe).collect()
}

impl Visit<'_> {
    /// Counts a deed toward achievements, together with the collection that it has left.
    pub(super) async fn note_new_cards(&mut self, deed: Deed) -> Answer<Vec<LedgerEntry>> {
        let owned = ledger::holdings(&mut *self.db, self.caller.user, ledger::CARD).await?;
        let sets = progress(self.caller.game()?, |code| owned.contains_key(code));
        let printings = sets.iter().map(|set| set.owned).sum();
        let collection = Deed::new(DeedKind::Collection, [(Fact::Printings, printings)]);
        self.advance(vec![deed, collection], 0, self.caller.now).await
    }
}

impl Change for CraftRequest {
    type Reply = CraftResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let game = visit.caller.game()?;
        let (rarity, count) = (printing(game, &self.code)?.rarity, checked_count(self.count)?);
        let refusal = || unmet("NOT_CRAFTABLE", format!("{} cards are not crafted", rarity.code()));
        let cost = game.economy().dust.craft_cost(rarity).ok_or_else(refusal)?;
        let changes = Changes::default().spend(DUST, count * i64::from(cost));
        let changes = changes.gain(ledger::card(&self.code), count);
        let entry = visit.post(Kind::CRAFT, &self.code, changes).await?;
        let awards =
            visit.note_new_cards(Deed::new(DeedKind::Craft, [(Fact::Copies, self.count)])).await?;
        Ok(CraftResponse { entry: Some(entry), wallet: visit.wallet().await?, awards })
    }
}

impl Change for DisenchantRequest {
    type Reply = DisenchantResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let game = visit.caller.game()?;
        let (rarity, count) = (printing(game, &self.code)?.rarity, checked_count(self.count)?);
        let refusal =
            || unmet("NOT_DISENCHANTABLE", format!("{} cards give no dust", rarity.code()));
        let value = game.economy().dust.disenchant_value(rarity).ok_or_else(refusal)?;
        let asset = ledger::card(&self.code);
        let left = visit.require(&asset, self.count.into()).await?.cast_signed() - count;
        let mut uses = uses(&mut *visit.db, visit.caller.user).await?;
        let Use { needed, neediest, locked, .. } = uses.remove(&self.code).unwrap_or_default();
        if left < locked {
            return Err(unmet("CARD_LOCKED", format!("a tournament has locked {locked} copies")));
        }
        if left < needed && !self.confirmed {
            let deck = neediest.unwrap_or_default();
            let message =
                format!("your deck {deck:?} has {needed} copies; set `confirmed` to go on");
            return Err(unmet("CARD_IN_DECK", message));
        }
        let changes = Changes::default().spend(asset, count).gain(DUST, count * i64::from(value));
        let entry = visit.post(Kind::DISENCHANT, &self.code, changes).await?;
        Ok(DisenchantResponse { entry: Some(entry), wallet: visit.wallet().await? })
    }
}
