//! The legal answers to a question, and its default.

use super::Board;
use crate::content::Ability;
use crate::proto::intent::Action;
use crate::proto::{
    Accept, Activate, Attack, Call, Choose, Draw, Guard, Intercept, Pass, Place, Ride, Swap,
};
use crate::state::{CardId, Choice, Circle, Pile, Player, Question};

/// Enough for every mulligan. A larger choice is described by its schema alone.
const LISTED_CHOICES_MAX: u64 = 32;

impl Board<'_> {
    pub fn each_legal_action(
        self,
        player: Player,
        question: &Question,
        mut list: impl FnMut(Action),
    ) {
        let mut offer = |action: Action| {
            if self.allows(player, question, &action).is_ok() {
                list(action);
            }
        };
        let side = &self.state.sides[player];
        let hand = side[Pile::Hand].iter().map(|card| card.id.0);
        match question {
            Question::Ride => hand.for_each(|card_id| offer(Ride { card_id }.into())),
            Question::Main => self.each_main_action(player, &mut offer),
            Question::Attack => self.each_attack(player, &mut offer),
            Question::Guard => {
                hand.for_each(|card_id| offer(Guard { card_id }.into()));
                side.units().for_each(|(_, card)| offer(Intercept { card_id: card.id.0 }.into()));
            }
            Question::AbilityOrder => {
                for (index, ability) in self.waiting(player) {
                    if !self.waiting(player).any(|(at, same)| at < index && same == ability) {
                        offer(ability.into());
                    }
                }
            }
            Question::OptionalAbility | Question::TopCard => offer(Accept {}.into()),
            Question::Cards(choice) if is_abridged(choice) => {
                offer(self.default_action(player, question));
            }
            Question::Cards(choice) => {
                for size in choice.min..=choice.max {
                    each_subset(&choice.candidates, size, &mut Vec::new(), &mut offer);
                }
            }
            Question::Circle(_) => {
                for circle in Circle::REAR_GUARDS {
                    offer(Place { circle: circle.to_wire() }.into());
                }
            }
            Question::DrawCount { max } => {
                (0..=u32::from(*max)).for_each(|count| offer(Draw { count }.into()));
            }
            Question::LessonDone => {}
        }
        offer(Pass {}.into());
    }

    fn each_main_action(self, player: Player, offer: &mut impl FnMut(Action)) {
        for card in &self.state.sides[player][Pile::Hand] {
            for circle in Circle::REAR_GUARDS {
                offer(Call { card_id: card.id.0, circle: circle.to_wire() }.into());
            }
        }
        for front in [Circle::FrontLeft, Circle::FrontRight] {
            offer(Swap { front: front.to_wire() }.into());
        }
        for source in self.state.active_cards(player) {
            for (printed, ability) in self.design(source.card).abilities.iter().zip(1..) {
                if matches!(printed, Ability::Act(script) if source.place.is_in(&script.zones)) {
                    offer(Activate { card_id: source.card.id.0, ability }.into());
                }
            }
        }
    }

    fn each_attack(self, player: Player, offer: &mut impl FnMut(Action)) {
        let ids = |owner| self.state.units(owner).map(|unit| unit.card.id);
        for attacker in ids(player).filter(|&id| self.attacker(player, id).is_ok()) {
            for target in ids(player.opponent()) {
                for boost in [true, false] {
                    offer(Attack { attacker_id: attacker.0, target_id: target.0, boost }.into());
                }
            }
        }
    }

    /// The answer that does and spends the least.
    pub fn default_action(self, player: Player, question: &Question) -> Action {
        match question {
            Question::AbilityOrder => {
                self.waiting(player).next().map_or(Pass {}.into(), |(_, first)| first.into())
            }
            Question::Cards(choice) => {
                let card_ids = choice.candidates[..choice.min].iter().map(|id| id.0).collect();
                Choose { card_ids }.into()
            }
            Question::Circle(_) => {
                let side = &self.state.sides[player];
                let empty = Circle::REAR_GUARDS.into_iter().find(|&circle| side[circle].is_none());
                Place { circle: empty.unwrap_or(Circle::BackCenter).to_wire() }.into()
            }
            Question::DrawCount { .. } => Draw { count: 0 }.into(),
            _ => Pass {}.into(),
        }
    }
}

/// Whether a choice has too many answers to list.
pub fn is_abridged(choice: &Choice) -> bool {
    let candidates = choice.candidates.len() as u64;
    let subsets = |size| (0..size as u64).fold(1, |ways, at| ways * (candidates - at) / (at + 1));
    (choice.min..=choice.max).map(subsets).sum::<u64>() > LISTED_CHOICES_MAX
}

fn each_subset(rest: &[CardId], size: usize, picked: &mut Vec<u32>, offer: &mut dyn FnMut(Action)) {
    if size == 0 {
        return offer(Choose { card_ids: picked.clone() }.into());
    }
    for (index, id) in rest[..=rest.len() - size].iter().enumerate() {
        picked.push(id.0);
        each_subset(&rest[index + 1..], size - 1, picked, offer);
        picked.pop();
    }
}
