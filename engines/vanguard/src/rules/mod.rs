//! The rules. [`Board`] answers questions about a state, and [`Play`] changes one.
//!
//! An input answers an open question. Then tasks are taken from the agenda until one asks another.

mod abilities;
mod answer;
mod asides;
mod battle;
mod checks;
mod choosing;
mod conditions;
mod costs;
mod legal;
mod listing;
mod modifiers;
mod moving;
mod setup;
mod steps;
mod timers;
mod triggering;
mod turn;

use croupier_engine::{Events, Timestamp};

pub use listing::is_abridged;
pub use setup::new_state;
pub use timers::{Timer, next_deadline};

use crate::content::{Catalogue, Design};
use crate::proto::{EndReason, Event, event};
use crate::state::{Card, Ending, Player, Question, State, Task};

#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub catalogue: &'a Catalogue,
    pub state: &'a State,
}

impl<'a> Board<'a> {
    pub fn design(self, card: Card) -> &'a Design {
        self.catalogue.design(card.printing)
    }
}

/// One input being applied.
pub struct Play<'a> {
    pub catalogue: &'a Catalogue,
    pub state: &'a mut State,
    pub events: &'a mut Events<Event>,
    pub now: Timestamp,
}

impl Play<'_> {
    pub fn board(&self) -> Board<'_> {
        Board { catalogue: self.catalogue, state: self.state }
    }

    /// Puts `tasks`, in this order, ahead of all that is on the agenda.
    fn schedule<const N: usize>(&mut self, tasks: [Task; N]) {
        self.state.agenda.extend(tasks.into_iter().rev());
    }

    pub fn ask(&mut self, player: Player, question: Question) {
        self.state.questions[player] = Some(question);
        self.state.prompt_ids[player] += 1;
    }

    /// Plays on until someone is asked something or the match is over.
    pub fn advance(&mut self) {
        while self.state.questions.0.iter().all(Option::is_none)
            && self.state.ending.is_none()
            && let Some(task) = self.state.agenda.pop()
        {
            self.perform(task);
        }
        self.switch_clocks();
    }

    fn perform(&mut self, task: Task) {
        let turn_player = self.state.turn_player;
        match task {
            Task::DealHands => self.deal_hands(),
            Task::RevealVanguards => self.reveal_vanguards(),
            Task::BeginTurn => self.begin_turn(),
            Task::Begin(phase) => self.begin_phase(phase),
            Task::EndTurn => self.end_turn(),
            Task::CheckTiming => self.check_timing(),
            Task::OfferRide => self.ask(turn_player, Question::Ride),
            Task::OfferMain => self.ask(turn_player, Question::Main),
            Task::OfferAttack => self.offer_attack(),
            Task::OfferGuard => self.ask(turn_player.opponent(), Question::Guard),
            Task::BattleStep(step) => self.begin_step(step),
            Task::Check(check) => self.check(check),
            Task::TriggerEffect(player) => self.trigger_effect(player),
            Task::TriggerPower(player) => self.offer_trigger_power(player),
            Task::FinishCheck(check) => self.finish_check(check),
            Task::Aftermath { hit } => self.aftermath(hit),
            Task::EndBattle => self.end_battle(),
            Task::Pay(index) => self.pay(index),
            Task::Step(index) => self.step(index),
            Task::OfferCircle(card) => self.ask(self.invocation().player, Question::Circle(card)),
        }
    }

    pub fn end(&mut self, reason: EndReason, winner: Option<Player>) {
        let ending = Ending { reason, winner };
        self.state.ending = Some(ending);
        self.state.questions = Default::default();
        self.state.house.due = None;
        for clock in &mut self.state.clocks.0 {
            clock.stop(self.now);
            clock.return_by = None;
        }
        self.events.public(event::Kind::MatchEnded(ending.into()));
    }
}
