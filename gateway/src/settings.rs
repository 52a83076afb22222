//! The configuration sections `[public]`, `[auth]` and `[limits]`.

use std::net::{Ipv4Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use croupier_proto::v1::publishing_service_server;
use croupier_services::accounts::BCRYPT_COSTS;
use semver::Version;
use serde::Deserialize;

use crate::GatewayError;

const RELEASE_BYTES_MAX: usize = 2 * 1024 * 1024;
const MINUTE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PublicSettings {
    pub listen: SocketAddr,
    /// A PEM certificate chain. With `tls_key`, it makes the port speak only TLS.
    pub tls_cert: Option<PathBuf>,
    pub tls_key: Option<PathBuf>,
    pub min_client_version: Version,
    /// The origins whose pages may call from a browser, or `*` for all.
    pub allowed_origins: Vec<String>,
    #[serde(with = "humantime_serde")]
    pub heartbeat_interval: Duration,
    /// How many proxies in front of this port add to `X-Forwarded-For`. With none, that header is ignored.
    pub trusted_proxies: usize,
}

impl Default for PublicSettings {
    fn default() -> Self {
        Self {
            listen: (Ipv4Addr::UNSPECIFIED, 7400).into(),
            tls_cert: None,
            tls_key: None,
            min_client_version: Version::new(0, 0, 0),
            // Credentials are bearer tokens, never cookies, so a foreign page has none to borrow.
            allowed_origins: vec!["*".into()],
            heartbeat_interval: Duration::from_secs(10),
            trusted_proxies: 0,
        }
    }
}

impl PublicSettings {
    pub(crate) fn check(&self) -> Result<(), GatewayError> {
        let intervals = Duration::from_millis(10)..=5 * MINUTE;
        within("public.heartbeat_interval", self.heartbeat_interval, intervals)
    }
}

#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AuthSettings {
    /// Signs tokens. The same on every node.
    pub token_secret: String,
    /// Still accepted, while `token_secret` is being changed.
    pub previous_token_secret: Option<String>,
    /// The key that signs the client's manifests is made from it. The same on every node.
    pub release_secret: Option<String>,
    pub bcrypt_cost: u32,
    #[serde(with = "humantime_serde")]
    pub access_lifetime: Duration,
    #[serde(with = "humantime_serde")]
    pub refresh_lifetime: Duration,
    #[serde(with = "humantime_serde")]
    pub ticket_lifetime: Duration,
    /// Failed sign-ins to one account from one source, in `lockout_period`.
    pub lockout_attempts: u32,
    #[serde(with = "humantime_serde")]
    pub lockout_period: Duration,
}

impl Default for AuthSettings {
    fn default() -> Self {
        Self {
            token_secret: String::new(),
            previous_token_secret: None,
            release_secret: None,
            bcrypt_cost: 12,
            access_lifetime: 15 * MINUTE,
            refresh_lifetime: 30 * DAY,
            ticket_lifetime: MINUTE,
            lockout_attempts: 10,
            lockout_period: 15 * MINUTE,
        }
    }
}

/// Leaves out the secrets.
impl std::fmt::Debug for AuthSettings {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("AuthSettings")
            .field("bcrypt_cost", &self.bcrypt_cost)
            .field("access_lifetime", &self.access_lifetime)
            .field("refresh_lifetime", &self.refresh_lifetime)
            .field("ticket_lifetime", &self.ticket_lifetime)
            .finish_non_exhaustive()
    }
}

impl AuthSettings {
    pub(crate) fn check(&self) -> Result<(), GatewayError> {
        let lifetimes = || Duration::from_secs(1)..=365 * DAY;
        within("auth.bcrypt_cost", self.bcrypt_cost, BCRYPT_COSTS)?;
        within("auth.lockout_attempts", self.lockout_attempts, 1..=1_000_000)?;
        within("auth.lockout_period", self.lockout_period, lifetimes())?;
        within("auth.access_lifetime", self.access_lifetime, lifetimes())?;
        within("auth.refresh_lifetime", self.refresh_lifetime, lifetimes())?;
        within("auth.ticket_lifetime", self.ticket_lifetime, lifetimes())
    }
}

/// Each node counts for itself, except that sign-ins are counted over the cluster.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LimitSettings {
    /// For a seat, over all its streams and `Submit` calls.
    pub intents_per_second: u32,
    /// Unanswered intents on one `Play` stream.
    pub intents_in_flight: u32,
    /// Other calls, for a user. An address, which many may share, gets ten times as many anonymous ones.
    pub requests_per_second: u32,
    /// `Register`, `Login` and `ResetPassword`, for an address.
    pub sign_ins_per_minute: u32,
    /// The largest request message.
    pub message_bytes: usize,
    /// Open connections. Further ones wait to be accepted.
    pub connections: u32,
    /// Of those, from one address. It does not hold behind `public.trusted_proxies`, where the addresses are theirs.
    pub connections_per_address: u32,
}

impl Default for LimitSettings {
    fn default() -> Self {
        Self {
            intents_per_second: 100,
            intents_in_flight: 16,
            requests_per_second: 50,
            sign_ins_per_minute: 600,
            message_bytes: 64 * 1024,
            connections: 50_000,
            connections_per_address: 2_000,
        }
    }
}

impl LimitSettings {
    /// For a service or one of its RPCs, by its full name. Only admins publish, and a release lists many files.
    pub(crate) fn message_bytes_for(&self, name: &str) -> usize {
        let is_publishing = name.starts_with(publishing_service_server::SERVICE_NAME);
        if is_publishing { RELEASE_BYTES_MAX } else { self.message_bytes }
    }

    pub(crate) fn check(&self) -> Result<(), GatewayError> {
        let counts = [
            ("limits.intents_per_second", self.intents_per_second),
            ("limits.intents_in_flight", self.intents_in_flight),
            ("limits.requests_per_second", self.requests_per_second),
            ("limits.sign_ins_per_minute", self.sign_ins_per_minute),
            ("limits.connections", self.connections),
            ("limits.connections_per_address", self.connections_per_address),
        ];
        counts.into_iter().try_for_each(|(key, count)| within(key, count, 1..=100_000_000))?;
        within("limits.message_bytes", self.message_bytes, 1024..=4 * 1024 * 1024)
    }
}

fn within<T: PartialOrd + std::fmt::Debug>(
    key: &'static str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), GatewayError> {
    if range.contains(&value) {
        return Ok(());
    }
    let problem =
        format!("is {value:?}, but must be from {:?} to {:?}", range.start(), range.end());
    Err(GatewayError::Setting { key, problem })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_out_of_range_is_named() {
        let auth = AuthSettings { bcrypt_cost: 3, ..Default::default() };
        let error = auth.check().unwrap_err().to_string();
        assert_eq!(error, "auth.bcrypt_cost is 3, but must be from 4 to 31");
    }

    #[test]
    fn secrets_stay_out_of_debug_output() {
        let auth = AuthSettings { token_secret: "hush-hush".into(), ..Default::default() };
        assert!(!format!("{auth:?}").contains("hush"));
    }
}
