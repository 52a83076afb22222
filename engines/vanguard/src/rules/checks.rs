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
            self.schedule([Task::TriggerPower(check)]);
            self.activate_trigger(player, trigger);
        }
    }

    /// The rules let the power come first or second. Second is never worse: by then the draw is known.
    fn activate_trigger(&mut self, player: Player, trigger: Trigger) {
        let (seat, named) = (player.number(), proto::Trigger::from(trigger).into());
        self.events.public(TriggerActivated { seat, trigger: named });
        let sides = &self.state.sides;
        match trigger {
            Trigger::Critical => self.offer_one(player, Purpose::TriggerCritical, Group::YourUnits),
            Trigger::Draw => self.take_from_top(player, 1, Pile::Hand),
            Trigger::Stand => self.offer_one(player, Purpose::TriggerStand, Group::YourRearGuards),
            Trigger::Heal if sides[player].damage() >= sides[player.opponent()].damage() => {
                self.offer_one(player, Purpose::TriggerHeal, Group::YourDamage);
            }
            Trigger::Heal => {}
        }
    }

    pub(super) fn offer_trigger_power(&mut self, check: Check) {
        self.offer_one(self.checker(check), Purpose::TriggerPower, Group::YourUnits);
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
