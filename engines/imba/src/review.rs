//! What `croupier content check` says of content that loads.

use croupier_engine::{ContentFault, ContentFiles};
use serde::Serialize;

use crate::content::Content;

#[derive(Debug, Default, Serialize)]
pub struct ContentSummary {
    pub terms: usize,
    pub synergies: usize,
    pub storylets: usize,
    pub mandatory_storylets: usize,
}

pub fn review(files: &ContentFiles) -> (Vec<ContentFault>, ContentSummary) {
    let Content { vocabulary, story, .. } = match Content::load(files) {
        Ok(content) => content,
        Err(faults) => return (faults, ContentSummary::default()),
    };
    let summary = ContentSummary {
        terms: vocabulary.terms().count(),
        synergies: vocabulary.synergies.len(),
        storylets: story.0.len(),
        mandatory_storylets: story.0.iter().filter(|script| script.is_mandatory).count(),
    };
    (Vec::new(), summary)
}
