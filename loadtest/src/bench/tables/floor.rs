use std::net::SocketAddr;

use anyhow::Result;
use uuid::Uuid;

use self::proto::play_request::Frame;
use self::proto::{PlayRequest, PlayResponse};
use super::grpc::{Call, Connection};
use super::{Note, Table};

mod proto {
    tonic::include_proto!("croupier.floor.v1");
}

pub(super) struct Match {
    /// The next to move comes first.
    players: [Call; 2],
}

impl Match {
    pub async fn seat(address: SocketAddr) -> Result<Self> {
        let id = Uuid::now_v7();
        Ok(Self { players: [join(address, id).await?, join(address, id).await?] })
    }
}

async fn join(address: SocketAddr, id: Uuid) -> Result<Call> {
    let request = PlayRequest { frame: Some(Frame::MatchId(id.into())) };
    let mut connection = Connection::open(address).await?;
    let mut call = connection.stream("croupier.floor.v1.FloorService/Play", "", &request).await?;
    call.receive::<PlayResponse>().await?;
    Ok(call)
}

#[tonic::async_trait]
impl Table for Match {
    async fn play(&mut self) -> Result<()> {
        let note = Note::new();
        self.players[0].send(&PlayRequest { frame: Some(Frame::Note(note.0.into())) })?;
        for player in &mut self.players {
            note.expect_on(&player.receive::<PlayResponse>().await?.board)?;
        }
        self.players.reverse();
        Ok(())
    }
}
