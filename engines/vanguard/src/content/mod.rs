//! Cards as data: the files of the sets, and the catalogue that is built from them.

mod ability;
mod load;
mod set;
mod validate;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use ability::*;
pub use load::ContentError;
pub use set::{Design, Printing, Skill, Trigger};

/// The built-in sets, as file names with their text.
pub const BUILT_IN_CONTENT: [(&str, &str); 3] = [
    ("bt01.yaml", include_str!("../../content/bt01.yaml")),
    ("td01.yaml", include_str!("../../content/td01.yaml")),
    ("td02.yaml", include_str!("../../content/td02.yaml")),
];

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

    pub fn heard_in_hand(&self) -> &[When] {
        &self.heard_in_hand
    }
}
