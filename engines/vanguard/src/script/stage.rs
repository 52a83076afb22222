//! Setting a table in mid-match.

use croupier_engine::{Events, Seed, Timestamp};

use crate::content::{Catalogue, PrintingId};
use crate::proto::{Event, Phase};
use crate::rules::{Play, new_state};
use crate::state::{Card, CardId, Pile, Place, Player, SeenBy, Settings, State, Task};

/// Cards without a trigger or an ability, for whatever a board leaves unsaid.
pub const FILLER: &str = "little_sage_marron";
pub const VANGUARDS: [&str; 2] = ["knight_of_silence_gallatin", "dragon_knight_nehalem"];
pub const DECK_SIZE: usize = 20;
pub const START: Timestamp = Timestamp::from_millis(1_000_000_000);

/// A match in turn 3, which is A's, that is yet to be played.
pub struct Stage {
    pub state: State,
}

impl Stage {
    pub fn bare(settings: Settings) -> Self {
        let state = new_state(settings, Default::default(), Seed::from_number(1));
        Self { state: State { turn: 3, turn_player: Player::A, ..state } }
    }

    /// Puts a new card on a circle, or on top of a pile. It triggers nothing.
    pub fn put(&mut self, owner: Player, place: Place, printing: PrintingId) {
        let id = match place {
            Place::Pile(Pile::Deck) => CardId::NONE,
            _ if place.seen_by() == SeenBy::Owner => self.state.ids.private(owner),
            _ => self.state.ids.public(),
        };
        let card = Card { id, printing, rested: false };
        match place {
            Place::Field(circle) => self.state.sides[owner][circle] = Some(card),
            Place::Pile(pile) => self.state.sides[owner][pile].push(card),
        }
    }

    /// Plays from the beginning of `phase` to the first prompt.
    pub fn begin(mut self, catalogue: &Catalogue, phase: Phase) -> (State, Events<Event>) {
        let mut events = Events::default();
        self.state.agenda.push(Task::Begin(phase));
        Play { catalogue, state: &mut self.state, events: &mut events, now: START }.advance();
        (self.state, events)
    }
}
