//! Between an event and the matches: keeping players free, seating them, and reading how they did.

use std::collections::BTreeMap;

use croupier_engine::stored::Stored;
use croupier_engine::{Archive, Game, Input, Seat, SeatResult, Seed, Setup, Viewer};
use croupier_tournament::{Event, GameReport, Seating, Verdict};
use croupier_vanguard::Vanguard;
use croupier_vanguard::meta::achievements::Fact;
use croupier_vanguard::meta::{Cards, Stakes, Summary};
use croupier_vanguard::proto::{EndReason, Entry};
use prost::Message;
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor, PgPool};
use uuid::Uuid;

use super::TOURNAMENT_QUEUE;
use crate::failures::{self, Answer, unmet};
use crate::tokens::random_bytes;

pub(super) async fn hold(db: &mut PgConnection, id: Uuid, users: &[Uuid]) -> Answer<()> {
    if users.is_empty() {
        return Ok(());
    }
    let hold = sqlx::query_scalar(include_str!("hold.sql")).bind(id).bind(users);
    let held: i64 = hold.bind(Vanguard::ID).bind(TOURNAMENT_QUEUE).fetch_one(db).await?;
    if held as usize != users.len() {
        return Err(unmet("PLAYER_BUSY", "you are in a queue, a match or another event"));
    }
    Ok(())
}

pub(super) async fn release(db: &mut PgConnection, id: Uuid, users: &[Uuid]) -> sqlx::Result<()> {
    if !users.is_empty() {
        sqlx::query(include_str!("release.sql")).bind(id).bind(users).execute(db).await?;
    }
    Ok(())
}

/// As they were at registration, by user.
pub(super) async fn decks(
    db: impl PgExecutor<'_>,
    id: Uuid,
) -> sqlx::Result<BTreeMap<Uuid, Cards>> {
    let sql = "SELECT user_id, deck FROM tournament_entries WHERE tournament_id = $1 AND deck IS NOT NULL";
    let rows: Vec<(Uuid, Json<Cards>)> = sqlx::query_as(sql).bind(id).fetch_all(db).await?;
    Ok(rows.into_iter().map(|(user, Json(cards))| (user, cards)).collect())
}

/// Each match's own shard starts it, at the first request or at its owner's next sweep.
pub(super) async fn create_matches(
    db: &mut PgConnection,
    id: Uuid,
    event: &Event,
    seatings: &[Seating],
    game: &Vanguard,
) -> Answer<()> {
    fn column<T>(seatings: &[Seating], field: impl Fn(&Seating) -> T) -> Vec<T> {
        seatings.iter().map(field).collect()
    }

    if seatings.is_empty() {
        return Ok(());
    }
    let decks = decks(&mut *db, id).await?;
    let setup = |seating: &Seating| {
        let decks = seating.users.iter().filter_map(|user| decks.get(user));
        let entries = decks.map(|cards| Entry::of_cards(cards).encode_to_vec()).collect();
        let options = event.settings().match_options.clone();
        Setup { options, entries, seed: Seed(random_bytes()) }.to_bytes()
    };
    let stakes = if event.head.is_sanctioned { Stakes::Tournament } else { Stakes::Private };
    let seated: i64 = sqlx::query_scalar(include_str!("create_matches.sql"))
        .bind(id)
        .bind(Vanguard::ID)
        .bind(TOURNAMENT_QUEUE)
        .bind(stakes.code())
        .bind(game.info().rules_version.cast_signed())
        .bind(&game.info().content_version)
        .bind(column(seatings, |it| it.match_id))
        .bind(column(seatings, setup))
        .bind(column(seatings, |it| it.at.round as i32 + 1))
        .bind(column(seatings, |it| it.at.table as i32 + 1))
        .bind(column(seatings, |it| it.at.board as i32 + 1))
        .bind(column(seatings, |it| it.users[0]))
        .bind(column(seatings, |it| it.users[1]))
        .fetch_one(db)
        .await?;
    if seated as usize != 2 * seatings.len() {
        return Err(
            failures::internal(format!("tournament {id} has players who are not free")).into()
        );
    }
    Ok(())
}

#[derive(sqlx::FromRow)]
pub(super) struct Ended {
    pub id: Uuid,
    archive: Option<Vec<u8>>,
}

/// Those of the matches that have ended.
pub(super) async fn ended(pool: &PgPool, ids: &[Uuid]) -> sqlx::Result<Vec<Ended>> {
    let sql = "SELECT id, archive FROM matches WHERE id = ANY($1) AND state = 'finished'";
    sqlx::query_as(sql).bind(ids).fetch_all(pool).await
}

impl Ended {
    pub fn report(&self) -> Answer<GameReport> {
        // Without an archive, it was voided because its rules failed, and that is no player's fault.
        let Some(archive) = &self.archive else { return Ok(GameReport::default()) };
        let archive = Archive::from_bytes(archive).map_err(failures::internal)?;
        let seats = [Seat(0), Seat(1)];
        let played = seats.map(|seat| Summary::of(&archive, seat, Stakes::Tournament));
        let (verdict, ending) = (played[0].result, played[0].ending);
        let verdict = match verdict {
            SeatResult::Win => Some(Verdict::First),
            SeatResult::Loss => Some(Verdict::Second),
            SeatResult::Draw => Some(Verdict::Draw),
            SeatResult::NoContest => {
                (ending == EndReason::Abandoned).then_some(Verdict::DoubleLoss)
            }
        };
        let is_given_up = matches!(
            ending,
            EndReason::Concession | EndReason::Afk | EndReason::Disconnected | EndReason::Abandoned
        );
        let is_by = |input: &Input, seat| matches!(input, Input::Intent(it) if it.sender == Viewer::Seat(seat));
        let was_silent = |seat| !archive.steps.iter().any(|step| is_by(&step.entry.input, seat));
        Ok(GameReport {
            verdict,
            forfeits: played.each_ref().map(|it| is_given_up && it.result != SeatResult::Win),
            were_silent: seats.map(|seat| ending != EndReason::Concession && was_silent(seat)),
            damage: played.map(|it| it.facts.get(&Fact::Damage).copied().unwrap_or_default()),
        })
    }
}
