use std::collections::BTreeSet;

use croupier_engine::Timestamp;

use crate::flags;
use crate::proto::{self, Act, Duty, Halt, Mode, Tool, View};
use crate::rules::Desk;
use crate::shift::{Closing, CodeState, Signal, Talk, Task, Timer};

fn numbers<E: Copy + Into<i32>>(values: &BTreeSet<E>) -> Vec<i32> {
    values.iter().map(|&value| value.into()).collect()
}

impl Desk<'_> {
    /// All that a spectator gets.
    pub fn outline(self) -> View {
        let ending = self.shift.ending.as_ref().map(|closing| closing.ending);
        View {
            act: self.shift.act.into(),
            ending: ending.unwrap_or_default().into(),
            ..View::default()
        }
    }

    pub fn view(self) -> View {
        let shift = self.shift;
        let menu = View {
            mode: shift.mode.into(),
            duty: self.duty().into(),
            halt: shift.halt.into(),
            settings: Some(shift.settings),
            ..self.outline()
        };
        if shift.is_over() {
            return View { epilogue: shift.ending.as_ref().map(|it| self.epilogue(it)), ..menu };
        }
        if shift.halt == Halt::Suspended {
            return menu;
        }
        let open = shift.signals.iter().filter(|signal| signal.is_open);
        View {
            clock: Some(shift.clock.shown()),
            signals: open.map(|signal| self.signal(signal)).collect(),
            task: shift.task.as_ref().map(|task| self.task(task)),
            phone: Some(self.phone()),
            visitors: numbers(&shift.visitors),
            radar_blocked: shift.is_radar_blocked,
            talk: shift.room.front().map(|&talk| self.talk(talk, Timer::RoomLine)),
            transcript: self.lines(&shift.transcript),
            items: numbers(&shift.items),
            hidden: numbers(&shift.hidden),
            symptoms: Some(self.symptoms()),
            finale: (shift.act == Act::Finale).then(|| self.finale()),
            notebook_revision: shift.notebook.revision,
            score: shift.latest_score,
            ..menu
        }
    }

    fn duty(self) -> Duty {
        match () {
            () if self.shift.is_practice => Duty::OneSignal,
            () if self.shift.flag(flags::NEW_SHIFT_PLUS) => Duty::NewShiftPlus,
            () => Duty::Shift,
        }
    }

    /// `None` while the shift is halted, too.
    pub fn moment_of(self, timer: Timer) -> Option<Timestamp> {
        self.shift.clock.when(*self.shift.agenda.get(&timer)?)
    }

    fn until(self, timer: Timer) -> Option<prost_types::Timestamp> {
        self.moment_of(timer).map(proto::timestamp)
    }

    fn game_ms_of(self, timer: Timer) -> Option<u64> {
        self.shift.game_time_of(timer).map(|time| time.0)
    }

    fn lines<'n>(self, numbers: impl IntoIterator<Item = &'n u32>) -> Vec<proto::Line> {
        numbers.into_iter().map(|&number| self.story.lines[number as usize].clone()).collect()
    }

    pub(super) fn signal(self, signal: &Signal) -> proto::Signal {
        let is_hinted = self.shift.mode == Mode::Chronicle;
        let facts = self.script(signal).facts.iter();
        let useful = facts.filter(|fact| is_hinted && self.shift.meets(&fact.conditions));
        proto::Signal {
            number: signal.number,
            alarm: self.is_main(signal),
            opened_ms: signal.opened.0,
            due_ms: signal.due.0,
            reported: signal.is_reported,
            facts: signal.found.iter().filter_map(|&(tool, _)| self.fact(signal, tool)).collect(),
            tried: numbers(&signal.tried),
            useful: numbers(&useful.map(|fact| fact.tool).collect()),
            note: signal.note,
        }
    }

    pub fn fact(self, signal: &Signal, tool: Tool) -> Option<proto::Fact> {
        let script = self.script(signal);
        let (_, found_at) = signal.found.iter().find(|(found, _)| *found == tool)?;
        let fact = script.fact(tool)?;
        let is_marked = self.shift.mode != Mode::Reality;
        let others = signal.found.iter().filter_map(|&(other, _)| script.fact(other));
        let conflicts = others.filter(|other| is_marked && fact.conflicts_with(other));
        Some(proto::Fact {
            tool: tool.into(),
            channel: tool.channel().into(),
            text: Some(fact.text.clone()),
            found_ms: found_at.0,
            sector: fact
                .locates
                .then_some(proto::Sector { column: signal.column, row: signal.row }),
            onset_second: if fact.locates { signal.onset.second() } else { 0 },
            curve: fact.curve.clone(),
            conflicts: conflicts.map(|other| other.tool.into()).collect(),
        })
    }

    fn task(self, task: &Task) -> proto::Task {
        let tool = if let Task::Inspect(_, tool) = task { *tool } else { Tool::Unspecified };
        let ends_ms = self.game_ms_of(Timer::Task).unwrap_or_default();
        proto::Task { kind: task.kind().0.into(), tool: tool.into(), ends_ms }
    }

    fn phone(self) -> proto::Phone {
        let phone = &self.shift.phone;
        proto::Phone {
            queue: phone.queue.iter().map(|caller| caller.person.into()).collect(),
            rings_until: self.until(Timer::Ringing),
            black_rings_until: self.until(Timer::BlackRinging),
            caller: self.shift.caller().unwrap_or_default().into(),
            on_hold: phone.call.is_some_and(|call| call.is_held),
            recording: phone.call.is_some_and(|call| call.is_recorded),
            talk: phone.call.map(|call| self.talk(call.talk, Timer::PhoneLine)),
        }
    }

    fn talk(self, talk: Talk, timer: Timer) -> proto::Talk {
        let choices = self.choices(talk);
        proto::Talk {
            line: Some(self.story.lines[self.line_of(talk).number as usize].clone()),
            choices: choices
                .map(|it| proto::Choice { id: it.id.clone(), text: Some(it.text.clone()) })
                .collect(),
            answer_by: self.until(timer),
        }
    }

    fn finale(self) -> proto::Finale {
        proto::Finale {
            impact_ms: self.game_ms_of(Timer::Impact).unwrap_or_default(),
            launch_ms: self.game_ms_of(Timer::RatnikovCommits),
            code: self.printed_code(),
            console: self.shift.finale.console.into(),
            console_until: self.until(Timer::Console),
            code_sent: self.shift.flag(flags::CODE_SENT),
            silence_until: self.until(Timer::SilenceComplete),
        }
    }

    fn printed_code(self) -> String {
        match self.shift.finale.code {
            CodeState::Awaited => String::new(),
            CodeState::Whole => self.launch_code(),
            CodeState::Damaged => {
                let mut code = self.launch_code();
                code.replace_range(2..4, "??");
                code
            }
        }
    }

    fn epilogue(self, closing: &Closing) -> proto::Epilogue {
        let answers = self.story.letter.iter().zip(self.shift.notebook.letter);
        let letter = answers.map(|(question, chosen)| proto::LetterEntry {
            question: Some(question.text.clone()),
            answer: chosen.map(|line| question.lines[line as usize].clone()),
        });
        proto::Epilogue {
            title: self.story.titles.get(&closing.ending).cloned(),
            lines: self.lines(&closing.epilogue),
            letter: letter.collect(),
            afterword: self.lines(&closing.afterword),
        }
    }
}
