//! Takes the move that looks best the moment it is made: progress first, then life on both sides.

use super::{exposure, plane_damage};
use crate::content::Tuning;
use crate::proto::intent::Action;
use crate::proto::{Effect, View};

const LAYER: i32 = 100;
const DEFEAT: i32 = -10_000;

pub fn spell_worth(view: &View, effect: &Effect, tuning: &Tuning) -> i32 {
    let mut after = view.vitals.unwrap_or_default();
    after.bear(effect, tuning);
    if !after.are_both_alive() {
        return DEFEAT;
    }
    let layers = effect.layers.min(view.masks.unwrap_or_default()[effect.family()]);
    LAYER * layers + after.raven_life + after.world_life
}

pub fn move_worth(view: &View, action: &Action) -> i32 {
    match action {
        Action::Initiative(initiative) if !initiative.relief => {
            view.initiative.map_or(0, |it| 10 * (it.raven_gain + it.world_gain) - 1)
        }
        Action::Initiative(_) => -1,
        // A spell cast into the omen only makes the strike higher.
        Action::YieldToOmen(_) => 1,
        // Each costs load, and none gives anything at once.
        Action::EquipProtocols(equip) => -(equip.protocols.len() as i32),
        Action::ChooseMethod(choose) => -exposure(choose.method()),
        Action::SelectPlane(select) => -plane_damage(view, select.plane),
        Action::Recover(recover) => recover.recovery().terms().0,
        _ => 0,
    }
}
