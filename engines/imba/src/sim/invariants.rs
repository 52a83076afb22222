//! What is true of a run after every move.

use crate::chronicle::{EQUIPPED_MAX, TEMPLATES_MAX};
use crate::content::Content;
use crate::proto::event::Kind;
use crate::proto::intent::Action;
use crate::proto::{Event, Phase, Vitals};
use crate::rules;
use crate::spell::Recipe;
use crate::state::{Stage, State};
use crate::vitals::{CAPACITY_MAX, LIFE_MAX, RESERVE_MAX};

type Checked = Result<(), &'static str>;

fn ensure(holds: bool, otherwise: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}

pub fn check(content: &Content, state: &State) -> Checked {
    let (it, tuning) = (&state.vitals, &content.tuning);
    let ranges = [
        (it.raven_life, LIFE_MAX),
        (it.world_life, it.world_life_max),
        (it.reserve, RESERVE_MAX),
        (it.guard, tuning.guard_max),
        (it.holds, tuning.hold_limit - 1),
        (it.rank - 1, state.cycle.cutoff - 2),
        (it.shield.min(it.load).min(it.tension), i32::MAX),
    ];
    ensure(
        ranges.iter().all(|(value, most)| (0..=*most).contains(value)),
        "a number is out of range",
    )?;
    ensure(it.certificate as usize == state.certificate.len(), "the certificate is miscounted")?;
    ensure(it.are_both_alive() || state.ending().is_some(), "the run outlives a life")?;
    let is_calm = it.balance() > 0 || state.ending().is_some();
    ensure(is_calm != state.is_in_crisis, "the crisis disagrees with the balance")?;
    ensure(state.equipped.len() <= EQUIPPED_MAX, "too many Protocols are equipped")?;
    ensure(state.chronicle.templates.len() <= TEMPLATES_MAX, "there are too many templates")?;

    match &state.stage {
        Stage::Building(building) if building.draft == Recipe::default() => {
            ensure(state.circumstances().is_fair(content, &building.law), "the law is unfair")?;
        }
        Stage::Building(_) => {}
        _ => {
            let goes_on =
                |action: &Action| !matches!(action, Action::NewGame(_) | Action::Unseal(_));
            let has_move = rules::legal_actions(state).iter().any(goes_on);
            ensure(has_move || state.phase() == Phase::Ended, "no move is legal")?;
        }
    }
    let reported = state.last_change.last().and_then(|event| event.after);
    ensure(reported.unwrap_or_else(Vitals::fresh) == *it, "a change went unreported")?;
    state.last_change.iter().try_for_each(check_event)
}

fn check_event(event: &Event) -> Checked {
    let change = event.change.unwrap_or_default();
    match event.kind.as_ref().ok_or("an event has no kind")? {
        Kind::SpellHeld(_) => {
            ensure(change == Vitals { holds: 1, ..Vitals::default() }, "a HOLD changed something")
        }
        Kind::SpellAppended(_) => {
            ensure(
                (change.rank, change.certificate) == (1, 1),
                "an APPEND did not add exactly one",
            )?;
            ensure(change.tension >= 0, "a price is negative")
        }
        Kind::DefenceResolved(resolved) => {
            let blow = resolved.blow.as_ref().ok_or("a defence has no blow")?;
            let adds_up = blow.absorbed + blow.damage == blow.impact;
            ensure(adds_up && blow.damage > 0 && blow.absorbed >= 0, "a blow does not add up")
        }
        Kind::InitiativeResolved(_) => {
            let gains = [change.raven_life, change.world_life, -change.load];
            ensure(gains.iter().all(|&gain| gain >= 0), "initiative did harm")?;
            ensure(gains.iter().sum::<i32>() <= CAPACITY_MAX, "initiative is over its capacity")
        }
        Kind::StoryletPlayed(_) => {
            ensure(change == Vitals::default(), "a storylet changed a number")
        }
        _ => ensure(change.certificate == 0, "the certificate grew without an APPEND"),
    }
}
