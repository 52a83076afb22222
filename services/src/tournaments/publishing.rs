//! An event's archive, sheets and log. Any node reads them from the database.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use croupier_proto::v1::{self, ExportSheetRequest, GetTournamentArchiveResponse, SheetKind};
use croupier_tournament::sheet::{self, Locale, Sheet};
use croupier_tournament::{EntrantId, Event, Rank, Stage};
use sqlx::PgPool;
use uuid::Uuid;

use super::{parse_id, seating, staff, store, view};
use crate::audit::{self, AuditEntry};
use crate::decks;
use crate::failures::{Answer, bad_field, unmet};

pub async fn read(pool: &PgPool, id: Uuid) -> Answer<Event> {
    let mut transaction =
        pool.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    let event = store::load(&mut transaction, id).await?.event;
    transaction.commit().await?;
    Ok(event)
}

async fn read_as_staff(pool: &PgPool, id: Uuid, user: Uuid) -> Answer<Event> {
    let event = read(pool, id).await?;
    staff::require(pool, &event, user, Rank::Judge).await?;
    Ok(event)
}

pub async fn archive(pool: &PgPool, id: &str) -> Answer<GetTournamentArchiveResponse> {
    let id = parse_id(id)?;
    let event = read(pool, id).await?;
    if event.head.stage != Stage::Finished {
        return Err(unmet("NOT_FINISHED", "an event has an archive only once it is finished"));
    }
    let (registered, mut decks) = (seating::decks(pool, id).await?, Vec::new());
    for entrant in event.entrants.iter().filter(|entrant| entrant.has_started()) {
        for (member, it) in (0..).zip(&entrant.members) {
            let Some(cards) = it.user.and_then(|user| registered.get(&user)) else { continue };
            let (entrant_id, cards, clans) = (entrant.id.0, decks::lines(cards), it.clans.clone());
            decks.push(v1::PublishedDeck { entrant_id, member, cards, clans });
        }
    }
    Ok(GetTournamentArchiveResponse {
        tournament: Some(view::summary(id, &event)),
        entrants: event.entrants.iter().map(view::entrant).collect(),
        rounds: (1..).map_while(|number| view::round(&event, number)).collect(),
        standings: view::standings(&event),
        clans: clan_shares(&decks, &event.head.seeds),
        decks,
    })
}

fn clan_shares(decks: &[v1::PublishedDeck], cut: &[EntrantId]) -> Vec<v1::ClanShare> {
    let mut counts = BTreeMap::<_, (u32, u32)>::new();
    for deck in decks {
        let (all, in_cut) =
            counts.entry(deck.clans.first().cloned().unwrap_or_default()).or_default();
        *all += 1;
        *in_cut += u32::from(cut.contains(&EntrantId(deck.entrant_id)));
    }
    let share = |(clan, (count, decks_in_cut))| v1::ClanShare {
        clan,
        decks: count,
        share: f64::from(count) / decks.len() as f64,
        decks_in_cut,
    };
    let mut shares: Vec<_> = counts.into_iter().map(share).collect();
    shares.sort_by_key(|share| Reverse(share.decks));
    shares
}

pub async fn export(pool: &PgPool, user: Uuid, request: &ExportSheetRequest) -> Answer<Vec<u8>> {
    let sheet = match request.sheet() {
        SheetKind::Pairings => Sheet::Pairings,
        SheetKind::Results => Sheet::Results,
        SheetKind::CutResults => Sheet::CutResults,
        SheetKind::Standings => Sheet::Standings,
        SheetKind::Unspecified => return Err(bad_field("sheet", "set").into()),
    };
    let locale = if request.semicolons { Locale::DecimalComma } else { Locale::DecimalPoint };
    let event = read_as_staff(pool, parse_id(&request.tournament_id)?, user).await?;
    Ok(sheet::export(&event, sheet, locale))
}

pub async fn log(
    pool: &PgPool,
    user: Uuid,
    id: &str,
    before: Option<i64>,
    limit: u32,
) -> Answer<Vec<AuditEntry>> {
    let id = parse_id(id)?;
    read_as_staff(pool, id, user).await?;
    Ok(audit::list(pool, Some(&id.to_string()), before, limit).await?)
}
