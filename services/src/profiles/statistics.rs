//! A player's results, by mode and by clan.

use croupier_engine::SeatResult;
use croupier_proto::v1::ModeStatistics;
use croupier_vanguard::meta::{MatchKind, Summary};
use sqlx::PgPool;
use uuid::Uuid;

use crate::failures::Answer;
use crate::visit::Visit;

impl Visit<'_> {
    /// The tutorial, and a match that was no contest, are not counted.
    pub(crate) async fn tally(&mut self, played: &Summary) -> Answer<()> {
        let mode = match played.kind {
            _ if played.result == SeatResult::NoContest => return Ok(()),
            MatchKind::Tutorial => return Ok(()),
            MatchKind::Practice => "practice",
            MatchKind::Versus(stakes) => stakes.code(),
        };
        let clan = self.caller.game()?.clans_by_size(&played.entry).first().copied();
        sqlx::query(include_str!("tally.sql"))
            .bind(self.caller.user)
            .bind(mode)
            .bind(clan.unwrap_or_default())
            .bind(i32::from(played.result == SeatResult::Win))
            .bind(i32::from(played.result == SeatResult::Loss))
            .bind(i32::from(played.result == SeatResult::Draw))
            .execute(&mut *self.db)
            .await?;
        Ok(())
    }
}

pub(super) async fn by_mode(pool: &PgPool, user: Uuid) -> sqlx::Result<Vec<ModeStatistics>> {
    let select = sqlx::query_as(include_str!("by_mode.sql")).bind(user);
    let describe = |(mode, wins, losses, draws): (String, i32, i32, i32)| {
        let [wins, losses, draws] = [wins, losses, draws].map(i32::unsigned_abs);
        ModeStatistics { mode, wins, losses, draws }
    };
    Ok(select.fetch_all(pool).await?.into_iter().map(describe).collect())
}

pub(super) async fn favourite_clan(pool: &PgPool, user: Uuid) -> sqlx::Result<Option<String>> {
    sqlx::query_scalar(include_str!("favourite_clan.sql")).bind(user).fetch_optional(pool).await
}
