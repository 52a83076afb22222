//! The outfit that `auto` stands for.

use croupier_engine::Timestamp;
use time::{Date, Month};

use super::until::Until;
use crate::proto::Outfit;

const DAY_MS: i64 = 86_400_000;
const JULIAN_DAY_OF_EPOCH: i64 = 2_440_588;

pub fn auto_outfit(date: Date) -> Outfit {
    let days_after_easter = date.to_julian_day() - easter(date.year()).to_julian_day();
    match (date.month(), date.day()) {
        (Month::December, 31) | (Month::January, 1..=2) => Outfit::PartyHat,
        (Month::December, 1..=26) => Outfit::SantaHat,
        (Month::October, _) => Outfit::WitchHat,
        (Month::June, 21..) | (Month::July | Month::August, _) => Outfit::Sunglasses,
        // Good Friday to Easter Monday.
        _ if (-2..=1).contains(&days_after_easter) => Outfit::BunnyEars,
        _ => Outfit::None,
    }
}

/// Easter Sunday, by the anonymous Gregorian computus.
fn easter(year: i32) -> Date {
    let (golden, century, in_century) = (year % 19, year / 100, year % 100);
    let lunar_correction = (century - (century + 8) / 25 + 1) / 3;
    let to_full_moon = (19 * golden + century - century / 4 - lunar_correction + 15) % 30;
    let weekday_shift = 2 * (century % 4) + 2 * (in_century / 4) - in_century % 4;
    let to_sunday = (32 + weekday_shift - to_full_moon) % 7;
    let weeks_early = (golden + 11 * to_full_moon + 22 * to_sunday) / 451;
    let earliest = Date::from_calendar_date(year, Month::March, 22).expect("the year is a date's");
    earliest + time::Duration::days((to_full_moon + to_sunday - 7 * weeks_early).into())
}

/// Skips the midnights at which nothing changes, so that a year away costs a dozen deadlines.
pub(super) fn season(now: Timestamp, utc_offset_minutes: i32) -> Until<Outfit> {
    let offset_ms = i64::from(utc_offset_minutes) * 60_000;
    let today = (now.millis().cast_signed() + offset_ms).div_euclid(DAY_MS);
    let outfit_on = |day: i64| {
        let julian_day = i32::try_from(day + JULIAN_DAY_OF_EPOCH).unwrap_or(i32::MAX);
        auto_outfit(Date::from_julian_day(julian_day).unwrap_or(Date::MAX))
    };
    let value = outfit_on(today);
    let change = (today + 1..today + 366).find(|&day| outfit_on(day) != value);
    let until_ms = change.unwrap_or(today + 366) * DAY_MS - offset_ms;
    Until { value, until: Timestamp::from_millis(until_ms.cast_unsigned()) }
}
