//! An ability to play for, and what it takes. All of it is read from the card's data.

use std::collections::BTreeSet;
use std::iter::repeat_n;

use croupier_engine::Dice;

use crate::bots::Plan;
use crate::content::{Ability, Catalogue, Condition, Cost, Design, Script, Step, When, Zone};

/// How much more often an ability is picked for each of its costs: those are what make one rare.
const WEIGHT_OF_A_COST: usize = 3;

pub struct Goal<'a> {
    pub design: &'a Design,
    script: &'a Script,
    /// The name ids of the card, of the cards that it names, and so on.
    pub cast: BTreeSet<&'a str>,
}

impl<'a> Goal<'a> {
    pub fn pick(catalogue: &'a Catalogue, dice: &mut Dice) -> Option<Self> {
        let all = catalogue
            .designs()
            .iter()
            .flat_map(|design| scripts(design).map(move |it| (design, it)));
        let weighted = all.flat_map(|it| repeat_n(it, 1 + WEIGHT_OF_A_COST * it.1.costs.len()));
        let &(design, script) = dice.pick(&weighted.collect::<Vec<_>>())?;
        let (mut cast, mut to_add) = (BTreeSet::new(), vec![design]);
        while let Some(member) = to_add.pop() {
            if cast.insert(member.name_id.as_str()) {
                let named: Vec<_> = scripts(member).flat_map(names_in).collect();
                to_add.extend(catalogue.designs().iter().filter(|it| named.contains(&&it.name_id)));
            }
        }
        Some(Self { design, script, cast })
    }

    pub fn plan(&self, catalogue: &Catalogue) -> Plan {
        let printings_of = |is_meant: &dyn Fn(&str) -> bool| {
            let meant = catalogue.printings().filter(|&it| is_meant(&catalogue.design(it).name_id));
            meant.map(|it| catalogue.printing(it).number).collect()
        };
        let mut plan = Plan {
            card: printings_of(&|name_id| name_id == self.design.name_id),
            ability: self.script.number,
            cast: printings_of(&|name_id| self.cast.contains(name_id)),
            vanguard_grade: (self.script.zones == [Zone::Vanguard])
                .then_some(self.design.grade.into()),
            soul: 0,
            damage: 0,
        };
        for condition in &self.script.conditions {
            if let Condition::YourVanguard(filter) = condition {
                plan.vanguard_grade = filter.grade.map(u32::from).or(plan.vanguard_grade);
            }
        }
        for cost in &self.script.costs {
            match cost {
                Cost::SoulBlast(count) => plan.soul += usize::from(*count),
                Cost::CounterBlast(count) => plan.damage += usize::from(*count),
                _ => {}
            }
        }
        plan
    }
}

fn scripts(design: &Design) -> impl Iterator<Item = &Script> {
    design.abilities.iter().filter_map(|ability| match ability {
        Ability::Act(script) | Ability::Auto(script) => Some(script),
        Ability::Cont(_) => None,
    })
}

fn names_in(script: &Script) -> Vec<&String> {
    let mut names = Vec::new();
    if let Some(When::Boosts(filter) | When::BoostedBy(filter)) = &script.when {
        names.extend(&filter.named);
    }
    for cost in &script.costs {
        if let Cost::RearGuardToSoul(name_id) | Cost::SoulToDrop(name_id) = cost {
            names.push(name_id);
        }
    }
    for step in &script.steps {
        if let Step::Choose(selection) = step {
            names.extend(&selection.only.named);
        }
    }
    names
}
