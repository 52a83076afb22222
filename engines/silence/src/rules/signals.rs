//! Signals come, are inspected, and are reported or missed.

use std::collections::BTreeSet;

use super::scoring::{self, GOOD, POOR_BELOW};
use super::{Desk, Night};
use crate::clock::{Due, GameTime};
use crate::flags;
use crate::meters::Meter;
use crate::proto::event::Kind;
use crate::proto::{Act, Halt, Recommendation, Reply, Report, SignalType, Tool};
use crate::shift::{Signal, Timer};
use crate::story::{ANY_SHORT_SIGNAL, Cue, Role, SignalScript};

const GRID_SIDE: usize = 8;
const ONSET_SECONDS_MAX: usize = 60;

impl<'a> Desk<'a> {
    pub fn script(self, signal: &Signal) -> &'a SignalScript {
        &self.story.signals[signal.script]
    }

    pub fn is_main(self, signal: &Signal) -> bool {
        self.script(signal).role == Role::Main
    }

    fn scripts_of(self, is_wanted: impl Fn(Role) -> bool) -> Vec<usize> {
        let scripts = &self.story.signals;
        (0..scripts.len()).filter(|&script| is_wanted(scripts[script].role)).collect()
    }

    /// The short signals of this shift, in order.
    fn short_signals(self) -> Vec<usize> {
        let mut dice = self.shift.seed.dice("short signals", &[]);
        let mut scripts = self.scripts_of(|role| role == Role::Short);
        dice.shuffle(&mut scripts);
        for truth in SignalScript::ALWAYS_DEALT {
            let place = scripts.iter().position(|&it| self.story.signals[it].truth == truth);
            scripts[..=place.unwrap_or_default()].rotate_right(1);
        }
        let beats = self.story.beats.iter();
        scripts.truncate(beats.filter(|it| it.signal.as_deref() == Some(ANY_SHORT_SIGNAL)).count());
        dice.shuffle(&mut scripts);
        scripts
    }
}

impl Night<'_> {
    pub(super) fn open_scheduled_signal(&mut self, id: &str, at: GameTime) {
        let script = if id == ANY_SHORT_SIGNAL {
            let is_new = |script: &usize| self.shift.signals.iter().all(|it| it.script != *script);
            self.desk().short_signals().into_iter().find(is_new)
        } else {
            self.story.signals.iter().position(|script| script.id == id)
        };
        if let Some(script) = script {
            self.open_signal(script, at);
        }
    }

    pub(super) fn deal_practice_signal(&mut self) {
        let dealt = self.shift.signals.last().map_or(0, |signal| signal.number);
        let scripts = self.desk().scripts_of(|role| role != Role::Main);
        let pick = self.shift.seed.dice("practice", &[dealt.into()]).below(scripts.len());
        self.open_signal(scripts[pick], self.shift.clock.game());
        // Practice has no end, so it keeps only the signal in hand.
        self.shift.signals.retain(|signal| signal.number > dealt);
        self.cancel(Timer::SignalDue(dealt));
    }

    fn open_signal(&mut self, script: usize, at: GameTime) {
        let number = self.shift.signals.last().map_or(1, |signal| signal.number + 1);
        let mut dice = self.shift.seed.dice("signal", &[number.into()]);
        let due = at.plus(u64::from(self.story.signals[script].minutes) * 60);
        self.shift.signals.push(Signal {
            number,
            script,
            column: dice.below(GRID_SIDE) as u32,
            row: dice.below(GRID_SIDE) as u32,
            onset: at.minus(1 + dice.below(ONSET_SECONDS_MAX) as u64),
            opened: at,
            due,
            is_open: true,
            is_settled: false,
            is_reported: false,
            found: Vec::new(),
            tried: BTreeSet::new(),
            note: None,
        });
        self.shift.agenda.insert(Timer::SignalDue(number), Due::Game(due));
        self.tell(Kind::SignalOpened(number));
        self.turn_page();
        if self.story.signals[script].role == Role::Main {
            self.shift.agenda.insert(Timer::SignalHurries(number), Due::Game(due.minus(60)));
            self.sound_alarm();
        }
    }

    pub(super) fn signal_mut(&mut self, number: u32) -> Option<&mut Signal> {
        self.shift.signals.iter_mut().find(|signal| signal.number == number)
    }

    pub(super) fn finish_inspection(&mut self, number: u32, tool: Tool) {
        let (story, now) = (self.story, self.shift.clock.game());
        let Some(signal) = self.signal_mut(number) else { return };
        signal.tried.insert(tool);
        let is_new = signal.found.iter().all(|(found, _)| *found != tool);
        let fact = story.signals[signal.script].fact(tool);
        self.turn_page();
        let Some(fact) = fact.filter(|it| is_new && self.shift.meets(&it.conditions)) else {
            return;
        };
        if let Some(signal) = self.signal_mut(number) {
            signal.found.push((tool, now));
        }
        if let Some(shown) = self.shift.signal(number).and_then(|it| self.desk().fact(it, tool)) {
            self.tell(Kind::FactRecorded(shown));
        }
        self.apply(&fact.effects);
    }

    /// Once the officer has begun to dictate, the signal cannot be missed.
    pub(super) fn begin_report(&mut self, number: u32) {
        self.cancel(Timer::SignalHurries(number));
        if let Some(signal) = self.signal_mut(number) {
            signal.is_settled = true;
        }
    }

    pub(super) fn finish_report(&mut self, report: &Report) {
        let story = self.story;
        let Some(signal) = self.signal_mut(report.signal) else { return };
        signal.is_reported = true;
        let script = &story.signals[signal.script];
        let score = scoring::score(report, signal, script);
        let is_misplaced = scoring::sectors_off(report, signal) > 0;
        let (reply, cue) = match score.total {
            GOOD.. => (Reply::Warm, Cue::ReportWarm),
            POOR_BELOW.. => (Reply::Dry, Cue::ReportDry),
            _ => (Reply::Cold, Cue::ReportCold),
        };
        self.tell(Kind::ReportAnswered(reply.into()));
        if self.shift.is_practice {
            self.shift.latest_score = Some(score);
            return self.deal_practice_signal();
        }
        self.turn_page();
        self.set(&flags::reported(&script.id));
        self.cue(cue);
        self.earn_trust(script.role, reply);
        if script.role == Role::Main {
            self.cancel(Timer::Siren);
        }
        if script.role == Role::Main && self.shift.act == Act::Finale {
            let is_strike = report.recommendation() == Recommendation::Strike;
            self.shift.finale.report = Some((score.total, is_strike));
        }
        if report.r#type() == script.truth {
            self.apply(&script.if_right);
        }
        if script.truth != SignalType::Launch {
            self.raise_readiness(report.recommendation(), is_misplaced);
        }
    }

    fn earn_trust(&mut self, role: Role, reply: Reply) {
        let change = match (role, reply) {
            (Role::Main, Reply::Warm) => 1,
            (Role::Main, Reply::Cold) => -2,
            (_, Reply::Warm) => {
                self.shift.good_short_reports += 1;
                i8::from(self.shift.good_short_reports.is_multiple_of(2))
            }
            (_, Reply::Cold) => -1,
            _ => 0,
        };
        self.change(Meter::Command, change);
    }

    fn raise_readiness(&mut self, recommendation: Recommendation, is_misplaced: bool) {
        let rise = match recommendation {
            Recommendation::RaiseReadiness => 1,
            Recommendation::Strike => 2,
            _ => return,
        };
        self.change(Meter::Readiness, rise + i8::from(is_misplaced));
        self.cue(Cue::ReadinessRaised);
    }

    pub(super) fn signal_falls_due(&mut self, number: u32) {
        let (story, is_finale) = (self.story, self.shift.act == Act::Finale);
        let Some(signal) = self.signal_mut(number) else { return };
        let is_missed = !signal.is_settled;
        let role = story.signals[signal.script].role;
        signal.is_settled = true;
        // The missile stays on the screens to the end.
        signal.is_open = is_finale && role == Role::Main;
        if !signal.is_open {
            self.tell(Kind::SignalClosed(number));
        }
        if role == Role::Main && !is_finale {
            self.cancel(Timer::Siren);
        }
        if is_missed && self.shift.is_practice {
            // Nobody is watching, and practice would otherwise run for ever.
            self.deal_practice_signal();
            self.halt(Halt::Suspended);
        } else if is_missed {
            self.cue(Cue::ReportMissed);
            self.earn_trust(role, Reply::Cold);
        }
    }
}
