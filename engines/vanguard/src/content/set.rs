//! The layout of a `cards.yaml`.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_saphyr::Spanned;

use super::Ability;
use super::source::or_empty;

/// Names by their ids.
pub type NameTable = BTreeMap<String, Spanned<String>>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardsFile {
    #[serde(rename = "schema")]
    _schema: u32,
    /// Left out in `shared/`, which has no printings.
    pub set: Option<String>,
    #[serde(default, deserialize_with = "or_empty")]
    pub clans: NameTable,
    #[serde(default, deserialize_with = "or_empty")]
    pub races: NameTable,
    #[serde(default, deserialize_with = "or_empty")]
    pub nations: NameTable,
    /// The cards that this file introduces. A reprint needs only a printing.
    #[serde(default, deserialize_with = "or_empty")]
    pub cards: Vec<Spanned<Design>>,
    #[serde(default, deserialize_with = "or_empty")]
    pub printings: Vec<Spanned<Printing>>,
}

/// What all printings of a card have in common.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    pub name_id: String,
    pub name: String,
    pub clan: String,
    pub race: String,
    pub nation: Option<String>,
    pub grade: u8,
    pub power: i32,
    pub shield: i32,
    pub critical: i32,
    pub skill: Skill,
    pub trigger: Option<Trigger>,
    #[serde(default)]
    pub sentinel: bool,
    /// How many times the card has been corrected since it was first published here.
    #[serde(default)]
    pub errata: u32,
    #[serde(default, deserialize_with = "or_empty")]
    pub abilities: Vec<Ability>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Printing {
    /// Stands for the printing in views and events, so it never changes.
    pub number: u32,
    pub code: String,
    #[serde(skip)]
    pub set: String,
    pub name_id: String,
    pub rarity: Rarity,
    pub parallel_of: Option<String>,
    pub artist: Option<String>,
    pub flavor: Option<String>,
    image_key: Option<String>,
    /// Copies in the ready deck that this set is sold as.
    #[serde(default)]
    pub in_trial_deck: u32,
}

impl Printing {
    /// What a client looks its picture up by.
    pub fn image_key(&self) -> String {
        self.image_key.clone().unwrap_or_else(|| self.code.to_lowercase())
    }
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

/// From the commonest, and then the cards of trial decks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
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
    pub const ALL: [Self; 6] = [Self::C, Self::R, Self::Rr, Self::Rrr, Self::Sp, Self::Td];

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
