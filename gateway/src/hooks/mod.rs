//! `POST /hooks/GAME`: JSON from a program with an agent token, which the game's adapter turns into an intent.

mod exchange;

use std::convert::Infallible;
use std::sync::Arc;
use std::task::{self, Poll};
use std::time::{Duration, Instant};

use croupier_proto::v1::Failure;
use croupier_services::agents::{self, Bearer};
use croupier_services::failures::{Refusal, database, unavailable};
use futures_util::future::{BoxFuture, Either};
use http::header::CONTENT_TYPE;
use http::request::Parts;
use http::{HeaderValue, Method, Request, Response, StatusCode};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::{Bytes, Incoming};
use serde_json::{Value, json};
use tokio::time::timeout;
use tonic::Code;
use tonic::body::Body;
use tower::Service;
use uuid::Uuid;

use crate::context::Context;
use crate::cutoff::Holder;
use crate::guard;
use crate::metrics::RpcMetrics;

const PREFIX: &str = "/hooks/";
/// A payload may quote a whole file, which the adapter then drops.
const BODY_BYTES_MAX: usize = 4 * 1024 * 1024;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);
/// The caller stands still until we answer, so it is not made to wait out a database's outage.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(2);

/// Answers hooks, and passes every other request on.
#[derive(Clone)]
pub struct Hooks<S> {
    rest: S,
    context: Arc<Context>,
    metrics: Arc<RpcMetrics>,
}

impl<S> Hooks<S> {
    pub fn new(rest: S, context: Arc<Context>) -> Self {
        Self { rest, context, metrics: Arc::new(RpcMetrics::of("hooks")) }
    }
}

impl<S> Service<Request<Incoming>> for Hooks<S>
where
    S: Service<Request<Incoming>, Response = Response<Body>, Error = Infallible>,
{
    type Response = Response<Body>;
    type Error = Infallible;
    type Future = Either<S::Future, BoxFuture<'static, Result<Self::Response, Infallible>>>;

    fn poll_ready(&mut self, task: &mut task::Context<'_>) -> Poll<Result<(), Infallible>> {
        self.rest.poll_ready(task)
    }

    fn call(&mut self, request: Request<Incoming>) -> Self::Future {
        if request.method() != Method::POST || !request.uri().path().starts_with(PREFIX) {
            return Either::Left(self.rest.call(request));
        }
        let (context, metrics) = (Arc::clone(&self.context), Arc::clone(&self.metrics));
        Either::Right(Box::pin(async move {
            let began = Instant::now();
            let admitted = admit(&context, request).await;
            // Without the wait for a decision, which is the owner's time and not ours.
            let code = admitted.as_ref().map_or_else(Failure::status_code, |_| Code::Ok);
            metrics.answered(code, began.elapsed());
            Ok(match admitted {
                Ok(Some(call)) => respond(StatusCode::OK, &call.answer(context).await),
                Ok(None) => respond(StatusCode::OK, &json!({})),
                Err(failure) => refuse(&failure),
            })
        }))
    }
}

async fn admit(
    context: &Context,
    request: Request<Incoming>,
) -> Result<Option<exchange::Call>, Failure> {
    let (head, body) = request.into_parts();
    context.rates.anonymous_request(guard::of_caller(&head, context.public.trusted_proxies))?;
    let adapter = head.uri.path().strip_prefix(PREFIX).and_then(|game| context.hook_adapter(game));
    let unknown = || Failure::new(Code::NotFound, "TAKES_NO_HOOKS", "no such game takes hooks");
    let adapter = adapter.ok_or_else(unknown)?;
    let bearer = authenticate(context, &head, adapter.game()).await?;
    context.check_standing(Holder { user: bearer.user_id, session: None, may_be_banned: false })?;
    context.rates.request(bearer.token_id)?;

    let key = Uuid::new_v4().to_string();
    let hook = adapter.read(&read_body(body).await?, &key).map_err(Refusal::from)?;
    Ok(hook.map(|hook| exchange::Call { bearer, hook }))
}

async fn authenticate(context: &Context, head: &Parts, game: &str) -> Result<Bearer, Failure> {
    let refusal = |reason, message| Failure::new(Code::Unauthenticated, reason, message);
    let missing = || refusal("TOKEN_MISSING", "a hook needs `authorization: Bearer AGENT_TOKEN`");
    let secret = guard::bearer_token(&head.headers).ok_or_else(missing)?;
    let lookup = timeout(LOOKUP_TIMEOUT, agents::authenticate(&context.database, secret, game));
    let bearer = lookup.await.map_err(unavailable)?.map_err(database)?;
    bearer.ok_or_else(|| refusal("TOKEN_INVALID", "this is not an agent token, or it is revoked"))
}

async fn read_body(body: Incoming) -> Result<Bytes, Failure> {
    match timeout(BODY_TIMEOUT, Limited::new(body, BODY_BYTES_MAX).collect()).await {
        Ok(Ok(collected)) => Ok(collected.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => {
            let message = format!("a hook's body may have at most {BODY_BYTES_MAX} bytes");
            Err(Failure::new(Code::OutOfRange, "MESSAGE_TOO_LARGE", message))
        }
        _ => {
            let message = format!("the whole body did not come within {BODY_TIMEOUT:?}");
            Err(Failure::new(Code::InvalidArgument, "MALFORMED_REQUEST", message))
        }
    }
}

fn refuse(failure: &Failure) -> Response<Body> {
    let status = match failure.status_code() {
        Code::InvalidArgument => StatusCode::BAD_REQUEST,
        Code::Unauthenticated => StatusCode::UNAUTHORIZED,
        Code::PermissionDenied => StatusCode::FORBIDDEN,
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::OutOfRange => StatusCode::PAYLOAD_TOO_LARGE,
        Code::ResourceExhausted => StatusCode::TOO_MANY_REQUESTS,
        Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::INTERNAL_SERVER_ERROR,
    };
    respond(status, &json!({"error": {"reason": failure.reason, "message": failure.message}}))
}

fn respond(status: StatusCode, json: &Value) -> Response<Body> {
    let mut response = Response::new(Body::new(json.to_string()));
    *response.status_mut() = status;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
    response
}
