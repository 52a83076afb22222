//! What `croupier content check` says of content beyond whether it loads.

use croupier_engine::{ContentFault, ContentFiles, Seed};
use serde::Serialize;

use crate::content::RULES_FILE;
use crate::{TwinCores, sim};

#[derive(Debug, Default, Serialize)]
pub struct ContentSummary {
    pub laws: usize,
    pub top_level: usize,
    pub trials_passed: usize,
}

/// Has the solver climb. A trial that it cannot pass is a fault.
pub fn review(files: &ContentFiles) -> (Vec<ContentFault>, ContentSummary) {
    let game = match TwinCores::load(files) {
        Ok(game) => game,
        Err(faults) => return (faults, ContentSummary::default()),
    };
    let climb = sim::climb(&game, Seed::from_number(0));
    let fault =
        climb.fault.map(|cause| ContentFault { file: RULES_FILE.into(), line: None, cause });
    let summary = ContentSummary {
        laws: game.content.laws().count(),
        top_level: game.content.top_level(),
        trials_passed: climb.trials.len(),
    };
    (fault.into_iter().collect(), summary)
}
