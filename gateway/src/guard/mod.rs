//! The one door to every handler: it finds the RPC's rule, checks the credential and charges the rate.
//! What has no rule does not pass.

mod address;
mod crowding;
mod rules;

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::task::{self, Poll};
use std::time::Instant;

use croupier_proto::v1::Failure;
use croupier_services::accounts::{self, Role};
use croupier_services::telemetry::trace::{self, Span};
use croupier_services::tokens::{Credential, Pass, SessionKey, TokenError};
use futures_util::future::BoxFuture;
use http::header::AUTHORIZATION;
use http::request::Parts;
use http::{HeaderMap, Request, Response};
use tonic::body::Body;
use tonic::service::Routes;
use tonic::{Code, Status};
use tower::{Service, ServiceExt};
use uuid::Uuid;

pub use self::address::{Peer, of_caller};
pub use self::crowding::Crowding;
pub use self::rules::Rules;
use self::rules::{Rpc, Rule};
use crate::context::Context;
use crate::cutoff::Holder;
use crate::{api, failures, metrics};

#[derive(Clone, Copy)]
struct User {
    id: Uuid,
    session: SessionKey,
}

/// The signed-in caller of an RPC that needs an access token.
pub fn user<T>(request: &tonic::Request<T>) -> Result<Uuid, Failure> {
    admitted(request).map(|User { id, .. }| id)
}

/// The session that their access token belongs to.
pub fn session<T>(request: &tonic::Request<T>) -> Result<SessionKey, Failure> {
    admitted(request).map(|User { session, .. }| session)
}

/// The address of a caller who has no credential, or an access token.
pub fn address<T>(request: &tonic::Request<T>) -> Result<IpAddr, Failure> {
    admitted(request)
}

/// The match and seat of the caller of an RPC that needs a ticket.
pub fn pass<T>(request: &tonic::Request<T>) -> Result<Pass, Failure> {
    admitted(request)
}

/// Whose ticket or access token the call was admitted on.
pub fn holder<T>(request: &tonic::Request<T>) -> Result<Holder, Failure> {
    admitted(request)
}

fn admitted<C: Copy + Send + Sync + 'static, T>(request: &tonic::Request<T>) -> Result<C, Failure> {
    let caller = request.extensions().get().copied();
    caller.ok_or_else(|| failures::internal("a handler needs a credential that its rule does not"))
}

#[derive(Clone)]
pub struct Guard {
    routes: Routes,
    rules: Arc<Rules>,
    context: Arc<Context>,
}

impl Guard {
    pub fn new(routes: Routes, rules: Arc<Rules>, context: Arc<Context>) -> Self {
        Self { routes, rules, context }
    }

    async fn handle(self, request: Request<Body>) -> Result<Response<Body>, Failure> {
        let rules = Arc::clone(&self.rules);
        let rpc = rules.get(request.uri().path()).ok_or_else(|| {
            metrics::unknown_method_called();
            Failure::new(Code::Unimplemented, "UNKNOWN_METHOD", "this server has no such method")
        })?;
        let (began, span) = (Instant::now(), open_span(rpc, request.headers()));
        let answer = span.over(self.answer(rpc, request)).await;
        let code = answer.as_ref().map_or_else(Failure::status_code, |(code, _)| *code);
        rpc.metrics.answered(code, began.elapsed());
        span.note("rpc.grpc.status_code", || code as i64);
        if matches!(code, Code::Unavailable | Code::Internal) {
            span.fail(code);
        }
        answer.map(|(_, response)| response)
    }

    async fn answer(
        self,
        rpc: &Rpc,
        request: Request<Body>,
    ) -> Result<(Code, Response<Body>), Failure> {
        let (mut head, body) = request.into_parts();
        self.admit(rpc, &mut head).await?;
        let context = Arc::clone(&self.context);
        let response = self.route(rpc, Request::from_parts(head, body)).await;
        match Status::from_header_map(response.headers()) {
            Some(status) if rpc.rule != Rule::Health && is_from_tonic(&status) => {
                Err(failures::unreadable(&status, context.limits.message_bytes_for(&rpc.name)))
            }
            status => Ok((status.map_or(Code::Ok, |status| status.code()), response)),
        }
    }

    async fn route(self, rpc: &Rpc, request: Request<Body>) -> Response<Body> {
        // The router and the cut-off would each wrap the body in boxes, which every move then passes through.
        if rpc.is_match_stream() {
            let Ok(response) = api::matches(&self.context).oneshot(request).await;
            return response;
        }
        let holder = request.extensions().get::<Holder>().copied();
        let Ok(response) = self.routes.oneshot(request).await;
        match holder.filter(|_| rpc.is_stream) {
            Some(holder) => response.map(|body| self.context.open_streams.watch(holder, body)),
            None => response,
        }
    }

    async fn admit(&self, rpc: &Rpc, head: &mut Parts) -> Result<(), Failure> {
        let rates = &self.context.rates;
        let caller_address = || address::of_caller(head, self.context.public.trusted_proxies);
        let hold = |user, session| {
            let holder = Holder { user, session, may_be_banned: rpc.is_open_to_banned };
            self.context.check_standing(holder).map(|()| holder)
        };
        match rpc.rule {
            Rule::Health => {}
            Rule::Anyone => {
                let address = caller_address();
                rates.anonymous_request(address)?;
                head.extensions.insert(address);
            }
            Rule::SignIn => {
                // This node's own count comes first, and keeps a flood away from Redis.
                let (address, limit) = (caller_address(), self.context.limits.sign_ins_per_minute);
                rates.sign_in(address)?;
                self.context.sign_in.throttle.sign_in(address, limit).await?;
                head.extensions.insert(address);
            }
            Rule::Ticket => {
                let pass = self.read_pass(&head.headers)?;
                rates.request(pass.user)?;
                head.extensions.insert(hold(pass.user, pass.session)?);
                head.extensions.insert(pass);
            }
            Rule::Intent => {
                let pass = self.read_pass(&head.headers)?;
                hold(pass.user, pass.session)?;
                rates.intent(pass).inspect_err(|_| metrics::intent_refused())?;
                head.extensions.insert(pass);
            }
            Rule::Role(needed) => {
                let Credential::Access { user, session, .. } =
                    self.read_credential(&head.headers)?
                else {
                    return Err(wrong_kind("an access token"));
                };
                let holder = hold(user, Some(session))?;
                rates.request(user)?;
                let address = caller_address();
                self.require_role(user, needed).await?;
                head.extensions.insert(User { id: user, session });
                head.extensions.insert(holder);
                head.extensions.insert(address);
            }
        }
        Ok(())
    }

    /// Staff are judged by the database and not by their token, so that a demotion takes effect at once.
    async fn require_role(&self, user: Uuid, needed: Role) -> Result<(), Failure> {
        if needed == Role::Player {
            return Ok(());
        }
        let account = accounts::get(&self.context.database, user).await;
        if account.map_err(failures::database)?.is_some_and(|account| account.role.covers(needed)) {
            return Ok(());
        }
        let message = format!("this call needs the role of {needed}");
        Err(Failure::new(Code::PermissionDenied, "ROLE_REQUIRED", message))
    }

    fn read_pass(&self, headers: &HeaderMap) -> Result<Pass, Failure> {
        match self.read_credential(headers)? {
            Credential::Ticket(pass) | Credential::Resume(pass) => Ok(pass),
            Credential::Access { .. } | Credential::Device { .. } => {
                Err(wrong_kind("a game ticket or a resume token"))
            }
        }
    }

    fn read_credential(&self, headers: &HeaderMap) -> Result<Credential, Failure> {
        let token = bearer_token(headers).ok_or_else(|| {
            let message = "this call needs the header `authorization: Bearer TOKEN`";
            Failure::new(Code::Unauthenticated, "TOKEN_MISSING", message)
        })?;
        self.context.signer.verify(token).map_err(|error| {
            let reason = match error {
                TokenError::Expired => "TOKEN_EXPIRED",
                TokenError::Invalid => "TOKEN_INVALID",
            };
            Failure::new(Code::Unauthenticated, reason, error.to_string())
        })
    }
}

impl Service<Request<Body>> for Guard {
    type Response = Response<Body>;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Self::Response, Infallible>>;

    fn poll_ready(&mut self, _: &mut task::Context<'_>) -> Poll<Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, request: Request<Body>) -> Self::Future {
        let guard = self.clone();
        Box::pin(async move {
            let response = guard.handle(request).await;
            Ok(response.unwrap_or_else(|failure| Status::from(failure).into_http()))
        })
    }
}

fn open_span(rpc: &Rpc, headers: &HeaderMap) -> Span {
    // Probes are not worth a trace, and an intent begins its own, whichever way it comes.
    if matches!(rpc.rule, Rule::Health | Rule::Intent) {
        return Span::default();
    }
    let traceparent = headers.get("traceparent").and_then(|value| value.to_str().ok());
    trace::root(&rpc.name, traceparent.unwrap_or_default())
}

pub fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}

fn wrong_kind(needed: &str) -> Failure {
    Failure::new(Code::Unauthenticated, "WRONG_TOKEN_KIND", format!("this call needs {needed}"))
}

/// Our handlers always attach a reason, so an error without one arose before any of them ran.
fn is_from_tonic(status: &Status) -> bool {
    status.code() != Code::Ok && status.details().is_empty()
}
