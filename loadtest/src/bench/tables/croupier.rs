use std::sync::Arc;

use anyhow::{Context, Result, bail};
use bytes::Bytes;
use croupier_client::v1::{Ack, Outcome, PlayRequest, SubmitRequest, ack, play_request};
use croupier_engine::sim::Bot;
use croupier_engine::{Any, Seed, pack};
use croupier_relay::proto as relay;
use croupier_vanguard::bots::SensibleBot;
use prost::Message;

use super::grpc::Call;
use super::lobby::{Game, Lobby, Player};
use super::{Note, Table};

/// The parts of a `PlayResponse` that a player here reads. Decoding the rest would only load the generator.
#[derive(Message)]
struct Frame {
    #[prost(message, optional, tag = "2")]
    update: Option<Update>,
    #[prost(message, optional, tag = "3")]
    ack: Option<Ack>,
}

#[derive(Message)]
struct Update {
    #[prost(uint64, tag = "1")]
    seq: u64,
    #[prost(message, optional, tag = "5")]
    view: Option<Packed>,
    #[prost(message, optional, tag = "6")]
    prompt: Option<Packed>,
    #[prost(message, optional, tag = "7")]
    outcome: Option<Outcome>,
}

#[derive(Message)]
struct Packed {
    #[prost(bytes = "bytes", tag = "2")]
    value: Bytes,
}

/// A relay view, read without a copy.
#[derive(Message)]
struct Board {
    #[prost(bytes = "bytes", tag = "1")]
    board: Bytes,
}

pub(super) struct Match {
    lobby: Arc<Lobby>,
    /// `None` only while they queue.
    players: Option<[Player; 2]>,
    seats: [Seat; 2],
}

struct Seat {
    stream: Call,
    latest: Update,
    intents: u64,
    /// The update that shows the last intent. `None` until that is acknowledged.
    accepted_at: Option<u64>,
    bot: SensibleBot,
}

impl Match {
    pub async fn seat(lobby: Arc<Lobby>, number: usize) -> Result<Self> {
        let players = [lobby.connect(2 * number).await?, lobby.connect(2 * number + 1).await?];
        Self::find(lobby, players).await
    }

    async fn find(lobby: Arc<Lobby>, players: [Player; 2]) -> Result<Self> {
        let [mut first, mut second] = lobby.pair(players).await?;
        let seats =
            tokio::try_join!(Seat::take(&lobby, &mut first), Seat::take(&lobby, &mut second))?;
        let mut found = Self { lobby, players: Some([first, second]), seats: seats.into() };
        found.settle().await?;
        Ok(found)
    }

    /// Listens until the last move is acknowledged and shown, and the next can be made.
    async fn settle(&mut self) -> Result<()> {
        loop {
            let may_go_on = self.is_over() || self.seats.iter().any(Seat::is_prompted);
            if may_go_on && self.seats.iter().all(Seat::is_up_to_date) {
                return Ok(());
            }
            let [first, second] = &mut self.seats;
            tokio::select! {
                heard = first.listen(), if first.expects_more() => heard?,
                heard = second.listen(), if second.expects_more() => heard?,
            }
        }
    }
}

#[tonic::async_trait]
impl Table for Match {
    async fn play(&mut self) -> Result<()> {
        let mover = self.seats.iter_mut().find(|seat| seat.is_prompted());
        let mover = mover.context("the match ended between two moves")?;
        if self.lobby.game == Game::Vanguard {
            let intent = mover.bot.decide(&open(&mover.latest.view)?, &open(&mover.latest.prompt)?);
            mover.submit(pack(&intent))?;
            return self.settle().await;
        }
        let note = Note::new();
        mover.submit(pack(&relay::Intent { note: note.0.into() }))?;
        self.settle().await?;
        let boards = self.seats.each_mut().map(|seat| open::<Board>(&seat.latest.view.take()));
        boards.into_iter().try_for_each(|view| note.expect_on(&view?.board))
    }

    fn is_over(&self) -> bool {
        self.seats.iter().any(|seat| seat.latest.outcome.is_some())
    }

    async fn requeue(&mut self) -> Result<()> {
        let players = self.players.take().context("the players are queueing already")?;
        *self = Self::find(Arc::clone(&self.lobby), players).await?;
        Ok(())
    }
}

impl Seat {
    async fn take(lobby: &Lobby, player: &mut Player) -> Result<Self> {
        let stream = lobby.attach(player).await.context("cannot take a seat")?;
        let bot = SensibleBot::new(Seed::from_number(fastrand::u64(..)));
        let mut seat =
            Self { stream, latest: Update::default(), intents: 0, accepted_at: Some(0), bot };
        while seat.latest.view.is_none() {
            seat.listen().await?;
        }
        Ok(seat)
    }

    fn is_prompted(&self) -> bool {
        self.latest.prompt.is_some()
    }

    fn is_up_to_date(&self) -> bool {
        self.accepted_at.is_some_and(|seq| seq <= self.latest.seq)
    }

    fn expects_more(&self) -> bool {
        self.latest.outcome.is_none() || !self.is_up_to_date()
    }

    fn submit(&mut self, intent: Any) -> Result<()> {
        self.intents += 1;
        self.accepted_at = None;
        let request = SubmitRequest {
            intent_id: self.intents.to_string(),
            intent: Some(intent),
            seen_seq: self.latest.seq,
            ..SubmitRequest::default()
        };
        self.stream.send(&PlayRequest { frame: Some(play_request::Frame::Submit(request)) })
    }

    async fn listen(&mut self) -> Result<()> {
        let Frame { update, ack } = self.stream.receive().await?;
        if let Some(update) = update {
            self.latest = update;
        }
        match ack.map(|ack| ack.result) {
            Some(Some(ack::Result::Accepted(accepted))) => self.accepted_at = Some(accepted.seq),
            Some(other) => bail!("a move was not accepted: {other:?}"),
            None => {}
        }
        Ok(())
    }
}

fn open<M: Message + Default>(packed: &Option<Packed>) -> Result<M> {
    Ok(M::decode(packed.as_ref().context("an update lacks its view")?.value.clone())?)
}
