//! What every request shares.

use std::sync::Arc;
use std::time::SystemTime;

use croupier_actors::Node;
use croupier_engine::Timestamp;
use croupier_services::accounts::{Hasher, Lockout, SignIn, Throttle};
use croupier_services::cache::Cache;
use croupier_services::fanout::Fanout;
use croupier_services::tokens::{Revocations, Sessions, Signer};
use sqlx::PgPool;
use tokio_util::sync::CancellationToken;

use crate::rates::Rates;
use crate::{GatewayError, GatewaySetup, LimitSettings, PublicSettings};

pub struct Context {
    pub public: PublicSettings,
    pub limits: LimitSettings,
    pub node: Node,
    pub database: PgPool,
    pub cache: Cache,
    pub fanout: Arc<Fanout>,
    pub signer: Signer,
    pub sign_in: SignIn,
    pub revocations: Revocations,
    pub rates: Rates,
    /// Cancelled when the gateway stops, which ends every stream.
    pub stopping: CancellationToken,
}

impl Context {
    pub fn new(setup: GatewaySetup) -> Result<Self, GatewayError> {
        let GatewaySetup { public, auth, limits, node, database, cache } = setup;
        public.check()?;
        auth.check()?;
        limits.check()?;
        let previous_secret = auth.previous_token_secret.as_deref().filter(|old| !old.is_empty());
        let signer = Signer::new(
            &auth.token_secret,
            previous_secret,
            auth.access_lifetime,
            auth.ticket_lifetime,
        )
        .map_err(|_| GatewayError::Setting {
            key: "auth.token_secret",
            problem: "must be set".into(),
        })?;
        let lockout = Lockout { attempts: auth.lockout_attempts, period: auth.lockout_period };
        let sign_in = SignIn {
            pool: database.clone(),
            hasher: Hasher::new(auth.bcrypt_cost),
            signer: signer.clone(),
            sessions: Sessions::new(cache.clone(), auth.refresh_lifetime),
            throttle: Throttle { cache: cache.clone(), lockout },
        };
        let revocations = Revocations::new(database.clone(), auth.access_lifetime);
        let (rates, stopping) = (Rates::new(&limits), CancellationToken::new());
        Ok(Self {
            public,
            limits,
            node,
            database,
            cache,
            fanout: Arc::default(),
            signer,
            sign_in,
            revocations,
            rates,
            stopping,
        })
    }
}

pub fn server_time_ms() -> u64 {
    (Timestamp::default() + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()).millis()
}
