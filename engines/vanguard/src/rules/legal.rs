//! Whether an intent is legal. A refusal depends on nothing that its player may not know.

use super::Board;
use super::asides::allows_emote;
use crate::content::{Ability, Skill, Status};
use crate::proto::intent::Action;
use crate::proto::{Activate, Attack, Intent, Reason};
use crate::refusal::{Refusal, require, require_within};
use crate::state::{
    Card, CardId, Choice, Circle, Invocation, Located, Pile, Place, Player, Question,
};

type Verdict = Result<(), Refusal>;

impl Board<'_> {
    /// Returns the intent's action, which is then safe to play.
    pub fn judge(self, player: Player, intent: &Intent) -> Result<&Action, Refusal> {
        require(self.state.ending.is_none(), Reason::MatchOver)?;
        let action = intent.action.as_ref().ok_or(Reason::EmptyIntent)?;
        match action {
            Action::Concede(_) => {}
            Action::Pause(pause) => self.allows_pause(player, pause.paused)?,
            Action::Emote(emote) => allows_emote(emote.id)?,
            Action::Mute(mute) => self.allows_mute(player, mute.muted)?,
            Action::GoToLesson(_) => return Err(Reason::WrongAction.into()),
            _ => {
                let question = self.state.questions[player].as_ref().ok_or(Reason::NotPrompted)?;
                let open = self.state.prompt_ids[player];
                require_within(intent.prompt_id, open..=open, Reason::StalePrompt)?;
                self.allows(player, question, action)?;
            }
        }
        Ok(action)
    }

    pub(super) fn allows(self, player: Player, question: &Question, action: &Action) -> Verdict {
        match (question, action) {
            (
                Question::Ride | Question::Main | Question::Attack | Question::Guard,
                Action::Pass(_),
            )
            | (
                Question::OptionalAbility | Question::TopCard | Question::LessonDone,
                Action::Pass(_),
            )
            | (Question::TopCard, Action::Accept(_)) => Ok(()),
            (Question::Ride, Action::Ride(ride)) => {
                let grade = self.vanguard_grade(player);
                self.allows_from_hand(player, CardId(ride.card_id), grade, grade + 1)
            }
            (Question::Main, Action::Call(call)) => {
                self.allows_from_hand(
                    player,
                    CardId(call.card_id),
                    0,
                    self.vanguard_grade(player),
                )?;
                rear_guard_circle(call.circle).map(drop)
            }
            (Question::Main, Action::Swap(swap)) => {
                let (front, back) = column(swap.front)?;
                let side = &self.state.sides[player];
                require(side[front].is_some() || side[back].is_some(), Reason::EmptyColumn)
            }
            (Question::Main, Action::Activate(act)) => self.activation(player, act).map(drop),
            (Question::Attack, Action::Attack(attack)) => self.allows_attack(player, attack),
            (_, Action::Attack(_)) if self.state.turn == 1 => Err(Reason::FirstTurn.into()),
            (Question::Guard, Action::Guard(guard)) => {
                self.allows_from_hand(player, CardId(guard.card_id), 0, self.vanguard_grade(player))
            }
            (Question::Guard, Action::Intercept(it)) => {
                self.allows_intercept(player, CardId(it.card_id))
            }
            (Question::AbilityOrder, Action::Pass(_)) => {
                require(self.waiting(player).next().is_none(), Reason::WrongAction)
            }
            (Question::AbilityOrder, Action::Resolve(resolve)) => {
                let is_waiting = self.waiting(player).any(|(_, waiting)| waiting == *resolve);
                require(is_waiting, Reason::NoSuchAbility.about(CardId(resolve.card_id)))
            }
            (Question::OptionalAbility, Action::Accept(_)) => {
                let resolving = self.state.resolving.as_ref();
                require(resolving.is_some_and(|it| self.can_pay(it.invocation)), Reason::CannotPay)
            }
            (Question::Cards(choice), Action::Choose(choose)) => {
                allows_picks(choice, &choose.card_ids)
            }
            (Question::Circle(_), Action::Place(place)) => {
                rear_guard_circle(place.circle).map(drop)
            }
            (Question::DrawCount { max }, Action::Draw(draw)) => {
                require_within(draw.count, 0..=u32::from(*max), Reason::WrongCount)
            }
            _ => Err(Reason::WrongAction.into()),
        }
    }

    fn vanguard_grade(self, player: Player) -> u32 {
        self.state.sides[player][Circle::Vanguard].map_or(0, |card| self.design(card).grade.into())
    }

    fn allows_from_hand(
        self,
        player: Player,
        id: CardId,
        grade_min: u32,
        grade_max: u32,
    ) -> Verdict {
        let card = self.state.sides[player][Pile::Hand].iter().find(|card| card.id == id);
        let grade = self.design(*card.ok_or(Reason::NotInHand.about(id))?).grade;
        require_within(grade.into(), grade_min..=grade_max, Reason::WrongGrade.about(id))
    }

    pub(super) fn activation(self, player: Player, act: &Activate) -> Result<Invocation, Refusal> {
        let id = CardId(act.card_id);
        let missing = Reason::NoSuchAbility.about(id);
        let source = self.state.active_cards(player).find(|it| it.card.id == id).ok_or(missing)?;
        let index = (act.ability as usize).checked_sub(1).ok_or(missing)?;
        let Some(Ability::Act(script)) = self.design(source.card).abilities.get(index) else {
            return Err(missing);
        };
        require(source.place.is_in(&script.zones), Reason::WrongZone.about(id))?;
        let invocation = Invocation { player, source: source.card, script: script.id };
        require(self.can_pay(invocation), Reason::CannotPay.about(id))?;
        Ok(invocation)
    }

    fn front_row_unit(self, player: Player, id: CardId) -> Result<(Circle, Card), Refusal> {
        let (circle, card) =
            self.state.sides[player].unit(id).ok_or(Reason::NotYourUnit.about(id))?;
        require(circle.is_front(), Reason::NotInFrontRow.about(id))?;
        Ok((circle, card))
    }

    pub(super) fn attacker(self, owner: Player, id: CardId) -> Result<(Circle, Located), Refusal> {
        require(self.state.turn > 1, Reason::FirstTurn)?;
        let (circle, card) = self.front_row_unit(owner, id)?;
        require(!card.rested, Reason::UnitRested.about(id))?;
        let unit = Located { owner, place: circle.into(), card };
        let is_free = !self.has(unit, Status::Restraint) || self.has(unit, Status::LosesRestraint);
        require(is_free, Reason::Restraint.about(id))?;
        Ok((circle, unit))
    }

    /// The opponent always has a vanguard to attack.
    pub(super) fn can_attack(self, player: Player) -> bool {
        self.state.units(player).any(|unit| self.attacker(player, unit.card.id).is_ok())
    }

    fn allows_attack(self, player: Player, attack: &Attack) -> Verdict {
        let (id, target) = (CardId(attack.attacker_id), CardId(attack.target_id));
        let (circle, attacker) = self.attacker(player, id)?;
        let in_reach = self.state.sides[player.opponent()].unit(target).is_some_and(|(at, _)| {
            at.is_front()
                || (at == circle.facing_back_row() && self.has(attacker, Status::AttacksBackRow))
        });
        require(in_reach, Reason::InvalidTarget.about(target))?;
        if attack.boost {
            require(self.booster_for(attacker).is_some(), Reason::NoBooster.about(id))?;
            require(
                !self.has(attacker, Status::CannotBeBoosted),
                Reason::CannotBeBoosted.about(id),
            )?;
        }
        Ok(())
    }

    pub(super) fn booster_for(self, attacker: Located) -> Option<Located> {
        let Place::Field(circle) = attacker.place else { return None };
        let behind = self.state.at(attacker.owner, circle.behind()?);
        behind.filter(|unit| !unit.card.rested && self.design(unit.card).skill == Skill::Boost)
    }

    fn allows_intercept(self, player: Player, id: CardId) -> Verdict {
        let (circle, card) = self.front_row_unit(player, id)?;
        let intercepts = circle != Circle::Vanguard && self.design(card).skill == Skill::Intercept;
        require(intercepts, Reason::CannotIntercept.about(id))?;
        let is_attacked = self.state.battle.is_some_and(|battle| battle.target == id);
        require(!is_attacked, Reason::UnderAttack.about(id))
    }
}

fn allows_picks(choice: &Choice, picks: &[u32]) -> Verdict {
    require_within(picks.len() as u32, choice.min as u32..=choice.max as u32, Reason::WrongCount)?;
    picks.iter().enumerate().try_for_each(|(index, &pick)| {
        let is_new = choice.candidates.contains(&CardId(pick)) && !picks[..index].contains(&pick);
        require(is_new, Reason::NotACandidate.about(CardId(pick)))
    })
}

pub(super) fn rear_guard_circle(number: i32) -> Result<Circle, Refusal> {
    let circle = Circle::from_wire(number).filter(|&circle| circle != Circle::Vanguard);
    circle.ok_or(Reason::InvalidCircle.into())
}

/// The front and back of a column whose units may change places.
pub(super) fn column(front: i32) -> Result<(Circle, Circle), Refusal> {
    let front = rear_guard_circle(front)?;
    Ok((front, front.behind().ok_or(Reason::InvalidCircle)?))
}
