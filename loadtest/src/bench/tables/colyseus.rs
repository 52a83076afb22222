//! Colyseus's protocol: a seat is reserved over HTTP, and taken over a WebSocket.

use std::net::SocketAddr;

use anyhow::{Context, Result, bail, ensure};
use bytes::Bytes;
use futures_util::{SinkExt, StreamExt};
use http::Request;
use http_body_util::{BodyExt, Full};
use hyper_util::client::legacy::Client;
use hyper_util::rt::TokioExecutor;
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use super::{Note, Table};

const JOIN_ROOM: u8 = 10;
/// `ROOM_DATA_BYTES`, and the message type that the relay room listens for.
const MOVE_PREFIX: [u8; 2] = [17, 0];
/// The library clears its whole buffer before each read, and its default is 128 KiB.
const READ_BUFFER_BYTES: usize = 1024;

type Socket = WebSocketStream<TcpStream>;

pub(super) struct Match {
    /// The next to move comes first.
    players: [Socket; 2],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Reservation {
    process_id: String,
    room_id: String,
    session_id: String,
}

impl Match {
    pub async fn seat(address: SocketAddr) -> Result<Self> {
        let first = reserve(address, "create/relay").await?;
        let second = reserve(address, &format!("joinById/{}", first.room_id)).await?;
        Ok(Self { players: [join(address, first).await?, join(address, second).await?] })
    }
}

async fn reserve(address: SocketAddr, path: &str) -> Result<Reservation> {
    let request = Request::post(format!("http://{address}/matchmake/{path}"))
        .header("content-type", "application/json")
        .body(Full::new(Bytes::from_static(b"{}")))?;
    let response = Client::builder(TokioExecutor::new()).build_http().request(request).await?;
    let body = response.into_body().collect().await?.to_bytes();
    serde_json::from_slice(&body).with_context(|| format!("no seat was reserved: {body:?}"))
}

async fn join(address: SocketAddr, reservation: Reservation) -> Result<Socket> {
    let Reservation { process_id, room_id, session_id } = reservation;
    let url = format!("ws://{address}/{process_id}/{room_id}?sessionId={session_id}");
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
    let connection = super::connect(address).await?;
    let (mut socket, _) = client_async_with_config(url, connection, Some(config)).await?;
    let greeting = receive(&mut socket).await?;
    ensure!(greeting.first() == Some(&JOIN_ROOM), "the room refused a player: {greeting:?}");
    socket.send(Message::binary(vec![JOIN_ROOM])).await?;
    Ok(socket)
}

async fn receive(socket: &mut Socket) -> Result<Bytes> {
    match socket.next().await.context("the server hung up")?? {
        Message::Binary(bytes) => Ok(bytes),
        other => bail!("the server sent {other:?}"),
    }
}

#[tonic::async_trait]
impl Table for Match {
    async fn play(&mut self) -> Result<()> {
        let note = Note::new();
        self.players[0].send(Message::binary([&MOVE_PREFIX[..], &note.0].concat())).await?;
        for player in &mut self.players {
            let message = receive(player).await?;
            note.expect_on(message.strip_prefix(&MOVE_PREFIX).context("this is not a board")?)?;
        }
        self.players.reverse();
        Ok(())
    }
}
