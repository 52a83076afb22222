//! One battle, from the attack to the close step.

use std::iter::repeat_n;

use super::Play;
use super::triggering::Happening;
use crate::content::{Skill, Status, Until};
use crate::proto::{Attack, AttackResolved, BattleEnded, BattleStep, Phase, event};
use crate::state::{Battle, CardId, Check, Located, Pile, Place, Question, Task};

impl Play<'_> {
    /// Whether an attack is possible is public, so skipping the question gives nothing away.
    pub(super) fn offer_attack(&mut self) {
        let player = self.state.turn_player;
        if self.board().can_attack(player) {
            self.ask(player, Question::Attack);
        } else {
            self.schedule([Task::Begin(Phase::End)]);
        }
    }

    pub(super) fn attack(&mut self, attack: &Attack) {
        let Some(attacker) = self.state.unit(CardId(attack.attacker_id)) else { return };
        let booster = self.board().booster_for(attacker).filter(|_| attack.boost);
        let battle = Battle {
            step: BattleStep::Attack,
            attacker: attacker.card.id,
            target: CardId(attack.target_id),
            booster: booster.map(|booster| booster.card.id),
        };
        self.state.battle = Some(battle);
        self.set_rested(attacker.card.id, true);
        self.tell(attacker, Happening::Attacks);
        if let Some(booster) = booster {
            self.set_rested(booster.card.id, true);
            self.tell(booster, Happening::Boosts(attacker));
            self.tell(attacker, Happening::BoostedBy(booster));
        }
        self.begin_step(BattleStep::Attack);
    }

    pub(super) fn begin_step(&mut self, step: BattleStep) {
        let battle = Battle { step, ..self.battle() };
        let attacker = self.state.unit(battle.attacker);
        let attacking_vanguard = attacker.filter(|unit| unit.place == Place::VANGUARD);
        if step == BattleStep::Drive && attacking_vanguard.is_none() {
            return self.begin_step(BattleStep::Damage);
        }
        self.state.battle = Some(battle);
        self.events.public(event::Kind::BattleAdvanced(battle.into()));
        match step {
            BattleStep::Attack => {
                self.schedule([Task::CheckTiming, Task::BattleStep(BattleStep::Guard)]);
            }
            BattleStep::Guard => self.schedule([Task::OfferGuard]),
            BattleStep::Drive => {
                let checks = attacking_vanguard.map_or(0, |vanguard| self.drive_checks(vanguard));
                self.schedule([Task::BattleStep(BattleStep::Damage)]);
                self.state.agenda.extend(repeat_n(Task::Check(Check::Drive), checks));
            }
            BattleStep::Damage => self.compare_powers(),
            BattleStep::Close => {
                self.tell_both(Happening::CloseStepBegins);
                self.schedule([Task::CheckTiming, Task::EndBattle]);
            }
            BattleStep::Unspecified => unreachable!("no task names an unspecified step"),
        }
    }

    fn battle(&self) -> Battle {
        self.state.battle.expect("the tasks of a battle run only while there is one")
    }

    fn drive_checks(&self, vanguard: Located) -> usize {
        let board = self.board();
        let has_twin_drive = board.design(vanguard.card).skill == Skill::TwinDrive
            && !board.has(vanguard, Status::LosesTwinDrive);
        if has_twin_drive { 2 } else { 1 }
    }

    fn compare_powers(&mut self) {
        let (battle, board) = (self.battle(), self.board());
        let (attacker, target) = (self.state.unit(battle.attacker), self.state.unit(battle.target));
        let attacker_power = attacker.map_or(0, |unit| board.power(unit));
        let target_power = target.map_or(0, |unit| board.power(unit));
        let hit = attacker.zip(target).filter(|&(_, target)| {
            attacker_power >= target_power && !board.has(target, Status::CannotBeHit)
        });
        let damage = match hit {
            Some((attacker, target)) if target.place == Place::VANGUARD => board.critical(attacker),
            _ => 0,
        };
        let hit = hit.is_some();
        self.events.public(AttackResolved { hit, attacker_power, target_power });
        self.schedule([Task::Aftermath { hit }]);
        self.state.agenda.extend(repeat_n(Task::Check(Check::Damage), damage.max(0) as usize));
    }

    /// Retires the guardians and a hit rear-guard. Only then do abilities hear of the hit.
    pub(super) fn aftermath(&mut self, hit: bool) {
        let battle = self.battle();
        let defender = self.state.turn_player.opponent();
        while let Some(guardian) = self.state.sides[defender][Pile::Guardians].first() {
            self.send(guardian.id, Pile::Drop);
        }
        if hit {
            let rear_guard = self.state.rear_guards(defender).any(|it| it.card.id == battle.target);
            if rear_guard {
                self.send(battle.target, Pile::Drop);
            }
            if let Some(attacker) = self.state.unit(battle.attacker) {
                self.tell(attacker, Happening::Hits { rear_guard });
                if let Some(booster) = battle.booster.and_then(|id| self.state.unit(id)) {
                    self.tell(booster, Happening::BoostedAttackHits(attacker));
                }
            }
        }
        self.schedule([Task::CheckTiming, Task::BattleStep(BattleStep::Close)]);
    }

    pub(super) fn end_battle(&mut self) {
        self.state.battle = None;
        self.state.effects.retain(|effect| effect.until != Until::EndOfBattle);
        self.events.public(BattleEnded {});
        self.schedule([Task::OfferAttack]);
    }
}
