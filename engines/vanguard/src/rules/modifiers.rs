//! A unit's power, critical and statuses, worked out afresh whenever they are needed.

use super::{Board, Play};
use crate::content::{Ability, Continuous, Modifier, PrintingId, Status, Until};
use crate::proto::{ModifierSource, UnitModified};
use crate::state::{CardId, Change, Effect, Located, Pile, Player};
use crate::wire;

impl<'a> Board<'a> {
    /// The unit's continuous abilities that apply now, each with its number.
    pub fn continuous(self, unit: Located) -> impl Iterator<Item = (u32, &'a Continuous)> {
        let applies = move |it: &Continuous| {
            unit.place.is_in(&it.zones) && self.all_hold(&it.conditions, unit.owner, unit.card.id)
        };
        (1..).zip(&self.design(unit.card).abilities).filter_map(move |(number, it)| match it {
            Ability::Cont(continuous) if applies(continuous) => Some((number, continuous)),
            _ => None,
        })
    }

    /// Visits the layers in order: continuous abilities, timed effects, then boost or shields.
    pub fn each_change(
        self,
        unit: Located,
        visit: &mut dyn FnMut(Change, ModifierSource, PrintingId),
    ) {
        let id = unit.card.id;
        for modifier in self.continuous(unit).flat_map(|(_, ability)| &ability.gets) {
            let change = self.evaluate(modifier, unit.owner, id);
            visit(change, ModifierSource::Continuous, unit.card.printing);
        }
        for effect in self.state.effects.iter().filter(|effect| effect.unit == id) {
            visit(effect.change, effect.until.into(), effect.cause);
        }
        let Some(battle) = self.state.battle else { return };
        if battle.attacker == id
            && let Some(booster) = battle.booster.and_then(|id| self.state.unit(id))
        {
            visit(Change::Power(self.power(booster)), ModifierSource::Boost, booster.card.printing);
        }
        if battle.target == id {
            for &guardian in &self.state.sides[unit.owner][Pile::Guardians] {
                let shield = Change::Power(self.design(guardian).shield);
                visit(shield, ModifierSource::Shield, guardian.printing);
            }
        }
    }

    pub(super) fn evaluate(self, modifier: &Modifier, you: Player, source: CardId) -> Change {
        match modifier {
            Modifier::Power(amount) => Change::Power(*amount),
            Modifier::PowerForEach { amount, of, only } => {
                let counted =
                    self.members(you, *of).filter(|&it| self.matches(only, it, Some(source)));
                Change::Power(amount * counted.count() as i32)
            }
            Modifier::Critical(amount) => Change::Critical(*amount),
            Modifier::Status(status) => Change::Status(*status),
            Modifier::Ability(script) => Change::Ability(script.id),
        }
    }

    pub fn power(self, unit: Located) -> i32 {
        let mut power = self.design(unit.card).power;
        self.each_change(unit, &mut |change, _, _| {
            if let Change::Power(amount) = change {
                power += amount;
            }
        });
        power
    }

    pub fn critical(self, unit: Located) -> i32 {
        let mut critical = self.design(unit.card).critical;
        self.each_change(unit, &mut |change, _, _| {
            if let Change::Critical(amount) = change {
                critical += amount;
            }
        });
        critical
    }

    pub(super) fn has(self, unit: Located, status: Status) -> bool {
        let mut found = false;
        self.each_change(unit, &mut |change, _, _| found |= change == Change::Status(status));
        found
    }
}

impl Play<'_> {
    pub(super) fn modify(&mut self, unit: CardId, change: Change, until: Until, cause: PrintingId) {
        if self.state.find(unit).is_some_and(|it| it.place.is_circle()) {
            self.state.effects.push(Effect { unit, change, until, cause });
            let modifier = Some(wire::modifier(self.catalogue, change, until.into(), cause));
            self.events.public(UnitModified { card_id: unit.0, modifier });
        }
    }
}
