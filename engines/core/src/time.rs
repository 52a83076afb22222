use std::ops::{Add, AddAssign};
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Milliseconds since the Unix epoch, as the host tells them. Within an instance, time never goes back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(u64);

impl Timestamp {
    pub const DAY_MS: u64 = 24 * 60 * 60 * 1000;

    pub const fn from_millis(millis: u64) -> Self {
        Self(millis)
    }

    pub const fn millis(self) -> u64 {
        self.0
    }

    /// Whole days since the epoch, in UTC.
    pub const fn day(self) -> u64 {
        self.0 / Self::DAY_MS
    }

    /// Zero if `earlier` is in fact later.
    pub const fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        let millis = u64::try_from(span.as_millis()).unwrap_or(u64::MAX);
        Self(self.0.saturating_add(millis))
    }
}

impl AddAssign<Duration> for Timestamp {
    fn add_assign(&mut self, span: Duration) {
        *self = *self + span;
    }
}

/// A protobuf span in whole milliseconds. `None` if it is negative.
pub fn span_of(given: prost_types::Duration) -> Option<Duration> {
    // Not `try_from`, which overflows on the least number of seconds.
    let prost_types::Duration { seconds, nanos } = given.normalized();
    let span = Duration::new(seconds.try_into().ok()?, nanos.try_into().ok()?);
    Some(Duration::new(span.as_secs(), span.subsec_millis() * 1_000_000))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_is_cut_to_milliseconds_and_never_negative() {
        let read = |seconds, nanos| span_of(prost_types::Duration { seconds, nanos });
        assert_eq!(read(2, -1), Some(Duration::from_millis(1_999)));
        assert_eq!([read(0, -1), read(i64::MIN, 0)], [None, None]);
    }
}
