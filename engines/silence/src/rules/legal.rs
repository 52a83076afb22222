//! What may be done. The prompt is made by asking this, so the two cannot disagree.

use std::collections::BTreeSet;

use super::Desk;
use super::acting::known;
use super::tasks::CONTRABAND;
use crate::flags;
use crate::meters::Meter;
use crate::proto::intent::Action;
use crate::proto::{
    Act, Channel, Command, Confidence, Halt, Item, Mode, Note, Person, Place, Recommendation,
    Report, Say, Settings, SignalType, Tool, note,
};
use crate::refusal::Refusal::*;
use crate::refusal::{Verdict, require};
use crate::shift::{CodeState, Signal, Timer};
use crate::story::Document;

pub const SAVE_SLOTS: std::ops::RangeInclusive<u32> = 1..=3;
const FACTS_ATTACHED_MAX: usize = 3;

pub fn check_settings(settings: &Settings) -> Verdict {
    let speeds = [settings.speed_percent, settings.finale_speed_percent];
    require(speeds.iter().all(|speed| [0, 75, 100, 125].contains(speed)), BadSpeed)
}

impl Desk<'_> {
    pub fn check(self, action: &Action) -> Verdict {
        let shift = self.shift;
        require(!shift.is_over(), Ended)?;
        require(self.is_within_halt(action), Paused)?;
        match action {
            Action::Command(command) => self.check_command(known(*command)),
            Action::Inspect(inspect) => {
                self.check_inspection(shift.signal(inspect.signal).ok_or(UnknownId)?)?;
                self.check_tool(inspect.tool())
            }
            Action::FileReport(report) => self.check_report(report),
            Action::Note(note) => self.check_note(note),
            Action::Read(id) => {
                require(self.story.document(id).is_some_and(|it| self.can_reach(it)), UnknownId)
            }
            Action::Search(place) => self.check_search(known(*place)),
            Action::Hide(item) => {
                let item = known(*item);
                require(shift.has(item), ItemNotHeld)?;
                let is_exposed = CONTRABAND.contains(&item) && !shift.hidden.contains(&item);
                require(is_exposed, RequirementUnmet)?;
                self.check_hands_free()
            }
            Action::Say(say) => self.check_reply(say),
            Action::Dial(person) => self.check_dial(known(*person)),
            Action::HandOver(person) => {
                require(self.has_ordinary_call(), NoCall)?;
                let person = known(*person);
                require(person != Person::Lanskoy && shift.is_here(person), NotPresent)
            }
            Action::Show(show) => self.check_showing(show.item(), show.person()),
            Action::EnterCode(code) => self.check_code(code),
            Action::Neutralise(way) => self.check_neutralising(known(*way)),
            Action::SetLetterLine(it) => {
                let question = self.story.letter.get(it.question as usize).ok_or(UnknownId)?;
                require(
                    it.line.is_none_or(|line| (line as usize) < question.lines.len()),
                    UnknownId,
                )
            }
            Action::SetOptions(settings) => check_settings(settings),
            Action::Save(slot) => {
                require(SAVE_SLOTS.contains(slot), UnknownId)?;
                require(shift.act != Act::Finale && !shift.is_practice, WrongAct)
            }
        }
    }

    fn is_within_halt(self, action: &Action) -> bool {
        match action {
            _ if self.shift.halt == Halt::Unspecified => true,
            Action::Command(command) => {
                matches!(known(*command), Command::Resume | Command::Suspend | Command::EndPractice)
            }
            Action::SetOptions(_) | Action::Save(_) => true,
            Action::Read(_) | Action::Note(_) | Action::SetLetterLine(_) => {
                self.shift.halt == Halt::Paused
            }
            _ => false,
        }
    }

    fn check_command(self, command: Command) -> Verdict {
        let (shift, call) = (self.shift, self.shift.phone.call);
        match command {
            Command::Answer => {
                require(!shift.phone.queue.is_empty(), NotRinging)?;
                self.check_line_free()
            }
            Command::Ignore => require(shift.is_pending(Timer::Ringing), NotRinging),
            Command::AnswerBlack => {
                require(shift.phone.black.is_some(), NotRinging)?;
                self.check_line_free()
            }
            Command::IgnoreBlack => require(shift.phone.black.is_some(), NotRinging),
            Command::HoldOn => {
                require(self.has_ordinary_call(), NoCall)?;
                require(!call.is_some_and(|call| call.is_held), AlreadyHolding)
            }
            Command::HoldOff => require(call.is_some_and(|call| call.is_held), NotHolding),
            Command::Record => {
                require(shift.caller() == Some(Person::Adrian), NoCall)?;
                require(shift.act != Act::Finale, WrongAct)?;
                require(!call.is_some_and(|call| call.is_recorded), RequirementUnmet)
            }
            Command::HangUp => require(call.is_some(), NoCall),
            Command::AskToMove => require(shift.is_radar_blocked, NotPresent),
            Command::DrinkWater => require(self.symptoms().sips > 0, NothingLeft),
            Command::LookAtDrawing => require(!shift.is_pending(Timer::DrawingReady), Cooldown),
            Command::TalkToLanskoy => require(!shift.is_pending(Timer::LanskoyReady), Cooldown),
            Command::SirenOff => require(shift.is_pending(Timer::Siren), NothingLeft),
            Command::BreatheIn => require(!self.symptoms().breathing, AlreadyHolding),
            Command::BreatheOut => require(self.symptoms().breathing, NotHolding),
            Command::Wait => require(self.is_quiet(), NotQuiet),
            Command::Pause => {
                require(shift.act != Act::Finale && shift.mode != Mode::Reality, PauseForbidden)
            }
            Command::Resume => require(shift.halt != Halt::Unspecified, NotPaused),
            Command::Suspend => require(shift.halt != Halt::Suspended, Paused),
            Command::EndPractice => require(shift.is_practice, WrongAct),
            Command::Unspecified => Err(UnknownId),
            _ => self.check_finale_command(command),
        }
    }

    pub(super) fn check_hands_free(self) -> Verdict {
        require(self.shift.task.is_none(), Busy)
    }

    pub(super) fn check_line_free(self) -> Verdict {
        require(!self.is_on_the_phone(), LineBusy)
    }

    pub fn check_inspection(self, signal: &Signal) -> Verdict {
        require(signal.is_open, SignalClosed)?;
        self.check_hands_free()
    }

    pub fn check_tool(self, tool: Tool) -> Verdict {
        require(tool != Tool::Unspecified, UnknownId)?;
        require(!self.shift.is_radar_blocked || tool.channel() != Channel::Radar, MonitorBlocked)
    }

    pub fn check_reporting(self, signal: &Signal) -> Verdict {
        require(!signal.is_reported, AlreadyReported)?;
        require(signal.is_open, SignalClosed)?;
        require(!signal.is_settled, AlreadyReported)?;
        let mut channels = signal.found.iter().map(|(tool, _)| tool.channel());
        let first = channels.next();
        require(channels.any(|channel| Some(channel) != first), NeedTwoChannels)?;
        self.check_hands_free()?;
        self.check_line_free()
    }

    fn check_report(self, report: &Report) -> Verdict {
        let signal = self.shift.signal(report.signal).ok_or(UnknownId)?;
        self.check_reporting(signal)?;
        let is_filled = report.r#type() != SignalType::Unspecified
            && report.confidence() != Confidence::Unspecified
            && report.recommendation() != Recommendation::Unspecified
            && report.column.max(report.row) < 8
            && report.onset_second < 86_400;
        require(is_filled, BadForm)?;
        require(report.facts.len() <= FACTS_ATTACHED_MAX, TooManyFacts)?;
        let distinct: BTreeSet<_> = report.facts.iter().copied().collect();
        require(distinct.len() == report.facts.len(), TooManyFacts)?;
        let is_held = |tool: i32| signal.found.iter().any(|(found, _)| *found as i32 == tool);
        require(distinct.into_iter().all(is_held), FactNotHeld)
    }

    fn check_note(self, note: &Note) -> Verdict {
        let is_known = match &note.about {
            Some(note::About::Signal(number)) => self.shift.signal(*number).is_some(),
            Some(note::About::Document(id)) => self.shift.notebook.opened.contains(id),
            None => false,
        };
        require(is_known && (note.wording as usize) < self.story.wordings.len(), UnknownId)
    }

    pub fn can_reach(self, document: &Document) -> bool {
        !self.shift.is_practice
            && (self.shift.meets(&document.conditions)
                || self.shift.notebook.opened.contains(&document.id))
    }

    fn check_search(self, place: Place) -> Verdict {
        let shift = self.shift;
        let (item, is_open) = match place {
            Place::Safe => {
                let knows = shift.flag(flags::READ_NAMES) && shift.flag(flags::KNOWS_DATE);
                (Item::Tape, knows || shift.flag(flags::NEW_SHIFT_PLUS))
            }
            Place::ServerRoom => {
                require(shift.act == Act::Second, WrongAct)?;
                (Item::ContourFile, shift.meters[Meter::Lanskoy] >= 3)
            }
            Place::Unspecified => return Err(UnknownId),
        };
        require(is_open && !shift.obtained.contains(&item), RequirementUnmet)?;
        self.check_hands_free()
    }

    fn check_reply(self, say: &Say) -> Verdict {
        let talk = if say.on_phone {
            let call = self.shift.phone.call.ok_or(NoCall)?;
            Some(call.talk).filter(|_| !call.is_held)
        } else {
            self.shift.room.front().copied()
        };
        let mut choices = self.choices(talk.ok_or(OptionUnavailable)?);
        require(say.choice.is_empty() || choices.any(|it| it.id == say.choice), OptionUnavailable)
    }

    fn check_dial(self, person: Person) -> Verdict {
        match person {
            Person::Sedykh => {
                require(self.shift.finale.code == CodeState::Damaged, RequirementUnmet)?;
                self.check_hands_free()?;
            }
            Person::Elena => {
                require(!self.shift.is_practice, WrongAct)?;
                require(!self.shift.flag(flags::RANG_HOME), NothingLeft)?;
            }
            _ => return Err(UnknownId),
        }
        self.check_line_free()
    }

    fn check_showing(self, item: Item, person: Person) -> Verdict {
        require(self.shift.has(item), ItemNotHeld)?;
        require(self.shift.is_here(person), NotPresent)?;
        let showing = self.story.showings.iter().find(|it| (it.0, it.1) == (item, person));
        require(showing.is_some_and(|(.., flag)| !self.shift.flag(flag)), RequirementUnmet)
    }
}
