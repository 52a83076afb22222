//! The clock's rate, halting it, and skipping ahead.

use croupier_engine::{Deadline, Timestamp};

use super::{Desk, Night};
use crate::clock::{Due, GameTime, Rate};
use crate::proto::event::Kind;
use crate::proto::{Act, Halt, Mode};
use crate::shift::Timer;

impl Desk<'_> {
    fn rate(self) -> Rate {
        let shift = self.shift;
        if shift.halt != Halt::Unspecified || shift.is_over() {
            return Rate::HALTED;
        }
        let is_alarm = || shift.signals.iter().any(|it| it.is_open && self.is_main(it));
        let (percent, speed) = match (shift.act, shift.mode) {
            (Act::Finale, Mode::Chronicle) => (75, shift.settings.finale_speed_percent),
            (Act::Finale, Mode::Reality) => (150, shift.settings.finale_speed_percent),
            (Act::Finale, _) => (100, shift.settings.finale_speed_percent),
            _ if !is_alarm() => (150, shift.settings.speed_percent),
            (_, Mode::Chronicle) => (60, shift.settings.speed_percent),
            _ => (100, shift.settings.speed_percent),
        };
        let panic = if shift.is_pending(Timer::PanicEases) { 50 } else { 100 };
        Rate::percent(percent).scaled(if speed == 0 { 100 } else { speed }).scaled(panic)
    }

    pub fn next_deadline(self) -> Option<Deadline<Timer>> {
        let clock = &self.shift.clock;
        let pending = self.shift.agenda.iter();
        let (at, timer) =
            pending.filter_map(|(&timer, &due)| Some((clock.when(due)?, timer))).min()?;
        Some(Deadline { at, timer })
    }

    /// Whether skipping game time would spare the officer nothing but waiting.
    pub(super) fn is_quiet(self) -> bool {
        let shift = self.shift;
        let is_pressing = |(timer, due): (&Timer, &Due)| {
            matches!(due, Due::Real(_)) && *timer != Timer::PanicEases
        };
        let is_watching = shift.signals.iter().any(|signal| !signal.is_settled);
        (shift.task.is_some() || !is_watching)
            && shift.phone.call.is_none()
            && shift.room.is_empty()
            && !shift.agenda.iter().any(is_pressing)
    }
}

impl Night<'_> {
    pub fn advance(&mut self, now: Timestamp) {
        self.shift.clock.advance(now);
    }

    pub(super) fn tend_clock(&mut self) {
        let rate = self.desk().rate();
        if self.shift.clock.set_rate(rate) {
            self.tell(Kind::ClockChanged(self.shift.clock.shown()));
        }
    }

    /// Halting lets go of whatever is held down.
    pub fn halt(&mut self, halt: Halt) {
        if halt != Halt::Unspecified {
            self.break_silence();
            self.release_button();
            self.shift.stress.breathing_since_ms = None;
        }
        if self.shift.halt != halt {
            self.shift.halt = halt;
            self.tell(Kind::HaltChanged(halt.into()));
        }
        self.tend_clock();
    }

    /// Runs game time forward until the task is done, or something needs the officer.
    pub(super) fn wait(&mut self) {
        let is_working = self.shift.task.is_some();
        while let Some((time, timer)) = self.next_in_game_time() {
            self.shift.clock.jump_to(time);
            self.expire(timer);
            self.settle();
            let is_done = is_working && self.shift.task.is_none();
            if is_done || self.has_spoken || !self.desk().is_quiet() {
                break;
            }
        }
        self.tell(Kind::ClockChanged(self.shift.clock.shown()));
    }

    fn next_in_game_time(&self) -> Option<(GameTime, Timer)> {
        let timers = self.shift.agenda.keys();
        timers.filter_map(|&timer| Some((self.shift.game_time_of(timer)?, timer))).min()
    }
}
