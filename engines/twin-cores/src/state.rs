//! What an instance holds. The sheet is derived, and never stored.

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};

use croupier_engine::Timestamp;
use serde::{Deserialize, Serialize};

use crate::content::{CORES, Content, LawId, SLOTS};
use crate::proto::{self, Core, Hint, UndoObstacle};

/// One of the ten slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub core: Core,
    /// From 0.
    pub index: usize,
}

impl Place {
    pub fn all() -> impl Iterator<Item = Self> {
        CORES.into_iter().flat_map(|core| (0..SLOTS).map(move |index| Self { core, index }))
    }

    pub fn parse(slot: Option<proto::Slot>) -> Option<Self> {
        Self::all().find(|&place| Some(place.into()) == slot)
    }
}

impl From<Place> for proto::Slot {
    fn from(place: Place) -> Self {
        Self { core: place.core.into(), number: place.index as u32 + 1 }
    }
}

/// The two ends of a bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pair {
    pub real: LawId,
    pub fantasy: LawId,
}

impl Pair {
    /// `law` is of `core`, and `other` of the opposite one.
    pub fn new(core: Core, law: LawId, other: LawId) -> Self {
        match core {
            Core::Real => Self { real: law, fantasy: other },
            _ => Self { real: other, fantasy: law },
        }
    }

    pub fn has(self, law: LawId) -> bool {
        self.real == law || self.fantasy == law
    }

    pub fn opposite(self, law: LawId) -> LawId {
        if self.real == law { self.fantasy } else { self.real }
    }

    pub fn describe(self, content: &Content) -> proto::Bridge {
        proto::Bridge {
            real_law: content[self.real].id.clone(),
            fantasy_law: content[self.fantasy].id.clone(),
        }
    }
}

/// All that the stats depend on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    real: [Option<LawId>; SLOTS],
    fantasy: [Option<LawId>; SLOTS],
    pub bridges: BTreeSet<Pair>,
}

impl Index<Place> for Build {
    type Output = Option<LawId>;

    fn index(&self, place: Place) -> &Option<LawId> {
        if place.core == Core::Real { &self.real[place.index] } else { &self.fantasy[place.index] }
    }
}

impl IndexMut<Place> for Build {
    fn index_mut(&mut self, place: Place) -> &mut Option<LawId> {
        let core = if place.core == Core::Real { &mut self.real } else { &mut self.fantasy };
        &mut core[place.index]
    }
}

impl Build {
    /// In slot order.
    pub fn laws(&self) -> impl Iterator<Item = LawId> {
        self.real.into_iter().chain(self.fantasy).flatten()
    }

    pub fn place_of(&self, law: LawId) -> Option<Place> {
        Place::all().find(|&place| self[place] == Some(law))
    }

    pub fn bridge_of(&self, law: LawId) -> Option<Pair> {
        self.bridges.iter().copied().find(|pair| pair.has(law))
    }

    /// The law in the slot and its bridge, if it has one.
    pub fn bridged_at(&self, place: Place) -> Option<(LawId, Pair)> {
        let law = self[place]?;
        Some((law, self.bridge_of(law)?))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Undo {
    pub token: u32,
    pub pair: Pair,
    pub deadline: Timestamp,
    /// Once set, it stays, even if the law comes back.
    pub spoiled: Option<UndoObstacle>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub(crate) build: Build,
    pub(crate) level: usize,
    pub(crate) blocked: BTreeSet<LawId>,
    pub(crate) seen: BTreeSet<LawId>,
    pub(crate) undo: Option<Undo>,
    pub(crate) last_undo_token: u32,
    pub(crate) hints_done: BTreeSet<Hint>,
    pub(crate) has_ever_bridged: bool,
    pub(crate) revision: u64,
}
