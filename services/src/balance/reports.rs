//! Win rates, popularity, daily users and retention, from the running counts.

use croupier_proto::v1::{self, ActivityDay, BalanceRow, Failure};
use croupier_vanguard::Vanguard;
use sqlx::PgPool;

use super::translated;
use crate::failures::{self, Answer};

const DAYS_DEFAULT: i32 = 30;
const DAYS_MAX: u32 = 90;
const STAKES: [&str; 5] = ["", "casual", "ranked", "draft", "tournament"];
const FORMAT_CHARS_MAX: usize = 64;

fn days(asked: u32) -> Result<i32, Failure> {
    match asked {
        0 => Ok(DAYS_DEFAULT),
        1..=DAYS_MAX => Ok(asked.cast_signed()),
        _ => Err(failures::bad_field("days", format!("at most {DAYS_MAX}"))),
    }
}

fn count(rows: i64) -> u32 {
    rows.try_into().unwrap_or(u32::MAX)
}

#[derive(sqlx::FromRow)]
struct Tally {
    is_clan: bool,
    id: String,
    decks: i64,
    wins: i64,
}

pub async fn balance(
    pool: &PgPool,
    game: &Vanguard,
    request: v1::GetBalanceReportRequest,
) -> Answer<v1::GetBalanceReportResponse> {
    if !STAKES.contains(&request.stakes.as_str()) {
        let expected = "casual, ranked, draft, tournament or empty";
        return Err(failures::bad_field("stakes", expected).into());
    }
    let format = failures::optional_line("format", &request.format, FORMAT_CHARS_MAX)?;
    let select = sqlx::query_as(include_str!("balance.sql")).bind(days(request.days)?);
    let tallies: Vec<Tally> = select.bind(format).bind(&request.stakes).fetch_all(pool).await?;
    let (clans, cards): (Vec<_>, Vec<_>) = tallies.into_iter().partition(|it| it.is_clan);
    let all_decks = count(clans.iter().map(|clan| clan.decks).sum());
    let row = |tally: &Tally| {
        let (id, decks, wins) = (&tally.id, count(tally.decks), count(tally.wins));
        let names = if tally.is_clan { game.clan_names(id) } else { game.card_names(id) };
        BalanceRow {
            id: id.clone(),
            name: Some(translated(names)),
            decks,
            wins,
            popularity: f64::from(decks) / f64::from(all_decks),
            win_rate: f64::from(wins) / f64::from(decks),
        }
    };
    let (cards, clans) = (cards.iter().map(row).collect(), clans.iter().map(row).collect());
    Ok(v1::GetBalanceReportResponse { decks: all_decks, cards, clans })
}

#[derive(sqlx::FromRow)]
struct Day {
    day: String,
    active_users: i64,
    new_users: i64,
    retained_d1: Option<i64>,
    retained_d7: Option<i64>,
}

pub async fn activity(
    pool: &PgPool,
    request: v1::GetActivityReportRequest,
) -> Answer<v1::GetActivityReportResponse> {
    let select = sqlx::query_as(include_str!("activity.sql")).bind(days(request.days)?);
    let rows: Vec<Day> = select.fetch_all(pool).await?;
    let days = rows.into_iter().map(|row| ActivityDay {
        day: row.day,
        active_users: count(row.active_users),
        new_users: count(row.new_users),
        retained_d1: row.retained_d1.map(count),
        retained_d7: row.retained_d7.map(count),
    });
    Ok(v1::GetActivityReportResponse { days: days.collect() })
}
