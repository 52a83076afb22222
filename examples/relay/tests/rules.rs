//! Rules are pure functions, so their tests need no server.

use croupier_engine::{
    Events, Game, Notice, Outcome, Rejection, Seat, SeatResult, Seed, Timestamp, Viewer,
};
use croupier_relay::proto::{Intent, Nothing, Options};
use croupier_relay::{NOTE_BYTES, Relay, State};

const NOW: Timestamp = Timestamp::from_millis(0);

struct Table {
    game: Relay,
    state: State,
}

impl Table {
    fn new(notes: u32) -> Self {
        let game = Relay::default();
        let options = game.complete_options(Options { notes }).unwrap();
        let (entries, seed) = ([Nothing {}; 2], Seed::from_number(1));
        let state = game.start(&options, &entries, seed, NOW, &mut Events::default()).unwrap();
        Self { game, state }
    }

    fn prompted(&self) -> Option<Seat> {
        Seat::all(2).find(|&seat| self.game.prompt(&self.state, Viewer::Seat(seat)).is_some())
    }

    fn write(&mut self, seat: Seat, note: &[u8]) -> Result<(), Rejection> {
        let intent = Intent { note: note.into() };
        self.game.act(&mut self.state, Viewer::Seat(seat), &intent, NOW, &mut Events::default())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome(&self.state)
    }
}

#[test]
fn the_board_shows_the_last_five_notes_and_the_last_note_draws() {
    let mut table = Table::new(6);
    for number in 1..=6 {
        assert_eq!(table.outcome(), None);
        table.write(table.prompted().unwrap(), &[number; NOTE_BYTES]).unwrap();
    }
    let board = table.game.view(&table.state, Viewer::Spectator).board;
    assert_eq!(board, [2, 3, 4, 5, 6].map(|number| [number; NOTE_BYTES]).concat());
    assert_eq!(table.outcome().unwrap().results, [SeatResult::Draw; 2]);
    assert_eq!(table.prompted(), None);
}

#[test]
fn nobody_writes_twice_in_a_row() {
    let mut table = Table::new(6);
    let first = table.prompted().unwrap();
    table.write(first, &[1; NOTE_BYTES]).unwrap();
    assert_eq!(table.write(first, &[2; NOTE_BYTES]).unwrap_err().reason, "NOT_YOUR_TURN");
}

#[test]
fn a_note_of_another_length_changes_nothing() {
    let mut table = Table::new(6);
    let refusal = table.write(table.prompted().unwrap(), b"short").unwrap_err();
    assert_eq!(refusal.reason, "WRONG_LENGTH");
    assert_eq!(table.state, Table::new(6).state);
}

#[test]
fn leaving_concedes() {
    let mut table = Table::new(6);
    table.game.notice(&mut table.state, Notice::Left(Seat(0)), NOW, &mut Events::default());
    assert_eq!(table.outcome().unwrap().results, [SeatResult::Loss, SeatResult::Win]);
}
