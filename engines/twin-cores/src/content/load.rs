//! From the two files to [`Content`].

use croupier_engine::{ContentFault, ContentFiles, ContentHasher};
use serde::de::DeserializeOwned;
use serde_saphyr::{MessageFormatter, UserMessageFormatter};

use super::files::{LAWS_FILE, RULES_FILE, RulesFile};
use super::{Content, check};

pub fn built_in() -> ContentFiles {
    ContentFiles::from_iter([
        (LAWS_FILE, include_str!("../../content/laws.yaml")),
        (RULES_FILE, include_str!("../../content/rules.yaml")),
    ])
}

impl Content {
    pub fn load(files: &ContentFiles) -> Result<Self, Vec<ContentFault>> {
        // Notes may lie beside the two files, and how their lines end is no part of the version.
        let is_read = |path: &str| [LAWS_FILE, RULES_FILE].contains(&path);
        let files = files.0.iter().filter(|(path, _)| is_read(path));
        let files: ContentFiles =
            files.map(|(path, text)| (path, text.replace("\r\n", "\n"))).collect();
        let (laws, rules) = match (parse(&files, LAWS_FILE), parse(&files, RULES_FILE)) {
            (Ok(laws), Ok(rules)) => (laws, rules),
            (laws, rules) => return Err(laws.err().into_iter().chain(rules.err()).collect()),
        };
        let faults = check::faults(&laws, &rules);
        if !faults.is_empty() {
            return Err(faults);
        }
        let mut laws: Vec<_> = laws.laws.into_iter().map(|law| law.value).collect();
        laws.sort_by_key(|law| (law.core, law.rarity, law.school));
        let RulesFile { levels, resonance, fusion, named_fusions, world_law, .. } = rules;
        let levels = levels.into_iter().map(|level| level.value).collect();
        let mut hash = ContentHasher::default();
        files.0.iter().for_each(|(path, text)| hash.add(path, text));
        let version = hash.version();
        Ok(Self { files, version, laws, levels, resonance, fusion, named_fusions, world_law })
    }
}

fn parse<T: DeserializeOwned>(files: &ContentFiles, path: &str) -> Result<T, ContentFault> {
    let fault = |line, cause| ContentFault { file: path.into(), line, cause };
    let text = files.0.get(path).ok_or_else(|| fault(None, "this file is missing".into()))?;
    serde_saphyr::from_str(text).map_err(|error| {
        let line = error.location().map(|location| location.line() as u32);
        fault(line, UserMessageFormatter.format_message(error.without_snippet()).into())
    })
}
