//! The words of the vocabulary that only look at the table: filters, groups and conditions.

use super::Board;
use crate::content::{Condition, Filter, Group};
use crate::state::{CardId, Circle, Located, Pile, Place, Player};

impl Board<'_> {
    /// `source` is the card whose ability this is.
    pub(super) fn matches(self, filter: &Filter, it: Located, source: Option<CardId>) -> bool {
        let design = self.design(it.card);
        filter.clan.as_ref().is_none_or(|clan| *clan == design.clan)
            && filter.grade.is_none_or(|grade| design.grade == grade)
            && filter.grade_min.is_none_or(|grade| design.grade >= grade)
            && filter.grade_max.is_none_or(|grade| design.grade <= grade)
            && (filter.named.is_empty() || filter.named.contains(&design.name_id))
            && (!filter.vanguard || it.place == Place::VANGUARD)
            && (!filter.other || Some(it.card.id) != source)
    }

    pub(super) fn members(self, you: Player, group: Group) -> impl Iterator<Item = Located> {
        let state = self.state;
        let (owner, circles, piles): (_, &[Circle], &[Pile]) = match group {
            Group::YourUnits | Group::YourAttackedUnit => (you, &Circle::ALL, &[]),
            Group::YourRearGuards => (you, &Circle::REAR_GUARDS, &[]),
            Group::YourHand => (you, &[], &[Pile::Hand]),
            Group::YourDamage => (you, &[], &[Pile::FaceDownDamage, Pile::FaceUpDamage]),
            Group::YourDeck => (you, &[], &[Pile::Deck]),
            Group::OpponentRearGuards => (you.opponent(), &Circle::REAR_GUARDS, &[]),
            Group::OpponentHand => (you.opponent(), &[], &[Pile::Hand]),
        };
        let attacked = state.battle.map(|battle| battle.target);
        let units = circles.iter().filter_map(move |&circle| state.at(owner, circle));
        units
            .filter(move |unit| group != Group::YourAttackedUnit || Some(unit.card.id) == attacked)
            .chain(piles.iter().flat_map(move |&pile| state.pile(owner, pile)))
    }

    pub(super) fn all_hold(self, conditions: &[Condition], you: Player, source: CardId) -> bool {
        conditions.iter().all(|condition| self.holds(condition, you, source))
    }

    fn holds(self, condition: &Condition, you: Player, source: CardId) -> bool {
        let state = self.state;
        let hand = |player| state.sides[player][Pile::Hand].len();
        let matches = |filter, it| self.matches(filter, it, Some(source));
        match condition {
            Condition::YourTurn => state.turn_player == you,
            Condition::YourVanguard(filter) => {
                state.at(you, Circle::Vanguard).is_some_and(|it| matches(filter, it))
            }
            Condition::InYourSoul(filter) => {
                state.pile(you, Pile::Soul).any(|it| matches(filter, it))
            }
            Condition::HandAtLeast(count) => hand(you) >= *count,
            Condition::HandLargerThanOpponents => hand(you) > hand(you.opponent()),
            Condition::HandSmallerThanOpponents => hand(you) < hand(you.opponent()),
            Condition::NoOtherUnit(filter) => {
                !state.units(you).any(|it| it.card.id != source && matches(filter, it))
            }
            Condition::OpponentUnitsAllRested => {
                state.units(you.opponent()).all(|it| it.card.rested)
            }
        }
    }
}
