//! Queue tickets, and the one statement that turns them into a match.

use std::time::Duration;

use croupier_engine::stored::Stored;
use croupier_engine::{GameInfo, Setup, Timestamp};
use croupier_proto::cluster::v1::Profile;
pub use croupier_vanguard::meta::Stakes;
use prost::Message;
use sqlx::{PgPool, Row};
use uuid::Uuid;

use crate::cluster::{Lease, StoreError};
use crate::{database, tokens};

/// A queue is as busy as the players who wait in it, or began a match from it within this time.
const ACTIVITY_SPAN: Duration = Duration::from_secs(5 * 60);

/// A user's ticket, or the seat that it became.
#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Engagement {
    pub game: String,
    pub queue: String,
    #[sqlx(try_from = "i64")]
    pub queued_at_ms: u64,
    pub match_id: Option<Uuid>,
    /// A busier queue.
    pub suggested: Option<String>,
    /// The event to which the user is checked in.
    pub tournament_id: Option<Uuid>,
    /// The match has no other user.
    pub is_alone: bool,
}

#[derive(Clone, Debug)]
pub struct Ticket {
    pub user_id: Uuid,
    /// The game's encoded, admitted `Entry`.
    pub entry: Vec<u8>,
    pub profile: Profile,
    /// By the calendar.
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
        let rows: Vec<(_, _, Vec<u8>, i64)> = self.lease.read(|pool| list.fetch_all(pool)).await?;
        let ticket = |(user_id, entry, profile, queued_at): (_, _, Vec<u8>, i64)| {
            let profile = Profile::decode(&*profile).unwrap_or_default();
            Ticket { user_id, entry, profile, queued_at_ms: queued_at.unsigned_abs() }
        };
        Ok(rows.into_iter().map(ticket).collect())
    }

    /// Takes each user's ticket and saved deck, and returns the users who were not yet engaged in this game. A ticket
    /// older than `lifetime` does not count, so that one left in a queue that no longer exists holds nobody for good.
    pub async fn add(
        &self,
        tickets: &[(&Ticket, Option<Uuid>)],
        lifetime: Duration,
    ) -> Result<Vec<Uuid>, StoreError> {
        let each = || tickets.iter().map(|&(ticket, _)| ticket);
        let add = self
            .statement(include_str!("add.sql"))
            .bind(database::millis(lifetime))
            .bind(Vec::from_iter(each().map(|ticket| ticket.user_id)))
            .bind(Vec::from_iter(each().map(|ticket| ticket.entry.as_slice())))
            .bind(Vec::from_iter(tickets.iter().map(|&(_, deck_id)| deck_id)))
            .bind(Vec::from_iter(each().map(|ticket| ticket.profile.encode_to_vec())))
            .bind(Vec::from_iter(each().map(|ticket| ticket.queued_at_ms.cast_signed())));
        Ok(self.lease.write(add).await?.try_get("added")?)
    }

    /// Offers the busiest of `others` to all who have waited since `before`, if it is busier than this queue.
    pub async fn suggest(&self, others: &[&str], before: Timestamp) -> Result<(), StoreError> {
        // Match ids begin with their time.
        let since =
            tokens::now().millis().saturating_sub(database::millis(ACTIVITY_SPAN).unsigned_abs());
        let first_id = uuid::Builder::from_unix_timestamp_millis(since, &[0; 10]).into_uuid();
        let suggest = self.statement(include_str!("suggest.sql")).bind(others).bind(first_id);
        self.lease.write(suggest.bind(before.millis().cast_signed())).await.map(drop)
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
        stakes: Stakes,
    ) -> Result<bool, StoreError> {
        let seat = self
            .statement(include_str!("seat.sql"))
            .bind(user_ids)
            .bind(id)
            .bind(self.game.rules_version.cast_signed())
            .bind(&self.game.content_version)
            .bind(setup.to_bytes())
            .bind(stakes.code());
        Ok(self.lease.write(seat).await?.try_get("seated")?)
    }

    fn statement(
        &self,
        sql: &'static str,
    ) -> sqlx::query::Query<'static, sqlx::Postgres, sqlx::postgres::PgArguments> {
        self.lease.fenced(sql).bind(self.game.id).bind(self.queue)
    }
}
