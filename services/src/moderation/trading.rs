//! Two users who arrange their results.

use croupier_engine::Timestamp;
use croupier_proto::v1::FlagKind;
use croupier_vanguard::meta::Summary;
use croupier_vanguard::proto::EndReason;
use sqlx::PgConnection;
use uuid::Uuid;

use super::flags;

/// Of both players together. No match is lost on the table by then.
const THROWN_TURNS_MAX: u32 = 4;

pub(crate) fn is_thrown(played: &Summary) -> bool {
    let is_given_up =
        matches!(played.ending, EndReason::Concession | EndReason::Afk | EndReason::Disconnected);
    is_given_up && played.turns() <= THROWN_TURNS_MAX
}

/// A user's queued matches of the last week, and those among them against one opponent.
#[derive(sqlx::FromRow)]
struct Week {
    matches: i64,
    meetings: i64,
    thrown: i64,
}

impl Week {
    /// A queue pairs strangers, so two who keep meeting, or keep giving up at once, stand out.
    fn looks_traded(&self) -> bool {
        self.thrown >= 3 || (self.meetings >= 8 && self.meetings * 2 > self.matches)
    }
}

/// After a queued match of theirs has been recorded.
pub(crate) async fn check(
    db: &mut PgConnection,
    user: Uuid,
    opponent: Uuid,
    ended_at: Timestamp,
) -> sqlx::Result<()> {
    let select = sqlx::query_as(include_str!("week_of_matches.sql")).bind(user).bind(opponent);
    let week: Week = select.bind(ended_at.millis().cast_signed()).fetch_one(&mut *db).await?;
    if week.looks_traded() {
        let pair = [user.min(opponent), user.max(opponent)];
        let subject = format!("{} {}", pair[0], pair[1]);
        flags::raise(db, FlagKind::WinTrading, &subject, &pair, week.meetings).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_busy_player_may_meet_a_rival_often_but_not_keep_throwing_to_them() {
        let looks_traded =
            |matches, meetings, thrown| Week { matches, meetings, thrown }.looks_traded();
        assert!(!looks_traded(7, 7, 2));
        assert!(!looks_traded(60, 12, 0));
        assert!(looks_traded(15, 8, 0));
        assert!(looks_traded(60, 3, 3));
    }
}
