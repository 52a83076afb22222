//! Who plays what in a simulated game.

use std::collections::BTreeMap;

use croupier_engine::sim::{Bot, Lineup};
use croupier_engine::{Dice, Seed};

use super::plan::Goal;
use crate::Vanguard;
use crate::bots::{PlannerBot, RandomBot, SensibleBot};
use crate::content::{Catalogue, Format, Trigger};
use crate::proto::{Entry, Options};

/// Of a deck's cards without a trigger, the shares of grade 0, 1, 2, and 3 or more.
const GRADE_CURVE: [u32; 4] = [4, 12, 10, 8];

/// One deck in four is a trial deck. The others are built from the whole pool, each around one ability.
pub fn draw(catalogue: &Catalogue, seed: Seed) -> Lineup<Vanguard> {
    let mut dice = seed.dice("lineup", &[]);
    let formats: Vec<_> = catalogue.formats().collect();
    let format = *dice.pick(&formats).expect("content has the default format");
    let trial_decks: Vec<_> = catalogue.trial_decks().keys().collect();
    let seat = |number| {
        let trial_deck = dice.pick(&trial_decks).filter(|_| dice.chance(1, 4));
        let goal = Goal::pick(catalogue, &mut dice).filter(|_| trial_deck.is_none());
        let entry = match trial_deck {
            Some(set) => Entry::trial_deck(set),
            None => random_deck(catalogue, format, goal.as_ref(), &mut dice),
        };
        let seed = seed.derive("bot", &[number]);
        let bot: Box<dyn Bot<Vanguard>> = match goal.filter(|_| dice.chance(1, 2)) {
            Some(goal) => Box::new(PlannerBot::new(seed, goal.plan(catalogue))),
            None if dice.chance(1, 2) => Box::new(SensibleBot::new(seed)),
            None => Box::new(RandomBot::new(seed)),
        };
        (entry, bot)
    };
    let options = Options { format: format.id.clone(), ..Options::default() };
    Lineup { options, seats: (0..2).map(seat).collect() }
}

/// A legal deck with the goal's cast. It favours their clan, since most abilities ask for their own.
fn random_deck(
    catalogue: &Catalogue,
    format: &Format,
    goal: Option<&Goal>,
    dice: &mut Dice,
) -> Entry {
    let mut pool: Vec<_> =
        catalogue.printings().filter(|&it| catalogue.is_in_pool(format, it)).collect();
    dice.shuffle(&mut pool);
    pool.sort_by_key(|&printing| {
        let design = catalogue.design(printing);
        goal.map(|goal| {
            (!goal.cast.contains(design.name_id.as_str()), design.clan != goal.design.clan)
        })
    });

    let rules = format.deck;
    let mut triggers = rules.triggers.unwrap_or(rules.size / 3);
    let others = rules.size - triggers;
    let mut by_grade = GRADE_CURVE.map(|share| share * others / GRADE_CURVE.iter().sum::<u32>());
    by_grade[1] += others - by_grade.iter().sum::<u32>();
    let (mut heals, mut sentinels) = (rules.heals_max, rules.sentinels_max);
    let mut lines = BTreeMap::new();
    for printing in pool {
        let design = catalogue.design(printing);
        if lines.contains_key(&design.name_id) {
            continue;
        }
        let of_grade = &mut by_grade[usize::from(design.grade).min(GRADE_CURVE.len() - 1)];
        let mut quotas = vec![if design.trigger.is_some() { &mut triggers } else { of_grade }];
        quotas.extend((design.trigger == Some(Trigger::Heal)).then_some(&mut heals));
        quotas.extend(design.sentinel.then_some(&mut sentinels));
        let count = quotas.iter().fold(rules.copies_max, |count, left| count.min(**left));
        if count > 0 {
            quotas.into_iter().for_each(|left| *left -= count);
            lines.insert(&design.name_id, (catalogue.printing(printing).code.as_str(), count));
        }
    }
    Entry::list(lines.into_values())
}
