//! gRPC straight on HTTP/2. A tonic channel passes each message through further tasks and buffers,
//! which would leave gRPC servers less of the machine than WebSocket ones.

use std::future::poll_fn;
use std::net::SocketAddr;

use anyhow::{Context, Result, bail};
use bytes::{Buf, BufMut, Bytes, BytesMut};
use h2::client::SendRequest;
use h2::{RecvStream, SendStream};
use http::{HeaderMap, Request};
use prost::Message;
use tonic::{Code, Status};

/// A flag for compression, and a length.
const PREFIX_BYTES: usize = 5;
/// Large enough that window updates are rare.
const WINDOW_BYTES: u32 = 1 << 20;

pub(super) struct Connection {
    requests: SendRequest<Bytes>,
    address: SocketAddr,
}

impl Connection {
    pub async fn open(address: SocketAddr) -> Result<Self> {
        let mut settings = h2::client::Builder::new();
        settings.initial_window_size(WINDOW_BYTES).initial_connection_window_size(WINDOW_BYTES);
        let (requests, driver) = settings.handshake(super::connect(address).await?).await?;
        // Its failure shows in every call.
        tokio::spawn(driver);
        Ok(Self { requests, address })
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
        let request = Request::post(format!("http://{}/{method}", self.address))
            .header("content-type", "application/grpc")
            .header("te", "trailers")
            .header("authorization", format!("Bearer {token}"))
            .body(())?;
        poll_fn(|context| self.requests.poll_ready(context)).await?;
        let (response, mut outbound) = self.requests.send_request(request, false)?;
        outbound.send_data(frame(first)?, is_last)?;
        let response = response.await?;
        check(response.headers())?;
        Ok(Call { outbound, inbound: response.into_body(), unread: Bytes::new() })
    }
}

pub(super) struct Call {
    outbound: SendStream<Bytes>,
    inbound: RecvStream,
    unread: Bytes,
}

impl Call {
    pub fn send(&mut self, message: &impl Message) -> Result<()> {
        Ok(self.outbound.send_data(frame(message)?, false)?)
    }

    /// Loses nothing if it is cancelled.
    pub async fn receive<M: Message + Default>(&mut self) -> Result<M> {
        loop {
            if let Some(body) = self.take_message() {
                return Ok(M::decode(body)?);
            }
            let Some(chunk) = self.inbound.data().await.transpose()? else {
                check(&self.inbound.trailers().await?.context("the call ended with no status")?)?;
                bail!("the call ended early");
            };
            self.inbound.flow_control().release_capacity(chunk.len())?;
            self.unread = match self.unread.is_empty() {
                true => chunk,
                false => [&self.unread[..], &chunk].concat().into(),
            };
        }
    }

    /// The one answer of a unary call.
    pub async fn answer<M: Message + Default>(mut self) -> Result<M> {
        let answer = self.receive().await?;
        // Dropped before its trailers, the call would be reset.
        while self.inbound.data().await.transpose()?.is_some() {}
        Ok(answer)
    }

    fn take_message(&mut self) -> Option<Bytes> {
        let length = self.unread.get(1..PREFIX_BYTES)?.get_u32() as usize;
        let is_whole = self.unread.len() >= PREFIX_BYTES + length;
        is_whole.then(|| self.unread.split_to(PREFIX_BYTES + length).split_off(PREFIX_BYTES))
    }
}

fn frame(message: &impl Message) -> Result<Bytes> {
    let length = message.encoded_len();
    let mut frame = BytesMut::with_capacity(PREFIX_BYTES + length);
    frame.put_u8(0);
    frame.put_u32(length.try_into()?);
    message.encode(&mut frame)?;
    Ok(frame.freeze())
}

fn check(headers: &HeaderMap) -> Result<(), Status> {
    Status::from_header_map(headers).filter(|status| status.code() != Code::Ok).map_or(Ok(()), Err)
}
