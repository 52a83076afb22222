//! The answering side of a node-to-node link. To the actors, a peer is one more local caller.

use std::collections::HashMap;
use std::future::ready;
use std::sync::Arc;
use std::time::Duration;

use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::link_request::Frame;
use croupier_proto::cluster::v1::peer_service_server::{PeerService, PeerServiceServer};
use croupier_proto::cluster::v1::{Call, LinkRequest, LinkResponse, link_response};
use croupier_proto::v1::Failure;
use croupier_services::cluster::Shard;
use croupier_services::telemetry::trace::{self, SpanKind};
use futures_util::future::BoxFuture;
use futures_util::stream::{self, AbortHandle, BoxStream, FuturesUnordered, SelectAll};
use futures_util::{FutureExt, StreamExt};
use tokio::net::TcpListener;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tonic::transport::server::TcpIncoming;
use tonic::{Code, Status, Streaming};
use uuid::Uuid;

use super::peer::{KEEP_ALIVE, WINDOW_BYTES};
use super::router::CALL_TIMEOUT;
use super::{Credential, Router};
use crate::failures;
use crate::hosting::{Delivery, HostedShard};

/// Answers peers until `stop`.
pub(crate) async fn serve_peers(
    listener: TcpListener,
    router: Arc<Router>,
    credential: Credential,
    stop: CancellationToken,
) {
    let service = PeerServiceServer::new(PeerServer { router, credential, stop: stop.clone() });
    let serve = tonic::transport::Server::builder()
        .http2_keepalive_interval(Some(KEEP_ALIVE))
        .http2_keepalive_timeout(Some(KEEP_ALIVE))
        .initial_stream_window_size(WINDOW_BYTES)
        .initial_connection_window_size(WINDOW_BYTES)
        .serve_with_incoming(service, TcpIncoming::from(listener).with_nodelay(Some(true)));
    if let Some(Err(error)) = stop.run_until_cancelled(serve).await {
        tracing::error!(%error, "the cluster port has stopped");
    }
}

struct PeerServer {
    router: Arc<Router>,
    credential: Credential,
    stop: CancellationToken,
}

#[tonic::async_trait]
impl PeerService for PeerServer {
    type LinkStream = BoxStream<'static, Result<LinkResponse, Status>>;

    async fn link(
        &self,
        request: tonic::Request<Streaming<LinkRequest>>,
    ) -> Result<tonic::Response<Self::LinkStream>, Status> {
        if !self.credential.admits(request.metadata()) {
            let message = "the cluster secret is missing or wrong";
            return Err(Failure::new(Code::Unauthenticated, "BAD_CLUSTER_SECRET", message).into());
        }
        let mut requests = request.into_inner();
        let mut link = ServedLink::new(Arc::clone(&self.router));
        // The stream runs only while the peer reads it, so a slow peer is also read no further.
        let responses = async_stream::stream! {
            loop {
                let (call_id, delivery) = tokio::select! {
                    biased;
                    Some(answer) = link.calls.next() => answer,
                    Some(pushed) = link.subscriptions.next() => pushed,
                    request = requests.message() => match request {
                        Ok(Some(request)) => {
                            link.accept(request);
                            continue;
                        }
                        Ok(None) | Err(_) => break,
                    },
                };
                yield Ok(link.respond(call_id, delivery));
            }
        };
        Ok(tonic::Response::new(responses.take_until(self.stop.clone().cancelled_owned()).boxed()))
    }
}

/// Mailboxes bound its calls, and each actor bounds its subscribers.
struct ServedLink {
    router: Arc<Router>,
    calls: FuturesUnordered<BoxFuture<'static, (u64, Delivery)>>,
    subscriptions: SelectAll<BoxStream<'static, (u64, Delivery)>>,
    cancels: HashMap<u64, AbortHandle>,
}

impl ServedLink {
    fn new(router: Arc<Router>) -> Self {
        Self {
            router,
            calls: FuturesUnordered::new(),
            subscriptions: SelectAll::new(),
            cancels: HashMap::new(),
        }
    }

    fn accept(&mut self, LinkRequest { call_id, frame }: LinkRequest) {
        let started = match frame {
            Some(Frame::Call(call)) => self.call(call_id, call),
            Some(Frame::Subscribe(call)) => self.subscribe(call_id, call),
            Some(Frame::Cancel(_)) => {
                self.cancels.remove(&call_id).inspect(AbortHandle::abort);
                Ok(())
            }
            None => Err(failures::not_understood()),
        };
        if let Err(failure) = started {
            self.calls.push(ready((call_id, Err(failure))).boxed());
        }
    }

    fn call(&mut self, call_id: u64, call: Call) -> Result<(), Failure> {
        let deadline =
            Instant::now() + Duration::from_millis(call.timeout_ms.into()).min(CALL_TIMEOUT);
        let span = trace::child_of(trace::parse(&call.traceparent), "receive", SpanKind::Server);
        let (shard, id, request) = self.locate(call)?;
        let answer = async move { (call_id, span.over(shard.call(id, request, deadline)).await) };
        self.calls.push(answer.boxed());
        Ok(())
    }

    fn subscribe(&mut self, call_id: u64, call: Call) -> Result<(), Failure> {
        let (shard, id, request) = self.locate(call)?;
        let ended = stream::once(async { Err(failures::actor_stopped()) });
        let (deliveries, cancel) = stream::abortable(shard.subscribe(id, request)?.chain(ended));
        self.subscriptions.push(deliveries.map(move |delivery| (call_id, delivery)).boxed());
        self.cancels.insert(call_id, cancel);
        Ok(())
    }

    /// A call is never forwarded twice: the caller's own routes will catch up.
    fn locate(&self, call: Call) -> Result<(Arc<HostedShard>, Uuid, Request), Failure> {
        let id = Uuid::from_slice(&call.actor_id).map_err(|_| failures::not_understood())?;
        let request = call.request.ok_or_else(failures::not_understood)?;
        let shard = self.router.hosted(Shard::of(id));
        Ok((shard.ok_or_else(|| failures::unavailable("the shard has moved"))?, id, request))
    }

    fn respond(&mut self, call_id: u64, delivery: Delivery) -> LinkResponse {
        let frame = match delivery {
            Ok(reply) => link_response::Frame::Reply(reply),
            Err(failure) => {
                self.cancels.remove(&call_id).inspect(AbortHandle::abort);
                link_response::Frame::Failure(failure)
            }
        };
        LinkResponse { call_id, frame: Some(frame) }
    }
}
