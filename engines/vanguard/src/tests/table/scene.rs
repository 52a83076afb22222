//! Setting a table in mid-match.

use super::reading::answers_to;
use super::{GAME, Table};
use crate::Vanguard;
use crate::proto::{DamageFace, Options, Phase};
use crate::script::stage::{DECK_SIZE, START, Stage, VANGUARDS};
use crate::state::{Circle, Pile, Place, Player, Settings};

/// Of a clan that no trial deck has.
const FILLER: &str = "sonic_noa";

pub struct Scene {
    game: &'static Vanguard,
    stage: Stage,
}

/// Turn 3, A's. A's vanguard is Gallatin and B's is Nehalem: both grade 2, 10000 and without abilities.
/// Each deck is 20 copies of Sonic Noa, and every other zone is empty.
pub fn scene() -> Scene {
    Scene::of(&GAME)
}

impl Scene {
    pub fn of(game: &'static Vanguard) -> Self {
        let settings = Settings::from_options(&Options::default(), &game.catalogue).unwrap();
        Self { game, stage: Stage::bare(settings) }
            .vanguard(Player::A, VANGUARDS[0])
            .vanguard(Player::B, VANGUARDS[1])
            .deck_size(Player::A, DECK_SIZE)
            .deck_size(Player::B, DECK_SIZE)
    }

    fn put(mut self, owner: Player, place: Place, name: &str) -> Self {
        let catalogue = &self.game.catalogue;
        let printing = catalogue.printings().find(|&it| answers_to(catalogue.design(it), name));
        self.stage.put(owner, place, printing.unwrap_or_else(|| panic!("no card is {name}")));
        self
    }

    pub fn vanguard(self, owner: Player, name: &str) -> Self {
        self.unit(owner, Circle::Vanguard, name)
    }

    pub fn unit(self, owner: Player, circle: Circle, name: &str) -> Self {
        self.put(owner, circle.into(), name)
    }

    /// Gives A one more attack, so that the turn does not end with the battle under test.
    pub fn spare_attacker(self) -> Self {
        self.unit(Player::A, Circle::FrontRight, "hercules")
    }

    pub fn pile(self, owner: Player, pile: Pile, names: &[&str]) -> Self {
        names.iter().fold(self, |scene, name| scene.put(owner, pile.into(), name))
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
        self.stage.state.sides[owner][Pile::Deck].clear();
        self.filled(owner, Pile::Deck, size)
    }

    pub fn filled(self, owner: Player, pile: Pile, count: usize) -> Self {
        self.pile(owner, pile, &vec![FILLER; count])
    }

    /// As it arrived.
    pub fn damage(self, owner: Player, count: usize) -> Self {
        let pile = self.stage.state.fresh_damage();
        self.filled(owner, pile, count)
    }

    pub fn concealed(mut self) -> Self {
        self.stage.state.settings.damage_face = DamageFace::Concealed;
        self
    }

    pub fn at(self, phase: Phase) -> Table {
        let (state, events) = self.stage.begin(&self.game.catalogue, phase);
        Table { game: self.game, state, now: START, log: vec![events] }
    }

    pub fn main_phase(self) -> Table {
        self.at(Phase::Main)
    }

    pub fn battle_phase(self) -> Table {
        self.at(Phase::Battle)
    }
}
