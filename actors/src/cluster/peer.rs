//! The calling side of a node-to-node link: one gRPC stream that carries every call and subscription.

use std::collections::HashMap;
use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::link_request::Frame;
use croupier_proto::cluster::v1::peer_service_client::PeerServiceClient;
use croupier_proto::cluster::v1::{Call, Cancel, LinkRequest, LinkResponse, link_response};
use croupier_proto::v1::Failure;
use croupier_services::cluster::Shard;
use croupier_services::telemetry::trace::{self, SpanKind};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout_at};
use tokio_stream::wrappers::ReceiverStream;
use tokio_util::sync::CancellationToken;
use tonic::transport::Endpoint;
use uuid::Uuid;

use super::Credential;
use crate::failures;
use crate::hosting::{Delivery, Responder, Subscriber, Subscription};

/// Frames waiting for a slow link. It holds every stream of a large node resubscribing at once.
const OUTBOUND_FRAMES_MAX: usize = 16_384;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);
/// Callers share one failed attempt for this long, rather than each dialling a dead peer.
const REDIAL_AFTER: Duration = Duration::from_millis(100);
pub(super) const KEEP_ALIVE: Duration = Duration::from_secs(3);
/// HTTP/2's default of 64 KiB suits a stream with one user, not thousands.
pub(super) const WINDOW_BYTES: u32 = 4 << 20;

pub(super) struct Peer {
    address: String,
    credential: Credential,
    link: Mutex<Option<Arc<Link>>>,
}

impl Peer {
    pub fn new(address: String, credential: Credential) -> Self {
        Self { address, credential, link: Mutex::new(None) }
    }

    pub async fn call(&self, id: Uuid, request: Request, deadline: Instant) -> Delivery {
        let link = self.link();
        let (responder, reply) = Responder::new();
        let timeout = deadline.saturating_duration_since(Instant::now());
        let call_id = link.next_call_id();
        let span = trace::child("forward", SpanKind::Client);
        span.note("server.address", || self.address.clone());
        let frame = Frame::Call(span.during(|| call(id, request, timeout)));
        link.send(call_id, id, Waiter::Call(responder), frame)?;
        let _forget = ForgetOnDrop { link: &link, call_id };
        match timeout_at(deadline, reply).await {
            Ok(Ok(delivery)) => delivery,
            Ok(Err(_)) | Err(_) => {
                span.fail("no answer");
                Err(unreachable())
            }
        }
    }

    pub fn subscribe(&self, id: Uuid, request: Request) -> Result<Subscription, Failure> {
        let link = self.link();
        let call_id = link.next_call_id();
        let to_cancel = Arc::clone(&link);
        let (subscriber, subscription) = Subscription::new(move |_| to_cancel.cancel(call_id));
        let frame = Frame::Subscribe(call(id, request, Duration::ZERO));
        link.send(call_id, id, Waiter::Subscription(subscriber), frame)?;
        Ok(subscription)
    }

    /// Stops waiting on this peer for a shard that has moved. It may be frozen, and never say so itself.
    pub fn forget(&self, shard: Shard) {
        if let Some(link) = &*self.link.lock() {
            link.waiting.lock().retain(|_, (waited_on, _)| *waited_on != shard);
        }
    }

    fn link(&self) -> Arc<Link> {
        let mut current = self.link.lock();
        match &*current {
            Some(link) if !link.broken.is_cancelled() => Arc::clone(link),
            _ => Arc::clone(current.insert(Link::dial(&self.address, &self.credential))),
        }
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        if let Some(link) = self.link.get_mut() {
            link.broken.cancel();
        }
    }
}

fn call(id: Uuid, request: Request, timeout: Duration) -> Call {
    Call {
        actor_id: id.into(),
        timeout_ms: u32::try_from(timeout.as_millis()).unwrap_or(u32::MAX),
        traceparent: trace::traceparent(),
        request: Some(request),
    }
}

fn unreachable() -> Failure {
    failures::unavailable("the node that runs this shard does not answer")
}

enum Waiter {
    Call(Responder),
    Subscription(Subscriber),
}

struct Link {
    outbound: mpsc::Sender<LinkRequest>,
    waiting: Mutex<HashMap<u64, (Shard, Waiter)>>,
    calls_made: AtomicU64,
    broken: CancellationToken,
}

impl Link {
    /// Frames can be sent at once, and wait for the connection.
    fn dial(address: &str, credential: &Credential) -> Arc<Self> {
        let (outbound, frames) = mpsc::channel(OUTBOUND_FRAMES_MAX);
        let link = Arc::new(Self {
            outbound,
            waiting: Mutex::default(),
            calls_made: AtomicU64::new(0),
            broken: CancellationToken::new(),
        });
        let mut request = tonic::Request::new(ReceiverStream::new(frames));
        credential.present(request.metadata_mut());
        tokio::spawn(Arc::clone(&link).run(address.to_owned(), request));
        link
    }

    async fn run(
        self: Arc<Self>,
        address: String,
        request: tonic::Request<ReceiverStream<LinkRequest>>,
    ) {
        let ended = self.broken.run_until_cancelled(self.exchange(&address, request)).await;
        if let Some(Err(error)) = ended {
            tracing::warn!(address, error, "the link to a peer broke");
            self.waiting.lock().clear();
            sleep(REDIAL_AFTER).await;
        }
        self.broken.cancel();
        self.waiting.lock().clear();
    }

    async fn exchange(
        &self,
        address: &str,
        request: tonic::Request<ReceiverStream<LinkRequest>>,
    ) -> Result<(), String> {
        let cause = |error: tonic::transport::Error| match error.source() {
            Some(source) => source.to_string(),
            None => error.to_string(),
        };
        let endpoint = Endpoint::from_shared(format!("http://{address}"))
            .map_err(cause)?
            .connect_timeout(CONNECT_TIMEOUT)
            .http2_keep_alive_interval(KEEP_ALIVE)
            .keep_alive_timeout(KEEP_ALIVE)
            .initial_stream_window_size(WINDOW_BYTES)
            .initial_connection_window_size(WINDOW_BYTES);
        let mut client = PeerServiceClient::new(endpoint.connect().await.map_err(cause)?);
        let status = |status: tonic::Status| format!("{:?}: {}", status.code(), status.message());
        let mut responses = client.link(request).await.map_err(status)?.into_inner();
        while let Some(response) = responses.message().await.map_err(status)? {
            self.deliver(response);
        }
        Ok(())
    }

    fn deliver(&self, LinkResponse { call_id, frame }: LinkResponse) {
        let delivery = match frame {
            Some(link_response::Frame::Reply(reply)) => Ok(reply),
            Some(link_response::Frame::Failure(failure)) => Err(failure),
            None => Err(failures::not_understood()),
        };
        let mut waiting = self.waiting.lock();
        match waiting.remove(&call_id) {
            Some((_, Waiter::Call(responder))) => responder.send(delivery),
            Some((shard, Waiter::Subscription(subscriber))) => {
                let goes_on = delivery.is_ok();
                if subscriber.send(delivery) && goes_on {
                    waiting.insert(call_id, (shard, Waiter::Subscription(subscriber)));
                }
            }
            None => {}
        }
    }

    fn next_call_id(&self) -> u64 {
        self.calls_made.fetch_add(1, Ordering::Relaxed)
    }

    fn send(&self, call_id: u64, actor: Uuid, waiter: Waiter, frame: Frame) -> Result<(), Failure> {
        let place = self.outbound.try_reserve().map_err(|error| match error {
            mpsc::error::TrySendError::Full(()) => failures::busy("the link to the shard's node"),
            mpsc::error::TrySendError::Closed(()) => unreachable(),
        })?;
        let mut waiting = self.waiting.lock();
        // Checked under the lock, so that the last clearing of `waiting` cannot miss this waiter.
        if self.broken.is_cancelled() {
            return Err(unreachable());
        }
        waiting.insert(call_id, (Shard::of(actor), waiter));
        place.send(LinkRequest { call_id, frame: Some(frame) });
        Ok(())
    }

    fn cancel(&self, call_id: u64) {
        self.waiting.lock().remove(&call_id);
        let cancel = LinkRequest { call_id, frame: Some(Frame::Cancel(Cancel {})) };
        if let Err(mpsc::error::TrySendError::Full(_)) = self.outbound.try_send(cancel) {
            // Otherwise the peer would take a departed player for present.
            self.broken.cancel();
        }
    }
}

struct ForgetOnDrop<'a> {
    link: &'a Link,
    call_id: u64,
}

impl Drop for ForgetOnDrop<'_> {
    fn drop(&mut self) {
        self.link.waiting.lock().remove(&self.call_id);
    }
}
