//! The seven steps of a launch.

use super::{Desk, Night};
use crate::flags;
use crate::meters::Meter;
use crate::proto::event::Kind;
use crate::proto::{ConsoleStage, Ending, Item, Person};
use crate::shift::{Task, Timer};
use crate::story::Cue;

const TURN_SECONDS: u64 = 5;
const BUTTON_SECONDS: u64 = 3;
const COUNTDOWN_SECONDS: u64 = 10;

impl Desk<'_> {
    pub fn launch_code(self) -> String {
        format!("{:06}", self.shift.seed.dice("code", &[]).below(1_000_000))
    }

    /// Lanskoy still has his key, and will turn it in step.
    fn has_partner(self) -> bool {
        self.shift.is_here(Person::Lanskoy)
            && self.shift.meters[Meter::Lanskoy] >= 1
            && !self.shift.obtained.contains(&Item::SecondKey)
    }

    pub(super) fn has_two_keys(self) -> bool {
        self.shift.has(Item::SecondKey) || self.shift.has(Item::MasterKey) || self.has_partner()
    }
}

impl Night<'_> {
    pub(super) fn move_console(&mut self, stage: ConsoleStage) {
        self.cancel(Timer::Console);
        self.shift.finale.console = stage;
        match stage {
            ConsoleStage::OneKeyTurned => self.after_real_seconds(TURN_SECONDS, Timer::Console),
            ConsoleStage::ButtonHeld => self.after_real_seconds(BUTTON_SECONDS, Timer::Console),
            ConsoleStage::Countdown => self.after_real_seconds(COUNTDOWN_SECONDS, Timer::Console),
            _ => {}
        }
        self.tell(Kind::ConsoleChanged(stage.into()));
    }

    pub(super) fn enter_code(&mut self, code: &str) {
        if code == self.desk().launch_code() {
            self.move_console(ConsoleStage::CodeAccepted);
        } else {
            self.tell(Kind::CodeRefused(code.into()));
            self.start_task(Task::WrongCode);
        }
    }

    pub(super) fn turn_key(&mut self) {
        let is_second = self.shift.finale.console == ConsoleStage::OneKeyTurned;
        let are_both = is_second || self.desk().has_partner();
        self.move_console(if are_both { ConsoleStage::Armed } else { ConsoleStage::OneKeyTurned });
    }

    pub(super) fn release_button(&mut self) {
        if self.shift.finale.console == ConsoleStage::ButtonHeld {
            self.move_console(ConsoleStage::TargetConfirmed);
        }
    }

    pub(super) fn cancel_launch(&mut self) {
        self.move_console(ConsoleStage::Armed);
        self.cue(Cue::Cancelled);
    }

    pub(super) fn console_runs_out(&mut self) {
        match self.shift.finale.console {
            ConsoleStage::OneKeyTurned => self.move_console(ConsoleStage::CodeAccepted),
            ConsoleStage::ButtonHeld => {
                self.move_console(ConsoleStage::Countdown);
                self.cue(Cue::Countdown);
            }
            _ => self.end(Ending::Launch),
        }
    }

    /// A key that leaves its socket undoes the steps since, unless the countdown has begun.
    pub(super) fn tend_console(&mut self) {
        let needs_keys = ConsoleStage::KeysIn..ConsoleStage::Countdown;
        if needs_keys.contains(&self.shift.finale.console) && !self.desk().has_two_keys() {
            self.move_console(ConsoleStage::Open);
        }
    }

    pub(super) fn lock_out(&mut self) {
        self.set(flags::LOCKED_OUT);
        self.move_console(ConsoleStage::Dead);
        self.cue(Cue::LockedOut);
    }

    pub(super) fn break_glass(&mut self) {
        self.set(flags::WRECKED);
        self.abort_ratnikovs_launch();
        self.move_console(ConsoleStage::Dead);
        self.cue(Cue::GlassBroken);
    }
}
