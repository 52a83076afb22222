//! The layout of a set's file.

use serde::Deserialize;

use super::Ability;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetFile {
    pub format: u32,
    pub set: String,
    /// The clans that this set introduces.
    #[serde(default)]
    pub clans: Vec<String>,
    /// The cards that this set introduces. A reprint needs only a printing.
    #[serde(default)]
    pub cards: Vec<Design>,
    pub printings: Vec<Printing>,
}

/// What all printings of a card have in common.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    pub name_id: String,
    pub name: String,
    pub clan: String,
    pub race: String,
    pub grade: u8,
    pub power: i32,
    pub shield: i32,
    pub critical: i32,
    pub skill: Skill,
    pub trigger: Option<Trigger>,
    #[serde(default)]
    pub sentinel: bool,
    #[serde(default)]
    pub abilities: Vec<Ability>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Printing {
    /// Stands for the printing in views and events, so it never changes.
    pub number: u32,
    pub code: String,
    pub name_id: String,
    pub rarity: Rarity,
    pub parallel_of: Option<String>,
    /// Copies in the ready deck that this set is sold as.
    #[serde(default)]
    pub in_trial_deck: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    Boost,
    Intercept,
    TwinDrive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    Critical,
    Draw,
    Stand,
    Heal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Rarity {
    C,
    R,
    Rr,
    Rrr,
    Sp,
    Td,
}

impl Rarity {
    pub fn code(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::R => "R",
            Self::Rr => "RR",
            Self::Rrr => "RRR",
            Self::Sp => "SP",
            Self::Td => "TD",
        }
    }
}
