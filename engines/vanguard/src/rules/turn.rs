//! The phases of a turn.

use super::Play;
use super::triggering::Happening;
use crate::content::{Status, Until};
use crate::proto::{Phase, PhaseBegan};
use crate::state::{Circle, Pile, Task};

impl Play<'_> {
    pub(super) fn enter(&mut self, phase: Phase) {
        self.state.phase = phase;
        let (turn, turn_seat) = (self.state.turn, self.state.turn_seat());
        self.events.public(PhaseBegan { phase: phase.into(), turn, turn_seat });
    }

    pub(super) fn begin_turn(&mut self) {
        if self.state.turn > 0 {
            self.state.turn_player = self.state.turn_player.opponent();
        }
        self.state.turn += 1;
        self.state.autos_this_turn = 0;
        self.refill_turn_time();
        self.begin_phase(Phase::Stand);
    }

    pub(super) fn begin_phase(&mut self, phase: Phase) {
        self.enter(phase);
        let player = self.state.turn_player;
        let next = match phase {
            Phase::Stand => {
                self.stand_units();
                Task::Begin(Phase::Draw)
            }
            Phase::Draw => {
                self.take_from_top(player, 1, Pile::Hand);
                Task::Begin(Phase::Ride)
            }
            Phase::Ride => Task::OfferRide,
            Phase::Main => {
                self.tell_all(player, Happening::YourMainPhaseBegins);
                Task::OfferMain
            }
            Phase::Battle => Task::OfferAttack,
            Phase::End => {
                self.tell_both(Happening::EndPhaseBegins);
                Task::EndTurn
            }
            Phase::Unspecified | Phase::FirstVanguard | Phase::Mulligan => {
                unreachable!("{phase:?} is not a phase of a turn")
            }
        };
        self.schedule([Task::CheckTiming, next]);
    }

    fn stand_units(&mut self) {
        let player = self.state.turn_player;
        for circle in Circle::ALL {
            let Some(unit) = self.state.at(player, circle) else { continue };
            let id = unit.card.id;
            if !self.board().has(unit, Status::CannotStand) {
                self.set_rested(id, false);
            }
            self.state.effects.retain(|it| it.unit != id || it.until != Until::NextStandPhase);
        }
    }

    pub(super) fn end_turn(&mut self) {
        self.state.effects.retain(|effect| effect.until == Until::NextStandPhase);
        self.state.delayed.clear();
        self.schedule([Task::BeginTurn]);
        self.forfeit_if_afk();
    }
}
