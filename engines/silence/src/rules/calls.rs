//! The phone's queue, the black phone, Hold, and the price of not answering.

use super::{Desk, Night};
use crate::flags;
use crate::meters::Meter;
use crate::proto::Person;
use crate::proto::event::Kind;
use crate::shift::{Call, Caller, Talk, Task, Timer};
use crate::story::Cue;

const RING_SECONDS: u64 = 30;
const BLACK_RING_SECONDS: u64 = 60;
const REPEAT_SECONDS: u64 = 60;
const HOLD_THREAT_SECONDS: u64 = 20;
const HOLD_SECONDS_MAX: u64 = 35;
const PERSONAL_CALL_STRESS: i8 = 6;

/// Lower goes first: command, inspection, minister, internal, personal, false.
fn priority(person: Person) -> u8 {
    match person {
        Person::Sedykh => 0,
        Person::Belova => 1,
        Person::Khramov => 2,
        Person::Lanskoy => 3,
        Person::Maya | Person::Elena => 4,
        _ => 5,
    }
}

impl Desk<'_> {
    fn is_calling_centre(self) -> bool {
        matches!(self.shift.task, Some(Task::Report(_) | Task::RepairCode | Task::Refuse))
    }

    pub(super) fn is_on_the_phone(self) -> bool {
        self.shift.phone.call.is_some() || self.is_calling_centre()
    }

    pub(super) fn has_ordinary_call(self) -> bool {
        self.shift.caller().is_some_and(|person| person != Person::Adrian)
    }

    /// A caller whose beat's conditions no longer hold has no more reason to ring.
    fn still_wants(self, caller: Caller) -> bool {
        caller.beat.is_none_or(|beat| self.shift.meets(&self.story.beats[beat].conditions))
    }
}

impl Night<'_> {
    pub(super) fn ring(&mut self, caller: Caller) {
        if caller.person == Person::Adrian {
            if !self.shift.flag(flags::LINE_CLOSED) {
                self.shift.phone.black = Some(caller);
                self.shift.phone.black_rings += 1;
                self.after_real_seconds(BLACK_RING_SECONDS, Timer::BlackRinging);
                // Nobody's name is on that phone.
                self.tell(Kind::CallRinging(Person::Unspecified.into()));
            }
        } else if self.desk().still_wants(caller) {
            let queue = &mut self.shift.phone.queue;
            let place = queue.partition_point(|it| priority(it.person) <= priority(caller.person));
            queue.insert(place, caller);
            if place == 0 {
                self.cancel(Timer::Ringing);
            }
            self.tell(Kind::CallQueued(caller.person.into()));
        }
    }

    /// The head of the queue rings whenever the ordinary line is free.
    pub(super) fn tend_queue(&mut self) {
        let is_stale = |night: &Self| {
            night.shift.phone.queue.iter().position(|&it| !night.desk().still_wants(it))
        };
        while let Some(place) = is_stale(self) {
            let caller = self.shift.phone.queue.remove(place);
            if place == 0 {
                self.cancel(Timer::Ringing);
            }
            self.tell(Kind::CallEnded(caller.person.into()));
        }
        let is_free = !self.desk().has_ordinary_call() && !self.desk().is_calling_centre();
        match self.shift.phone.queue.first().filter(|_| is_free).map(|caller| caller.person) {
            Some(_) if self.shift.is_pending(Timer::Ringing) => {}
            Some(person) => {
                self.after_real_seconds(RING_SECONDS, Timer::Ringing);
                self.tell(Kind::CallRinging(person.into()));
            }
            None => _ = self.cancel(Timer::Ringing),
        }
    }

    fn take_ringing(&mut self) -> Caller {
        self.cancel(Timer::Ringing);
        self.shift.phone.queue.remove(0)
    }

    fn take_black(&mut self) -> Option<Caller> {
        self.cancel(Timer::BlackRinging);
        self.shift.phone.black.take()
    }

    pub(super) fn answer(&mut self) {
        let caller = self.take_ringing();
        self.pick_up(caller);
    }

    pub(super) fn answer_black(&mut self) {
        if let Some(caller) = self.take_black() {
            self.pick_up(caller);
        }
    }

    pub(super) fn ignore(&mut self) {
        let caller = self.take_ringing();
        self.miss(caller);
    }

    pub(super) fn ignore_black(&mut self) {
        if let Some(caller) = self.take_black() {
            self.miss(caller);
        }
    }

    pub(super) fn ring_home(&mut self) {
        self.set(flags::RANG_HOME);
        self.pick_up(Caller { person: Person::Elena, beat: None, is_repeat: false });
    }

    fn pick_up(&mut self, caller: Caller) {
        let scene = caller.beat.and_then(|beat| self.story.beats[beat].scene.as_deref());
        let Some(talk) = self.opening(scene.unwrap_or(Cue::RingHome.scene()), caller.person) else {
            return;
        };
        self.shift.phone.call = Some(Call { caller, talk, is_held: false, is_recorded: false });
        self.log_call(caller.person, true);
        self.tell(Kind::CallAnswered(caller.person.into()));
        if matches!(caller.person, Person::Maya | Person::Elena) {
            self.stress(PERSONAL_CALL_STRESS);
        }
        let spoken = self.go_on(talk, Timer::PhoneLine);
        self.carry_on_by_phone(spoken);
    }

    fn log_call(&mut self, person: Person, is_answered: bool) {
        self.shift.notebook.calls.push((person, self.shift.clock.game(), is_answered));
        self.turn_page();
    }

    pub(super) fn reply_on_phone(&mut self, id: &str) {
        if let Some(call) = self.shift.phone.call {
            let next = self.reply(call.talk, id, Timer::PhoneLine);
            self.carry_on_by_phone(next);
        }
    }

    fn carry_on_by_phone(&mut self, talk: Option<Talk>) {
        match (talk, &mut self.shift.phone.call) {
            (Some(talk), Some(call)) => call.talk = talk,
            _ => self.end_call(),
        }
    }

    fn end_call(&mut self) {
        for timer in [Timer::PhoneLine, Timer::HoldThreat, Timer::HoldEnds] {
            self.cancel(timer);
        }
        self.break_silence();
        if let Some(call) = self.shift.phone.call.take() {
            self.tell(Kind::CallEnded(call.caller.person.into()));
        }
    }

    pub(super) fn hold(&mut self, is_held: bool) {
        let Some(call) = &mut self.shift.phone.call else { return };
        call.is_held = is_held;
        let talk = call.talk;
        if is_held {
            self.cancel(Timer::PhoneLine);
            self.after_real_seconds(HOLD_THREAT_SECONDS, Timer::HoldThreat);
            self.after_real_seconds(HOLD_SECONDS_MAX, Timer::HoldEnds);
        } else {
            self.cancel(Timer::HoldThreat);
            self.cancel(Timer::HoldEnds);
            self.await_reply(self.desk().line_of(talk).timeout, Timer::PhoneLine);
        }
        self.tell(Kind::CallHeld(is_held));
    }

    /// Hanging up on a parting line is only saying goodbye.
    pub(super) fn hang_up(&mut self) {
        let Some(Call { talk, .. }) = self.shift.phone.call else { return };
        let scene = &self.story.scenes[talk.scene];
        let is_last_line = talk.line + 1 == scene.lines.len();
        if is_last_line && scene.choices.is_empty() && scene.otherwise.next.is_none() {
            self.reply_on_phone("");
        } else {
            self.cut_call_short();
        }
    }

    pub(super) fn cut_call_short(&mut self) {
        let Some(Call { caller, .. }) = self.shift.phone.call else { return };
        self.end_call();
        self.take_offence(caller);
    }

    pub(super) fn hand_over(&mut self, person: Person) {
        self.cue(if person == Person::Belova {
            Cue::HandedToBelova
        } else {
            Cue::HandedToRatnikov
        });
        self.end_call();
    }

    fn miss(&mut self, caller: Caller) {
        let is_black = caller.person == Person::Adrian;
        let person = if is_black { Person::Unspecified } else { caller.person };
        self.log_call(person, false);
        self.tell(Kind::CallMissed(person.into()));
        if let Some(message) = caller.beat.and_then(|beat| self.story.beats[beat].missed.as_ref()) {
            self.play(message);
        }
        self.take_offence(caller);
    }

    fn take_offence(&mut self, caller: Caller) {
        let Some(beat) = caller.beat else { return };
        match caller.person {
            Person::Sedykh => {
                self.change(Meter::Command, -1);
                if !caller.is_repeat {
                    self.after_game_seconds(REPEAT_SECONDS, Timer::CallRepeats(beat));
                }
            }
            Person::Belova => self.change(Meter::Suspicion, 2),
            Person::Khramov => self.hurry(),
            Person::Maya | Person::Elena => self.change(Meter::Family, -1),
            Person::Lanskoy => {
                let is_first_time = self.set(flags::LANSKOY_IGNORED);
                self.change(Meter::Lanskoy, -i8::from(is_first_time));
            }
            Person::Adrian => _ = self.set(flags::LINE_CLOSED),
            _ => {}
        }
    }
}
