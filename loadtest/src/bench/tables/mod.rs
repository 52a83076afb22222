//! The clients. Each speaks its server's protocol as cheaply as it can, and never retries a move.

mod colyseus;
mod croupier;
mod floor;
mod grpc;
mod http2;
mod lobby;

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use croupier_relay::{BOARD_BYTES, NOTE_BYTES};
use tokio::net::TcpStream;

pub(super) use self::lobby::{Game, Lobby};

/// Both players of one match, each on a connection of their own.
#[tonic::async_trait]
pub(super) trait Table: Send {
    /// Makes one move, and waits until the players have heard of it.
    async fn play(&mut self) -> Result<()>;

    fn is_over(&self) -> bool {
        false
    }

    /// Finds another match once this one is over.
    async fn requeue(&mut self) -> Result<()> {
        bail!("this server's matches have no end")
    }
}

/// Where matches are played.
#[derive(Clone)]
pub(super) enum Venue {
    Croupier(Arc<Lobby>),
    Floor(SocketAddr),
    Colyseus(SocketAddr),
}

impl Venue {
    pub async fn seat(self, number: usize) -> Result<Box<dyn Table>> {
        Ok(match self {
            Self::Croupier(lobby) => Box::new(croupier::Match::seat(lobby, number).await?),
            Self::Floor(address) => Box::new(floor::Match::seat(address).await?),
            Self::Colyseus(address) => Box::new(colyseus::Match::seat(address).await?),
        })
    }
}

/// A relay move. It is random, so that no server's storage can compress it.
#[derive(Clone, Copy)]
struct Note([u8; NOTE_BYTES]);

impl Note {
    fn new() -> Self {
        let mut bytes = [0; NOTE_BYTES];
        fastrand::fill(&mut bytes);
        Self(bytes)
    }

    fn expect_on(self, board: &[u8]) -> Result<()> {
        ensure!(board.len() == BOARD_BYTES && board.ends_with(&self.0), "the board lacks the move");
        Ok(())
    }
}

async fn connect(address: SocketAddr) -> Result<TcpStream> {
    let socket = TcpStream::connect(address).await?;
    socket.set_nodelay(true)?;
    Ok(socket)
}
