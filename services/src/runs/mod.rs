//! What a user has kept from their runs of a game, and the new run that forks from a checkpoint.

use croupier_engine::stored::Stored;
use croupier_engine::{Checkpoint, Packed};
use croupier_proto::v1::{LoadCheckpointRequest, LoadCheckpointResponse};
use sqlx::PgPool;
use uuid::Uuid;

use crate::failures::{self, Answer, Refusal, not_found, unmet};
use crate::visit::{Change, Visit};

pub async fn profile(pool: &PgPool, user: Uuid, game: &str) -> Answer<Option<Packed>> {
    let sql = "SELECT profile FROM game_profiles WHERE user_id = $1 AND game = $2";
    let stored: Option<Vec<u8>> =
        sqlx::query_scalar(sql).bind(user).bind(game).fetch_optional(pool).await?;
    Ok(stored.as_deref().map(Packed::from_bytes).transpose().map_err(failures::internal)?)
}

/// A checkpoint, and the versions under which a fork of it runs.
pub struct Save {
    pub rules_version: u32,
    pub content_version: String,
    pub checkpoint: Checkpoint,
}

/// Newest first.
pub async fn saves(pool: &PgPool, user: Uuid, game: &str) -> Answer<Vec<Save>> {
    select(pool, user, game, None).await
}

pub async fn save(pool: &PgPool, user: Uuid, game: &str, name: &str) -> Answer<Save> {
    // Postgres takes no NUL in text.
    if name.contains('\0') {
        return Err(no_such_checkpoint());
    }
    select(pool, user, game, Some(name)).await?.pop().ok_or_else(no_such_checkpoint)
}

async fn select(pool: &PgPool, user: Uuid, game: &str, name: Option<&str>) -> Answer<Vec<Save>> {
    let select = sqlx::query_as(include_str!("list.sql")).bind(user).bind(game).bind(name);
    let rows: Vec<(i32, String, Vec<u8>)> = select.fetch_all(pool).await?;
    let read =
        |(rules_version, content_version, checkpoint): (i32, String, Vec<u8>)| -> Answer<Save> {
            let checkpoint = Checkpoint::from_bytes(&checkpoint).map_err(failures::internal)?;
            Ok(Save { rules_version: rules_version.cast_unsigned(), content_version, checkpoint })
        };
    rows.into_iter().map(read).collect()
}

/// The user's present instance of the game, if they are its only user.
pub async fn present(pool: &PgPool, user: Uuid, game: &str) -> Answer<Option<Uuid>> {
    let select = sqlx::query_scalar(include_str!("present.sql")).bind(user).bind(game);
    Ok(select.fetch_optional(pool).await?)
}

fn no_such_checkpoint() -> Refusal {
    not_found("CHECKPOINT_NOT_FOUND", "there is no such checkpoint; see ListCheckpoints")
}

/// The game has agreed to the fork by now, and any run to be abandoned has ended.
impl Change for LoadCheckpointRequest {
    type Reply = LoadCheckpointResponse;

    fn idempotency_key(&self) -> Option<&str> {
        Some(&self.idempotency_key)
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let id = Uuid::now_v7();
        let fork = sqlx::query_scalar(include_str!("fork.sql")).bind(id).bind(visit.caller.user);
        let fork = fork.bind(&self.game).bind(&self.name);
        let is_seated: Option<bool> = fork.fetch_optional(&mut *visit.db).await?;
        if !is_seated.ok_or_else(no_such_checkpoint)? {
            let message =
                "you are playing this game; name that run in abandon_match_id to give it up";
            return Err(unmet("ALREADY_IN_MATCH", message));
        }
        Ok(LoadCheckpointResponse { match_id: id.into() })
    }
}
