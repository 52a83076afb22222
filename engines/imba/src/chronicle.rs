//! What a user's marks unlock.

use crate::proto::{Chronicle, Lexeme, Protocol, Row, Term};

pub const TEMPLATES_MAX: usize = 8;
pub const EQUIPPED_MAX: usize = 2;
const META_MARKS: usize = 3;
/// Each mark from this one on brings a lexeme.
const FIRST_LEXEME_MARKS: usize = 6;
/// The marks at which a column opens in every row of eight.
const COLUMN_MARKS: [(usize, u32); 4] = [(6, 4), (8, 5), (10, 6), (12, 7)];
/// Each brings a Protocol, after the one that comes with the first surrender.
const PROTOCOL_MARKS: [usize; 5] = [4, 6, 8, 10, 12];
const FIRST_PROTOCOLS: [Protocol; 2] = [Protocol::Forecast, Protocol::Refraction];

impl Chronicle {
    pub fn marks(&self) -> usize {
        self.discoveries.len()
    }

    pub(crate) fn doubles_synergy(&self) -> bool {
        self.marks() >= META_MARKS
    }

    pub(crate) fn lexemes(&self) -> Vec<Lexeme> {
        let count = (self.marks() + 1).saturating_sub(FIRST_LEXEME_MARKS);
        Lexeme::ALL.into_iter().take(count).collect()
    }

    pub(crate) fn unlocked_terms(&self) -> impl Iterator<Item = Term> {
        let columns = COLUMN_MARKS.into_iter().filter(|&(marks, _)| self.marks() >= marks);
        columns.flat_map(|(_, column)| {
            let rows = Row::ALL.into_iter().filter(|&row| row != Row::Form);
            rows.map(move |row| Term::new(row, column))
        })
    }

    pub(crate) fn has(&self, protocol: Protocol) -> bool {
        self.protocols.contains(&protocol.into())
    }

    /// Empty unless a pick has been earned and not yet made.
    pub(crate) fn protocols_offered(&self) -> Vec<Protocol> {
        let earned = 1 + PROTOCOL_MARKS.iter().filter(|&&marks| self.marks() >= marks).count();
        if self.cycles == 0 || self.protocols.len() >= earned {
            Vec::new()
        } else if self.protocols.is_empty() {
            FIRST_PROTOCOLS.into()
        } else {
            Protocol::ALL.into_iter().filter(|&protocol| !self.has(protocol)).collect()
        }
    }
}

/// Adds to one of the Chronicle's lists, and says whether the item is new.
pub fn record<T: PartialEq>(list: &mut Vec<T>, item: impl Into<T>) -> bool {
    let item = item.into();
    let is_new = !list.contains(&item);
    if is_new {
        list.push(item);
    }
    is_new
}
