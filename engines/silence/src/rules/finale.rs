//! The last twelve minutes: the code, the master key, the refusal and the silence.

use super::Night;
use crate::clock::{Due, GameTime};
use crate::flags;
use crate::meters::Meter;
use crate::proto::event::Kind;
use crate::proto::{self, Item, Neutralisation, Person};
use crate::shift::{CodeState, Timer};
use crate::story::{Cue, SHOUTS};

/// The checkpoint that opens only after an ending.
pub const LAST_CHOICE: &str = "last_choice";
/// Seconds after 04:52.
const TIMETABLE: [(Timer, u64); 5] = [
    (Timer::CodeArrives, 150),
    (Timer::LastChoice, 300),
    (Timer::RatnikovBegins, 600),
    (Timer::LastMinute, 660),
    (Timer::Impact, 720),
];
const HURRY_SECONDS: u64 = 60;
const RATNIKOVS_LAUNCH_SECONDS: u64 = 60;
const SILENCE_SECONDS: u64 = 40;
const RATNIKOV_LUNGES_AT: u8 = 20;
const EVIDENCE: [Item; 3] = [Item::ContourFile, Item::GhostFrames, Item::MissileSerial];

impl Night<'_> {
    pub(super) fn schedule_finale(&mut self) {
        for (timer, seconds) in TIMETABLE {
            self.shift.agenda.insert(timer, Due::Game(GameTime::FINALE.plus(seconds)));
        }
        if self.shift.flag(flags::HURRIED) {
            self.bring_the_end_forward();
        }
    }

    pub(super) fn hurry(&mut self) {
        if self.set(flags::HURRIED) {
            self.bring_the_end_forward();
        }
    }

    fn bring_the_end_forward(&mut self) {
        for timer in
            [Timer::RatnikovBegins, Timer::RatnikovCommits, Timer::LastMinute, Timer::Impact]
        {
            if let Some(time) = self.shift.game_time_of(timer) {
                self.shift.agenda.insert(timer, Due::Game(time.minus(HURRY_SECONDS)));
            }
        }
    }

    pub(super) fn deliver_code(&mut self) {
        let is_whole = self.shift.meters[Meter::Command] >= 6;
        self.shift.finale.code = if is_whole { CodeState::Whole } else { CodeState::Damaged };
        self.cue(if is_whole { Cue::CodeWhole } else { Cue::CodeDamaged });
    }

    pub(super) fn reach_last_choice(&mut self) {
        self.cue(Cue::LastChoice);
        self.checkpoint(LAST_CHOICE);
    }

    pub(super) fn ratnikov_begins(&mut self) {
        self.lose(Item::MasterKey);
        self.after_game_seconds(RATNIKOVS_LAUNCH_SECONDS, Timer::RatnikovCommits);
        self.cue(Cue::RatnikovBegins);
    }

    pub(super) fn abort_ratnikovs_launch(&mut self) {
        self.cancel(Timer::RatnikovBegins);
        self.cancel(Timer::RatnikovCommits);
    }

    pub(super) fn neutralise(&mut self, way: Neutralisation) {
        self.set(flags::KEY_NEUTRALISED);
        self.abort_ratnikovs_launch();
        self.lose(Item::MasterKey);
        match way {
            Neutralisation::Arrest => {
                self.set(flags::ARRESTED);
                self.cue(Cue::Arrest);
            }
            Neutralisation::Surrender => {
                self.set(flags::SURRENDERED);
                self.cue(Cue::Surrender);
            }
            Neutralisation::Seizure => {
                self.gain(Item::MasterKey);
                self.cue(Cue::Seizure);
            }
            Neutralisation::Jam | Neutralisation::Unspecified => {
                self.lose(Item::SecondKey);
                self.cue(Cue::Jam);
            }
        }
    }

    pub(super) fn refuse_the_order(&mut self) {
        let shift = &self.shift;
        let is_believed = shift.meters[Meter::Command] >= 7
            && shift.finale.report.is_some_and(|(total, is_strike)| total >= 60 && !is_strike)
            && EVIDENCE.into_iter().filter(|&item| shift.has(item)).count() >= 2;
        if is_believed {
            self.set(flags::STOOD_DOWN);
            self.cue(Cue::RefusalHeard);
        } else {
            self.change(Meter::Command, -2);
            self.cue(Cue::RefusalRejected);
        }
    }

    pub(super) fn press_silence(&mut self) {
        self.drop_talks(|_| true);
        self.after_real_seconds(SILENCE_SECONDS, Timer::SilenceComplete);
        for second in tested_seconds() {
            self.after_real_seconds(second.into(), Timer::SilenceTested(second));
        }
        let until = self.desk().moment_of(Timer::SilenceComplete);
        self.tell(Kind::SilenceStarted(until.map(proto::timestamp).unwrap_or_default()));
    }

    pub(super) fn break_silence(&mut self) {
        let Some(Due::Real(until_ms)) = self.shift.agenda.remove(&Timer::SilenceComplete) else {
            return;
        };
        for second in tested_seconds() {
            self.cancel(Timer::SilenceTested(second));
        }
        let held_ms = self.shift.clock.real_ms() + SILENCE_SECONDS * 1000 - until_ms;
        self.tell(Kind::SilenceBroken(held_ms as u32));
    }

    pub(super) fn test_silence(&mut self, second: u8) {
        if let Some(&(_, shout)) = SHOUTS.iter().find(|(at, _)| *at == second) {
            self.drop_talks(|_| true);
            return self.cue(shout);
        }
        if self.shift.flag(flags::KEY_NEUTRALISED) || !self.shift.is_here(Person::Ratnikov) {
            return;
        }
        if self.shift.meters[Meter::Lanskoy] >= 3 {
            self.cue(Cue::LanskoyGuardsSilence);
        } else {
            self.break_silence();
            self.cue(Cue::RatnikovBreaksSilence);
        }
    }

    pub(super) fn complete_silence(&mut self) {
        self.tell(Kind::SilenceCompleted(SILENCE_SECONDS as u32 * 1000));
        self.end(self.desk().ending_of_silence());
    }
}

fn tested_seconds() -> impl Iterator<Item = u8> {
    SHOUTS.into_iter().map(|(second, _)| second).chain([RATNIKOV_LUNGES_AT])
}
