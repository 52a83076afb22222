//! From two decks to the first turn. Both players decide at once throughout.

use croupier_engine::Seed;

use super::Play;
use crate::content::{Filter, PrintingId};
use crate::proto::{MulliganTaken, Phase, Purpose};
use crate::state::{
    ByPlayer, Card, CardId, Choice, Circle, Clock, Pile, Player, Question, Settings, Side, State,
    Task,
};

const OPENING_HAND: usize = 5;

pub fn new_state(settings: Settings, decks: [Vec<PrintingId>; 2], seed: Seed) -> State {
    let side = |deck: Vec<PrintingId>| {
        let mut side = Side::default();
        let unseen = |printing| Card { id: CardId::NONE, printing, rested: false };
        side[Pile::Deck] = deck.into_iter().map(unseen).collect();
        side
    };
    let clock = Clock::new(settings.turn_time, settings.bank, settings.pause_budget);
    State {
        settings,
        seed,
        shuffles: ByPlayer::default(),
        ids: Default::default(),
        sides: ByPlayer(decks.map(side)),
        clocks: ByPlayer([clock.clone(), clock]),
        manners: ByPlayer::default(),
        house: Default::default(),
        lesson: None,
        turn: 0,
        turn_player: Player::BOTH[seed.dice("first player", &[]).below(2)],
        phase: Phase::FirstVanguard,
        battle: None,
        effects: Vec::new(),
        ending: None,
        agenda: Vec::new(),
        questions: ByPlayer::default(),
        prompt_ids: ByPlayer::default(),
        waiting: Vec::new(),
        delayed: Vec::new(),
        resolving: None,
        hand_in_doubt: ByPlayer::default(),
        autos_this_turn: 0,
    }
}

impl Play<'_> {
    pub fn open(&mut self) {
        self.enter(Phase::FirstVanguard);
        let grade_zero = Filter { grade: Some(0), ..Filter::default() };
        for player in Player::BOTH {
            let mut candidates = self.search(player, &grade_zero, 1);
            // The default should not take a trigger out of the deck.
            candidates.sort_by_key(|&id| {
                let found = self.state.find(id);
                found.is_some_and(|found| self.board().design(found.card).trigger.is_some())
            });
            let choice = Choice { purpose: Purpose::FirstVanguard, candidates, min: 1, max: 1 };
            self.ask(player, Question::Cards(choice));
        }
        self.schedule([Task::DealHands, Task::RevealVanguards, Task::BeginTurn]);
        self.advance();
    }

    pub(super) fn deal_hands(&mut self) {
        self.enter(Phase::Mulligan);
        for player in Player::BOTH {
            self.shuffle(player);
            self.take_from_top(player, OPENING_HAND, Pile::Hand);
            let candidates = self.state.sides[player][Pile::Hand].iter().map(|card| card.id);
            let candidates = candidates.collect();
            let choice =
                Choice { purpose: Purpose::Mulligan, candidates, min: 0, max: OPENING_HAND };
            self.ask(player, Question::Cards(choice));
        }
    }

    pub(super) fn mulligan(&mut self, player: Player, returned: &[CardId]) {
        self.events.public(MulliganTaken { seat: player.number(), count: returned.len() as u32 });
        if !returned.is_empty() {
            self.send_all(returned, Pile::Deck);
            self.shuffle(player);
            self.take_from_top(player, returned.len(), Pile::Hand);
        }
    }

    /// Not a ride: nothing triggers.
    pub(super) fn reveal_vanguards(&mut self) {
        for player in Player::BOTH {
            if let Some(card) = self.state.sides[player][Pile::FirstVanguard].pop() {
                self.put(player, card, Pile::FirstVanguard.into(), Circle::Vanguard.into());
            }
        }
    }
}
