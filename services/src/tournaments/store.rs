//! An event's rows, and all that a change of it causes elsewhere.

use std::collections::BTreeSet;

use croupier_engine::Timestamp;
use croupier_tournament::{Event, Stage};
use croupier_vanguard::Vanguard;
use prost::Message;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{awards, not_found, seating, view};
use crate::economy::collection;
use crate::failures::{self, Answer};
use crate::jobs::{self, Job};

/// Of the JSON in `tournament_parts`.
const PART_VERSION: i16 = 1;
const HEAD_PART: i32 = 0;
const ENTRANTS_PART: i32 = 1;
const FIRST_ROUND_PART: i32 = 2;

pub(super) struct Stored {
    pub event: Event,
    pub revision: i64,
    pub epoch: Option<i64>,
}

/// Call it in a transaction that sees no write between its statements.
pub(super) async fn load(db: &mut PgConnection, id: Uuid) -> Answer<Stored> {
    let select = sqlx::query_as("SELECT revision, epoch FROM tournaments WHERE id = $1");
    let (revision, epoch) =
        select.bind(id).fetch_optional(&mut *db).await?.ok_or_else(not_found)?;
    let sql =
        "SELECT version, body::text FROM tournament_parts WHERE tournament_id = $1 ORDER BY part";
    let parts: Vec<(i16, String)> = sqlx::query_as(sql).bind(id).fetch_all(db).await?;
    let [head, entrants, rounds @ ..] = &parts[..] else {
        return Err(failures::internal(format!("tournament {id} lacks its parts")).into());
    };
    let rounds = rounds.iter().map(decode).collect::<Answer<_>>()?;
    let event = Event { head: decode(head)?, entrants: decode(entrants)?, rounds };
    Ok(Stored { event, revision, epoch })
}

fn decode<T: DeserializeOwned>((version, body): &(i16, String)) -> Answer<T> {
    if *version != PART_VERSION {
        return Err(
            failures::unavailable(format!("a tournament has format version {version}")).into()
        );
    }
    Ok(serde_json::from_str(body).map_err(failures::internal)?)
}

pub(super) async fn create(db: &mut PgConnection, id: Uuid, event: &Event) -> Answer<()> {
    sqlx::query(include_str!("create.sql"))
        .bind(id)
        .bind(event.head.organizer)
        .bind(awake_ms(event))
        .bind(view::summary(id, event).encode_to_vec())
        .execute(&mut *db)
        .await?;
    write_parts(db, id, None, event).await
}

fn awake_ms(event: &Event) -> Option<i64> {
    event.awake_from().map(|from| from.millis().cast_signed())
}

async fn write_parts(
    db: &mut PgConnection,
    id: Uuid,
    before: Option<&Event>,
    after: &Event,
) -> Answer<()> {
    fn if_changed<T: PartialEq + Serialize>(
        part: i32,
        old: Option<&T>,
        new: &T,
    ) -> Option<(i32, String)> {
        (old != Some(new))
            .then(|| (part, serde_json::to_string(new).expect("an event is plain data")))
    }

    let head = if_changed(HEAD_PART, before.map(|it| &it.head), &after.head);
    let entrants = if_changed(ENTRANTS_PART, before.map(|it| &it.entrants), &after.entrants);
    let rounds = after.rounds.iter().enumerate().filter_map(|(index, round)| {
        if_changed(
            FIRST_ROUND_PART + index as i32,
            before.and_then(|it| it.rounds.get(index)),
            round,
        )
    });
    let (parts, bodies): (Vec<_>, Vec<_>) = head.into_iter().chain(entrants).chain(rounds).unzip();
    let write = sqlx::query(include_str!("write_parts.sql")).bind(id).bind(PART_VERSION);
    let count = FIRST_ROUND_PART + after.rounds.len() as i32;
    write.bind(parts).bind(bodies).bind(count).execute(db).await?;
    Ok(())
}

/// One change of a stored event.
pub(super) struct Change<'a> {
    pub id: Uuid,
    pub before: &'a Stored,
    pub epoch: i64,
    pub game: &'a Vanguard,
    pub now: Timestamp,
}

impl Change<'_> {
    /// What follows from the change is found by comparing the event before and after, so no rule can forget it.
    pub async fn save(&self, db: &mut PgConnection, mut event: Event) -> Answer<Stored> {
        let (id, before, next_id) = (self.id, &self.before.event, Uuid::now_v7());
        let (seatings, next) = (event.seat(Uuid::now_v7), event.beget(next_id, self.now));
        let revision = self.advance_revision(db, &event).await?;
        write_parts(db, id, Some(before), &event).await?;

        self.follow_entries(db, &event).await?;
        let (held_before, held) = (before.held_users(), event.held_users());
        seating::release(db, id, &only_in(&held_before, &held)).await?;
        seating::hold(db, id, &only_in(&held, &held_before)).await?;
        seating::create_matches(db, id, &event, &seatings, self.game).await?;
        for match_id in only_in(&event.stopping_matches(), &before.stopping_matches()) {
            jobs::enqueue(&mut *db, Job::VoidMatch(match_id)).await?;
        }
        if event.is_over() && !before.is_over() {
            collection::unlock(&mut *db, id).await?;
            awards::record(db, id, &event, self.game, self.now).await?;
        }
        if let Some(next) = next {
            create(db, next_id, &next).await?;
        }
        Ok(Stored { event, revision, epoch: Some(self.epoch) })
    }

    async fn advance_revision(&self, db: &mut PgConnection, event: &Event) -> Answer<i64> {
        let state = match event.head.stage {
            Stage::Finished => "finished",
            Stage::Cancelled => "cancelled",
            _ => "open",
        };
        let advance = sqlx::query_scalar(include_str!("advance.sql"))
            .bind(self.id)
            .bind(self.before.revision)
            .bind(self.epoch)
            .bind(state)
            .bind(awake_ms(event))
            .bind(view::summary(self.id, event).encode_to_vec());
        let stale = || failures::unavailable("a tournament's actor was behind its store");
        Ok(advance.fetch_optional(db).await?.ok_or_else(stale)?)
    }

    /// One who brought a deck has their row already.
    async fn follow_entries(&self, db: &mut PgConnection, event: &Event) -> sqlx::Result<()> {
        let (before, after) = (self.before.event.users(), event.users());
        if before != after {
            let follow = sqlx::query(include_str!("follow_entries.sql")).bind(self.id);
            follow
                .bind(only_in(&after, &before))
                .bind(only_in(&before, &after))
                .execute(db)
                .await?;
        }
        Ok(())
    }
}

fn only_in(one: &BTreeSet<Uuid>, other: &BTreeSet<Uuid>) -> Vec<Uuid> {
    one.difference(other).copied().collect()
}
