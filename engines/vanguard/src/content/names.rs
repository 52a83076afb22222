//! What things are called in each language, and the layout of a translation's file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::set::NameTable;
use super::source::or_empty;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    En,
    Ru,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Ru];

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ru => "ru",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Named {
    Card,
    Clan,
    Race,
    Nation,
    /// The flavour text of a printing, by its code.
    Flavor,
}

impl Named {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Card => "card",
            Self::Clan => "clan",
            Self::Race => "race",
            Self::Nation => "nation",
            Self::Flavor => "flavor of",
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TranslationFile {
    #[serde(rename = "schema")]
    _schema: u32,
    #[serde(default, deserialize_with = "or_empty")]
    cards: NameTable,
    #[serde(default, deserialize_with = "or_empty")]
    clans: NameTable,
    #[serde(default, deserialize_with = "or_empty")]
    races: NameTable,
    #[serde(default, deserialize_with = "or_empty")]
    nations: NameTable,
    #[serde(default, deserialize_with = "or_empty")]
    flavors: NameTable,
}

impl TranslationFile {
    pub fn tables(&self) -> [(Named, &NameTable); 5] {
        [
            (Named::Card, &self.cards),
            (Named::Clan, &self.clans),
            (Named::Race, &self.races),
            (Named::Nation, &self.nations),
            (Named::Flavor, &self.flavors),
        ]
    }
}

#[derive(Debug, Default)]
pub struct Names(BTreeMap<(Lang, Named), BTreeMap<String, String>>);

impl Names {
    /// False if it had a name already, which it keeps.
    pub(super) fn insert(&mut self, lang: Lang, kind: Named, id: &str, name: &str) -> bool {
        let table = self.0.entry((lang, kind)).or_default();
        !table.contains_key(id) && table.insert(id.into(), name.into()).is_none()
    }

    pub fn get(&self, lang: Lang, kind: Named, id: &str) -> Option<&str> {
        self.0.get(&(lang, kind))?.get(id).map(String::as_str)
    }

    /// Everything has an English name, so those are also the register of what exists.
    pub fn knows(&self, kind: Named, id: &str) -> bool {
        self.get(Lang::En, kind, id).is_some()
    }

    /// Pairs of an id and its name, in order of id.
    pub fn all(&self, lang: Lang, kind: Named) -> impl Iterator<Item = (&str, &str)> {
        self.0.get(&(lang, kind)).into_iter().flatten().map(|(id, name)| (&**id, &**name))
    }
}

/// Only the letters and digits, in lower case and without their marks: "Ё" finds "е".
pub fn folded(text: &str) -> String {
    text.nfkd().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
