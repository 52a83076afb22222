//! For the match's owner alone. Every write is fenced.

use croupier_engine::stored::{FormatError, Stored};
use croupier_engine::{
    CHECKPOINTS_MAX, Checkpoint, Heritage, Keepsakes, Outcome, Packed, Seat, Timestamp,
};
use serde::Serialize;
use sqlx::PgPool;
use sqlx::types::Json;
use uuid::Uuid;

use crate::cluster::{Lease, Shard, StoreError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, sqlx::Type)]
#[serde(rename_all = "lowercase")]
#[sqlx(type_name = "text", rename_all = "lowercase")]
pub enum MatchState {
    Live,
    Asleep,
    Finished,
}

#[derive(sqlx::FromRow)]
pub struct StoredMatch {
    pub game: String,
    #[sqlx(try_from = "i32")]
    pub rules_version: u32,
    pub content_version: String,
    pub state: MatchState,
    pub is_parked: bool,
    /// Each user's as it is now, in seat order.
    profiles: Vec<Option<Vec<u8>>>,
    /// That of a fork.
    checkpoint: Option<Vec<u8>>,
    pub setup: Option<Vec<u8>>,
    pub snapshot: Option<Vec<u8>>,
    /// The entries after the snapshot.
    pub journal: Vec<Vec<u8>>,
    pub archive: Option<Vec<u8>>,
}

impl StoredMatch {
    /// How many seats users hold. The game plays any others itself.
    pub fn users(&self) -> u8 {
        u8::try_from(self.profiles.len()).unwrap_or(u8::MAX)
    }

    /// For a match that has yet to start. Once it has, its journal holds what it began with.
    pub fn heritage(&self) -> Result<Heritage, FormatError> {
        let checkpoint = self.checkpoint.as_deref().map(Checkpoint::from_bytes).transpose()?;
        let mut heritage = Heritage { checkpoint, ..Heritage::default() };
        for (seat, profile) in Seat::all(self.users()).zip(&self.profiles) {
            if let Some(profile) = profile {
                heritage.profiles.0.insert(seat, Packed::from_bytes(profile)?);
            }
        }
        Ok(heritage)
    }
}

pub async fn load(pool: &PgPool, id: Uuid) -> sqlx::Result<Option<StoredMatch>> {
    sqlx::query_as(include_str!("load.sql")).bind(id).fetch_optional(pool).await
}

/// The matches that the owner of these shards must keep running.
pub async fn list_live(pool: &PgPool, shards: &[Shard]) -> sqlx::Result<Vec<Uuid>> {
    let sql = "SELECT id FROM matches WHERE state = 'live' AND shard_of(id) = ANY($1)";
    sqlx::query_scalar(sql).bind(shards).fetch_all(pool).await
}

pub struct Snapshot {
    pub bytes: Vec<u8>,
    pub position: u64,
    /// Delete the entries that the snapshot covers.
    pub compact: bool,
    pub state: MatchState,
}

pub async fn save(lease: &Lease, id: Uuid, snapshot: Snapshot) -> Result<(), StoreError> {
    let Snapshot { bytes, position, compact, state } = snapshot;
    let save = lease.fenced(include_str!("save.sql")).bind(id).bind(bytes);
    lease.write(save.bind(position.cast_signed()).bind(compact).bind(state)).await.map(drop)
}

/// Stores what the match has left its users. A finished match stores nothing, so it never overwrites a later one.
pub async fn keep(lease: &Lease, id: Uuid, keepsakes: &Keepsakes) -> Result<(), StoreError> {
    let (profiles, checkpoints) = (&keepsakes.profiles.0, &keepsakes.checkpoints);
    let keep = lease
        .fenced(include_str!("keep.sql"))
        .bind(id)
        .bind(Vec::from_iter(profiles.keys().map(|seat| i16::from(seat.0))))
        .bind(Vec::from_iter(profiles.values().map(Stored::to_bytes)))
        .bind(Vec::from_iter(checkpoints.keys().cloned()))
        .bind(Vec::from_iter(checkpoints.values().map(Stored::to_bytes)))
        .bind(Vec::from_iter(checkpoints.values().map(|it| it.at.millis().cast_signed())))
        .bind(CHECKPOINTS_MAX as i32);
    lease.write(keep).await.map(drop)
}

/// Records that a match which was asleep or parked is running.
pub async fn mark_live(lease: &Lease, id: Uuid) -> Result<(), StoreError> {
    mark(lease, id, None).await
}

pub async fn mark_parked(lease: &Lease, id: Uuid, reason: &str) -> Result<(), StoreError> {
    mark(lease, id, Some(reason)).await
}

async fn mark(lease: &Lease, id: Uuid, parked_reason: Option<&str>) -> Result<(), StoreError> {
    let mark = lease.fenced(include_str!("mark.sql")).bind(id).bind(parked_reason);
    lease.write(mark).await.map(drop)
}

/// Ends the match, frees its seats and tells its users. Without an archive, the journal is kept.
pub async fn finish(
    lease: &Lease,
    id: Uuid,
    outcome: &Outcome,
    archive: Option<Vec<u8>>,
    at: Timestamp,
) -> Result<(), StoreError> {
    let finish = lease.fenced(include_str!("finish.sql")).bind(id);
    lease
        .write(finish.bind(Json(outcome)).bind(archive).bind(at.millis().cast_signed()))
        .await
        .map(drop)
}
