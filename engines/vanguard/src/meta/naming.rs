//! The ids and names of what the files of `meta/` define.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::content::{Flaw, Lang, check_id, ensure};

/// In every language.
#[derive(Debug, Deserialize)]
pub struct Name(BTreeMap<Lang, String>);

impl Name {
    pub fn get(&self, lang: &str) -> &str {
        &self.0[&Lang::of(lang)]
    }

    pub(super) fn check(&self, id: &str) -> Result<(), Flaw> {
        let has = |lang: &Lang| self.0.get(lang).is_some_and(|name| !name.trim().is_empty());
        ensure(Lang::ALL.iter().all(has), &format!("`{id}` needs a name in every language"))
    }
}

pub(super) fn check_ids<'a>(ids: impl IntoIterator<Item = &'a String>) -> Vec<Result<(), Flaw>> {
    let mut seen = BTreeSet::new();
    let check = |id: &'a String| {
        check_id(id).and(ensure(seen.insert(id), &format!("`{id}` is defined twice")))
    };
    ids.into_iter().map(check).collect()
}
