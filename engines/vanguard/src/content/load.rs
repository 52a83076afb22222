//! Builds a catalogue from the files of the sets.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat_n;

use sha2::{Digest, Sha256};

use super::set::SetFile;
use super::validate::Known;
use super::{Ability, Catalogue, Modifier, Printing, PrintingId, Script, ScriptId, Step, Zone};

const FORMAT: u32 = 1;
const VERSION_BYTES: usize = 6;
/// A match's state names printings and scripts in 16 bits.
const ENTRIES_MAX: usize = u16::MAX as usize;

#[derive(Debug, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct ContentError {
    pub file: String,
    pub cause: String,
}

impl Catalogue {
    /// The order of `files` does not matter.
    pub fn load(files: &[(&str, &str)]) -> Result<Self, ContentError> {
        let mut files = files.to_vec();
        files.sort_unstable();
        let blame = |file: &str, cause| ContentError { file: file.into(), cause };
        let mut sets = Vec::new();
        for &(file, text) in &files {
            sets.push(parse(text).map_err(|cause| blame(file, cause))?);
        }
        let known = Known::gather(&sets);
        let mut catalogue = Self { version: version(&files), ..Self::default() };
        let mut codes = BTreeSet::new();
        for (set, (file, _)) in sets.into_iter().zip(files) {
            if !codes.insert(set.set.clone()) {
                return Err(blame(file, format!("set {} is defined twice", set.set)));
            }
            catalogue.add(set, &known).map_err(|cause| blame(file, cause))?;
        }
        Ok(catalogue)
    }

    fn add(&mut self, set: SetFile, known: &Known) -> Result<(), String> {
        for mut design in set.cards {
            let name_id = &design.name_id;
            if known.design_index(name_id)? != self.designs.len() {
                return Err(format!("card {name_id} is defined twice"));
            }
            known.check_design(&design).map_err(|cause| format!("card {name_id}: {cause}"))?;
            for (ability, number) in design.abilities.iter_mut().zip(1..) {
                if let Ability::Act(script) | Ability::Auto(script) = ability {
                    self.register(script, number);
                }
            }
            self.designs.push(design);
        }
        for printing in set.printings {
            let code = printing.code.clone();
            self.add_printing(&set.set, printing, known)
                .map_err(|cause| format!("printing {code}: {cause}"))?;
        }
        if self.printings.len().max(self.scripts.len()) > ENTRIES_MAX {
            return Err(format!("there are more than {ENTRIES_MAX} printings or abilities"));
        }
        Ok(())
    }

    fn add_printing(&mut self, set: &str, printing: Printing, known: &Known) -> Result<(), String> {
        known.check_printing(&printing)?;
        let id = PrintingId(self.printings.len() as u16);
        claim(&mut self.by_code, printing.code.clone(), id, "code")?;
        claim(&mut self.by_number, printing.number, id, "number")?;
        if printing.in_trial_deck > 0 {
            let copies = repeat_n(id, printing.in_trial_deck as usize);
            self.trial_decks.entry(set.into()).or_default().extend(copies);
        }
        let design = known.design_index(&printing.name_id)?;
        self.printings.push((printing, design));
        Ok(())
    }

    /// Gives an id to `script` and to the scripts inside it, so that a state can point at them.
    fn register(&mut self, script: &mut Script, number: u32) {
        for step in &mut script.steps {
            match step {
                Step::Later(delayed) => self.register(delayed, number),
                Step::Give { gets, .. } => {
                    for modifier in gets {
                        if let Modifier::Ability(granted) = modifier {
                            self.register(granted, number);
                        }
                    }
                }
                _ => {}
            }
        }
        script.id = ScriptId(self.scripts.len() as u16);
        script.number = number;
        if script.zones.contains(&Zone::Hand) {
            self.heard_in_hand.extend(script.when.clone());
        }
        self.scripts.push(script.clone());
    }
}

fn parse(text: &str) -> Result<SetFile, String> {
    let set: SetFile = serde_saphyr::from_str(text).map_err(|error| error.to_string())?;
    if set.format != FORMAT {
        return Err(format!("it has format {}, and this build reads format {FORMAT}", set.format));
    }
    Ok(set)
}

fn claim<K: Ord>(
    index: &mut BTreeMap<K, PrintingId>,
    key: K,
    id: PrintingId,
    what: &str,
) -> Result<(), String> {
    match index.insert(key, id) {
        Some(_) => Err(format!("another printing has the same {what}")),
        None => Ok(()),
    }
}

/// Goes by lines, so that a checkout with other line endings has the same version.
fn version(files: &[(&str, &str)]) -> String {
    let mut hash = Sha256::new();
    for (_, text) in files {
        for line in text.lines() {
            hash.update(line);
            hash.update("\n");
        }
        hash.update([0]);
    }
    hex::encode(&hash.finalize()[..VERSION_BYTES])
}
