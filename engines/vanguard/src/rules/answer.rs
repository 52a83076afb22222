//! What each answer does.

use super::Play;
use super::legal::{column, rear_guard_circle};
use crate::proto::intent::Action;
use crate::proto::{BattleStep, EndReason, Intent, Phase};
use crate::refusal::Refusal;
use crate::state::{CardId, Pile, Player, Question, Task};

const JUDGED: &str = "an action is judged before it is played";

impl Play<'_> {
    pub fn act(&mut self, player: Player, intent: &Intent) -> Result<(), Refusal> {
        let action = self.board().judge(player, intent)?;
        match action {
            Action::Concede(_) => self.end(EndReason::Concession, Some(player.opponent())),
            Action::Pause(pause) => self.set_paused(player, pause.paused),
            Action::Emote(emote) => self.emote(player, emote.id)?,
            Action::Mute(mute) => self.mute(player, mute.muted),
            _ => {
                self.note_move(player);
                self.answer(player, action);
            }
        }
        Ok(())
    }

    /// A move shows that its player is at the table. An emote or a pause does not.
    pub fn note_move(&mut self, player: Player) {
        self.state.clocks[player].silent_turns = 0;
        if self.state.clocks[player].is_paused {
            self.set_paused(player, false);
        }
    }

    /// Closes the player's question with a legal action, and plays on.
    pub fn answer(&mut self, player: Player, action: &Action) {
        let question = self.state.questions[player].take().expect(JUDGED);
        match question {
            Question::Ride => self.schedule([Task::CheckTiming, Task::Begin(Phase::Main)]),
            _ if matches!(action, Action::Pass(_)) => {}
            Question::Main => self.schedule([Task::CheckTiming, Task::OfferMain]),
            Question::Guard => self.schedule([Task::CheckTiming, Task::OfferGuard]),
            _ => {}
        }
        self.play_action(player, question, action);
        self.advance();
    }

    fn play_action(&mut self, player: Player, question: Question, action: &Action) {
        match (question, action) {
            (question, Action::Pass(_)) => self.pass(player, &question),
            (_, Action::Ride(ride)) => self.ride(CardId(ride.card_id)),
            (_, Action::Call(call)) => {
                self.call(CardId(call.card_id), rear_guard_circle(call.circle).expect(JUDGED));
            }
            (_, Action::Swap(swap)) => {
                let (front, back) = column(swap.front).expect(JUDGED);
                self.swap(player, front, back);
            }
            (_, Action::Activate(activate)) => {
                self.take_up(self.board().activation(player, activate).expect(JUDGED));
                self.play_ability();
            }
            (_, Action::Attack(attack)) => self.attack(attack),
            (_, Action::Guard(guard)) => self.send(CardId(guard.card_id), Pile::Guardians),
            (_, Action::Intercept(unit)) => self.send(CardId(unit.card_id), Pile::Guardians),
            (_, Action::Resolve(resolve)) => {
                let found = self.board().waiting(player).find(|(_, waiting)| waiting == resolve);
                self.resolve_waiting(found.expect(JUDGED).0);
            }
            (Question::TopCard, Action::Accept(_)) => self.settle_top_card(player, true),
            (_, Action::Accept(_)) => self.play_ability(),
            (Question::Cards(mut choice), Action::Choose(choose)) => {
                choice.candidates.retain(|id| choose.card_ids.contains(&id.0));
                self.take_choice(player, choice.purpose, choice.candidates);
            }
            (Question::Circle(card), Action::Place(place)) => {
                self.call(card, rear_guard_circle(place.circle).expect(JUDGED));
            }
            (_, Action::Draw(draw)) => self.take_from_top(player, draw.count as usize, Pile::Hand),
            _ => unreachable!("{JUDGED}"),
        }
    }

    fn pass(&mut self, player: Player, question: &Question) {
        match question {
            Question::Main => self.schedule([Task::Begin(Phase::Battle)]),
            Question::Attack => self.schedule([Task::Begin(Phase::End)]),
            Question::Guard => self.schedule([Task::BattleStep(BattleStep::Drive)]),
            Question::AbilityOrder => self.state.hand_in_doubt[player] = false,
            Question::OptionalAbility => self.state.resolving = None,
            Question::TopCard => self.settle_top_card(player, false),
            _ => {}
        }
    }
}
