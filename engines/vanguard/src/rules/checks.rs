//! Drive checks, damage checks and the four triggers.

use super::Play;
use super::triggering::Happening;
use crate::content::{Group, Trigger, Until};
use crate::proto::{self, Purpose, TriggerActivated};
use crate::state::{CardId, Change, Check, Circle, Located, Pile, Player, Task};

pub(super) const TRIGGER_POWER: Change = Change::Power(5000);
pub(super) const TRIGGER_CRITICAL: Change = Change::Critical(1);

impl Play<'_> {
    fn checker(&self, check: Check) -> Player {
        match check {
            Check::Drive => self.state.turn_player,
            Check::Damage => self.state.turn_player.opponent(),
        }
    }

    fn checked(&self, player: Player) -> Option<Located> {
        self.state.pile(player, Pile::Trigger).next()
    }

    pub(super) fn check(&mut self, check: Check) {
        let player = self.checker(check);
        self.take_from_top(player, 1, Pile::Trigger);
        self.schedule([Task::CheckTiming, Task::FinishCheck(check), Task::CheckTiming]);
        let Some(checked) = self.checked(player) else { return };
        if let (Check::Drive, Some(vanguard)) = (check, self.state.at(player, Circle::Vanguard)) {
            self.tell(vanguard, Happening::DriveCheckReveals(checked));
        }
        let board = self.board();
        let design = board.design(checked.card);
        let has_clan = self.state.units(player).any(|it| board.design(it.card).clan == design.clan);
        if let Some(trigger) = design.trigger.filter(|_| has_clan) {
            self.activate_trigger(player, trigger);
        }
    }

    /// The two parts go in either order. That can be told apart only when the trigger's own part
    /// shows a hidden card and the power has several places to go, so only then is it offered.
    fn activate_trigger(&mut self, player: Player, trigger: Trigger) {
        let (seat, named) = (player.number(), proto::Trigger::from(trigger).into());
        self.events.public(TriggerActivated { seat, trigger: named });
        let side = &self.state.sides[player];
        let shows_a_card = match trigger {
            Trigger::Draw => !side[Pile::Deck].is_empty(),
            Trigger::Heal => self.may_heal(player) && !side[Pile::FaceDownDamage].is_empty(),
            Trigger::Critical | Trigger::Stand => false,
        };
        let receivers = self.receivers(player);
        if shows_a_card && receivers.len() > 1 {
            self.offer(player, Purpose::TriggerPowerFirst, receivers, 0..=1);
        } else {
            self.order_trigger(player, &[]);
        }
    }

    /// Gives the power to `first` now, or, if nobody is named, after the trigger's own part.
    pub(super) fn order_trigger(&mut self, player: Player, first: &[CardId]) {
        if first.is_empty() {
            self.schedule([Task::TriggerPower(player)]);
        }
        self.give_trigger_bonus(player, first, TRIGGER_POWER);
        self.schedule([Task::TriggerEffect(player)]);
    }

    pub(super) fn trigger_effect(&mut self, player: Player) {
        match self.checked(player).and_then(|it| self.board().design(it.card).trigger) {
            Some(Trigger::Critical) => self.offer_trigger_critical(player),
            Some(Trigger::Draw) => self.take_from_top(player, 1, Pile::Hand),
            Some(Trigger::Stand) => {
                self.offer_one(player, Purpose::TriggerStand, Group::YourRearGuards)
            }
            Some(Trigger::Heal) if self.may_heal(player) => {
                self.offer_one(player, Purpose::TriggerHeal, Group::YourDamage);
            }
            Some(Trigger::Heal) | None => {}
        }
    }

    fn may_heal(&self, player: Player) -> bool {
        self.state.sides[player].damage() >= self.state.sides[player.opponent()].damage()
    }

    /// Guardians are units too. A bonus does nothing for one, which is a way to throw it away.
    fn receivers(&self, player: Player) -> Vec<Located> {
        self.state.units(player).chain(self.state.pile(player, Pile::Guardians)).collect()
    }

    /// A defender's critical lapses unused wherever it goes, so guardians alone raise no question.
    fn offer_trigger_critical(&mut self, player: Player) {
        if self.state.rear_guards(player).next().is_some() {
            self.offer(player, Purpose::TriggerCritical, self.receivers(player), 1..=1);
        } else {
            self.offer_one(player, Purpose::TriggerCritical, Group::YourUnits);
        }
    }

    pub(super) fn offer_trigger_power(&mut self, player: Player) {
        self.offer(player, Purpose::TriggerPower, self.receivers(player), 1..=1);
    }

    fn offer_one(&mut self, player: Player, purpose: Purpose, group: Group) {
        let candidates = self.board().members(player, group).collect();
        self.offer(player, purpose, candidates, 1..=1);
    }

    pub(super) fn give_trigger_bonus(&mut self, player: Player, units: &[CardId], bonus: Change) {
        let Some(checked) = self.checked(player) else { return };
        for &unit in units {
            self.modify(unit, bonus, Until::EndOfTurn, checked.card.printing);
        }
    }

    pub(super) fn finish_check(&mut self, check: Check) {
        let to = match check {
            Check::Drive => Pile::Hand,
            Check::Damage => self.state.fresh_damage(),
        };
        if let Some(checked) = self.checked(self.checker(check)) {
            self.send(checked.card.id, to);
        }
    }
}
