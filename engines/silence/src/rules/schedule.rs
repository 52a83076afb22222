//! The night's acts and beats, and what each deadline brings.

use super::Night;
use crate::clock::{Due, GameTime};
use crate::flags;
use crate::proto::event::Kind;
use crate::proto::{Act, Command, Ending, Person, Save};
use crate::shift::{Caller, Timer};
use crate::story::Cue;

const ACTS: [(Act, GameTime); 3] = [
    (Act::First, GameTime::at(3, 0)),
    (Act::Second, GameTime::at(3, 50)),
    (Act::Finale, GameTime::FINALE),
];
const LAST_MINUTE_STRESS: i8 = 10;

impl Night<'_> {
    pub fn begin(&mut self) {
        if self.shift.is_practice {
            return self.deal_practice_signal();
        }
        for (act, time) in ACTS {
            self.shift.agenda.insert(Timer::Act(act), Due::Game(time));
        }
        self.schedule_beat(0);
        self.begin_act(Act::Prologue);
    }

    /// Makes it a New Shift+.
    pub fn keep_documents(&mut self) {
        self.set(flags::NEW_SHIFT_PLUS);
        self.shift.notebook.opened.extend(self.shift.profile.documents.iter().cloned());
        self.shift.notebook.comments.clone_from(&self.shift.profile.comments);
    }

    pub fn expire(&mut self, timer: Timer) {
        self.cancel(timer);
        match timer {
            Timer::SilenceComplete => self.complete_silence(),
            Timer::SilenceTested(second) => self.test_silence(second),
            Timer::Task => self.finish_task(),
            Timer::Console => self.console_runs_out(),
            Timer::RatnikovCommits => self.end(Ending::DeadHand),
            Timer::RatnikovBegins => self.ratnikov_begins(),
            Timer::Impact => self.impact(),
            Timer::LastMinute | Timer::SignalHurries(_) => self.stress(LAST_MINUTE_STRESS),
            Timer::Act(act) => self.begin_act(act),
            Timer::CodeArrives => self.deliver_code(),
            Timer::LastChoice => self.reach_last_choice(),
            Timer::SignalDue(number) => self.signal_falls_due(number),
            Timer::VisitEnds(person) => self.see_out(person),
            Timer::Beat(number) => self.play_beat(number),
            Timer::CallRepeats(beat) => {
                self.ring(Caller { person: Person::Sedykh, beat: Some(beat), is_repeat: true });
            }
            Timer::Ringing => self.ignore(),
            Timer::BlackRinging => self.ignore_black(),
            Timer::HoldThreat => self.cue(Cue::HoldThreat),
            Timer::HoldEnds => self.cut_call_short(),
            Timer::PhoneLine => self.reply_on_phone(""),
            Timer::RoomLine => self.reply_in_room(""),
            Timer::Search => self.search_the_officer(),
            Timer::Siren => self.siren_wails(),
            Timer::PanicEases => {}
            Timer::DrawingReady => self.tell(Kind::ReadyAgain(Command::LookAtDrawing.into())),
            Timer::LanskoyReady => self.tell(Kind::ReadyAgain(Command::TalkToLanskoy.into())),
        }
    }

    fn begin_act(&mut self, act: Act) {
        self.shift.act = act;
        self.events.public(Kind::ActStarted(act.into()));
        self.cue(Cue::ActBegins);
        match act {
            Act::First => self.checkpoint("act_1"),
            Act::Second => self.checkpoint("act_2"),
            Act::Finale => {
                self.schedule_finale();
                self.checkpoint("finale");
            }
            _ => {}
        }
    }

    pub(super) fn checkpoint(&mut self, name: &str) {
        let (act, mode) = (self.shift.act.into(), self.shift.mode.into());
        self.events.checkpoint(name, &Save { act, mode, game_ms: self.shift.clock.game().0 });
        self.tell(Kind::CheckpointReached(name.into()));
    }

    fn schedule_beat(&mut self, number: usize) {
        if let Some(beat) = self.story.beats.get(number) {
            self.shift.agenda.insert(Timer::Beat(number), Due::Game(beat.at.0));
        }
    }

    fn play_beat(&mut self, number: usize) {
        self.schedule_beat(number + 1);
        let beat = &self.story.beats[number];
        if !self.shift.meets(&beat.conditions) {
            return;
        }
        if let Some(person) = beat.call {
            return self.ring(Caller { person, beat: Some(number), is_repeat: false });
        }
        if let Some(id) = &beat.signal {
            self.open_scheduled_signal(id, beat.at.0);
        }
        if let Some(person) = beat.visit {
            self.let_in(person, beat.until.map(|until| until.0));
        }
        match (&beat.scene, beat.visit) {
            (Some(scene), Some(person)) => self.open_talk(scene, person),
            (Some(scene), None) => self.play(scene),
            (None, _) => {}
        }
    }

    fn let_in(&mut self, person: Person, until: Option<GameTime>) {
        self.cancel(Timer::VisitEnds(person));
        self.shift.agenda.extend(until.map(|time| (Timer::VisitEnds(person), Due::Game(time))));
        if self.shift.visitors.insert(person) {
            self.tell(Kind::VisitorEntered(person.into()));
        }
    }

    fn see_out(&mut self, person: Person) {
        self.shift.visitors.remove(&person);
        self.shift.is_radar_blocked &= person != Person::Ratnikov;
        self.drop_talks(|talk| talk.with == person);
        self.tell(Kind::VisitorLeft(person.into()));
    }
}
