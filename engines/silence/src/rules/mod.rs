//! The rules. A [`Desk`] judges what may be done, and a [`Night`] does it.

mod acting;
mod calls;
mod console;
mod endings;
mod finale;
mod legal;
mod legal_finale;
mod schedule;
pub mod scoring;
mod signals;
mod stress;
mod talk;
mod tasks;
mod time;

use croupier_engine::{Audience, Events, Seat};

pub use finale::LAST_CHOICE;
pub use legal::{SAVE_SLOTS, check_settings};

use crate::clock::Due;
use crate::meters::Meter;
use crate::proto::event::Kind;
use crate::proto::{Event, Item, Symptoms};
use crate::shift::{Shift, Timer};
use crate::story::{Effect, Story};

pub const OFFICER: Seat = Seat(0);

/// A shift, to look at.
#[derive(Clone, Copy)]
pub struct Desk<'a> {
    pub story: &'a Story,
    pub shift: &'a Shift,
}

/// A shift, while one input changes it. Call [`Night::settle`] last.
pub struct Night<'a> {
    story: &'a Story,
    shift: &'a mut Shift,
    events: &'a mut Events<Event>,
    symptoms_told: Symptoms,
    has_spoken: bool,
}

impl<'a> Night<'a> {
    pub fn new(story: &'a Story, shift: &'a mut Shift, events: &'a mut Events<Event>) -> Self {
        let symptoms_told = Desk { story, shift }.symptoms();
        Self { story, shift, events, symptoms_told, has_spoken: false }
    }

    fn desk(&self) -> Desk<'_> {
        Desk { story: self.story, shift: self.shift }
    }

    /// Draws the consequences that any change may have.
    pub fn settle(&mut self) {
        self.judge_failure();
        if !self.shift.is_over() {
            self.tend_queue();
            self.tend_suspicion();
            self.tend_console();
            self.tend_stress();
        }
        self.tend_clock();
        let symptoms = self.desk().symptoms();
        if symptoms != self.symptoms_told {
            self.symptoms_told = symptoms;
            self.tell(Kind::SymptomsChanged(symptoms));
        }
    }

    fn tell(&mut self, kind: Kind) {
        self.events.emit(Audience::Only(OFFICER), kind);
    }

    fn after_game_seconds(&mut self, seconds: u64, timer: Timer) {
        self.shift.agenda.insert(timer, Due::Game(self.shift.clock.game().plus(seconds)));
    }

    fn after_real_seconds(&mut self, seconds: u64, timer: Timer) {
        self.shift.agenda.insert(timer, Due::Real(self.shift.clock.real_ms() + seconds * 1000));
    }

    /// Whether it was pending.
    fn cancel(&mut self, timer: Timer) -> bool {
        self.shift.agenda.remove(&timer).is_some()
    }

    /// Whether the flag is new.
    fn set(&mut self, flag: &str) -> bool {
        self.shift.flags.insert(flag.into())
    }

    fn change(&mut self, meter: Meter, change: i8) {
        self.shift.meters.add(meter, change);
    }

    fn gain(&mut self, item: Item) {
        if self.shift.items.insert(item) {
            self.tell(Kind::ItemMoved(item.into()));
        }
        if self.shift.obtained.insert(item) && item.is_key_fact() {
            self.tell(Kind::KeyFactGained(item.into()));
        }
    }

    fn lose(&mut self, item: Item) {
        self.shift.hidden.remove(&item);
        if self.shift.items.remove(&item) {
            self.tell(Kind::ItemMoved(item.into()));
        }
    }

    fn apply(&mut self, effects: &[Effect]) {
        for effect in effects {
            match *effect {
                Effect::Change(meter, change) => self.change(meter, change),
                Effect::Stress(change) => self.stress(change),
                Effect::Gain(item) => self.gain(item),
                Effect::Lose(item) => self.lose(item),
                Effect::Show(item, person) => self.show(item, person),
                Effect::Set(ref flag) => _ = self.set(flag),
                Effect::BlockRadar => self.shift.is_radar_blocked = true,
            }
        }
    }
}
