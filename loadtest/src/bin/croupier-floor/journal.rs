//! Croupier's group commit without its fence: one batch in flight, and no idle wait.

use anyhow::Result;
use sqlx::{Connection, PgConnection};
use tokio::sync::mpsc;
use uuid::Uuid;

use crate::Player;
use crate::proto::PlayResponse;

const BATCH_MOVES_MAX: usize = 1024;
const INSERT: &str = "INSERT INTO journal (match_id, position, entry)
                      SELECT * FROM unnest($1::uuid[], $2::bigint[], $3::bytea[])";

pub struct Move {
    pub match_id: Uuid,
    pub position: i64,
    pub note: Vec<u8>,
    pub board: Vec<u8>,
    pub players: Vec<Player>,
}

pub async fn connect(url: &str) -> Result<PgConnection> {
    let mut connection = PgConnection::connect(url).await?;
    sqlx::query("SET plan_cache_mode = force_generic_plan").execute(&mut connection).await?;
    Ok(connection)
}

/// Stores moves, and then tells their players.
pub async fn write(mut connection: PgConnection, mut moves: mpsc::Receiver<Move>) -> Result<()> {
    let mut batch = Vec::new();
    while moves.recv_many(&mut batch, BATCH_MOVES_MAX).await > 0 {
        sqlx::query(INSERT)
            .bind(batch.iter().map(|it| it.match_id).collect::<Vec<_>>())
            .bind(batch.iter().map(|it| it.position).collect::<Vec<_>>())
            .bind(batch.iter().map(|it| it.note.as_slice()).collect::<Vec<_>>())
            .execute(&mut connection)
            .await?;
        for Move { board, players, .. } in batch.drain(..) {
            for player in players {
                // One who has left, or has stopped reading, must not hold up the rest.
                let _ = player.try_send(Ok(PlayResponse { board: board.clone() }));
            }
        }
    }
    Ok(())
}
