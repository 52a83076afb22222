//! Which abilities have been at work, going by what the rules did.

use std::collections::BTreeMap;

use croupier_engine::{Events, Viewer};

use crate::content::{Catalogue, PrintingId};
use crate::proto::event::Kind;
use crate::proto::{AbilityPlayed, AbilityRef, AbilityWasted, Event};
use crate::rules::Board;
use crate::state::Player;

/// Counts the resolutions of activated and automatic abilities, and the inputs after which a
/// continuous one applied.
#[derive(Debug, Default)]
pub struct Coverage {
    counts: BTreeMap<(PrintingId, u32), u64>,
}

impl Coverage {
    /// To be called after every input.
    pub fn observe(&mut self, board: Board, events: &Events<Event>) {
        for event in events.seen_by(Viewer::Spectator) {
            let (ability, change) = match event.kind {
                Some(Kind::AbilityPlayed(AbilityPlayed { ability: Some(it), .. })) => (it, 1),
                Some(Kind::AbilityWasted(AbilityWasted { ability: Some(it), .. })) => (it, -1),
                _ => continue,
            };
            if let Some(printing) = board.catalogue.with_number(ability.printing) {
                let count = self.counts.entry((printing, ability.ability)).or_default();
                *count = count.saturating_add_signed(change);
            }
        }
        for unit in Player::BOTH.into_iter().flat_map(|owner| board.state.units(owner)) {
            for (number, _) in board.continuous(unit) {
                *self.counts.entry((unit.card.printing, number)).or_default() += 1;
            }
        }
    }

    /// By label, without the abilities that never worked.
    pub fn counts(&self, catalogue: &Catalogue) -> BTreeMap<String, u64> {
        let mut counts = BTreeMap::new();
        for (&(printing, number), &count) in self.counts.iter().filter(|(_, count)| **count > 0) {
            *counts.entry(label(&catalogue.design(printing).name_id, number)).or_default() += count;
        }
        counts
    }
}

/// Such as `blaster_blade#2`.
pub fn label(name_id: &str, number: u32) -> String {
    format!("{name_id}#{number}")
}

pub fn label_of(catalogue: &Catalogue, ability: AbilityRef) -> String {
    let design = catalogue.with_number(ability.printing).map(|it| catalogue.design(it));
    label(design.map_or("", |design| &design.name_id), ability.ability)
}

pub fn all_labels(catalogue: &Catalogue) -> impl Iterator<Item = String> {
    catalogue.designs().iter().flat_map(|design| {
        (1..=design.abilities.len() as u32).map(|number| label(&design.name_id, number))
    })
}
