//! Bots that play over gRPC: against any server ([`play`]), or against a cluster that is being broken ([`chaos`]).
//! [`mod@bench`] measures Croupier beside its peers. [`upgrade`] and [`fixture`] hold one release to the next.

pub mod bench;
pub mod chaos;
pub mod fixture;
mod games;
pub mod pairing;
mod persona;
pub mod play;
mod player;
pub mod season;
pub mod soak;
mod strategy;
pub mod swiss;
pub mod upgrade;

use std::time::Duration;

use humantime_serde::re::humantime;

fn parse_duration(text: &str) -> Result<Duration, humantime::DurationError> {
    humantime::parse_duration(text)
}

fn millis(span: Duration) -> u64 {
    u64::try_from(span.as_millis()).unwrap_or(u64::MAX)
}

/// Makes test accounts that no password opens.
async fn sign_up(database: &sqlx::PgPool, count: u32) -> sqlx::Result<Vec<uuid::Uuid>> {
    sqlx::query_scalar(include_str!("sign_up.sql")).bind(i64::from(count)).fetch_all(database).await
}
