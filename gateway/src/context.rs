//! What every request shares.

use std::sync::Arc;
use std::time::SystemTime;

use croupier_actors::Node;
use croupier_engine::Timestamp;
use croupier_engine::hooks::HookAdapter;
use croupier_proto::v1::Failure;
use croupier_services::accounts::{Hasher, Lockout, SignIn, Throttle};
use croupier_services::cache::Cache;
use croupier_services::fanout::Fanout;
use croupier_services::moderation::{Bans, banned};
use croupier_services::releases::{Noticeboard, ReleaseKey};
use croupier_services::tokens::{Revocations, Sessions, Signer};
use sqlx::PgPool;
use tokio_util::sync::CancellationToken;
use tonic::Code;

use crate::cutoff::{Holder, OpenStreams};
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
    pub bans: Bans,
    pub open_streams: OpenStreams,
    pub noticeboard: Noticeboard,
    pub release_key: Option<ReleaseKey>,
    pub rates: Rates,
    hooks: Vec<Arc<dyn HookAdapter>>,
    /// Cancelled when the gateway stops, which ends every stream.
    pub stopping: CancellationToken,
}

impl Context {
    pub fn new(setup: GatewaySetup) -> Result<Self, GatewayError> {
        let GatewaySetup { public, auth, limits, node, database, cache, hooks } = setup;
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
        let release_secret = auth.release_secret.as_deref().filter(|secret| !secret.is_empty());
        Ok(Self {
            bans: Bans::new(database.clone()),
            open_streams: OpenStreams::default(),
            noticeboard: Noticeboard::new(database.clone()),
            release_key: release_secret.map(ReleaseKey::new),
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
            hooks,
            stopping,
        })
    }

    /// Whether a credential that is sound in itself still opens anything. It does no I/O.
    pub fn check_standing(
        &self,
        Holder { user, session, may_be_banned }: Holder,
    ) -> Result<(), Failure> {
        if session.is_some_and(|session| self.revocations.covers(user, session)) {
            let message = "the token's session has ended; log in again";
            return Err(Failure::new(Code::Unauthenticated, "TOKEN_REVOKED", message));
        }
        if !may_be_banned && self.bans.covers(user) { Err(banned()) } else { Ok(()) }
    }

    pub fn hook_adapter(&self, game: &str) -> Option<&dyn HookAdapter> {
        self.hooks.iter().map(Arc::as_ref).find(|adapter| adapter.game() == game)
    }
}

pub fn server_time_ms() -> u64 {
    (Timestamp::default() + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()).millis()
}
