//! The time by which days, seasons and waits in a queue are told. A test moves it forward rather than wait.
//! The clocks of a match, and the life of a token, keep to the real time.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use croupier_engine::Timestamp;
use time::{Date, Month, UtcDateTime};

use crate::{database, tokens};

/// Clones share their lead.
#[derive(Clone, Debug, Default)]
pub struct Calendar {
    lead_ms: Arc<AtomicU64>,
}

impl Calendar {
    pub fn now(&self) -> Timestamp {
        tokens::now() + self.lead()
    }

    pub fn advance(&self, span: Duration) {
        self.lead_ms.fetch_add(database::millis(span).unsigned_abs(), Ordering::Relaxed);
    }

    /// The real time at which the calendar will show `time`.
    pub fn real_time_of(&self, time: Timestamp) -> Timestamp {
        Timestamp::default() + time.since(Timestamp::default() + self.lead())
    }

    fn lead(&self) -> Duration {
        Duration::from_millis(self.lead_ms.load(Ordering::Relaxed))
    }
}

/// A UTC month, counted from the year 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(transparent)]
pub struct Season(i32);

impl Season {
    pub fn of(time: Timestamp) -> Self {
        let date = date_of(time);
        Self(date.year() * 12 + i32::from(u8::from(date.month())) - 1)
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn turns_since(self, earlier: Self) -> u32 {
        (self.0 - earlier.0).max(0).unsigned_abs()
    }

    pub fn begins_at(self) -> Timestamp {
        let month = Month::January.nth_next((self.0 % 12) as u8);
        let first = Date::from_calendar_date(self.0 / 12, month, 1).unwrap_or(Date::MAX);
        Timestamp::from_millis(
            first.midnight().as_utc().unix_timestamp().max(0).unsigned_abs() * 1000,
        )
    }
}

impl fmt::Display for Season {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}", self.0 / 12, self.0 % 12 + 1)
    }
}

impl FromStr for Season {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (year, month) = text.split_once('-').ok_or(())?;
        let (year, month): (u16, u8) = (year.parse().map_err(drop)?, month.parse().map_err(drop)?);
        (1..=12)
            .contains(&month)
            .then(|| Self(i32::from(year) * 12 + i32::from(month) - 1))
            .ok_or(())
    }
}

/// From Monday to Sunday in UTC, counted from 29 December 1969.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, sqlx::Type)]
#[sqlx(transparent)]
pub struct Week(i32);

impl Week {
    /// Time began on a Thursday.
    const LEAD_MS: u64 = 3 * Timestamp::DAY_MS;

    pub fn of(time: Timestamp) -> Self {
        Self(((time.millis() + Self::LEAD_MS) / (7 * Timestamp::DAY_MS)) as i32)
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn begins_at(self) -> Timestamp {
        let days = 7 * u64::from(self.0.unsigned_abs());
        Timestamp::from_millis((days * Timestamp::DAY_MS).saturating_sub(Self::LEAD_MS))
    }
}

/// The date of its Monday.
impl fmt::Display for Week {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", date_of(self.begins_at()))
    }
}

fn date_of(time: Timestamp) -> Date {
    let time = UtcDateTime::from_unix_timestamp((time.millis() / 1000).cast_signed());
    time.unwrap_or(UtcDateTime::MAX).date()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_turns_at_midnight_utc_on_monday() {
        let monday = Timestamp::from_millis(1_799_020_800_000);
        let before = Week::of(Timestamp::from_millis(monday.millis() - 1));
        assert_eq!((before.to_string(), before.next().begins_at()), ("2026-12-28".into(), monday));
        assert_eq!(Week::of(monday).to_string(), "2027-01-04");
    }

    #[test]
    fn a_season_turns_at_midnight_utc_on_the_first() {
        let leap_february: Season = "2028-02".parse().unwrap();
        let (begins, ends) = (leap_february.begins_at(), leap_february.next().begins_at());
        assert_eq!(
            (begins.millis(), ends.since(begins).as_secs() / 86_400),
            (1_832_976_000_000, 29)
        );
        assert_eq!(Season::of(Timestamp::from_millis(ends.millis() - 1)), leap_february);
        assert_eq!(Season::of(ends).to_string(), "2028-03");
        assert_eq!("2027-12".parse().map(|it: Season| it.next().to_string()), Ok("2028-01".into()));
        assert!(["2027-13", "2027", "soon"].iter().all(|text| text.parse::<Season>().is_err()));
    }
}
