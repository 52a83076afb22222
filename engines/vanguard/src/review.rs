//! What `croupier content check` says of content beyond whether it loads.

use croupier_engine::{ContentFault, ContentFiles};
use serde::Serialize;

use crate::{Vanguard, scenario};

#[derive(Debug, Default, Serialize)]
pub struct ContentSummary {
    pub cards: usize,
    pub printings: usize,
    pub abilities: usize,
    pub formats: Vec<String>,
    /// The abilities that no scenario exercises, such as `blaster_blade#2`.
    pub unexercised: Vec<String>,
}

/// Runs the content's scenarios too. One that fails is a fault.
pub fn review(files: &ContentFiles) -> (Vec<ContentFault>, ContentSummary) {
    let game = match Vanguard::load(files.clone()) {
        Ok(game) => game,
        Err(faults) => return (faults, ContentSummary::default()),
    };
    let (faults, unexercised) = scenario::unexercised(&game, files);
    let summary = ContentSummary {
        cards: game.card_count(),
        printings: game.printing_count(),
        abilities: game.catalogue.designs().iter().map(|design| design.abilities.len()).sum(),
        formats: game.catalogue.formats().map(|format| format.id.clone()).collect(),
        unexercised,
    };
    (faults, summary)
}
