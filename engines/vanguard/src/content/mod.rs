//! Cards and formats as data: the content's files, and the catalogue that is built from them.

mod ability;
mod folder;
mod format;
mod load;
mod names;
mod set;
mod source;
mod validate;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use ability::*;
pub use folder::{built_in, built_in_file};
pub use format::{DEFAULT_FORMAT, DamageFace, Date, DeckRules, Format, Limitation, Restriction};
pub use names::{Lang, Named, Names, folded};
pub use set::{Design, Printing, Rarity, Skill, Trigger};
pub use source::{Source, tidy};
pub use validate::{Flaw, check_id, ensure};

/// An index into the catalogue's printings. It means nothing under another content version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PrintingId(u16);

#[derive(Debug, Default)]
pub struct Catalogue {
    version: String,
    designs: Vec<Design>,
    /// Each with the index of its design.
    printings: Vec<(Printing, usize)>,
    scripts: Vec<Script>,
    by_code: BTreeMap<String, PrintingId>,
    by_number: BTreeMap<u32, PrintingId>,
    trial_decks: BTreeMap<String, Vec<PrintingId>>,
    /// The events that some card reacts to from a hand.
    heard_in_hand: Vec<When>,
    formats: BTreeMap<String, Format>,
    names: Names,
}

impl Catalogue {
    pub fn version(&self) -> &str {
        &self.version
    }

    pub fn designs(&self) -> &[Design] {
        &self.designs
    }

    pub fn printings(&self) -> impl ExactSizeIterator<Item = PrintingId> + use<> {
        (0..self.printings.len() as u16).map(PrintingId)
    }

    pub fn printing(&self, id: PrintingId) -> &Printing {
        &self.printings[usize::from(id.0)].0
    }

    pub fn design(&self, id: PrintingId) -> &Design {
        &self.designs[self.printings[usize::from(id.0)].1]
    }

    pub fn script(&self, id: ScriptId) -> &Script {
        &self.scripts[usize::from(id.0)]
    }

    pub fn with_code(&self, code: &str) -> Option<PrintingId> {
        self.by_code.get(code).copied()
    }

    pub fn with_number(&self, number: u32) -> Option<PrintingId> {
        self.by_number.get(&number).copied()
    }

    /// By set code, with one entry for each copy of a card.
    pub fn trial_decks(&self) -> &BTreeMap<String, Vec<PrintingId>> {
        &self.trial_decks
    }

    pub fn formats(&self) -> impl Iterator<Item = &Format> {
        self.formats.values()
    }

    /// An empty id stands for the default format.
    pub fn format(&self, id: &str) -> Option<&Format> {
        self.formats.get(if id.is_empty() { DEFAULT_FORMAT } else { id })
    }

    /// Whether the format's pool has this card, in this printing or another.
    pub fn is_in_pool(&self, format: &Format, id: PrintingId) -> bool {
        format.sets.as_ref().is_none_or(|sets| self.is_printed_in(sets, id))
    }

    /// Whether any of the sets has the card, in any printing.
    pub fn is_printed_in(&self, sets: &[String], id: PrintingId) -> bool {
        let design = self.printings[usize::from(id.0)].1;
        self.printings.iter().any(|(printing, of)| *of == design && sets.contains(&printing.set))
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn heard_in_hand(&self) -> &[When] {
        &self.heard_in_hand
    }
}
