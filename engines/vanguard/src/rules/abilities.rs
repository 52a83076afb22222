//! The check timing, and the start of an ability's resolution.

use super::{Board, Play};
use crate::content::{Cost, Script};
use crate::proto::{AbilityPlayed, AbilityRef, AbilityWasted, EndReason, Resolve};
use crate::state::{Invocation, Pile, Player, Question, Resolution, SeenBy, Task};
use crate::wire;

const LETHAL_DAMAGE: usize = 6;
/// Far more than any turn needs. Past it, abilities are feeding each other and the match is drawn.
const AUTOS_PER_TURN_MAX: u32 = 500;

impl Board<'_> {
    pub(super) fn waiting(self, player: Player) -> impl Iterator<Item = (usize, Resolve)> {
        let own = self.state.waiting.iter().enumerate().filter(move |(_, it)| it.player == player);
        own.map(move |(index, it)| {
            let ability = self.catalogue.script(it.script).number;
            (index, Resolve { card_id: it.source.id.0, ability })
        })
    }

    fn loss(self, player: Player) -> Option<EndReason> {
        let side = &self.state.sides[player];
        if side.damage() >= LETHAL_DAMAGE {
            Some(EndReason::Damage)
        } else {
            side[Pile::Deck].is_empty().then_some(EndReason::DeckOut)
        }
    }

    /// A player whose hand may have triggered is asked whenever going straight on would show that it has not.
    fn must_order(self, player: Player) -> bool {
        let mut own = self.waiting(player).map(|(_, ability)| ability);
        let has_choice = own.next().is_some_and(|first| own.any(|other| other != first));
        let hand = &self.state.sides[player][Pile::Hand];
        let would_show = self.state.waiting.iter().any(|it| !hand.contains(&it.source));
        has_choice || (self.state.hand_in_doubt[player] && would_show)
    }
}

impl<'a> Play<'a> {
    pub(super) fn check_timing(&mut self) {
        match Player::BOTH.map(|player| self.board().loss(player)) {
            [Some(_), Some(_)] => return self.end(EndReason::DoubleLoss, None),
            [Some(reason), None] => return self.end(reason, Some(Player::B)),
            [None, Some(reason)] => return self.end(reason, Some(Player::A)),
            [None, None] => {}
        }
        if self.state.autos_this_turn >= AUTOS_PER_TURN_MAX {
            return self.end(EndReason::EffectLoop, None);
        }
        for player in self.state.in_turn_order() {
            if self.board().must_order(player) {
                self.schedule([Task::CheckTiming]);
                return self.ask(player, Question::AbilityOrder);
            }
            if let Some(index) = self.state.waiting.iter().position(|it| it.player == player) {
                self.schedule([Task::CheckTiming]);
                return self.resolve_waiting(index);
            }
            self.state.hand_in_doubt[player] = false;
        }
    }

    pub(super) fn resolve_waiting(&mut self, index: usize) {
        let invocation = self.state.waiting.remove(index);
        self.state.autos_this_turn += 1;
        let (board, script) = (self.board(), self.catalogue.script(invocation.script));
        if !board.all_hold(&script.conditions, invocation.player, invocation.source.id) {
            return;
        }
        let can_pay = board.can_pay(invocation);
        // Skipping the question would tell the opponent that the hand cannot pay.
        let pays_from_hand = script.costs.iter().any(|cost| matches!(cost, Cost::Discard { .. }));
        if script.optional && (can_pay || pays_from_hand) {
            self.take_up(invocation);
            self.ask(invocation.player, Question::OptionalAbility);
        } else if can_pay {
            self.take_up(invocation);
            self.play_ability();
        }
    }

    pub(super) fn take_up(&mut self, invocation: Invocation) {
        self.state.resolving = Some(Resolution { invocation, paying: 0, chosen: Vec::new() });
    }

    /// Announces the ability that was taken up, and goes on to its costs and steps.
    pub(super) fn play_ability(&mut self) {
        let (seat, ability) = self.announcement();
        self.events.public(AbilityPlayed { seat, ability: Some(ability) });
        self.schedule([Task::Pay(0)]);
    }

    pub(super) fn waste_ability(&mut self) {
        let (seat, ability) = self.announcement();
        self.events.public(AbilityWasted { seat, ability: Some(ability) });
        self.state.resolving = None;
    }

    /// The seat and the ability that is resolving, as everyone may know it.
    fn announcement(&self) -> (u32, AbilityRef) {
        let invocation = self.invocation();
        let mut ability = wire::ability(self.catalogue, invocation);
        let source = self.state.find(invocation.source.id);
        if source.is_none_or(|source| source.place.seen_by() != SeenBy::Everyone) {
            ability.card_id = 0;
        }
        (invocation.player.number(), ability)
    }

    pub(super) fn resolution(&mut self) -> &mut Resolution {
        self.state.resolving.as_mut().expect(RESOLVING)
    }

    pub(super) fn invocation(&self) -> Invocation {
        self.state.resolving.as_ref().expect(RESOLVING).invocation
    }

    pub(super) fn script(&self) -> &'a Script {
        self.catalogue.script(self.invocation().script)
    }
}

const RESOLVING: &str = "the tasks and questions of an ability exist only while it resolves";
