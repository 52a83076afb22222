//! What settling a match leaves behind for reports and flags.

use croupier_engine::{SeatResult, Timestamp};
use croupier_vanguard::meta::{MatchKind, Stakes, Summary};
use uuid::Uuid;

use crate::failures::Answer;
use crate::moderation::trading;
use crate::visit::Visit;

impl Visit<'_> {
    /// Practice and private matches say nothing of the balance, and have nothing to trade.
    pub(crate) async fn record_deck(
        &mut self,
        match_id: Uuid,
        opponent: Uuid,
        played: &Summary,
        ended_at: Timestamp,
    ) -> Answer<()> {
        let MatchKind::Versus(stakes) = played.kind else { return Ok(()) };
        if stakes == Stakes::Private || played.result == SeatResult::NoContest {
            return Ok(());
        }
        let (game, user) = (self.caller.game()?, self.caller.user);
        sqlx::query(include_str!("record_deck.sql"))
            .bind(user)
            .bind(match_id)
            .bind(opponent)
            .bind(stakes.code())
            .bind(&played.format)
            .bind(played.result == SeatResult::Win)
            .bind(trading::is_thrown(played))
            .bind(game.clans_by_size(&played.entry).first().copied().unwrap_or_default())
            .bind(game.name_ids_in(&played.entry))
            .bind(ended_at.millis().cast_signed())
            .execute(&mut *self.db)
            .await?;
        if played.is_rated() {
            trading::check(self.db, user, opponent, ended_at).await?;
        }
        Ok(())
    }
}
