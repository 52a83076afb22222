//! Costs. No part is paid until all of them are known to be payable.

use super::{Board, Play};
use crate::content::Cost;
use crate::proto::Purpose;
use crate::state::{CardId, Invocation, Located, Pile, Place, Task};

impl Board<'_> {
    pub(super) fn can_pay(self, invocation: Invocation) -> bool {
        self.catalogue.script(invocation.script).costs.iter().all(|cost| {
            let mut payers = 0;
            self.each_payer(cost, invocation, |_| payers += 1);
            payers >= cards_needed(cost)
        })
    }

    /// Visits the cards that could go towards `cost`.
    fn each_payer(self, cost: &Cost, invocation: Invocation, visit: impl FnMut(Located)) {
        let (state, player, source) = (self.state, invocation.player, invocation.source.id);
        let is_named = |it: &Located, name_id: &str| self.design(it.card).name_id == name_id;
        let this = || state.find(source).into_iter();
        match cost {
            Cost::CounterBlast(_) => state.pile(player, state.fresh_damage()).for_each(visit),
            Cost::SoulBlast(_) => state.pile(player, Pile::Soul).for_each(visit),
            Cost::Discard { only, .. } => {
                let hand = state.pile(player, Pile::Hand).filter(|it| it.card.id != source);
                hand.filter(|&it| self.matches(only, it, Some(source))).for_each(visit);
            }
            Cost::RearGuardToSoul(name_id) => {
                state.rear_guards(player).filter(|it| is_named(it, name_id)).for_each(visit);
            }
            Cost::SoulToDrop(name_id) => {
                state.pile(player, Pile::Soul).filter(|it| is_named(it, name_id)).for_each(visit);
            }
            Cost::RestSelf => {
                state.unit(source).into_iter().filter(|it| !it.card.rested).for_each(visit);
            }
            Cost::RevealSelf => this().for_each(visit),
            Cost::RetireSelf | Cost::SelfToSoul | Cost::SelfToDeckTop => {
                this().filter(|it| it.place != Place::VANGUARD).for_each(visit);
            }
        }
    }
}

fn cards_needed(cost: &Cost) -> usize {
    match cost {
        Cost::CounterBlast(count) | Cost::SoulBlast(count) | Cost::Discard { count, .. } => {
            usize::from(*count)
        }
        _ => 1,
    }
}

impl Play<'_> {
    pub(super) fn pay(&mut self, index: u8) {
        let (invocation, script) = (self.invocation(), self.script());
        let Invocation { player, source, .. } = invocation;
        let Some(cost) = script.costs.get(usize::from(index)) else {
            // An automatic ability was tested before it was offered. An activated one is tested now.
            if script.when.is_some() || self.board().all_hold(&script.conditions, player, source.id)
            {
                self.schedule([Task::Step(0)]);
            } else {
                self.waste_ability();
            }
            return;
        };
        self.schedule([Task::Pay(index + 1)]);
        self.resolution().paying = index;
        let mut payers = Vec::new();
        self.board().each_payer(cost, invocation, |payer| payers.push(payer));
        if matches!(cost, Cost::RevealSelf | Cost::SelfToSoul | Cost::SelfToDeckTop) {
            self.pay_with(&[source.id]);
        } else {
            self.offer(player, Purpose::Cost, payers, cards_needed(cost)..=cards_needed(cost));
        }
    }

    pub(super) fn pay_with(&mut self, cards: &[CardId]) {
        let cost = &self.script().costs[usize::from(self.resolution().paying)];
        for &card in cards {
            match cost {
                Cost::CounterBlast(_) => self.send(card, self.state.spent_damage()),
                Cost::SoulBlast(_)
                | Cost::Discard { .. }
                | Cost::SoulToDrop(_)
                | Cost::RetireSelf => {
                    self.send(card, Pile::Drop);
                }
                Cost::RearGuardToSoul(_) | Cost::SelfToSoul => self.send(card, Pile::Soul),
                Cost::SelfToDeckTop => self.send(card, Pile::Deck),
                Cost::RestSelf => self.set_rested(card, true),
                Cost::RevealSelf => self.reveal(card),
            }
        }
    }
}
