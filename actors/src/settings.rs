use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use serde::Deserialize;

/// The `[cluster]` section of the configuration.
#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ClusterSettings {
    pub listen: SocketAddr,
    /// The `host:port` at which peers reach `listen`. Needed when that is a wildcard address.
    pub advertise: Option<String>,
    pub secret: String,
    /// Also accepted from peers, while the secret is being rotated.
    pub previous_secret: Option<String>,
    /// How long after its last renewal a node counts as dead. Most of a failover's pause is this.
    #[serde(with = "humantime_serde")]
    pub lease: Duration,
    #[serde(with = "humantime_serde")]
    pub renew_every: Duration,
}

impl Default for ClusterSettings {
    fn default() -> Self {
        Self {
            listen: (Ipv4Addr::LOCALHOST, 7401).into(),
            advertise: None,
            secret: String::new(),
            previous_secret: None,
            lease: Duration::from_secs(3),
            renew_every: Duration::from_millis(500),
        }
    }
}

/// The `[host]` section of the configuration.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HostSettings {
    /// Inputs between two snapshots of a match.
    pub snapshot_every: u64,
    /// An actor with no subscriber and nothing to wait for leaves memory after this long.
    #[serde(with = "humantime_serde")]
    pub idle_after: Duration,
    /// How long a seat may be without a stream, after its match starts or moves, before it counts as gone.
    #[serde(with = "humantime_serde")]
    pub attach_grace: Duration,
    #[serde(with = "humantime_serde")]
    pub commit_timeout: Duration,
    /// How long a busy node gathers moves for one commit. It trades this much latency for CPU.
    #[serde(with = "humantime_serde")]
    pub commit_interval: Duration,
    /// How long a user waits in a queue before they are taken out of it.
    #[serde(with = "humantime_serde")]
    pub ticket_lifetime: Duration,
    /// How long a ticket outlasts its user's going offline.
    #[serde(with = "humantime_serde")]
    pub ticket_grace: Duration,
}

impl Default for HostSettings {
    fn default() -> Self {
        Self {
            snapshot_every: 1000,
            idle_after: Duration::from_secs(60),
            attach_grace: Duration::from_secs(10),
            commit_timeout: Duration::from_secs(5),
            commit_interval: Duration::from_millis(5),
            ticket_lifetime: Duration::from_secs(600),
            ticket_grace: Duration::from_secs(30),
        }
    }
}
