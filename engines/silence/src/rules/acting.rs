//! Carries out an intent that [`super::Desk::check`] has allowed.

use super::Night;
use crate::flags;
use crate::proto::intent::Action;
use crate::proto::{Command, ConsoleStage, Halt, Item, Person};
use crate::shift::{Task, Timer};
use crate::story::Cue;

/// A protobuf enum's value, or the unspecified one.
pub fn known<E: TryFrom<i32> + Default>(number: i32) -> E {
    E::try_from(number).unwrap_or_default()
}

impl Night<'_> {
    pub fn act(&mut self, action: &Action) {
        self.break_silence();
        match action {
            Action::Command(command) => self.obey(known(*command)),
            Action::Inspect(it) => self.start_task(Task::Inspect(it.signal, it.tool())),
            Action::FileReport(report) => {
                self.begin_report(report.signal);
                self.start_task(Task::Report(report.clone()));
            }
            Action::Note(note) => self.pencil(note),
            Action::Read(id) => self.read(id),
            Action::Search(place) => self.start_task(Task::Search(known(*place))),
            Action::Hide(item) => self.start_task(Task::Hide(known(*item))),
            Action::Say(say) if say.on_phone => self.reply_on_phone(&say.choice),
            Action::Say(say) => self.reply_in_room(&say.choice),
            Action::Dial(person) => match known(*person) {
                Person::Sedykh => self.start_task(Task::RepairCode),
                _ => self.ring_home(),
            },
            Action::HandOver(person) => self.hand_over(known(*person)),
            Action::Show(show) => self.show(show.item(), show.person()),
            Action::EnterCode(code) => self.enter_code(code),
            Action::Neutralise(way) => self.start_task(Task::Neutralise(known(*way))),
            Action::SetLetterLine(it) => {
                self.shift.notebook.letter[it.question as usize] = it.line;
                self.turn_page();
            }
            Action::SetOptions(settings) => self.shift.settings = *settings,
            Action::Save(slot) => self.checkpoint(&format!("slot_{slot}")),
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Answer => self.answer(),
            Command::Ignore => self.ignore(),
            Command::AnswerBlack => self.answer_black(),
            Command::IgnoreBlack => self.ignore_black(),
            Command::HoldOn => self.hold(true),
            Command::HoldOff => self.hold(false),
            Command::Record => self.record(),
            Command::HangUp => self.hang_up(),
            Command::AskToMove => {
                self.shift.is_radar_blocked = false;
                self.cue(Cue::RatnikovMoves);
            }
            Command::OpenCover => self.move_console(ConsoleStage::Open),
            Command::InsertKeys => self.move_console(ConsoleStage::KeysIn),
            Command::TurnKey => self.turn_key(),
            Command::ConfirmTarget => self.move_console(ConsoleStage::TargetConfirmed),
            Command::ButtonDown => self.move_console(ConsoleStage::ButtonHeld),
            Command::ButtonUp => self.release_button(),
            Command::Cancel => self.cancel_launch(),
            Command::BorrowKey => {
                self.gain(Item::MasterKey);
                self.cue(Cue::KeyLent);
            }
            Command::DestroyKey => {
                self.lose(Item::MasterKey);
                self.cue(Cue::KeyDestroyed);
            }
            Command::Refuse => self.start_task(Task::Refuse),
            Command::LockOut => self.lock_out(),
            Command::BreakGlass => self.start_task(Task::BreakGlass),
            Command::SendCode => {
                self.set(flags::CODE_SENT);
                self.cue(Cue::CodeSent);
            }
            Command::SilencePress => self.press_silence(),
            Command::DrinkWater => self.drink_water(),
            Command::LookAtDrawing => self.take_comfort(Cue::Drawing, Timer::DrawingReady),
            Command::TalkToLanskoy => self.take_comfort(Cue::WordWithLanskoy, Timer::LanskoyReady),
            Command::SirenOff => self.silence_siren(),
            Command::BreatheIn => self.breathe_in(),
            Command::BreatheOut => self.breathe_out(),
            Command::Wait => self.wait(),
            Command::Pause => self.halt(Halt::Paused),
            Command::Resume => self.halt(Halt::Unspecified),
            Command::Suspend => self.halt(Halt::Suspended),
            Command::EndPractice => self.leave(),
            Command::SilenceRelease | Command::Unspecified => {}
        }
    }

    fn record(&mut self) {
        if let Some(call) = &mut self.shift.phone.call {
            call.is_recorded = true;
        }
        self.gain(Item::Recording);
        self.cue(Cue::Recording);
    }
}
