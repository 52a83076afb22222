//! Stress changes how the room looks, and never what may be done in it.

use super::{Desk, Night};
use crate::proto::{ConsoleStage, Mode, Symptoms};
use crate::shift::Timer;
use crate::story::Cue;

const HALVES_MAX: u8 = 200;
const HALVES_AFTER_PANIC: u8 = 140;
const HALVES_PER_TIER: u8 = 50;
const SIPS: u8 = 3;
const BREATH_MS: u64 = 6_000;
const PANIC_SECONDS: u64 = 3;
const SIREN_SECONDS: u64 = 10;
const COMFORT_SECONDS: u64 = 300;

impl Desk<'_> {
    pub fn symptoms(self) -> Symptoms {
        let stress = &self.shift.stress;
        Symptoms {
            tier: (stress.halves / HALVES_PER_TIER).min(3).into(),
            panic: stress.is_panicking,
            breathing: stress.breathing_since_ms.is_some(),
            siren: self.shift.is_pending(Timer::Siren),
            sips: (SIPS - stress.sips_taken).into(),
        }
    }
}

impl Night<'_> {
    pub(super) fn stress(&mut self, change: i8) {
        let is_softened = change > 0 && self.shift.mode == Mode::Chronicle;
        let change = if is_softened { change } else { change.saturating_mul(2) };
        let halves = &mut self.shift.stress.halves;
        *halves = halves.saturating_add_signed(change).min(HALVES_MAX);
    }

    /// A panic waits until whatever is held down is let go.
    pub(super) fn tend_stress(&mut self) {
        let is_holding = self.shift.is_pending(Timer::SilenceComplete)
            || self.shift.finale.console == ConsoleStage::ButtonHeld
            || self.shift.stress.breathing_since_ms.is_some();
        let stress = &mut self.shift.stress;
        if stress.halves == HALVES_MAX && !stress.is_panicking && !is_holding {
            stress.is_panicking = true;
            self.after_real_seconds(PANIC_SECONDS, Timer::PanicEases);
            self.cue(Cue::Panic);
        }
    }

    pub(super) fn sound_alarm(&mut self) {
        self.stress(15);
        self.after_game_seconds(SIREN_SECONDS, Timer::Siren);
    }

    pub(super) fn siren_wails(&mut self) {
        self.stress(1);
        self.after_game_seconds(SIREN_SECONDS, Timer::Siren);
    }

    pub(super) fn silence_siren(&mut self) {
        self.cancel(Timer::Siren);
        self.stress(-5);
    }

    pub(super) fn breathe_in(&mut self) {
        self.shift.stress.breathing_since_ms = Some(self.shift.clock.real_ms());
    }

    pub(super) fn breathe_out(&mut self) {
        let (stress, now_ms) = (&mut self.shift.stress, self.shift.clock.real_ms());
        let held_ms = stress.breathing_since_ms.take().map_or(0, |since| now_ms - since);
        if std::mem::take(&mut stress.is_panicking) {
            stress.halves = stress.halves.min(HALVES_AFTER_PANIC);
        } else if held_ms >= BREATH_MS {
            self.stress(-15);
        }
    }

    pub(super) fn drink_water(&mut self) {
        self.shift.stress.sips_taken += 1;
        self.stress(-8);
        self.cue(Cue::Water);
    }

    pub(super) fn take_comfort(&mut self, cue: Cue, ready_again: Timer) {
        self.after_game_seconds(COMFORT_SECONDS, ready_again);
        self.stress(-10);
        self.cue(cue);
    }
}
