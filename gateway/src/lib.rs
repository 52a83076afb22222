//! The public face of a node: gRPC and gRPC-Web on one port. It authenticates, limits and translates,
//! and holds no SQL and no rules.
//!
//! A request passes `listener` (TCP, TLS, HTTP), `pages` (any GET), `web` (CORS, gRPC-Web) and `guard`
//! (access, rates) on its way to a handler in `api`.

mod api;
mod context;
mod cutoff;
mod discovery;
mod dormant;
mod failures;
mod guard;
mod hooks;
mod inline;
mod listener;
mod metrics;
mod pages;
mod play;
mod pulse;
mod rates;
mod settings;
mod social;
mod socket;
mod web;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use croupier_actors::Node;
use croupier_engine::hooks::HookAdapter;
use croupier_services::cache::Cache;
use sqlx::PgPool;
use tokio_util::sync::CancellationToken;
use tonic_health::server::HealthReporter;
use tower::ServiceBuilder;

use crate::context::Context;
use crate::guard::{Guard, Rules};
use crate::hooks::Hooks;
use crate::listener::{App, Listener};
use crate::pages::Pages;
pub use crate::settings::{AuthSettings, LimitSettings, PublicSettings};

pub struct GatewaySetup {
    pub public: PublicSettings,
    pub auth: AuthSettings,
    pub limits: LimitSettings,
    pub node: Node,
    pub database: PgPool,
    pub cache: Cache,
    /// Of the games that take calls at `/hooks/GAME`.
    pub hooks: Vec<Arc<dyn HookAdapter>>,
}

#[derive(Debug, thiserror::Error)]
pub enum GatewayError {
    #[error("{key} {problem}")]
    Setting { key: &'static str, problem: String },
    #[error("cannot listen on {address}")]
    Listen { address: SocketAddr, source: io::Error },
    #[error("cannot use {} for TLS: {problem}", path.display())]
    Tls { path: PathBuf, problem: String },
    #[error("{0} declares no access rule")]
    NoAccessRule(String),
    #[error("the protobuf descriptors are unusable: {0}")]
    Descriptors(String),
}

pub struct Gateway {
    listener: Listener,
    app: App,
    context: Arc<Context>,
    health: HealthReporter,
}

impl Gateway {
    /// Checks the settings and takes the port. Connections wait until [`Gateway::serve`].
    pub async fn bind(setup: GatewaySetup) -> Result<Self, GatewayError> {
        let context = Arc::new(Context::new(setup)?);
        tokio::join!(
            context.revocations.catch_up(),
            context.bans.catch_up(),
            context.noticeboard.catch_up()
        );
        let rules = Arc::new(Rules::from_descriptors(croupier_proto::PUBLIC_DESCRIPTORS)?);
        let (routes, health) =
            discovery::add_to(api::routes(&context), context.node.library().games())?;
        let app = ServiceBuilder::new()
            .layer_fn(Pages)
            .layer(web::cors(&context.public.allowed_origins)?)
            .layer_fn(|rest| Hooks::new(rest, Arc::clone(&context)))
            .layer(tonic_web::GrpcWebLayer::new())
            .service(Guard::new(routes.prepare(), rules, Arc::clone(&context)));
        let listener = Listener::bind(&context.public, &context.limits)?;
        Ok(Self { listener, app, context, health })
    }

    pub fn local_addr(&self) -> SocketAddr {
        self.listener.local_addr()
    }

    /// On `stop`, ends its streams and returns within 2 s, whatever the clients do.
    pub async fn serve(self, stop: CancellationToken) -> Result<(), GatewayError> {
        let Self { listener, app, context, health } = self;
        tokio::select! {
            biased;
            () = stop.cancelled() => {}
            never = discovery::report_health(&health, context.node.serving()) => match never {},
            never = context.rates.forget_idle_callers() => match never {},
            never = context.fanout.follow(&context.cache) => match never {},
            never = context.revocations.follow() => match never {},
            never = context.bans.follow() => match never {},
            never = context.noticeboard.follow() => match never {},
            never = context.open_streams.sweep(|it| context.check_standing(it)) => match never {},
            never = listener.accept(&app, &context.stopping) => match never {},
        }
        discovery::set_health(&health, false).await;
        context.stopping.cancel();
        listener.close().await;
        Ok(())
    }
}
