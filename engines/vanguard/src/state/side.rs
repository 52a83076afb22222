//! One player's cards, and the places they can be in.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::content::{PrintingId, Zone};

/// A card for as long as it stays where it is. Modifiers and waiting abilities point at one, so they
/// lose hold of a card that changes zone, as the rules require.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CardId(pub u32);

impl CardId {
    /// The id of every card in a deck, except while its owner is choosing among them.
    pub const NONE: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub id: CardId,
    pub printing: PrintingId,
    pub rested: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Circle {
    FrontLeft,
    Vanguard,
    FrontRight,
    BackLeft,
    BackCenter,
    BackRight,
}

impl Circle {
    pub const ALL: [Self; 6] = [
        Self::FrontLeft,
        Self::Vanguard,
        Self::FrontRight,
        Self::BackLeft,
        Self::BackCenter,
        Self::BackRight,
    ];
    pub const REAR_GUARDS: [Self; 5] =
        [Self::FrontLeft, Self::FrontRight, Self::BackLeft, Self::BackCenter, Self::BackRight];

    pub fn is_front(self) -> bool {
        self.behind().is_some()
    }

    pub fn behind(self) -> Option<Self> {
        match self {
            Self::FrontLeft => Some(Self::BackLeft),
            Self::Vanguard => Some(Self::BackCenter),
            Self::FrontRight => Some(Self::BackRight),
            _ => None,
        }
    }

    /// The opponent's back-row circle in the column that faces this one.
    pub fn facing_back_row(self) -> Self {
        match self {
            Self::FrontLeft | Self::BackLeft => Self::BackRight,
            Self::Vanguard | Self::BackCenter => Self::BackCenter,
            Self::FrontRight | Self::BackRight => Self::BackLeft,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Hand,
    Guardians,
    Trigger,
    FaceUpDamage,
    FaceDownDamage,
    Soul,
    Drop,
    FirstVanguard,
    /// The top card is the last.
    Deck,
}

impl Pile {
    pub const ALL: [Self; 9] = [
        Self::Hand,
        Self::Guardians,
        Self::Trigger,
        Self::FaceUpDamage,
        Self::FaceDownDamage,
        Self::Soul,
        Self::Drop,
        Self::FirstVanguard,
        Self::Deck,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Field(Circle),
    Pile(Pile),
}

/// Who may know which card is in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeenBy {
    Everyone,
    Owner,
    Nobody,
}

impl Place {
    pub const VANGUARD: Self = Self::Field(Circle::Vanguard);

    pub fn seen_by(self) -> SeenBy {
        match self {
            Self::Pile(Pile::Deck | Pile::FaceDownDamage) => SeenBy::Nobody,
            Self::Pile(Pile::Hand | Pile::FirstVanguard) => SeenBy::Owner,
            _ => SeenBy::Everyone,
        }
    }

    /// The guardian circle is one too.
    pub fn is_circle(self) -> bool {
        matches!(self, Self::Field(_) | Self::Pile(Pile::Guardians))
    }

    /// The name that abilities have for this place.
    pub fn zone(self) -> Option<Zone> {
        match self {
            Self::VANGUARD => Some(Zone::Vanguard),
            Self::Field(_) => Some(Zone::RearGuard),
            Self::Pile(Pile::Guardians) => Some(Zone::Guardian),
            Self::Pile(Pile::Hand) => Some(Zone::Hand),
            Self::Pile(Pile::Drop) => Some(Zone::Drop),
            Self::Pile(_) => None,
        }
    }

    pub fn is_in(self, zones: &[Zone]) -> bool {
        self.zone().is_some_and(|zone| zones.contains(&zone))
    }
}

impl From<Pile> for Place {
    fn from(pile: Pile) -> Self {
        Self::Pile(pile)
    }
}

impl From<Circle> for Place {
    fn from(circle: Circle) -> Self {
        Self::Field(circle)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    field: [Option<Card>; Circle::ALL.len()],
    piles: [Vec<Card>; Pile::ALL.len()],
}

impl Side {
    pub fn units(&self) -> impl Iterator<Item = (Circle, Card)> {
        Circle::ALL.into_iter().filter_map(|circle| Some((circle, self[circle]?)))
    }

    pub fn unit(&self, id: CardId) -> Option<(Circle, Card)> {
        self.units().find(|(_, card)| card.id == id)
    }

    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.field.iter().flatten().chain(self.piles.iter().flatten())
    }

    pub fn damage(&self) -> usize {
        self[Pile::FaceUpDamage].len() + self[Pile::FaceDownDamage].len()
    }
}

impl Index<Circle> for Side {
    type Output = Option<Card>;

    fn index(&self, circle: Circle) -> &Self::Output {
        &self.field[circle as usize]
    }
}

impl IndexMut<Circle> for Side {
    fn index_mut(&mut self, circle: Circle) -> &mut Self::Output {
        &mut self.field[circle as usize]
    }
}

impl Index<Pile> for Side {
    type Output = Vec<Card>;

    fn index(&self, pile: Pile) -> &Self::Output {
        &self.piles[pile as usize]
    }
}

impl IndexMut<Pile> for Side {
    fn index_mut(&mut self, pile: Pile) -> &mut Self::Output {
        &mut self.piles[pile as usize]
    }
}
