//! A spell as its author has put it together, and the spells that a law's offers allow.

use serde::{Deserialize, Serialize};

use crate::proto::{Draft, Law, Lexeme, Offer, Row, Term};

/// The column chosen in each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phrase([Option<u32>; 6]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub first: Phrase,
    /// Empty unless this is a chain. It never has a Form of its own.
    pub chained: Phrase,
    pub lexeme: Lexeme,
}

impl Phrase {
    pub fn term(&self, row: Row) -> Option<Term> {
        self.0[row.index()].map(|column| Term::new(row, column))
    }

    pub fn set(&mut self, row: Row, column: Option<u32>) {
        self.0[row.index()] = column;
    }

    pub fn has_all(&self, terms: &[Term]) -> bool {
        terms.iter().all(|term| self.0[term.row().index()] == Some(term.column))
    }

    pub fn terms(&self) -> impl Iterator<Item = Term> {
        Row::ALL.into_iter().filter_map(|row| self.term(row))
    }
}

impl FromIterator<Term> for Phrase {
    fn from_iter<I: IntoIterator<Item = Term>>(terms: I) -> Self {
        let mut phrase = Self::default();
        for term in terms {
            phrase.set(term.row(), Some(term.column));
        }
        phrase
    }
}

impl Recipe {
    pub fn is_chain(&self) -> bool {
        self.lexeme == Lexeme::Mata
    }

    /// One phrase, or the two of a chain, each with the Form.
    pub fn phrases(&self) -> impl Iterator<Item = Phrase> {
        let mut second = self.chained;
        second.0[Row::Form.index()] = self.first.0[Row::Form.index()];
        [self.first, second].into_iter().take(if self.is_chain() { 2 } else { 1 })
    }
}

impl From<&Recipe> for Draft {
    fn from(recipe: &Recipe) -> Self {
        Self {
            terms: recipe.first.terms().collect(),
            chained: recipe.chained.terms().collect(),
            lexeme: recipe.lexeme.into(),
        }
    }
}

impl Law {
    /// Empty for a row that the tier does not have.
    pub(crate) fn columns(&self, row: Row) -> &[u32] {
        let offer = self.offers.iter().find(|offer| offer.row() == row);
        offer.map_or(&[], |offer| &offer.columns)
    }

    pub(crate) fn is_offered(&self, term: Term) -> bool {
        self.columns(term.row()).contains(&term.column)
    }

    pub(crate) fn allows(&self, lexeme: Lexeme) -> bool {
        lexeme == Lexeme::Unspecified || self.lexemes.contains(&lexeme.into())
    }

    /// A row that the recipe has yet to fill.
    pub(crate) fn missing_row(&self, recipe: &Recipe) -> Option<Row> {
        let is_missing = |row: &Row| recipe.phrases().any(|phrase| phrase.term(*row).is_none());
        self.offers.iter().map(Offer::row).find(is_missing)
    }

    /// Those parts of a draft that this law offers.
    pub(crate) fn adapt(&self, draft: &Draft) -> Recipe {
        let offered = |terms: &[Term]| -> Phrase {
            terms.iter().copied().filter(|&term| self.is_offered(term)).collect()
        };
        let lexeme = Some(draft.lexeme()).filter(|&lexeme| self.allows(lexeme)).unwrap_or_default();
        let chained = if lexeme == Lexeme::Mata { &draft.chained[..] } else { &[] };
        Recipe { first: offered(&draft.terms), chained: offered(chained), lexeme }
    }

    pub(crate) fn phrase_count(&self) -> usize {
        self.offers.iter().map(|offer| offer.columns.len()).product()
    }

    /// Each number below [`Law::phrase_count`] is another whole phrase.
    pub(crate) fn phrase(&self, mut number: usize) -> Phrase {
        let mut phrase = Phrase::default();
        for offer in &self.offers {
            phrase.set(offer.row(), Some(offer.columns[number % offer.columns.len()]));
            number /= offer.columns.len();
        }
        phrase
    }

    /// Every whole recipe that has no lexeme.
    pub(crate) fn recipes(&self) -> impl Iterator<Item = Recipe> {
        let plain = |number| Recipe { first: self.phrase(number), ..Recipe::default() };
        (0..self.phrase_count()).map(plain)
    }
}
