//! A player at a table, who tells the floor how the match goes and follows its orders.

use std::collections::HashMap;

use anyhow::Result;
use croupier_client::{Answer, Event, Failure, Verdict, v1};
use croupier_engine::RECEIPTS_PER_SENDER_MAX;
use tokio::time::Instant;

use super::floor::{Floor, Table};
use crate::player::Player;

pub struct Sitting<'a> {
    pub player: Player,
    table: &'a Table,
    floor: &'a Floor,
    is_connected: bool,
    /// When each move that has no answer yet was first sent.
    sent_at: HashMap<String, Instant>,
    accepted: Vec<v1::SubmitRequest>,
    doubles_next_move: bool,
}

impl<'a> Sitting<'a> {
    pub fn new(player: Player, table: &'a Table, floor: &'a Floor) -> Self {
        table.note_connected();
        let (sent_at, accepted) = Default::default();
        Self {
            player,
            table,
            floor,
            is_connected: true,
            sent_at,
            accepted,
            doubles_next_move: false,
        }
    }

    pub fn act(&mut self) -> Result<Option<v1::SubmitRequest>> {
        let Some(request) = self.player.act()? else { return Ok(None) };
        self.sent_at.insert(request.intent_id.clone(), Instant::now());
        if std::mem::take(&mut self.doubles_next_move) {
            self.player.stream.send(request.clone())?;
        }
        Ok(Some(request))
    }

    /// The accepted moves that are well within the server's window of receipts.
    pub fn repeatable(&self) -> &[v1::SubmitRequest] {
        &self.accepted[self.accepted.len().saturating_sub(RECEIPTS_PER_SENDER_MAX / 2)..]
    }

    /// Sends the latest move and an older one again, and will send the next one twice at once.
    pub fn repeat_intents(&mut self, older: Option<v1::SubmitRequest>) -> Result<(), Failure> {
        self.doubles_next_move = true;
        let mut repeats = self.accepted.last().cloned().into_iter().chain(older);
        repeats.try_for_each(|request| self.player.stream.send(request))
    }

    pub fn cut(&mut self) {
        self.player.stream.cut();
        self.set_connected(false);
    }

    pub fn on_event(&mut self, event: Event) {
        match event {
            Event::Answer(Answer { request, verdict }) => {
                let sent_at = self.sent_at.remove(&request.intent_id);
                if let (Some(sent_at), Verdict::Accepted { .. }) = (sent_at, verdict) {
                    self.floor.note_move(self.table, sent_at);
                    self.accepted.push(request);
                }
            }
            Event::Disconnected(_) => self.set_connected(false),
            Event::Reconnected { .. } => self.set_connected(true),
            Event::Update(_) => {}
        }
    }

    fn set_connected(&mut self, is_connected: bool) {
        match (std::mem::replace(&mut self.is_connected, is_connected), is_connected) {
            (false, true) => self.table.note_connected(),
            (true, false) => self.table.note_disconnected(),
            _ => {}
        }
    }
}
