//! Players and spectators that keep going through every fault, and write down all that they are told.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use croupier_client::{Answer, Event, Failure, MatchStream, v1};
use croupier_engine::{Seat, Viewer};
use croupier_services::tournaments::TOURNAMENT_QUEUE;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;
use tonic::Code;
use uuid::Uuid;

use super::floor::{Floor, Order, Table};
use super::record::{Sent, Witness};
use super::sitting::Sitting;
use crate::games::{self, Solo};
use crate::persona::Persona;
use crate::player::Player;
use crate::strategy::Strategy;

const QUEUE: &str = "casual";
const LOOK_AGAIN_AFTER: Duration = Duration::from_millis(50);
/// Entrants think this many times faster, so that an event fits into a run.
const ENTRANT_HASTE: u32 = 6;
/// The same for a soloist, whose run is many times as long as a match.
const SOLOIST_HASTE: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Player,
    /// Has checked in to a tournament, and plays until it lets them go.
    Entrant,
    Spectator,
    /// Plays run after run of one game, or its one endless instance.
    Soloist(Solo),
}

/// All that one bot has to tell.
#[derive(Default)]
pub struct Diary {
    pub matches: Vec<(Uuid, Witness)>,
    pub reconnects: u64,
    /// Why it stopped before the floor closed.
    pub error: Option<String>,
}

pub struct Bot {
    persona: Persona,
    floor: Arc<Floor>,
    diary: Diary,
    played: HashSet<Uuid>,
}

impl Bot {
    pub fn new(persona: Persona, floor: Arc<Floor>) -> Self {
        Self { persona, floor, diary: Diary::default(), played: HashSet::new() }
    }

    /// Runs until the floor has closed and its last match is over, or until `stop`.
    pub async fn run(mut self, role: Role, stop: CancellationToken) -> Diary {
        let ended = match role {
            Role::Player | Role::Entrant => stop.run_until_cancelled(self.keep_playing(role)).await,
            Role::Spectator => stop.run_until_cancelled(self.keep_watching()).await,
            Role::Soloist(game) => stop.run_until_cancelled(self.play_alone(game)).await,
        };
        if let Some(Err(error)) = ended {
            self.diary.error = Some(format!("{}: {error:#}", self.persona.login));
        }
        self.diary
    }

    async fn keep_playing(&mut self, role: Role) -> Result<()> {
        let haste = if role == Role::Entrant { ENTRANT_HASTE } else { 1 };
        while let Some(match_id) = self.next_match(role).await.context("in the lobby")? {
            self.played.insert(match_id);
            let bot = self.persona.pick_bot();
            self.sit(match_id, bot, None, self.floor.think / haste).await?;
        }
        Ok(())
    }

    async fn play_alone(&mut self, game: Solo) -> Result<()> {
        while !self.floor.closing.is_cancelled() {
            let (entry, bot) = game.draw(self.persona.draw_seed());
            match self.persona.client.find_match(game.id(), entry).await {
                Ok(id) => {
                    self.sit(id.parse()?, bot, Some(game), self.floor.think / SOLOIST_HASTE).await?
                }
                Err(failure) => {
                    self.sign_in_if_that_helps(failure).await.context("in the lobby")?
                }
            }
        }
        Ok(())
    }

    async fn sit(
        &mut self,
        match_id: Uuid,
        bot: Box<dyn Strategy>,
        solo: Option<Solo>,
        pause: Duration,
    ) -> Result<()> {
        let table = self.floor.table(match_id);
        if solo.is_some() {
            table.note_solo();
        }
        let played = self.play(match_id, &table, bot, solo, pause).await;
        // Also when it failed, so that no fault waits for this table.
        table.note_over();
        played.with_context(|| format!("in match {match_id}"))
    }

    async fn keep_watching(&mut self) -> Result<()> {
        while !self.floor.closing.is_cancelled() {
            let mut matches = self.floor.in_play();
            matches.retain(|(_, table)| !table.is_solo());
            match self.persona.dice.pick(&matches) {
                Some(&(id, _)) => self.watch(id).await.with_context(|| format!("watching {id}"))?,
                None => sleep(LOOK_AGAIN_AFTER).await,
            }
        }
        Ok(())
    }

    /// `None` once the floor has closed and the bot is in no queue and no match, or once its event is over for it.
    async fn next_match(&mut self, role: Role) -> Result<Option<Uuid>> {
        loop {
            let is_closing = self.floor.closing.is_cancelled();
            let found = match role {
                Role::Entrant => {
                    self.persona.client.wait_for_match(TOURNAMENT_QUEUE).await.map(Some)
                }
                _ if is_closing => self.leave_queue().await,
                _ => self.queue().await,
            };
            match found.map(|match_id| match_id.map(|match_id| match_id.parse())) {
                Ok(None) if is_closing => return Ok(None),
                Ok(Some(Ok(match_id))) if !self.played.contains(&match_id) => {
                    return Ok(Some(match_id));
                }
                Ok(Some(Err(error))) => return Err(error).context("the match's id"),
                // The last match holds the seat until its archive is written.
                Ok(_) => sleep(LOOK_AGAIN_AFTER).await,
                Err(failure) if failure.reason == "NOT_QUEUED" && role == Role::Entrant => {
                    return Ok(None);
                }
                Err(failure) if failure.reason == "NOT_QUEUED" && !self.played.is_empty() => {}
                Err(failure) => self.sign_in_if_that_helps(failure).await?,
            }
        }
    }

    async fn queue(&mut self) -> Result<Option<String>, Failure> {
        let deck = self.persona.entry();
        let client = &self.persona.client;
        // Only the wait is cut short: a join that was abandoned could land after the bot has left.
        let engagement = client.join_queue(QUEUE, deck).await?;
        if !engagement.match_id.is_empty() {
            return Ok(Some(engagement.match_id));
        }
        self.floor.closing.run_until_cancelled(client.wait_for_match(QUEUE)).await.transpose()
    }

    /// The bot's match, if it was paired before it could leave.
    async fn leave_queue(&self) -> Result<Option<String>, Failure> {
        match self.persona.client.leave_queue(QUEUE).await {
            Err(failure) if failure.reason == "ALREADY_IN_MATCH" => {
                let mut engagements = self.persona.client.session().await?.engagements;
                Ok(engagements.pop().map(|engagement| engagement.match_id))
            }
            left => left.map(|()| None),
        }
    }

    /// A wipe of Redis takes the refresh tokens, so a run that outlasts an access token must sign in again.
    async fn sign_in_if_that_helps(&self, failure: Failure) -> Result<(), Failure> {
        if failure.status_code() != Code::Unauthenticated {
            return Err(failure);
        }
        self.persona.sign_in_again().await
    }

    /// Asks for every update from the first, and opens a page in the diary.
    async fn attach(&mut self, match_id: Uuid) -> Result<MatchStream> {
        let client = &self.persona.client;
        let ticket = match client.ticket(&match_id.to_string()).await {
            Ok(ticket) => ticket,
            Err(failure) => {
                self.sign_in_if_that_helps(failure).await?;
                client.ticket(&match_id.to_string()).await?
            }
        };
        let seat = ticket.seat.map(u8::try_from).transpose()?;
        let viewer = seat.map_or(Viewer::Spectator, |seat| Viewer::Seat(Seat(seat)));
        self.diary.matches.push((match_id, Witness::new(viewer)));
        Ok(client.attach(&ticket.ticket, Some(0)).await?)
    }

    async fn watch(&mut self, match_id: Uuid) -> Result<()> {
        let mut stream = self.attach(match_id).await?;
        while let Some(event) = stream.next().await? {
            self.diary.note(&event);
        }
        Ok(())
    }

    async fn play(
        &mut self,
        match_id: Uuid,
        table: &Table,
        bot: Box<dyn Strategy>,
        solo: Option<Solo>,
        pause: Duration,
    ) -> Result<()> {
        let player = Player::new(self.attach(match_id).await?, bot);
        let mut sitting = Sitting::new(player, table, &self.floor);
        let mut orders = self.floor.orders.subscribe();
        let (mut move_at, mut has_left) = (None, false);
        loop {
            // When the floor closes, a soloist abandons their run, or walks away from their endless instance.
            let is_settled = sitting.player.has_turn() && sitting.player.stream.unanswered() == 0;
            let is_due_to_go = self.floor.closing.is_cancelled() && is_settled && !has_left;
            if let Some(game) = solo.filter(|_| is_due_to_go) {
                if games::is_endless(game.id()) {
                    return Ok(());
                }
                sitting.player.stream.leave().await?;
                has_left = true;
            }
            move_at = (sitting.player.has_turn() && !has_left).then(|| {
                move_at.unwrap_or_else(|| Instant::now() + self.persona.think_time(pause))
            });
            tokio::select! {
                biased;
                event = sitting.player.next() => {
                    let Some(event) = event? else { return Ok(()) };
                    self.diary.note(&event);
                    sitting.on_event(event);
                }
                Ok(order) = orders.recv() => match order {
                    Order::RepeatIntents => {
                        let older = self.persona.dice.pick(sitting.repeatable()).cloned();
                        sitting.repeat_intents(older)?;
                    }
                    Order::CutConnections if self.persona.dice.chance(1, 2) => sitting.cut(),
                    Order::CutConnections => {}
                },
                () = think(move_at, table, &self.floor) => {
                    if let Some(request) = sitting.act()? {
                        self.diary.note_sent(request);
                    }
                }
            }
        }
    }
}

/// Never ends while there is nothing to think about.
async fn think(until: Option<Instant>, table: &Table, floor: &Floor) {
    let Some(until) = until else { return std::future::pending().await };
    tokio::select! {
        () = sleep_until(until) => {}
        () = table.hurried() => {}
        () = floor.closing.cancelled() => {}
    }
}

impl Diary {
    fn witness(&mut self) -> &mut Witness {
        &mut self.matches.last_mut().expect("attaching opens a page").1
    }

    fn note_sent(&mut self, request: v1::SubmitRequest) {
        let sent = Sent { body: request.intent.unwrap_or_default().value, verdicts: Vec::new() };
        self.witness().intents.insert(request.intent_id, sent);
    }

    fn note(&mut self, event: &Event) {
        match event {
            Event::Update(update) => self.witness().updates.push(update.into()),
            Event::Answer(Answer { request, verdict }) => {
                if let Some(sent) = self.witness().intents.get_mut(&request.intent_id) {
                    sent.verdicts.push(verdict.clone());
                }
            }
            Event::Reconnected { .. } => self.reconnects += 1,
            Event::Disconnected(_) => {}
        }
    }
}
