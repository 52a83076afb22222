//! Everything about one match, secrets included. Plain data: the rules are in [`crate::rules`].

mod agenda;
mod clock;
mod player;
mod settings;
mod side;

use croupier_engine::{Seed, Timestamp};
use serde::{Deserialize, Serialize};

pub use agenda::{Check, Choice, Invocation, Question, Resolution, Task};
pub use clock::Clock;
pub use player::{ByPlayer, Player};
pub use settings::Settings;
pub use side::{Card, CardId, Circle, Pile, Place, SeenBy, Side};

use crate::content::{Lang, PrintingId, ScriptId, Status, Until};
use crate::proto::{BattleStep, DamageFace, EndReason, Phase};

/// A match. Only the rules can read it; a client gets a view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub(crate) settings: Settings,
    pub(crate) seed: Seed,
    pub(crate) shuffles: ByPlayer<u32>,
    pub(crate) ids: Ids,
    pub(crate) sides: ByPlayer<Side>,
    pub(crate) clocks: ByPlayer<Clock>,
    pub(crate) manners: ByPlayer<Manners>,
    pub(crate) house: House,
    pub(crate) lesson: Option<Progress>,

    pub(crate) turn: u32,
    pub(crate) turn_player: Player,
    pub(crate) phase: Phase,
    pub(crate) battle: Option<Battle>,
    pub(crate) effects: Vec<Effect>,
    pub(crate) ending: Option<Ending>,

    /// A stack: the next task is the last. It waits while any question is open.
    pub(crate) agenda: Vec<Task>,
    pub(crate) questions: ByPlayer<Option<Question>>,
    /// The id of each player's latest prompt.
    pub(crate) prompt_ids: ByPlayer<u32>,

    /// Automatic abilities that have triggered.
    pub(crate) waiting: Vec<Invocation>,
    pub(crate) delayed: Vec<Invocation>,
    pub(crate) resolving: Option<Resolution>,
    /// For all that the opponent knows, a card in this player's hand may have triggered.
    pub(crate) hand_in_doubt: ByPlayer<bool>,
    pub(crate) autos_this_turn: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manners {
    pub next_emote_from: Timestamp,
    pub mutes_opponent: bool,
}

/// The server's player in practice and the tutorial.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct House {
    /// When it answers its open question.
    pub due: Option<Timestamp>,
    /// All that its bot remembers: a turn, and how many abilities it has activated in it.
    pub activations: (u32, u32),
}

/// A place in the tutorial. Both indices count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub lesson: usize,
    pub step: usize,
    pub lang: Lang,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Battle {
    pub step: BattleStep,
    pub attacker: CardId,
    pub target: CardId,
    pub booster: Option<CardId>,
}

/// A timed change to one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    pub unit: CardId,
    pub change: Change,
    pub until: Until,
    pub cause: PrintingId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Power(i32),
    Critical(i32),
    Status(Status),
    Ability(ScriptId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub reason: EndReason,
    pub winner: Option<Player>,
}

/// Issues card ids in three interleaved series: one that everyone sees and one for each player's eyes,
/// so that no gap in the ids that a viewer sees counts anything hidden from them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ids {
    public: u32,
    private: ByPlayer<u32>,
}

impl Ids {
    pub fn public(&mut self) -> CardId {
        self.public += 1;
        CardId(self.public * 3)
    }

    pub fn private(&mut self, player: Player) -> CardId {
        self.private[player] += 1;
        CardId(self.private[player] * 3 + 1 + player.number())
    }
}

/// A card together with where it is.
#[derive(Clone, Copy, Debug)]
pub struct Located {
    pub owner: Player,
    pub place: Place,
    pub card: Card,
}

impl State {
    pub(crate) fn find(&self, id: CardId) -> Option<Located> {
        if id == CardId::NONE {
            return None;
        }
        let has_id = |found: &Located| found.card.id == id;
        let in_piles =
            |owner| Pile::ALL.into_iter().find_map(|pile| self.pile(owner, pile).find(has_id));
        self.unit(id).or_else(|| Player::BOTH.into_iter().find_map(in_piles))
    }

    /// A vanguard or rear-guard of either player.
    pub(crate) fn unit(&self, id: CardId) -> Option<Located> {
        Player::BOTH.into_iter().find_map(|owner| self.units(owner).find(|unit| unit.card.id == id))
    }

    pub(crate) fn units(&self, owner: Player) -> impl Iterator<Item = Located> {
        let locate = move |(circle, card)| Located { owner, place: Place::Field(circle), card };
        self.sides[owner].units().map(locate)
    }

    pub(crate) fn rear_guards(&self, owner: Player) -> impl Iterator<Item = Located> {
        self.units(owner).filter(|unit| unit.place != Place::VANGUARD)
    }

    pub(crate) fn at(&self, owner: Player, circle: Circle) -> Option<Located> {
        self.sides[owner][circle].map(|card| Located { owner, place: circle.into(), card })
    }

    pub(crate) fn pile(&self, owner: Player, pile: Pile) -> impl Iterator<Item = Located> {
        self.sides[owner][pile].iter().map(move |&card| Located { owner, place: pile.into(), card })
    }

    /// Every card whose abilities can be at work.
    pub(crate) fn active_cards(&self, owner: Player) -> impl Iterator<Item = Located> {
        let piles = [Pile::Guardians, Pile::Hand, Pile::Drop];
        self.units(owner).chain(piles.into_iter().flat_map(move |pile| self.pile(owner, pile)))
    }

    pub(crate) fn in_turn_order(&self) -> [Player; 2] {
        [self.turn_player, self.turn_player.opponent()]
    }

    /// Where damage arrives, and can pay for a Counter Blast.
    pub(crate) fn fresh_damage(&self) -> Pile {
        match self.settings.damage_face {
            DamageFace::Concealed => Pile::FaceDownDamage,
            _ => Pile::FaceUpDamage,
        }
    }

    pub(crate) fn spent_damage(&self) -> Pile {
        match self.fresh_damage() {
            Pile::FaceUpDamage => Pile::FaceDownDamage,
            _ => Pile::FaceUpDamage,
        }
    }

    /// The turn player's seat, once it may be known.
    pub(crate) fn turn_seat(&self) -> Option<u32> {
        (self.phase != Phase::FirstVanguard).then(|| self.turn_player.number())
    }
}
