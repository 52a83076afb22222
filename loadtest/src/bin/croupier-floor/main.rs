//! The benchmark's `floor`: the relay game on bare tonic and a group commit.
//!
//! It has no accounts, limits, receipts, snapshots, fence or telemetry. `croupier-load bench` starts it.

mod journal;
mod proto {
    tonic::include_proto!("croupier.floor.v1");
}

use std::collections::HashMap;
use std::env;
use std::net::Ipv4Addr;
use std::sync::Arc;

use anyhow::{Context, Result};
use croupier_relay::{BOARD_BYTES, NOTE_BYTES};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;
use tonic::transport::Server;
use tonic::transport::server::TcpIncoming;
use tonic::{Request, Response, Status, Streaming};
use uuid::Uuid;

use crate::journal::Move;
use crate::proto::floor_service_server::{FloorService, FloorServiceServer};
use crate::proto::play_request::Frame;
use crate::proto::{PlayRequest, PlayResponse};

const UNSTORED_MOVES_MAX: usize = 16_384;
const UNSENT_BOARDS_MAX: usize = 16;

type Player = mpsc::Sender<Result<PlayResponse, Status>>;

struct Match {
    id: Uuid,
    position: i64,
    board: Vec<u8>,
    players: Vec<Player>,
}

impl Match {
    fn new(id: Uuid) -> Self {
        Self { id, position: 0, board: vec![0; BOARD_BYTES], players: Vec::new() }
    }

    fn write(&mut self, note: Vec<u8>) -> Move {
        self.position += 1;
        self.board.extend(&note);
        self.board.drain(..note.len());
        let (board, players) = (self.board.clone(), self.players.clone());
        Move { match_id: self.id, position: self.position, note, board, players }
    }
}

struct Floor {
    matches: Mutex<HashMap<Uuid, Arc<Mutex<Match>>>>,
    journal: mpsc::Sender<Move>,
}

#[tonic::async_trait]
impl FloorService for Floor {
    type PlayStream = ReceiverStream<Result<PlayResponse, Status>>;

    async fn play(
        &self,
        request: Request<Streaming<PlayRequest>>,
    ) -> Result<Response<Self::PlayStream>, Status> {
        let mut requests = request.into_inner();
        let id = match requests.message().await?.and_then(|request| request.frame) {
            Some(Frame::MatchId(id)) => Uuid::from_slice(&id).ok(),
            _ => None,
        };
        let id = id.ok_or_else(|| Status::invalid_argument("the first frame names the match"))?;
        let create = || Arc::new(Mutex::new(Match::new(id)));
        let joined = Arc::clone(self.matches.lock().entry(id).or_insert_with(create));

        let (player, boards) = mpsc::channel(UNSENT_BOARDS_MAX);
        let _ = player.try_send(Ok(PlayResponse { board: joined.lock().board.clone() }));
        joined.lock().players.push(player);
        tokio::spawn(read_moves(requests, joined, self.journal.clone()));
        Ok(Response::new(boards.into()))
    }
}

async fn read_moves(
    mut requests: Streaming<PlayRequest>,
    joined: Arc<Mutex<Match>>,
    journal: mpsc::Sender<Move>,
) {
    while let Ok(Some(PlayRequest { frame: Some(Frame::Note(note)) })) = requests.message().await
        && note.len() == NOTE_BYTES
        && let Ok(room) = journal.reserve().await
    {
        room.send(joined.lock().write(note));
    }
}

#[tokio::main]
async fn main() -> Result<()> {
    let variable = |name| env::var(name).with_context(|| format!("{name} is not set"));
    let port: u16 = variable("PORT")?.parse().context("PORT")?;
    let connection = journal::connect(&variable("DATABASE_URL")?).await?;
    let (journal, moves) = mpsc::channel(UNSTORED_MOVES_MAX);
    let service = FloorServiceServer::new(Floor { matches: Mutex::default(), journal });
    let incoming = TcpIncoming::bind((Ipv4Addr::LOCALHOST, port).into())?.with_nodelay(Some(true));
    // Both run on the workers, as the main thread would cost a wake-up for each batch.
    tokio::select! {
        served = tokio::spawn(Server::builder().serve_with_incoming(service, incoming)) => Ok(served??),
        written = tokio::spawn(journal::write(connection, moves)) => written?,
    }
}
