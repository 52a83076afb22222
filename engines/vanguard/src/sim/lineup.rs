//! Who plays what in a simulated game.

use std::collections::BTreeMap;

use croupier_engine::sim::{Bot, Lineup};
use croupier_engine::{Dice, Seed};

use crate::Vanguard;
use crate::bots::{RandomBot, SensibleBot};
use crate::content::{Catalogue, Format, Trigger};
use crate::proto::{Entry, Options};

/// Half of the games are between trial decks, and half between decks built from the whole pool.
pub fn draw(catalogue: &Catalogue, seed: Seed) -> Lineup<Vanguard> {
    let mut dice = seed.dice("lineup", &[]);
    let formats: Vec<_> = catalogue.formats().collect();
    let format = *dice.pick(&formats).expect("content has the default format");
    let trial_decks: Vec<_> = catalogue.trial_decks().keys().collect();
    let is_trial = dice.chance(1, 2);
    let seat = |number| {
        let entry = match dice.pick(&trial_decks).filter(|_| is_trial) {
            Some(set) => Entry::trial_deck(set),
            None => random_deck(catalogue, format, &mut dice),
        };
        let seed = seed.derive("bot", &[number]);
        let bot: Box<dyn Bot<Vanguard>> = if dice.chance(1, 2) {
            Box::new(SensibleBot::new(seed))
        } else {
            Box::new(RandomBot::new(seed))
        };
        (entry, bot)
    };
    let options = Options { format: format.id.clone(), ..Options::default() };
    Lineup { options, seats: (0..2).map(seat).collect() }
}

/// A legal deck that favours one clan, since most abilities ask for their own.
fn random_deck(catalogue: &Catalogue, format: &Format, dice: &mut Dice) -> Entry {
    let clan = dice.pick(catalogue.designs()).map(|design| &design.clan);
    let mut pool: Vec<_> =
        catalogue.printings().filter(|&it| catalogue.is_in_pool(format, it)).collect();
    dice.shuffle(&mut pool);
    pool.sort_by_key(|&printing| Some(&catalogue.design(printing).clan) != clan);

    let rules = format.deck;
    let mut triggers = rules.triggers.unwrap_or(rules.size / 3);
    let mut others = rules.size - triggers;
    let (mut heals, mut sentinels) = (rules.heals_max, rules.sentinels_max);
    let mut lines = BTreeMap::new();
    for printing in pool {
        let design = catalogue.design(printing);
        if lines.contains_key(&design.name_id) {
            continue;
        }
        let mut quotas = vec![if design.trigger.is_some() { &mut triggers } else { &mut others }];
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
