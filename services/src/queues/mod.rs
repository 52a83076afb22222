//! Queue tickets, and the one statement that turns them into a match.

use std::time::Duration;

use croupier_engine::stored::Stored;
use croupier_engine::{GameInfo, Setup};
use sqlx::{PgPool, Row};
use uuid::Uuid;

use crate::cluster::{Lease, StoreError};
use crate::database;

/// A user's ticket, or the seat that it became.
#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Engagement {
    pub game: String,
    pub queue: String,
    #[sqlx(try_from = "i64")]
    pub queued_at_ms: u64,
    pub match_id: Option<Uuid>,
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Ticket {
    pub user_id: Uuid,
    /// The game's encoded, admitted `Entry`.
    pub entry: Vec<u8>,
    #[sqlx(try_from = "i64")]
    pub queued_at_ms: u64,
}

pub async fn engagements(pool: &PgPool, user_id: Uuid) -> sqlx::Result<Vec<Engagement>> {
    sqlx::query_as(include_str!("engagements.sql")).bind(user_id).fetch_all(pool).await
}

/// One queue's tickets, as its owner sees them.
pub struct Tickets<'a> {
    pub lease: &'a Lease,
    pub queue: &'a str,
    pub game: &'a GameInfo,
}

impl Tickets<'_> {
    /// Oldest first.
    pub async fn list(&self) -> Result<Vec<Ticket>, StoreError> {
        let list = sqlx::query_as(include_str!("list.sql")).bind(self.game.id).bind(self.queue);
        self.lease.read(|pool| list.fetch_all(pool)).await
    }

    /// `None` if the user is already engaged in this game. A ticket older than `lifetime` does not count,
    /// so that one left in a queue that no longer exists holds nobody for good.
    pub async fn add(
        &self,
        user_id: Uuid,
        entry: Vec<u8>,
        deck_id: Option<Uuid>,
        lifetime: Duration,
    ) -> Result<Option<Ticket>, StoreError> {
        let add = self.statement(include_str!("add.sql")).bind(user_id).bind(&entry);
        let row = self.lease.write(add.bind(database::millis(lifetime)).bind(deck_id)).await?;
        let queued_at: Option<i64> = row.try_get("queued_at_ms")?;
        Ok(queued_at.map(|at| Ticket { user_id, entry, queued_at_ms: at.unsigned_abs() }))
    }

    pub async fn remove(&self, user_ids: &[Uuid]) -> Result<(), StoreError> {
        self.lease.write(self.statement(include_str!("remove.sql")).bind(user_ids)).await.map(drop)
    }

    /// Turns the users' tickets into the seats of a new match, in that order.
    /// If any of the tickets is gone, nothing changes and the result is false.
    pub async fn seat(
        &self,
        user_ids: &[Uuid],
        id: Uuid,
        setup: &Setup,
    ) -> Result<bool, StoreError> {
        let seat = self
            .statement(include_str!("seat.sql"))
            .bind(user_ids)
            .bind(id)
            .bind(self.game.rules_version.cast_signed())
            .bind(&self.game.content_version)
            .bind(setup.to_bytes());
        Ok(self.lease.write(seat).await?.try_get("seated")?)
    }

    fn statement(
        &self,
        sql: &'static str,
    ) -> sqlx::query::Query<'static, sqlx::Postgres, sqlx::postgres::PgArguments> {
        self.lease.fenced(sql).bind(self.game.id).bind(self.queue)
    }
}
