//! Rate limits, counted in this node's memory.

use std::convert::Infallible;
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use croupier_proto::v1::Failure;
use croupier_services::tokens::Pass;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tonic::Code;
use uuid::Uuid;

use crate::LimitSettings;

/// A caller who has been quiet may spend this many seconds' allowance at once.
const BURST_SECONDS: u32 = 2;
/// A household, a campus or a tournament hall is one address.
const USERS_PER_ADDRESS: u32 = 10;
/// Callers with a full allowance are forgotten this often, so the tables hold only recent ones.
const SWEEP_INTERVAL: Duration = Duration::from_secs(10);

pub struct Rates {
    /// By match and user.
    intents: Rate<(Uuid, Uuid)>,
    requests: Rate<Uuid>,
    anonymous_requests: Rate<IpAddr>,
    sign_ins: Rate<IpAddr>,
}

impl Rates {
    pub fn new(limits: &LimitSettings) -> Self {
        let per_address = limits.requests_per_second.saturating_mul(USERS_PER_ADDRESS);
        Self {
            intents: Rate::per_second(limits.intents_per_second, "intents"),
            requests: Rate::per_second(limits.requests_per_second, "calls"),
            anonymous_requests: Rate::per_second(per_address, "anonymous calls"),
            sign_ins: Rate::per_minute(limits.sign_ins_per_minute, "sign-ins"),
        }
    }

    pub fn intent(&self, pass: Pass) -> Result<(), Failure> {
        self.intents.charge(&(pass.match_id, pass.user))
    }

    pub fn request(&self, user: Uuid) -> Result<(), Failure> {
        self.requests.charge(&user)
    }

    pub fn anonymous_request(&self, address: IpAddr) -> Result<(), Failure> {
        self.anonymous_requests.charge(&address)
    }

    pub fn sign_in(&self, address: IpAddr) -> Result<(), Failure> {
        self.sign_ins.charge(&address)
    }

    pub async fn forget_idle_callers(&self) -> Infallible {
        loop {
            tokio::time::sleep(SWEEP_INTERVAL).await;
            self.intents.sweep();
            self.requests.sweep();
            self.anonymous_requests.sweep();
            self.sign_ins.sweep();
        }
    }
}

struct Rate<K: Clone + Eq + Hash> {
    limiter: DefaultKeyedRateLimiter<K>,
    refusal: String,
}

impl<K: Clone + Eq + Hash> Rate<K> {
    fn per_second(count: u32, what: &str) -> Self {
        let burst = non_zero(count.saturating_mul(BURST_SECONDS));
        let limiter = RateLimiter::keyed(Quota::per_second(non_zero(count)).allow_burst(burst));
        Self { limiter, refusal: format!("the limit is {count} {what} a second") }
    }

    fn per_minute(count: u32, what: &str) -> Self {
        let limiter = RateLimiter::keyed(Quota::per_minute(non_zero(count)));
        Self { limiter, refusal: format!("the limit is {count} {what} a minute") }
    }

    fn charge(&self, caller: &K) -> Result<(), Failure> {
        let verdict = self.limiter.check_key(caller);
        verdict.map_err(|_| Failure::new(Code::ResourceExhausted, "RATE_LIMITED", &self.refusal))
    }

    fn sweep(&self) {
        self.limiter.retain_recent();
        self.limiter.shrink_to_fit();
    }
}

fn non_zero(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN)
}
