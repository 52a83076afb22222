//! The layout of `meta/cosmetics.yaml`. A cosmetic is an id, a slot and a name, and has no place for more.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::naming::check_ids;
use super::{MetaFile, Name};
use crate::content::Flaw;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cosmetics {
    #[serde(rename = "schema")]
    _schema: u32,
    pub cosmetics: BTreeMap<String, Cosmetic>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cosmetic {
    pub slot: Slot,
    pub name: Name,
}

/// A player has one cosmetic equipped in each, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    CardBack,
    Avatar,
    Frame,
    Emotes,
    FieldEffect,
    Title,
    Sounds,
}

impl Slot {
    pub fn code(self) -> &'static str {
        match self {
            Self::CardBack => "card_back",
            Self::Avatar => "avatar",
            Self::Frame => "frame",
            Self::Emotes => "emotes",
            Self::FieldEffect => "field_effect",
            Self::Title => "title",
            Self::Sounds => "sounds",
        }
    }
}

impl MetaFile for Cosmetics {
    const PATH: &str = "meta/cosmetics.yaml";

    fn checks(&self) -> Vec<Result<(), Flaw>> {
        let names = self.cosmetics.iter().map(|(id, cosmetic)| cosmetic.name.check(id));
        names.chain(check_ids(self.cosmetics.keys())).collect()
    }
}
