//! Setting a table in mid-match.

use croupier_engine::{Events, Seed};

use super::reading::answers_to;
use super::{GAME, START, Table};
use crate::Vanguard;
use crate::options::Settings;
use crate::proto::{DamageFace, Options, Phase};
use crate::rules::new_state;
use crate::state::{Card, CardId, Circle, Pile, Place, Player, SeenBy, State, Task};

/// Has no trigger and no ability.
const FILLER: &str = "sonic_noa";
const DECK: usize = 20;

pub struct Scene {
    game: &'static Vanguard,
    state: State,
}

/// Turn 3, A's. A's vanguard is Gallatin and B's is Nehalem: both grade 2, 10000 and without abilities.
/// Each deck is 20 copies of Sonic Noa, and every other zone is empty.
pub fn scene() -> Scene {
    Scene::of(&GAME)
}

impl Scene {
    pub fn of(game: &'static Vanguard) -> Self {
        let settings = Settings::from_options(&Options::default(), &game.catalogue).unwrap();
        let state = new_state(settings, Default::default(), Seed::from_number(1));
        Self { game, state: State { turn: 3, turn_player: Player::A, ..state } }
            .vanguard(Player::A, "gallatin")
            .vanguard(Player::B, "nehalem")
            .deck_size(Player::A, DECK)
            .deck_size(Player::B, DECK)
    }

    fn card(&mut self, owner: Player, place: Place, name: &str) -> Card {
        let catalogue = &self.game.catalogue;
        let printing = catalogue.printings().find(|&it| answers_to(catalogue.design(it), name));
        let id = match place {
            Place::Pile(Pile::Deck) => CardId::NONE,
            _ if place.seen_by() == SeenBy::Owner => self.state.ids.private(owner),
            _ => self.state.ids.public(),
        };
        Card {
            id,
            printing: printing.unwrap_or_else(|| panic!("no card is {name}")),
            rested: false,
        }
    }

    pub fn vanguard(self, owner: Player, name: &str) -> Self {
        self.unit(owner, Circle::Vanguard, name)
    }

    pub fn unit(mut self, owner: Player, circle: Circle, name: &str) -> Self {
        self.state.sides[owner][circle] = Some(self.card(owner, circle.into(), name));
        self
    }

    pub fn rested(mut self, owner: Player, circle: Circle) -> Self {
        self.state.sides[owner][circle].as_mut().unwrap().rested = true;
        self
    }

    /// Gives A one more attack, so that the turn does not end with the battle under test.
    pub fn spare_attacker(self) -> Self {
        self.unit(Player::A, Circle::FrontRight, "hercules")
    }

    pub fn pile(mut self, owner: Player, pile: Pile, names: &[&str]) -> Self {
        for name in names {
            let card = self.card(owner, pile.into(), name);
            self.state.sides[owner][pile].push(card);
        }
        self
    }

    pub fn hand(self, owner: Player, names: &[&str]) -> Self {
        self.pile(owner, Pile::Hand, names)
    }

    /// Puts these on the deck, the first on top.
    pub fn deck(self, owner: Player, names: &[&str]) -> Self {
        let bottom_first: Vec<_> = names.iter().rev().copied().collect();
        self.pile(owner, Pile::Deck, &bottom_first)
    }

    pub fn deck_size(mut self, owner: Player, size: usize) -> Self {
        self.state.sides[owner][Pile::Deck].clear();
        self.filled(owner, Pile::Deck, size)
    }

    pub fn filled(self, owner: Player, pile: Pile, count: usize) -> Self {
        self.pile(owner, pile, &vec![FILLER; count])
    }

    /// As it arrived.
    pub fn damage(self, owner: Player, count: usize) -> Self {
        let pile = self.state.fresh_damage();
        self.filled(owner, pile, count)
    }

    pub fn concealed(mut self) -> Self {
        self.state.settings.damage_face = DamageFace::Concealed;
        self
    }

    pub fn at(mut self, phase: Phase) -> Table {
        let mut events = Events::default();
        self.state.agenda.push(Task::Begin(phase));
        self.game.play(&mut self.state, START, &mut events).advance();
        Table { game: self.game, state: self.state, now: START, log: vec![events] }
    }

    pub fn main_phase(self) -> Table {
        self.at(Phase::Main)
    }

    pub fn battle_phase(self) -> Table {
        self.at(Phase::Battle)
    }
}
