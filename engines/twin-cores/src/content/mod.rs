//! The laws, levels and bonuses, as `content/` has them.

mod check;
mod files;
mod load;

use std::collections::BTreeMap;
use std::ops::Index;

use croupier_engine::ContentFiles;
pub use files::RULES_FILE;
pub use load::built_in;
use serde::{Deserialize, Serialize};

use crate::proto::{Core, Rarity, School, Stat, Text};

/// Of each core, open or not.
pub const SLOTS: usize = 5;
pub const CORES: [Core; 2] = [Core::Real, Core::Fantasy];

/// A law's place in the catalogue. An instance never changes its content, so its state may hold one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LawId(u8);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Law {
    pub id: String,
    pub core: Core,
    pub school: School,
    pub rarity: Rarity,
    pub icon: String,
    /// Points for a Real law, and percent for a Fantasy law.
    pub effects: BTreeMap<Stat, i32>,
    pub name: Text,
    pub description: Text,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    /// Open in each core.
    pub slots: usize,
    pub bridges: usize,
    adds: Option<Rarity>,
    /// Every level but the last has one.
    pub trial: Option<Trial>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trial {
    pub stats: Vec<Stat>,
    pub mark: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boost {
    pub name: Text,
    pub percent: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fusion {
    pub name: Text,
    pub points: u8,
    pub percent: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedFusion {
    pub real: School,
    pub fantasy: School,
    pub fusion: Fusion,
}

#[derive(Debug)]
pub struct Content {
    pub files: ContentFiles,
    pub version: String,
    /// In catalogue order.
    laws: Vec<Law>,
    /// From level 0.
    pub levels: Vec<Level>,
    pub resonance: Boost,
    pub fusion: Fusion,
    pub named_fusions: Vec<NamedFusion>,
    pub world_law: Boost,
}

impl Index<LawId> for Content {
    type Output = Law;

    fn index(&self, law: LawId) -> &Law {
        &self.laws[usize::from(law.0)]
    }
}

impl Content {
    /// In catalogue order.
    pub fn laws(&self) -> impl Iterator<Item = LawId> {
        (0..=u8::MAX).take(self.laws.len()).map(LawId)
    }

    pub fn laws_of(&self, core: Core) -> impl Iterator<Item = LawId> {
        self.laws().filter(move |&law| self[law].core == core)
    }

    pub fn find(&self, id: &str) -> Option<LawId> {
        self.laws().find(|&law| self[law].id == id)
    }

    pub fn top_level(&self) -> usize {
        self.levels.len() - 1
    }

    pub fn level_opening_law(&self, law: LawId) -> usize {
        self.first_level(|level| level.adds == Some(self[law].rarity))
    }

    /// `index` counts from 0.
    pub fn level_opening_slot(&self, index: usize) -> usize {
        self.first_level(|level| level.slots > index)
    }

    fn first_level(&self, opens: impl Fn(&Level) -> bool) -> usize {
        self.levels.iter().position(opens).expect("checked content opens every slot and every law")
    }
}

impl School {
    pub fn stat(self) -> Stat {
        Stat::try_from(self as i32).expect("each school has the number of its stat")
    }
}
