//! Limits on guessing, counted in Redis so that they hold over the whole cluster.
//!
//! Failures are counted for each source, never against the account as a whole: a stranger locks out only
//! themselves. Many failures from many addresses leave each further address one attempt, which is all
//! that the owner needs.

use std::net::IpAddr;
use std::time::Duration;

use uuid::Uuid;

use super::AccountError;
use crate::cache::Cache;
use crate::database::millis;

/// An account is under attack when this many addresses' allowances have been spent on it.
const ALLOWANCES_BEFORE_ALARM: u32 = 5;

#[derive(Clone, Copy, Debug)]
pub struct Lockout {
    pub attempts: u32,
    pub period: Duration,
}

/// Whose attempts a failure uses up.
#[derive(Clone, Copy)]
pub(super) enum Source {
    Address(IpAddr),
    /// A device or a session that has proved itself before.
    Known(Uuid),
    /// Anyone who guesses at the authenticator's code. They have the password already, so they are no stranger.
    PasswordHolder,
}

#[derive(Clone)]
pub struct Throttle {
    pub cache: Cache,
    pub lockout: Lockout,
}

impl Throttle {
    pub async fn sign_in(&self, address: IpAddr, per_minute: u32) -> Result<(), AccountError> {
        let key = format!("croupier:sign-ins:v1:{address}");
        let (count, _) = self.count(&key, Duration::from_secs(60)).await?;
        if count > per_minute { Err(AccountError::TooManySignIns(per_minute)) } else { Ok(()) }
    }

    /// Counts the attempt as failed until it is forgiven, so that attempts made at once get no more than their share.
    pub(super) async fn attempt(&self, login: &str, source: Source) -> Result<(), AccountError> {
        let (count, time_left) = self.count(&key(login, source), self.lockout.period).await?;
        let is_suspect = count > 1 && matches!(source, Source::Address(_));
        if count > self.lockout.attempts || (is_suspect && self.is_under_attack(login).await?) {
            return Err(AccountError::LockedOut { minutes: time_left.div_ceil(60_000) });
        }
        Ok(())
    }

    pub(super) async fn forgive(&self, login: &str, source: Source) -> Result<(), AccountError> {
        Ok(self.cache.run(redis::pipe().del(key(login, source)).ignore()).await?)
    }

    pub(super) async fn note_failure(&self, login: &str) -> Result<(), AccountError> {
        self.count(&alarm_key(login), self.lockout.period).await.map(drop)
    }

    async fn is_under_attack(&self, login: &str) -> Result<bool, AccountError> {
        let (failures,): (Option<u32>,) =
            self.cache.run(redis::pipe().get(alarm_key(login))).await?;
        Ok(failures >= Some(self.lockout.attempts.saturating_mul(ALLOWANCES_BEFORE_ALARM)))
    }

    /// Adds one to a counter that lapses a `period` after its first. Returns it, and its milliseconds left.
    async fn count(&self, key: &str, period: Duration) -> Result<(u32, u64), AccountError> {
        let mut commands = redis::pipe();
        commands
            .atomic()
            .cmd("SET")
            .arg(key)
            .arg(0)
            .arg("NX")
            .arg("PX")
            .arg(millis(period))
            .ignore();
        Ok(self.cache.run(commands.incr(key, 1).pttl(key)).await?)
    }
}

fn key(login: &str, source: Source) -> String {
    match source {
        Source::Address(address) => format!("croupier:attempts:v1:{login}:{address}"),
        Source::Known(id) => format!("croupier:attempts:v1:{login}:{id}"),
        Source::PasswordHolder => format!("croupier:attempts:v1:{login}:totp"),
    }
}

fn alarm_key(login: &str) -> String {
    format!("croupier:failures:v1:{login}")
}
