//! What is the same in every run.

use croupier_engine::Rejection;

use crate::content::Content;
use crate::proto::{Catalogue, Limits, Row, Storylet, SynergyCard, TermCard};
use crate::state::ROAD;
use crate::vitals::{LIFE_MAX, OVERLOAD, RESERVE_MAX};

pub fn catalogue(content: &Content) -> Catalogue {
    let terms = content.vocabulary.terms().map(|(term, word)| {
        let mut card = TermCard {
            term: Some(term),
            id: word.id.value.clone(),
            name: Some(word.name.clone()),
            phrase: Some(word.phrase.clone()),
            scores: Some(word.scores),
            price: word.price,
            ..TermCard::default()
        };
        match term.row() {
            Row::Source | Row::Intent => card.set_axis(term.axis()),
            Row::Voice => card.set_stopped_by(term.stopped_by()),
            Row::Seal => card.set_loses(term.loses()),
            _ => {}
        }
        card
    });
    let synergies = content.vocabulary.synergies.iter().map(|synergy| SynergyCard {
        id: synergy.id.clone(),
        name: Some(synergy.name.clone()),
        terms: synergy.terms.clone(),
        bonus: Some(synergy.bonus),
    });
    let scripts = content.story.0.iter();
    let titles = scripts.map(|script| Storylet { lines: Vec::new(), ..script.storylet.clone() });
    let tuning = &content.tuning;
    Catalogue {
        terms: terms.collect(),
        synergies: synergies.collect(),
        storylets: titles.collect(),
        limits: Some(Limits {
            life: LIFE_MAX,
            reserve: RESERVE_MAX,
            overload: OVERLOAD,
            road: ROAD,
            holds: tuning.hold_limit,
            guard: tuning.guard_max,
            mask_layers: tuning.mask_layers,
            anchor_relief: tuning.anchor_relief,
            protocol_load: tuning.protocol_load,
        }),
    }
}

/// Scene 00, which an empty id also names, or one of those `seen`.
pub fn storylet(content: &Content, id: &str, seen: &[String]) -> Result<Storylet, Rejection> {
    let prologue = content.story.prologue().filter(|it| id.is_empty() || it.storylet.id == id);
    let recalled = content.story.find(id).filter(|script| seen.contains(&script.storylet.id));
    let unseen = || Rejection::new("NOT_SEEN", "the Chronicle holds no storylet with that id");
    prologue.or(recalled).map(|script| script.storylet.clone()).ok_or_else(unseen)
}
