//! Finds a card by whatever it may be called.

use std::collections::BTreeMap;

use crate::content::{Catalogue, Lang, Named, Printing, folded};

/// From this similarity on, a line is a misspelt card and not a title.
const CLOSE: f64 = 0.7;
const COMPARED_CHARS_MAX: usize = 64;

#[derive(Clone, Copy, Debug)]
pub enum Wanted<'a> {
    Printing(&'a Printing),
    /// Any printing of the card with this id.
    Name(&'a str),
}

pub struct Nearest<'a> {
    pub text: &'a str,
    pub is_close: bool,
}

/// Every key is [`folded`].
pub struct Index<'a> {
    /// With the name as it is written.
    names: BTreeMap<String, (&'a str, &'a str)>,
    codes: BTreeMap<String, &'a Printing>,
    clans: Vec<String>,
}

impl<'a> Index<'a> {
    pub fn new(catalogue: &'a Catalogue) -> Self {
        let mut names = BTreeMap::new();
        for design in catalogue.designs() {
            let id = design.name_id.as_str();
            names.insert(folded(id), (id, design.name.as_str()));
            let written = Lang::ALL.map(|lang| catalogue.names().get(lang, Named::Card, id));
            names.extend(written.into_iter().flatten().map(|name| (folded(name), (id, name))));
        }
        let printings = catalogue.printings().map(|id| catalogue.printing(id));
        let codes = printings.map(|printing| (code_key(&printing.code), printing)).collect();
        let clans = Lang::ALL.into_iter().flat_map(|lang| catalogue.names().all(lang, Named::Clan));
        Self { names, codes, clans: clans.map(|(_, name)| folded(name)).collect() }
    }

    pub fn name(&self, text: &str) -> Option<&'a str> {
        self.names.get(&folded(text)).map(|(id, _)| *id)
    }

    pub fn code(&self, text: &str) -> Option<&'a Printing> {
        self.codes.get(&code_key(text)).copied()
    }

    pub fn is_clan(&self, text: &str) -> bool {
        let key = folded(text);
        self.clans.iter().any(|clan| [&*key, key.trim_end_matches('s')].contains(&clan.as_str()))
    }

    pub fn nearest(&self, text: &str) -> Nearest<'a> {
        let key: String = folded(text).chars().take(COMPARED_CHARS_MAX).collect();
        let names = self.names.iter().map(|(known, (_, name))| (known, *name));
        let codes = self.codes.iter().map(|(known, printing)| (known, printing.code.as_str()));
        let scored = names.chain(codes).map(|(known, text)| (similarity(&key, known), text));
        let (score, text) = scored.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        Nearest { text, is_close: score >= CLOSE }
    }
}

fn code_key(code: &str) -> String {
    folded(code).trim_end_matches("en").into()
}

/// Players call a card by a part of its name, such as "Alfred".
fn similarity(key: &str, known: &str) -> f64 {
    let by_edits = strsim::normalized_levenshtein(key, known);
    let is_part = key.chars().count() >= 4 && known.contains(key);
    if is_part { CLOSE + (1.0 - CLOSE) * by_edits } else { by_edits }
}
