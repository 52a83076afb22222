//! The way into a Croupier match: the queue, the session, a ticket and the stream.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result};
use croupier_client::v1::{
    IssueTicketRequest, IssueTicketResponse, JoinQueueRequest, JoinQueueResponse, PlayRequest,
    WatchRequest, WatchSessionRequest, WatchSessionResponse, play_request, watch_session_response,
};
use croupier_engine::pack;
use croupier_vanguard::proto::Entry;
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::time::sleep;
use tonic::{Code, Status};

use super::grpc::{Call, Connection};

const ATTEMPTS_MAX: u32 = 20;
const RETRY_PAUSE: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::bench) enum Game {
    Relay,
    Vanguard,
}

/// The server decides who meets whom, so a table hands two players in and gets any two opponents back.
pub(in crate::bench) struct Lobby {
    pub(super) game: Game,
    nodes: Vec<SocketAddr>,
    queues: Vec<String>,
    tokens: Vec<String>,
    /// Players whose opponent has yet to hear of their match, by its id.
    early: Mutex<HashMap<String, Player>>,
    pairs: Mutex<Vec<[Player; 2]>>,
    pair_count: Semaphore,
}

pub(super) struct Player {
    number: usize,
    connection: Connection,
    match_id: String,
}

impl Lobby {
    pub fn new(
        game: Game,
        nodes: Vec<SocketAddr>,
        queues: Vec<String>,
        tokens: Vec<String>,
    ) -> Self {
        let (early, pairs) = Default::default();
        Self { game, nodes, queues, tokens, early, pairs, pair_count: Semaphore::new(0) }
    }

    /// Players are spread evenly over the nodes, whichever node has their match.
    pub(super) async fn connect(&self, number: usize) -> Result<Player> {
        let connection = Connection::open(self.nodes[number % self.nodes.len()]).await?;
        Ok(Player { number, connection, match_id: String::new() })
    }

    pub(super) async fn pair(&self, [first, second]: [Player; 2]) -> Result<[Player; 2]> {
        let queue = &self.queues[first.number / 2 % self.queues.len()];
        tokio::try_join!(self.find_match(first, queue), self.find_match(second, queue))?;
        self.pair_count.acquire().await?.forget();
        self.pairs.lock().pop().context("a pair went missing")
    }

    pub(super) async fn attach(&self, player: &mut Player) -> Result<Call> {
        let mut patience = Patience::default();
        loop {
            match self.open_stream(player).await {
                Ok(call) => return Ok(call),
                Err(error) => patience.outwait(error).await.context("cannot attach to a match")?,
            }
        }
    }

    async fn open_stream(&self, player: &mut Player) -> Result<Call> {
        let Player { number, connection, match_id } = player;
        let request = IssueTicketRequest { match_id: match_id.clone() };
        let call =
            connection.ask("croupier.v1.MatchService/IssueTicket", &self.tokens[*number], &request);
        let IssueTicketResponse { ticket, .. } = call.await?.answer().await?;
        let attach =
            PlayRequest { frame: Some(play_request::Frame::Attach(WatchRequest::default())) };
        connection.stream("croupier.v1.MatchService/Play", &ticket, &attach).await
    }

    async fn find_match(&self, mut player: Player, queue: &str) -> Result<()> {
        let mut patience = Patience::default();
        while let Err(error) = self.join(&mut player, queue).await {
            patience.outwait(error).await.context("cannot join a queue")?;
        }
        player.match_id = loop {
            match self.next_match(&mut player).await {
                Ok(match_id) => break match_id,
                Err(error) => patience.outwait(error).await.context("cannot watch a session")?,
            }
        };
        let mut early = self.early.lock();
        if let Some(opponent) = early.remove(&player.match_id) {
            self.pairs.lock().push([opponent, player]);
            self.pair_count.add_permits(1);
        } else {
            early.insert(player.match_id.clone(), player);
        }
        Ok(())
    }

    async fn join(&self, player: &mut Player, queue: &str) -> Result<()> {
        let entry = match self.game {
            Game::Relay => pack(&croupier_relay::proto::Nothing {}),
            Game::Vanguard => pack(&Entry::trial_deck(["TD01", "TD02"][player.number % 2])),
        };
        let request =
            JoinQueueRequest { queue: queue.into(), entry: Some(entry), ..Default::default() };
        let token = &self.tokens[player.number];
        let call = player.connection.ask("croupier.v1.LobbyService/JoinQueue", token, &request);
        call.await?.answer::<JoinQueueResponse>().await.map(drop)
    }

    async fn next_match(&self, player: &mut Player) -> Result<String> {
        let (method, token) =
            ("croupier.v1.LobbyService/WatchSession", &self.tokens[player.number]);
        let mut sessions =
            player.connection.ask(method, token, &WatchSessionRequest::default()).await?;
        loop {
            let WatchSessionResponse { frame } = sessions.receive().await?;
            let Some(watch_session_response::Frame::Session(session)) = frame else { continue };
            let mut ids = session.engagements.into_iter().map(|engagement| engagement.match_id);
            if let Some(id) = ids.find(|id| !id.is_empty() && *id != player.match_id) {
                return Ok(id);
            }
        }
    }
}

/// A node that is run flat out may answer UNAVAILABLE on the way into a match, and a client then asks again.
#[derive(Default)]
struct Patience {
    attempts: u32,
}

impl Patience {
    /// Pauses if the call is worth another attempt, and otherwise returns its error.
    async fn outwait(&mut self, error: anyhow::Error) -> Result<()> {
        self.attempts += 1;
        let code = error.downcast_ref::<Status>().map(Status::code);
        if code != Some(Code::Unavailable) || self.attempts >= ATTEMPTS_MAX {
            return Err(error);
        }
        sleep(RETRY_PAUSE).await;
        Ok(())
    }
}
