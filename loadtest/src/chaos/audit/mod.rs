//! Holds what the clients saw against what the database kept. It does no I/O.
//!
//! To add an invariant, write a function over a [`Case`] and list it in [`invariants::ALL`].

mod case;
mod invariants;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use uuid::Uuid;

use super::history::History;
use super::record::Record;
use case::Case;

/// One breach of one invariant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The key under which the report counts it.
    pub invariant: &'static str,
    pub match_id: Uuid,
    pub detail: String,
}

/// Examines every match that either side knows of.
pub fn audit(record: &Record, stored: &BTreeMap<Uuid, History>) -> Vec<Finding> {
    let match_ids: BTreeSet<_> = record.keys().chain(stored.keys()).copied().collect();
    let never_stored = History::default();
    let mut findings = Vec::new();
    for match_id in match_ids {
        let witnesses = record.get(&match_id).map_or(&[][..], Vec::as_slice);
        let case = Case::open(witnesses, stored.get(&match_id).unwrap_or(&never_stored));
        for (invariant, breaches) in invariants::ALL {
            let finding = |detail| Finding { invariant, match_id, detail };
            findings.extend(breaches(&case).into_iter().map(finding));
        }
    }
    findings
}

/// How often each invariant was broken, those that held included.
pub fn count<'a>(
    findings: impl Iterator<Item = &'a Finding> + Clone,
) -> BTreeMap<&'static str, usize> {
    let breaches = |name| findings.clone().filter(|finding| finding.invariant == name).count();
    invariants::ALL.iter().map(|&(name, _)| (name, breaches(name))).collect()
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: match {}: {}", self.invariant, self.match_id, self.detail)
    }
}
