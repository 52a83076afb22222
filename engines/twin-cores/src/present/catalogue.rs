use super::face;
use crate::content::LawId;
use crate::proto::{Answer, Button, Card};
use crate::rules::Judge;
use crate::sheet::{effects_of, sheet};
use crate::state::Place;

const ORDER: [Button; 4] =
    [Button::AlreadyEquipped, Button::Equip, Button::MoveHere, Button::Locked];

pub fn catalogue(judge: Judge, place: Place) -> Answer {
    let mut cards: Vec<_> =
        judge.content.laws_of(place.core).map(|law| card(judge, place, law)).collect();
    // The sort is stable, so catalogue order breaks ties.
    cards.sort_by_key(|card| ORDER.iter().position(|&button| button == card.button()));
    Answer { cards, revision: judge.state.revision }
}

fn card(judge: Judge, place: Place, law: LawId) -> Card {
    let Judge { content, state } = judge;
    let (equipped_in, law_lock) = (state.build.place_of(law), judge.law_lock(law));
    let equipping = judge.equipping(place, law).ok();
    let button = match (&equipping, equipped_in) {
        (Some(_), None) => Button::Equip,
        (Some(_), Some(_)) => Button::MoveHere,
        (None, _) if equipped_in == Some(place) => Button::AlreadyEquipped,
        (None, _) => Button::Locked,
    };
    Card {
        law: Some(face(&content[law])),
        description: Some(content[law].description.clone()),
        effects: effects_of(&content[law]),
        button: button.into(),
        equipped_in: equipped_in.map(Into::into),
        is_new: law_lock.is_none() && !state.seen.contains(&law),
        lock: law_lock.or_else(|| judge.slot_lock(place)),
        needs_confirm: equipping.as_ref().is_some_and(|it| it.needs_confirm()),
        sheet_after: equipping.map(|it| sheet(content, &it.after)),
    }
}
