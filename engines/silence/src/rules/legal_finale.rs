//! What may be done only in the finale.

use super::Desk;
use crate::flags;
use crate::meters::Meter;
use crate::proto::{Act, Command, ConsoleStage, Item, Neutralisation, Person};
use crate::refusal::Refusal::*;
use crate::refusal::{Verdict, require};
use crate::shift::Timer;

impl Desk<'_> {
    pub(super) fn check_finale_command(self, command: Command) -> Verdict {
        let shift = self.shift;
        require(shift.act == Act::Finale, WrongAct)?;
        let is_neutralised = shift.flag(flags::KEY_NEUTRALISED);
        match command {
            Command::OpenCover => self.check_step_with_keys(ConsoleStage::Closed),
            Command::InsertKeys => self.check_step_with_keys(ConsoleStage::Open),
            Command::TurnKey => self
                .check_step(ConsoleStage::CodeAccepted)
                .or_else(|_| self.check_step(ConsoleStage::OneKeyTurned)),
            Command::ConfirmTarget => self.check_step(ConsoleStage::Armed),
            Command::ButtonDown => self.check_step(ConsoleStage::TargetConfirmed),
            Command::ButtonUp => {
                require(shift.finale.console == ConsoleStage::ButtonHeld, NotHolding)
            }
            Command::Cancel => self.check_step(ConsoleStage::Countdown),
            Command::BorrowKey => {
                require(shift.is_here(Person::Ratnikov), NotPresent)?;
                let is_idle = shift.is_pending(Timer::RatnikovBegins);
                require(is_idle && !shift.has(Item::MasterKey), RequirementUnmet)
            }
            Command::DestroyKey => {
                require(shift.has(Item::MasterKey), ItemNotHeld)?;
                require(is_neutralised, RequirementUnmet)
            }
            Command::Refuse => {
                require(!shift.flag(flags::STOOD_DOWN), RequirementUnmet)?;
                self.check_hands_free()?;
                self.check_line_free()
            }
            Command::LockOut => {
                self.check_step(ConsoleStage::KeysIn)?;
                require(shift.has(Item::SecondKey), KeyMissing)?;
                require(is_neutralised, RequirementUnmet)
            }
            Command::BreakGlass => {
                require(shift.finale.console != ConsoleStage::Dead, ConsoleDead)?;
                require(shift.has(Item::ContourFile), RequirementUnmet)?;
                self.check_hands_free()
            }
            _ => self.check_silence(command),
        }
    }

    fn check_silence(self, command: Command) -> Verdict {
        let is_holding = self.shift.is_pending(Timer::SilenceComplete);
        if command == Command::SilenceRelease {
            return require(is_holding, NotHolding);
        }
        require(self.shift.caller() == Some(Person::Adrian), LineClosed)?;
        let is_sent = self.shift.flag(flags::CODE_SENT);
        if command == Command::SendCode {
            require(self.shift.has(Item::InterceptCode), NoCode)?;
            return require(!is_sent, RequirementUnmet);
        }
        require(is_sent, NoCode)?;
        require(!is_holding, AlreadyHolding)
    }

    fn check_step(self, from: ConsoleStage) -> Verdict {
        require(self.shift.finale.console != ConsoleStage::Dead, ConsoleDead)?;
        require(self.shift.finale.console == from, OutOfOrder)
    }

    fn check_step_with_keys(self, from: ConsoleStage) -> Verdict {
        self.check_step(from)?;
        require(self.has_two_keys(), KeyMissing)
    }

    pub fn check_keypad(self) -> Verdict {
        require(self.shift.act == Act::Finale, WrongAct)?;
        self.check_step(ConsoleStage::KeysIn)?;
        self.check_hands_free()
    }

    pub(super) fn check_code(self, code: &str) -> Verdict {
        self.check_keypad()?;
        require(code.len() == 6 && code.bytes().all(|digit| digit.is_ascii_digit()), BadCode)
    }

    pub(super) fn check_neutralising(self, way: Neutralisation) -> Verdict {
        let shift = self.shift;
        require(shift.act == Act::Finale, WrongAct)?;
        require(shift.is_here(Person::Ratnikov), NotPresent)?;
        let has_seen = |person, items: [Item; 2]| {
            items.into_iter().all(|item| shift.flag(&flags::shown(item, person)))
        };
        let is_possible = match way {
            Neutralisation::Arrest => {
                shift.is_here(Person::Belova)
                    && shift.meters[Meter::Belova] >= 4
                    && has_seen(Person::Belova, [Item::ContourFile, Item::GhostFrames])
            }
            Neutralisation::Surrender => {
                has_seen(Person::Ratnikov, [Item::Tape, Item::MissileSerial])
            }
            Neutralisation::Seizure => {
                shift.is_here(Person::Lanskoy) && shift.meters[Meter::Lanskoy] >= 4
            }
            Neutralisation::Jam => shift.has(Item::SecondKey),
            Neutralisation::Unspecified => return Err(UnknownId),
        };
        require(is_possible && !shift.flag(flags::KEY_NEUTRALISED), RequirementUnmet)?;
        self.check_hands_free()
    }
}
