//! One shift in virtual time, for a test to play.

use std::sync::LazyLock;
use std::time::Duration;

use croupier_engine::sim::Bot;
use croupier_engine::{Events, Game, Notice, Profiles, Rejection, Seed, Timestamp, Viewer};

use crate::Silence;
use crate::clock::{Due, GameTime};
use crate::meters::Meter;
use crate::proto::event::Kind;
use crate::proto::{Command, Ending, Entry, Event, Intent, Item, Mode, Options, Profile, View};
use crate::rules::OFFICER;
use crate::shift::Shift;
use crate::sim::Officer;

pub static GAME: LazyLock<Silence> = LazyLock::new(Silence::default);
pub const SEAT: Viewer = Viewer::Seat(OFFICER);

#[derive(Clone)]
pub struct Bunker {
    pub shift: Shift,
    pub now: Timestamp,
    pub heard: Vec<Kind>,
    pub saves: Vec<(String, Shift)>,
}

impl Bunker {
    pub fn new(mode: Mode) -> Self {
        Self::enter(Entry { mode: mode.into(), ..Entry::default() }, &Profile::default()).unwrap()
    }

    pub fn enter(entry: Entry, profile: &Profile) -> Result<Self, Rejection> {
        let (now, profiles) = (Timestamp::from_millis(1_000_000), Profiles::of(OFFICER, profile));
        let (entries, seed) = ([GAME.admit(&Options {}, entry, now)?], Seed::from_number(1));
        let events = &mut Events::default();
        let shift =
            GAME.start_with_profiles(&Options {}, &entries, &profiles, seed, now, events)?;
        Ok(Self { shift, now, heard: Vec::new(), saves: Vec::new() })
    }

    /// A night played well until just after that minute begins.
    pub fn at(hour: u64, minute: u64) -> Self {
        let mut bunker = Self::new(Mode::Protocol);
        bunker.follow(Ending::DeadHand, |shift| shift.clock.game() >= GameTime::at(hour, minute));
        bunker
    }

    /// A night played well, with the intercept code sent and the silence not yet begun.
    pub fn before_the_silence(mode: Mode) -> Self {
        let mut bunker = Self::new(mode);
        bunker.follow(Ending::Silence, |shift| shift.has(Item::InterceptCode));
        bunker.act(Command::SendCode);
        bunker
    }

    pub fn follow(&mut self, route: Ending, is_there: impl Fn(&Shift) -> bool) {
        let mut officer = Officer::bound_for(&GAME, route, Seed::from_number(1));
        while !is_there(&self.shift) {
            // A panic would slow the clock that the tests count by.
            self.shift.stress.halves = 0;
            let (view, prompt) = (self.view(), GAME.prompt(&self.shift, SEAT).unwrap());
            if officer.is_idle(&view, &prompt) {
                self.pass_until(GAME.next_deadline(&self.shift).unwrap().at);
            } else {
                self.act(officer.decide(&view, &prompt));
            }
        }
    }

    fn take_in(&mut self, events: &Events<Event>) {
        self.heard.extend(events.seen_by(SEAT).filter_map(|event| event.kind.clone()));
        self.saves.extend(events.checkpoint_names().map(|name| (name.into(), self.shift.clone())));
    }

    pub fn act(&mut self, intent: impl Into<Intent>) -> &mut Self {
        let (intent, mut events) = (intent.into(), Events::default());
        let verdict = GAME.act(&mut self.shift, SEAT, &intent, self.now, &mut events);
        assert_eq!(verdict, Ok(()), "{intent:?}");
        self.take_in(&events);
        self.pass_ms(0)
    }

    pub fn refusal(&mut self, intent: impl Into<Intent>) -> &'static str {
        let before = self.shift.clone();
        let verdict =
            GAME.act(&mut self.shift, SEAT, &intent.into(), self.now, &mut Events::default());
        assert_eq!(self.shift, before);
        verdict.unwrap_err().reason
    }

    pub fn notice(&mut self, notice: Notice) {
        let mut events = Events::default();
        GAME.notice(&mut self.shift, notice, self.now, &mut events);
        self.take_in(&events);
    }

    fn pass_until(&mut self, until: Timestamp) -> &mut Self {
        while let Some(deadline) = GAME.next_deadline(&self.shift).filter(|it| it.at <= until) {
            let mut events = Events::default();
            GAME.expire(&mut self.shift, deadline, &mut events);
            self.take_in(&events);
        }
        self.now = self.now.max(until);
        self
    }

    pub fn pass_ms(&mut self, millis: u64) -> &mut Self {
        self.pass_until(self.now + Duration::from_millis(millis))
    }

    pub fn pass(&mut self, real_seconds: u64) -> &mut Self {
        self.pass_ms(real_seconds * 1000)
    }

    /// Does nothing at all until the bunker's clock shows `time`.
    pub fn sit_until(&mut self, time: GameTime) -> &mut Self {
        while let Some(then) = self.shift.clock.when(Due::Game(time)).filter(|&it| it > self.now) {
            self.pass_until(then.min(GAME.next_deadline(&self.shift).unwrap().at));
        }
        self
    }

    pub fn view(&self) -> View {
        GAME.view(&self.shift, SEAT)
    }

    pub fn meter(&self, meter: Meter) -> u8 {
        self.shift.meters[meter]
    }

    pub fn ending(&self) -> Ending {
        self.view().ending()
    }
}
