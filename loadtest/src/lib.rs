//! Bots that play over gRPC: against any server ([`play`]), or against a cluster that is being broken ([`chaos`]).
//! [`mod@bench`] measures Croupier beside its peers.

pub mod bench;
pub mod chaos;
mod persona;
pub mod play;
mod player;

use std::time::Duration;

use humantime_serde::re::humantime;

fn parse_duration(text: &str) -> Result<Duration, humantime::DurationError> {
    humantime::parse_duration(text)
}

fn millis(span: Duration) -> u64 {
    u64::try_from(span.as_millis()).unwrap_or(u64::MAX)
}
