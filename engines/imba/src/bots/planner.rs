//! Values the position that a move leads to: after every answer that the World may give, after the
//! crisis that may follow, and with the strike and the overload that are still to come.

use super::{exposure, plane_damage};
use crate::content::Tuning;
use crate::proto::intent::Action;
use crate::proto::{Compensation, Effect, Ending, Method, Protocol, Recovery, View, Vitals};
use crate::strike::DIE;
use crate::vitals::BAG;

// What one point of each is worth. A crisis lifts the World to the Raven, so his life is worth more.
const RAVEN: i32 = 30;
const WORLD: i32 = 10;
const LOAD: i32 = 10;
const LAYER: i32 = 300;
const DEFEAT: i32 = -10_000;
/// With REFRACTION, a rift always leaves two axes of 1 open. In tenths.
const REFRACTED_EXPOSURE: i32 = 20;

pub fn spell_worth(view: &View, effect: &Effect, tuning: &Tuning) -> i32 {
    let mut after = view.vitals.unwrap_or_default();
    after.bear(effect, tuning);
    if view.outlook.is_some_and(|outlook| outlook.omen) || !after.are_both_alive() {
        return position(after);
    }
    let forms = if after.is_overloaded() { &[Compensation::Overload][..] } else { &BAG };
    let mut sum = 0;
    for (&form, power) in forms.iter().flat_map(|form| (1..=DIE).map(move |power| (form, power))) {
        let mut answered = after;
        answered.compensate(form, power, tuning);
        sum += position(answered);
    }
    let layers = effect.layers.min(view.masks.unwrap_or_default()[effect.family()]);
    LAYER * layers + sum / (DIE * forms.len() as i32)
}

pub fn move_worth(view: &View, action: &Action, aim: Ending, tuning: &Tuning) -> i32 {
    let vitals = view.vitals.unwrap_or_default();
    match action {
        // It comes once in a cycle, so it waits until it can do the most.
        Action::Initiative(initiative) => {
            let balancing = vitals.balancing(initiative.relief);
            let gain = balancing.raven_gain + balancing.world_gain;
            let is_last_chance = view.outlook.is_some_and(|outlook| outlook.omen);
            if gain > 0 && (is_last_chance || gain == balancing.capacity) {
                DEFEAT.abs()
            } else {
                -1
            }
        }
        // Yielding is safer, but it soon closes every finale except the way home.
        Action::YieldToOmen(_) if aim == Ending::ReturnHome => 1,
        Action::YieldToOmen(_) => -1,
        Action::ChooseFinale(choose) => i32::from(choose.ending() == aim),
        Action::PickProtocol(pick) => protocol_worth(pick.protocol()),
        Action::EquipProtocols(equip) => equip.protocols().map(protocol_worth).sum(),
        Action::ChooseMethod(choose) => match choose.method() {
            Method::Rift if view.equipped().any(|it| it == Protocol::Refraction) => {
                -RAVEN * REFRACTED_EXPOSURE / 10
            }
            Method::Anchor => {
                LOAD * vitals.load.min(tuning.anchor_relief) - RAVEN * exposure(Method::Anchor) / 10
            }
            method => -RAVEN * exposure(method) / 10,
        },
        Action::SelectPlane(select) => -plane_damage(view, select.plane),
        Action::Recover(recover) => position(vitals.recovered(recover.recovery())),
        _ => 0,
    }
}

fn protocol_worth(protocol: Protocol) -> i32 {
    if protocol == Protocol::Refraction { 1 } else { -1 }
}

fn position(vitals: Vitals) -> i32 {
    if !vitals.are_both_alive() {
        return DEFEAT;
    }
    let vitals = if vitals.balance() == 0 { vitals.recovered(Recovery::Anchor) } else { vitals };
    RAVEN * (vitals.raven_life + vitals.guard) + WORLD * (vitals.world_life + vitals.shield)
        - LOAD * vitals.load
}
