//! The terms that spells are made of, and their synergies.

use std::collections::BTreeMap;

use croupier_engine::ContentFault;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_saphyr::Spanned;

use super::source::{Source, UNTRANSLATED, is_translated};
use crate::proto::{Row, Scores, Term, Text};

/// How many terms each row has.
pub const COLUMNS: [u32; 6] = [8, 8, 8, 8, 8, 3];
const OUT_OF_RANGE: &str = "scores and prices go from 0 to 9";

pub struct Vocabulary {
    rows: [Vec<Word>; 6],
    pub synergies: Vec<Synergy>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Word {
    pub id: Spanned<String>,
    pub scores: Scores,
    #[serde(default)]
    pub price: i32,
    pub name: Text,
    pub phrase: Text,
}

pub struct Synergy {
    pub id: String,
    pub name: Text,
    pub terms: Vec<Term>,
    pub bonus: Scores,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "schema")]
    _schema: IgnoredAny,
    terms: BTreeMap<Row, Vec<Word>>,
    synergies: Vec<SynergyEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SynergyEntry {
    id: Spanned<String>,
    terms: BTreeMap<Row, String>,
    bonus: Scores,
    name: Text,
}

impl Vocabulary {
    pub(super) fn read(source: &Source, faults: &mut Vec<ContentFault>) -> Option<Self> {
        let File { mut terms, synergies, .. } = source.read(faults)?;
        let rows = Row::ALL.map(|row| terms.remove(&row).unwrap_or_default());
        for ((row, words), columns) in Row::ALL.iter().zip(&rows).zip(COLUMNS) {
            if words.len() != columns as usize {
                let cause = format!("{} needs {columns} terms, not {}", row.code(), words.len());
                faults.push(source.fault(None, cause));
            }
            for (column, word) in words.iter().enumerate() {
                let flaw = word.flaw(&words[..column]);
                faults.extend(flaw.map(|flaw| source.blame(&word.id, flaw)));
            }
        }
        let mut vocabulary = Self { rows, synergies: Vec::new() };
        for entry in synergies {
            match vocabulary.resolve(&entry) {
                Ok(synergy) => vocabulary.synergies.push(synergy),
                Err(cause) => faults.push(source.blame(&entry.id, &cause)),
            }
        }
        Some(vocabulary)
    }

    fn resolve(&self, entry: &SynergyEntry) -> Result<Synergy, String> {
        let (id, terms) = (entry.id.value.clone(), self.find_all(&entry.terms)?);
        let hides_it = |earlier: &&Synergy| earlier.terms.iter().all(|term| terms.contains(term));
        if terms.len() < 2 {
            Err("a synergy joins at least two terms".into())
        } else if self.synergies.iter().any(|earlier| earlier.id == id) {
            Err("another synergy has this id".into())
        } else if let Some(earlier) = self.synergies.iter().find(hides_it) {
            Err(format!("it can never count, since {} matches first", earlier.id))
        } else if !is_translated(&entry.name) {
            Err(UNTRANSLATED.into())
        } else if !are_digits(entry.bonus) {
            Err(OUT_OF_RANGE.into())
        } else {
            Ok(Synergy { id, name: entry.name.clone(), terms, bonus: entry.bonus })
        }
    }

    /// The terms with these ids.
    pub fn find_all(&self, ids: &BTreeMap<Row, String>) -> Result<Vec<Term>, String> {
        let find = |(&row, id): (&Row, &String)| {
            let found = self.terms().find(|(term, word)| term.row() == row && word.id.value == *id);
            found.map(|(term, _)| term).ok_or_else(|| format!("there is no {} {id}", row.code()))
        };
        ids.iter().map(find).collect()
    }

    pub fn word(&self, term: Term) -> &Word {
        &self.rows[term.row().index()][term.column as usize]
    }

    pub fn terms(&self) -> impl Iterator<Item = (Term, &Word)> {
        Row::ALL.into_iter().zip(&self.rows).flat_map(|(row, words)| {
            words.iter().zip(0..).map(move |(word, column)| (Term::new(row, column), word))
        })
    }

    /// Such as `PATH ECHO`.
    pub fn label(&self, term: Term) -> String {
        format!("{} {}", term.row().code(), self.word(term).id.value)
    }
}

impl Word {
    fn flaw(&self, earlier: &[Self]) -> Option<&'static str> {
        if earlier.iter().any(|other| other.id.value == self.id.value) {
            Some("another term of this row has this id")
        } else if !is_translated(&self.name) || !is_translated(&self.phrase) {
            Some(UNTRANSLATED)
        } else if !are_digits(self.scores) || !(0..=9).contains(&self.price) {
            Some(OUT_OF_RANGE)
        } else {
            None
        }
    }
}

fn are_digits(scores: Scores) -> bool {
    <[i32; 3]>::from(scores).iter().all(|score| (0..=9).contains(score))
}
