//! Two players take turns to write a note on a board that shows the last five.
//!
//! `docs/adding-a-game.md` walks through it, and `croupier-load bench` plays it.

use std::convert::Infallible;

use croupier_engine::{
    Deadline, Events, Game, GameInfo, Lifetime, Notice, Outcome, Rejection, Seat, SeatResult, Seed,
    Timestamp, Viewer,
};
use serde::{Deserialize, Serialize};

use crate::proto::event::Kind;
use crate::proto::{Event, Intent, Nothing, Options, Prompt, View};

pub mod proto {
    include!(concat!(env!("OUT_DIR"), "/relay.v1.rs"));
}

pub const NOTE_BYTES: usize = 40;
pub const BOARD_BYTES: usize = 5 * NOTE_BYTES;
const SEATS: u8 = 2;
const DEFAULT_NOTES: u32 = 100;

pub struct Relay {
    info: GameInfo,
}

impl Default for Relay {
    fn default() -> Self {
        let info = GameInfo {
            id: "relay",
            rules_version: 1,
            content_version: "none".into(),
            seats: SEATS,
            lifetime: Lifetime::Finite,
            descriptors: include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin")),
        };
        Self { info }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    board: Vec<u8>,
    turn: Seat,
    notes_left: u32,
    leaver: Option<Seat>,
}

impl Game for Relay {
    type Options = Options;
    type Entry = Nothing;
    type State = State;
    type Timer = Infallible;
    type Intent = Intent;
    type Event = Event;
    type View = View;
    type Prompt = Prompt;
    type Query = Nothing;
    type Answer = Nothing;

    fn info(&self) -> &GameInfo {
        &self.info
    }

    fn complete_options(&self, options: Options) -> Result<Options, Rejection> {
        Ok(if options.notes == 0 { Options { notes: DEFAULT_NOTES } } else { options })
    }

    fn admit(&self, _: &Options, entry: Nothing, _: Timestamp) -> Result<Nothing, Rejection> {
        Ok(entry)
    }

    fn start(
        &self,
        options: &Options,
        _: &[Nothing],
        seed: Seed,
        _: Timestamp,
        _: &mut Events<Event>,
    ) -> Result<State, Rejection> {
        let turn = Seat(seed.dice("first turn", &[]).chance(1, 2).into());
        Ok(State { board: vec![0; BOARD_BYTES], turn, notes_left: options.notes, leaver: None })
    }

    fn act(
        &self,
        state: &mut State,
        sender: Viewer,
        intent: &Intent,
        _: Timestamp,
        events: &mut Events<Event>,
    ) -> Result<(), Rejection> {
        if sender != Viewer::Seat(state.turn) {
            return Err(Rejection::new("NOT_YOUR_TURN", "the other seat writes next"));
        }
        if intent.note.len() != NOTE_BYTES {
            let message = format!("a note has {NOTE_BYTES} bytes, not {}", intent.note.len());
            return Err(Rejection::new("WRONG_LENGTH", message));
        }
        events.public(Event { kind: Some(Kind::WrittenBy(state.turn.0.into())) });
        state.board.drain(..NOTE_BYTES);
        state.board.extend(&intent.note);
        state.turn = Seat((state.turn.0 + 1) % SEATS);
        state.notes_left -= 1;
        Ok(())
    }

    fn next_deadline(&self, _: &State) -> Option<Deadline<Infallible>> {
        None
    }

    fn expire(&self, _: &mut State, deadline: Deadline<Infallible>, _: &mut Events<Event>) {
        match deadline.timer {}
    }

    fn notice(&self, state: &mut State, notice: Notice, _: Timestamp, events: &mut Events<Event>) {
        if let Notice::Left(seat) = notice {
            state.leaver = Some(seat);
            events.public(Event { kind: Some(Kind::LeftBy(seat.0.into())) });
        }
    }

    fn view(&self, state: &State, _: Viewer) -> View {
        View { board: state.board.clone() }
    }

    fn prompt(&self, state: &State, viewer: Viewer) -> Option<Prompt> {
        (viewer == Viewer::Seat(state.turn) && self.outcome(state).is_none()).then_some(Prompt {})
    }

    fn query(&self, _: &State, _: Viewer, _: &Nothing) -> Result<Nothing, Rejection> {
        Err(Rejection::new("NO_QUERIES", "the view shows all that there is to know"))
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        if let Some(leaver) = state.leaver {
            let mut results = vec![SeatResult::Win; SEATS.into()];
            results[leaver.index()] = SeatResult::Loss;
            return Some(Outcome { results, reason: "CONCESSION".into() });
        }
        (state.notes_left == 0).then(|| Outcome {
            results: vec![SeatResult::Draw; SEATS.into()],
            reason: "ALL_WRITTEN".into(),
        })
    }
}
