//! Stars, and the turn of the season.
//!
//! The turn is no event of its own. A standing of a past season that is still open is work to be done, and its
//! user's actor closes and pays it in one transaction. So the turn runs once, resumes and catches up by itself.

use std::time::Duration;

use croupier_engine::{SeatResult, Timestamp};
use croupier_proto::cluster::v1::{CloseSeasons, Done};
use croupier_proto::v1::{GetRankResponse, Rank};
use croupier_vanguard::meta::ladder::Ladder;
use sqlx::{PgExecutor, PgPool};
use uuid::Uuid;

use super::describe;
use crate::calendar::Season;
use crate::cluster::Shard;
use crate::failures::Answer;
use crate::ledger::{Changes, Kind};
use crate::visit::{Caller, Change, Visit};

/// After midnight, the time for matches that ended before it to be settled in their own season.
const GRACE: Duration = Duration::from_secs(60);

#[derive(sqlx::FromRow)]
struct Standing {
    season: Season,
    #[sqlx(try_from = "i32")]
    stars: u32,
    #[sqlx(try_from = "i32")]
    wins: u32,
    #[sqlx(try_from = "i32")]
    matches: u32,
    is_closed: bool,
}

/// The standing that a match which ends in `season` counts for. That is a later one, if `season` has been closed.
async fn standing(
    db: impl PgExecutor<'_>,
    (user, format): (Uuid, &str),
    season: Season,
    ladder: &Ladder,
) -> sqlx::Result<Standing> {
    let latest =
        sqlx::query_as::<_, Standing>(include_str!("latest_standing.sql")).bind(user).bind(format);
    let fresh = |season, stars| Standing { season, stars, wins: 0, matches: 0, is_closed: false };
    Ok(match latest.fetch_optional(db).await? {
        None => fresh(season, 0),
        Some(latest) if latest.season >= season && !latest.is_closed => latest,
        Some(latest) => {
            let season = season.max(latest.season.next());
            fresh(season, ladder.after_resets(latest.stars, season.turns_since(latest.season)))
        }
    })
}

fn first_open_season(now: Timestamp) -> Season {
    Season::of(Timestamp::default() + now.since(Timestamp::default() + GRACE))
}

pub async fn rank(pool: &PgPool, caller: Caller<'_>, format: &str) -> Answer<GetRankResponse> {
    let game = caller.game()?;
    let of = (caller.user, game.format_id(format)?);
    let Standing { season, stars, wins, matches, .. } =
        standing(pool, of, Season::of(caller.now), game.ladder()).await?;
    let (season_ends_at_ms, rank) =
        (season.next().begins_at().millis(), Some(describe(game.ladder(), stars)));
    Ok(GetRankResponse { season: season.to_string(), season_ends_at_ms, rank, wins, matches })
}

/// Users of these shards who have a season to close, and no match left to settle first.
pub async fn list_due(
    pool: &PgPool,
    shards: &[Shard],
    now: Timestamp,
    limit: u16,
) -> sqlx::Result<Vec<Uuid>> {
    let select = sqlx::query_scalar(include_str!("list_due.sql")).bind(first_open_season(now));
    select.bind(shards).bind(i32::from(limit)).fetch_all(pool).await
}

impl Visit<'_> {
    /// Returns the rank before and after.
    pub(crate) async fn climb(
        &mut self,
        format: &str,
        result: SeatResult,
        rating: f64,
        ended_at: Timestamp,
    ) -> Answer<(Rank, Rank)> {
        let (ladder, user) = (self.caller.game()?.ladder(), self.caller.user);
        let before = standing(&mut *self.db, (user, format), Season::of(ended_at), ladder).await?;
        let stars = match result {
            SeatResult::Win => ladder.after_win(before.stars, rating),
            SeatResult::Loss => ladder.after_loss(before.stars),
            SeatResult::Draw | SeatResult::NoContest => before.stars,
        };
        sqlx::query(include_str!("climb.sql"))
            .bind(user)
            .bind(format)
            .bind(before.season)
            .bind(stars.cast_signed())
            .bind(ended_at.millis().cast_signed())
            .bind(i32::from(result == SeatResult::Win))
            .execute(&mut *self.db)
            .await?;
        Ok((describe(ladder, before.stars), describe(ladder, stars)))
    }
}

impl Change for CloseSeasons {
    type Reply = Done;

    fn idempotency_key(&self) -> Option<&str> {
        None
    }

    async fn apply(self, visit: &mut Visit<'_>) -> Answer<Self::Reply> {
        let game = visit.caller.game()?;
        let close = sqlx::query_as(include_str!("close.sql")).bind(visit.caller.user);
        let close = close.bind(first_open_season(visit.caller.now));
        let closed: Vec<(String, Season, i32)> = close.fetch_all(&mut *visit.db).await?;
        for (format, season, stars) in closed {
            let tier = &game.ladder().tiers[game.ladder().rank(stars.unsigned_abs()).tier];
            let reward = Changes::default().gain_prize(&tier.prize, game);
            visit.post(Kind::SEASON_REWARD, &format!("{format}/{season}"), reward).await?;
        }
        Ok(Done {})
    }
}
