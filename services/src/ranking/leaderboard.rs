//! A season's players, best first.

use std::fmt;
use std::str::FromStr;

use croupier_proto::v1::{
    GetLeaderboardRequest, GetLeaderboardResponse, Person, Placing, ProfilePart,
};
use sqlx::PgPool;
use uuid::Uuid;

use super::describe;
use crate::calendar::Season;
use crate::failures::{self, Answer, not_found};
use crate::visit::Caller;
use crate::{paging, people};

/// A row's place in the order. A page begins after one.
#[derive(Clone, Copy, sqlx::FromRow)]
struct Place {
    stars: i32,
    reached_ms: i64,
    user_id: Uuid,
}

const TOP: Place = Place { stars: i32::MAX, reached_ms: 0, user_id: Uuid::nil() };

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.stars, self.reached_ms, self.user_id)
    }
}

impl FromStr for Place {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [stars, reached_ms, user_id] = text.split('.').collect::<Vec<_>>()[..] else {
            return Err(());
        };
        let stars = stars.parse().ok().filter(|stars| *stars >= 0).ok_or(())?;
        Ok(Self {
            stars,
            reached_ms: reached_ms.parse().map_err(drop)?,
            user_id: user_id.parse().map_err(drop)?,
        })
    }
}

#[derive(sqlx::FromRow)]
struct Row {
    #[sqlx(flatten)]
    place: Place,
    position: i64,
    wins: i32,
    matches: i32,
}

pub async fn get(
    pool: &PgPool,
    caller: Caller<'_>,
    request: GetLeaderboardRequest,
) -> Answer<GetLeaderboardResponse> {
    let game = caller.game()?;
    let (format, size) = (game.format_id(&request.format)?, paging::size(request.page_size));
    let season = match request.season.as_str() {
        "" => Season::of(caller.now),
        text => {
            text.parse().map_err(|()| failures::bad_field("season", "a month such as 2027-03"))?
        }
    };
    let after = match paging::parse_token(&request.page_token)? {
        Some(after) => after,
        None if request.around_me => above(pool, (format, season), caller.user, size / 2).await?,
        None => TOP,
    };
    let page = sqlx::query_as(include_str!("page.sql")).bind(format).bind(season);
    let page = page.bind(after.stars).bind(after.reached_ms).bind(after.user_id);
    let mut rows: Vec<Row> = page.bind(i64::from(size) + 1).fetch_all(pool).await?;
    let next_page_token = paging::cut(&mut rows, size, |last| last.place);
    let users: Vec<Uuid> = rows.iter().map(|row| row.place.user_id).collect();
    let players = people::find(pool, &users).await?;
    let placing = |Row { place, position, wins, matches }| {
        // What a deleted account had hidden is no longer known.
        let is_deleted = !players.has(place.user_id);
        let hides = |part| is_deleted || players.hides(place.user_id, part, caller.user);
        let Person { user_id, login, team_tag } = match hides(ProfilePart::Rank) {
            true => Person::default(),
            false => players.seen_by(place.user_id, caller.user),
        };
        let results = if hides(ProfilePart::Statistics) { [0, 0] } else { [wins, matches] };
        let [wins, matches] = results.map(i32::unsigned_abs);
        let rank = Some(describe(game.ladder(), place.stars.unsigned_abs()));
        Placing { position: position as u32, user_id, login, team_tag, rank, wins, matches }
    };
    let placings = rows.into_iter().map(placing).collect();
    Ok(GetLeaderboardResponse { season: season.to_string(), placings, next_page_token })
}

/// The place after which come `count` better players, and then the user.
async fn above(
    pool: &PgPool,
    (format, season): (&str, Season),
    user: Uuid,
    count: u32,
) -> Answer<Place> {
    let select = sqlx::query_as(include_str!("above.sql")).bind(format).bind(season).bind(user);
    let upwards: Vec<Place> = select.bind(i64::from(count) + 2).fetch_all(pool).await?;
    if upwards.is_empty() {
        return Err(not_found("NOT_RANKED", "you played no ranked match in that season"));
    }
    Ok(upwards.get(count as usize + 1).copied().unwrap_or(TOP))
}
