//! The game around the matches, as data and pure functions: prices, boosters, rewards and deck lists.

mod boosters;
mod deck_code;
mod decks;
mod economy;
mod list;
mod rewards;
mod summary;

use std::collections::BTreeMap;

use croupier_engine::{ContentFault, ContentFiles};
use serde::de::DeserializeOwned;

pub use self::boosters::{BoosterSet, Seeds};
pub use self::deck_code::CODE_PREFIX;
pub use self::decks::Problem;
pub use self::economy::Economy;
pub use self::list::{LIST_BYTES_MAX, ReadList};
pub use self::rewards::{Reward, Unpaid};
pub use self::summary::{MatchKind, Summary};
use crate::Vanguard;
use crate::content::{self, Flaw, Source};
pub use crate::content::{Printing, Rarity};

/// Copies, by the collector's code of their printing.
pub type Cards = BTreeMap<String, u32>;

#[derive(Debug)]
pub(crate) struct Meta {
    economy: Economy,
}

impl Meta {
    pub fn load(files: &ContentFiles) -> Result<Self, Vec<ContentFault>> {
        Ok(Self { economy: read(files)? })
    }
}

/// A file in the content's `meta/`.
trait MetaFile: DeserializeOwned {
    const PATH: &str;

    fn checks(&self) -> Vec<Result<(), Flaw>>;
}

/// Content without the file gets the built-in one, so that a new file never makes stored content incomplete.
fn read<F: MetaFile>(files: &ContentFiles) -> Result<F, Vec<ContentFault>> {
    let text = files.0.get(F::PATH).map_or(content::built_in_file(F::PATH), String::as_str);
    let (source, mut faults) = (Source::new(F::PATH, text), Vec::new());
    let file = source.read::<F>(&mut faults);
    let flaws = file.iter().flat_map(F::checks).filter_map(Result::err);
    faults.extend(flaws.map(|flaw| source.locate(1, "the file", &flaw)));
    file.filter(|_| faults.is_empty()).ok_or(faults)
}

impl Vanguard {
    pub fn economy(&self) -> &Economy {
        &self.meta.economy
    }

    /// In order of their numbers.
    pub fn printings(&self) -> Vec<&Printing> {
        let all = self.catalogue.printings().map(|id| self.catalogue.printing(id));
        let mut printings: Vec<_> = all.collect();
        printings.sort_by_key(|printing| printing.number);
        printings
    }

    pub fn printing(&self, code: &str) -> Option<&Printing> {
        self.catalogue.with_code(code).map(|id| self.catalogue.printing(id))
    }

    /// The codes of the sets that are ready decks.
    pub fn trial_decks(&self) -> impl Iterator<Item = &str> {
        self.catalogue.trial_decks().keys().map(String::as_str)
    }

    pub fn trial_deck(&self, set: &str) -> Option<Cards> {
        self.catalogue.trial_decks().get(set).map(|copies| self.count(copies))
    }

    fn count(&self, copies: &[content::PrintingId]) -> Cards {
        let mut cards = Cards::new();
        for &id in copies {
            *cards.entry(self.catalogue.printing(id).code.clone()).or_default() += 1;
        }
        cards
    }
}
