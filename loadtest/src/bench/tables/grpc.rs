//! gRPC, one call at a time on each connection.

use std::future::poll_fn;
use std::net::SocketAddr;
use std::sync::{Arc, Weak};
use std::task::{Poll, ready};
use std::time::Duration;

use anyhow::{Result, anyhow};
use bytes::{Buf, BufMut};
use parking_lot::Mutex;
use prost::Message;
use tokio::time::sleep;
use tonic::{Code, Status};

use super::http2::{Stream, Wire};

/// A flag for compression, and a length.
const PREFIX_BYTES: usize = 5;
/// Well within the time that Croupier gives a client to answer a ping.
const TEND_EVERY: Duration = Duration::from_secs(4);

pub(super) struct Connection {
    wire: Arc<Mutex<Wire>>,
    address: SocketAddr,
}

impl Connection {
    pub async fn open(address: SocketAddr) -> Result<Self> {
        let wire = Arc::new(Mutex::new(Wire::open(super::connect(address).await?).await?));
        tokio::spawn(answer_pings(Arc::downgrade(&wire)));
        Ok(Self { wire, address })
    }

    /// A call that takes one request.
    pub async fn ask(&mut self, method: &str, token: &str, request: &impl Message) -> Result<Call> {
        self.start(method, token, request, true).await
    }

    /// A call that takes a stream of requests.
    pub async fn stream(
        &mut self,
        method: &str,
        token: &str,
        first: &impl Message,
    ) -> Result<Call> {
        self.start(method, token, first, false).await
    }

    async fn start(
        &mut self,
        method: &str,
        token: &str,
        first: &impl Message,
        is_last: bool,
    ) -> Result<Call> {
        let headers = [
            (":method", "POST"),
            (":scheme", "http"),
            (":authority", &self.address.to_string()),
            (":path", &format!("/{method}")),
            ("content-type", "application/grpc"),
            ("te", "trailers"),
            ("authorization", &format!("Bearer {token}")),
        ];
        let id = {
            let mut wire = self.wire.lock();
            wire.begin(&headers)?;
            wire.send(&frame(first)?, is_last)?;
            wire.stream.id
        };
        let call = Call { wire: Arc::clone(&self.wire), id };
        call.until(|stream| stream.has_headers.then(|| check(stream))).await?;
        Ok(call)
    }
}

/// Nobody reads a server's connections while another server has its turn.
async fn answer_pings(wire: Weak<Mutex<Wire>>) {
    // At a time of its own, so that they do not all come at once.
    sleep(TEND_EVERY.mul_f64(fastrand::f64())).await;
    while wire.upgrade().is_some_and(|wire| wire.lock().catch_up().is_ok()) {
        sleep(TEND_EVERY).await;
    }
}

pub(super) struct Call {
    wire: Arc<Mutex<Wire>>,
    id: u32,
}

impl Call {
    pub fn send(&mut self, message: &impl Message) -> Result<()> {
        self.wire.lock().send(&frame(message)?, false)
    }

    /// Loses nothing if it is cancelled.
    pub async fn receive<M: Message + Default>(&mut self) -> Result<M> {
        self.until(|stream| {
            let ended = || check(stream).and(Err(anyhow!("the call ended early")));
            let Some(end) = message_end(&stream.unread) else {
                return stream.trailers.is_some().then(ended);
            };
            let message = M::decode(&stream.unread[PREFIX_BYTES..end]);
            stream.unread.drain(..end);
            Some(message.map_err(Into::into))
        })
        .await
    }

    /// The one answer of a unary call.
    pub async fn answer<M: Message + Default>(mut self) -> Result<M> {
        let answer = self.receive().await?;
        self.until(|stream| stream.trailers.is_some().then(|| check(stream))).await?;
        Ok(answer)
    }

    async fn until<T>(&self, mut find: impl FnMut(&mut Stream) -> Option<Result<T>>) -> Result<T> {
        poll_fn(|task| {
            let mut wire = self.wire.lock();
            loop {
                let is_current = wire.stream.id == self.id;
                match is_current.then(|| find(&mut wire.stream)) {
                    None => return Poll::Ready(Err(anyhow!("a later call has replaced this one"))),
                    Some(Some(found)) => return Poll::Ready(found),
                    Some(None) => ready!(wire.poll_receive(task))?,
                }
            }
        })
        .await
    }
}

/// `None` until a whole message has come.
fn message_end(unread: &[u8]) -> Option<usize> {
    let end = PREFIX_BYTES + unread.get(1..PREFIX_BYTES)?.get_u32() as usize;
    (end <= unread.len()).then_some(end)
}

fn frame(message: &impl Message) -> Result<Vec<u8>> {
    let length = message.encoded_len();
    let mut frame = Vec::with_capacity(PREFIX_BYTES + length);
    frame.put_u8(0);
    frame.put_u32(length.try_into()?);
    message.encode(&mut frame)?;
    Ok(frame)
}

fn check(stream: &Stream) -> Result<()> {
    let status = stream.trailers.as_deref().and_then(Status::from_header_map);
    status.filter(|status| status.code() != Code::Ok).map_or(Ok(()), |status| Err(status.into()))
}
