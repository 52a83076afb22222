//! As much of an HTTP/2 client as one call at a time needs, straight on the socket.
//!
//! The `h2` crate passes every frame through a second task. That made the generator half again as costly
//! for gRPC as for WebSockets, on a machine that it shares with the server.

use std::io::IoSlice;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use anyhow::{Result, anyhow, bail, ensure};
use bytes::{Buf, BufMut};
use http::{HeaderMap, HeaderName, HeaderValue};
use loona_hpack::{Decoder, Encoder};
use tokio::net::TcpStream;
use tokio_util::io::poll_read_buf;

const PREFACE: &[u8] = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n";
const HEAD_BYTES: usize = 9;
const READ_BYTES_MIN: usize = 1024;
const WINDOW_BYTES: u32 = 1 << 24;

const DATA: u8 = 0;
const HEADERS: u8 = 1;
const RST_STREAM: u8 = 3;
const SETTINGS: u8 = 4;
const PING: u8 = 6;
const GOAWAY: u8 = 7;
const WINDOW_UPDATE: u8 = 8;

const END_STREAM: u8 = 1;
const ACK: u8 = 1;
const END_HEADERS: u8 = 4;
const INITIAL_WINDOW_SIZE: u16 = 4;
const CANCEL: u32 = 8;

/// It keeps no count of what it may send: its requests are small, and each waits for its answer.
pub(super) struct Wire {
    socket: TcpStream,
    unparsed: Vec<u8>,
    encoder: Encoder<'static>,
    decoder: Decoder<'static>,
    /// Since the windows were last widened.
    received_bytes: u32,
    pub stream: Stream,
}

/// What has come of the latest call.
#[derive(Default)]
pub(super) struct Stream {
    pub id: u32,
    pub has_headers: bool,
    pub unread: Vec<u8>,
    /// The headers that ended it.
    pub trailers: Option<Box<HeaderMap>>,
}

impl Wire {
    pub async fn open(socket: TcpStream) -> Result<Self> {
        socket.writable().await?;
        socket.try_write(PREFACE)?;
        let (encoder, decoder, stream) = (Encoder::new(), Decoder::new(), Stream::default());
        let wire =
            Self { socket, unparsed: Vec::new(), encoder, decoder, received_bytes: 0, stream };
        let mut settings = Vec::new();
        settings.put_u16(INITIAL_WINDOW_SIZE);
        settings.put_u32(WINDOW_BYTES);
        wire.write(SETTINGS, 0, 0, &settings)?;
        wire.write(WINDOW_UPDATE, 0, 0, &WINDOW_BYTES.to_be_bytes())?;
        Ok(wire)
    }

    /// Begins a call in place of the last.
    pub fn begin(&mut self, headers: &[(&str, &str)]) -> Result<()> {
        self.cancel()?;
        // A client's streams have odd numbers.
        self.stream = Stream { id: (self.stream.id + 1) | 1, ..Stream::default() };
        let block = self
            .encoder
            .encode(headers.iter().map(|(name, value)| (name.as_bytes(), value.as_bytes())));
        self.write(HEADERS, END_HEADERS, self.stream.id, &block)
    }

    pub fn send(&self, data: &[u8], is_last: bool) -> Result<()> {
        self.write(DATA, if is_last { END_STREAM } else { 0 }, self.stream.id, data)
    }

    /// Ends the call, if there is one that the server has not ended.
    fn cancel(&mut self) -> Result<()> {
        if self.stream.id > 0 && self.stream.trailers.is_none() {
            self.stream.trailers = Some(Box::default());
            self.write(RST_STREAM, 0, self.stream.id, &CANCEL.to_be_bytes())?;
        }
        Ok(())
    }

    fn write(&self, kind: u8, flags: u8, stream: u32, payload: &[u8]) -> Result<()> {
        let mut head = [0; HEAD_BYTES];
        let mut rest = &mut head[..];
        rest.put_uint(payload.len() as u64, 3);
        rest.put_slice(&[kind, flags]);
        rest.put_u32(stream);
        let written =
            self.socket.try_write_vectored(&[IoSlice::new(&head), IoSlice::new(payload)])?;
        ensure!(written == HEAD_BYTES + payload.len(), "the server has stopped reading");
        Ok(())
    }

    /// Reads once, and takes in the frames that are then whole.
    pub fn poll_receive(&mut self, task: &mut Context<'_>) -> Poll<Result<()>> {
        self.unparsed.reserve(READ_BYTES_MIN);
        match ready!(poll_read_buf(Pin::new(&mut self.socket), task, &mut self.unparsed))? {
            0 => Poll::Ready(Err(anyhow!("the server hung up"))),
            _ => Poll::Ready(self.parse()),
        }
    }

    /// Takes in what has arrived, without taking the socket's wake-up from whoever waits for it.
    pub fn catch_up(&mut self) -> Result<()> {
        self.unparsed.reserve(READ_BYTES_MIN);
        while self.socket.try_read_buf(&mut self.unparsed).is_ok_and(|count| count > 0) {
            self.parse()?;
        }
        Ok(())
    }

    fn parse(&mut self) -> Result<()> {
        let mut unparsed = std::mem::take(&mut self.unparsed);
        let mut rest = &unparsed[..];
        while let Some((mut head, tail)) = rest.split_at_checked(HEAD_BYTES)
            && let Some((payload, tail)) = tail.split_at_checked(head.get_uint(3) as usize)
        {
            self.take(head.get_u8(), head.get_u8(), head.get_u32(), payload)?;
            rest = tail;
        }
        unparsed.drain(..unparsed.len() - rest.len());
        self.unparsed = unparsed;
        Ok(())
    }

    fn take(&mut self, kind: u8, flags: u8, stream: u32, payload: &[u8]) -> Result<()> {
        let is_wanted = stream == self.stream.id && self.stream.trailers.is_none();
        match (kind, flags) {
            (DATA, 0) => {
                if is_wanted {
                    self.stream.unread.extend_from_slice(payload);
                }
                self.widen_windows(payload.len() as u32)?;
            }
            (HEADERS, _) if flags & !END_STREAM == END_HEADERS => {
                // Even an old call's headers change the decoder's table.
                let headers = self.decode(payload)?;
                self.stream.has_headers |= is_wanted;
                if is_wanted && flags & END_STREAM != 0 {
                    self.stream.trailers = Some(headers.into());
                }
            }
            (DATA | HEADERS, _) => {
                bail!("a frame has flags that this client does not know: {flags}")
            }
            (SETTINGS, 0) => self.write(SETTINGS, ACK, 0, &[])?,
            (PING, 0) => self.write(PING, ACK, 0, payload)?,
            (RST_STREAM, _) if is_wanted => bail!("the server reset the call: {payload:?}"),
            (GOAWAY, _) => bail!("the server is closing the connection: {payload:?}"),
            _ => {}
        }
        Ok(())
    }

    fn decode(&mut self, block: &[u8]) -> Result<HeaderMap> {
        let mut headers = HeaderMap::new();
        for (name, value) in self.decoder.decode(block)? {
            if !name.starts_with(b":") {
                headers.insert(HeaderName::from_bytes(&name)?, HeaderValue::from_bytes(&value)?);
            }
        }
        Ok(headers)
    }

    fn widen_windows(&mut self, received: u32) -> Result<()> {
        self.received_bytes += received;
        if self.received_bytes >= WINDOW_BYTES / 2 {
            let used = std::mem::take(&mut self.received_bytes).to_be_bytes();
            self.write(WINDOW_UPDATE, 0, 0, &used)?;
            self.write(WINDOW_UPDATE, 0, self.stream.id, &used)?;
        }
        Ok(())
    }
}
