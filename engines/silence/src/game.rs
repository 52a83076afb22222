//! The shift as the host sees it.

use std::sync::Arc;

use croupier_engine::{
    Any, ContentFault, ContentFiles, Deadline, Events, Game, GameInfo, Lifetime, Notice, Outcome,
    Profiles, Rejection, Seat, SeatResult, Seed, Timestamp, Viewer, pack,
};

use crate::present::archive;
use crate::proto::answer::Book;
use crate::proto::{
    Answer, DESCRIPTORS, Duty, Ending, Entry, Event, Halt, Intent, Mode, Options, Profile, Prompt,
    Query, View,
};
use crate::refusal::{Refusal, require};
use crate::rules::{Desk, LAST_CHOICE, Night, OFFICER, check_settings};
use crate::shift::{Shift, Timer};
use crate::story::{self, Story};

#[derive(Clone)]
pub struct Silence {
    info: GameInfo,
    files: ContentFiles,
    pub(crate) story: Arc<Story>,
}

impl Silence {
    pub const ID: &'static str = "silence";

    fn load(files: ContentFiles) -> Result<Self, Vec<ContentFault>> {
        let story = Story::load(&files)?;
        let info = GameInfo {
            id: Self::ID,
            rules_version: 1,
            content_version: story.version.clone(),
            seats: 1,
            lifetime: Lifetime::Finite,
            descriptors: DESCRIPTORS,
        };
        Ok(Self { info, files, story: Arc::new(story) })
    }

    pub(crate) fn desk<'a>(&'a self, shift: &'a Shift) -> Desk<'a> {
        Desk { story: &self.story, shift }
    }

    fn run(
        &self,
        shift: &mut Shift,
        now: Timestamp,
        events: &mut Events<Event>,
        change: impl FnOnce(&mut Night),
    ) {
        let mut night = Night::new(&self.story, shift, events);
        night.advance(now);
        change(&mut night);
        night.settle();
    }

    /// Stops the clocks as of `moment`, or of the last input if that is later.
    fn suspend(&self, shift: &mut Shift, moment: Timestamp, events: &mut Events<Event>) {
        self.run(shift, moment, events, |night| night.halt(Halt::Suspended));
    }
}

impl Default for Silence {
    /// With the built-in story.
    fn default() -> Self {
        Self::load(story::built_in()).expect("a test loads the built-in story")
    }
}

fn sees_the_desk(viewer: Viewer) -> bool {
    matches!(viewer, Viewer::Seat(OFFICER) | Viewer::Operator)
}

impl Game for Silence {
    type Options = Options;
    type Entry = Entry;
    type State = Shift;
    type Timer = Timer;
    type Intent = Intent;
    type Event = Event;
    type View = View;
    type Prompt = Prompt;
    type Query = Query;
    type Answer = Answer;

    fn info(&self) -> &GameInfo {
        &self.info
    }

    fn complete_options(&self, options: Options) -> Result<Options, Rejection> {
        Ok(options)
    }

    fn admit(&self, _: &Options, mut entry: Entry, _: Timestamp) -> Result<Entry, Rejection> {
        let is_known = Mode::try_from(entry.mode).is_ok() && Duty::try_from(entry.duty).is_ok();
        require(is_known, Refusal::UnknownId)?;
        check_settings(entry.settings.get_or_insert_default())?;
        if entry.mode() == Mode::Unspecified {
            entry.set_mode(Mode::Protocol);
        }
        Ok(entry)
    }

    fn start(
        &self,
        options: &Options,
        entries: &[Entry],
        seed: Seed,
        now: Timestamp,
        events: &mut Events<Event>,
    ) -> Result<Shift, Rejection> {
        self.start_with_profiles(options, entries, &Profiles::default(), seed, now, events)
    }

    fn start_with_profiles(
        &self,
        _: &Options,
        entries: &[Entry],
        profiles: &Profiles,
        seed: Seed,
        now: Timestamp,
        events: &mut Events<Event>,
    ) -> Result<Shift, Rejection> {
        let entry = entries.first().ok_or(Refusal::UnknownId)?;
        let mut shift = Shift::new(seed, entry.mode(), entry.settings.unwrap_or_default(), now);
        shift.profile = profiles.get(OFFICER)?;
        shift.is_practice = entry.duty() == Duty::OneSignal;
        // `admit` sees no profile, and a refusal here would leave the player in a match that cannot start.
        let keeps_documents =
            entry.duty() == Duty::NewShiftPlus && !shift.profile.endings.is_empty();
        self.run(&mut shift, now, events, |night| {
            if keeps_documents {
                night.keep_documents();
            }
            night.begin();
        });
        Ok(shift)
    }

    fn fork(
        &self,
        name: &str,
        mut saved: Shift,
        profiles: &Profiles,
        _: Timestamp,
        events: &mut Events<Event>,
    ) -> Result<Shift, Rejection> {
        saved.profile = profiles.get::<Profile>(OFFICER)?;
        require(name != LAST_CHOICE || !saved.profile.endings.is_empty(), Refusal::NoEndingYet)?;
        self.suspend(&mut saved, Timestamp::default(), events);
        Ok(saved)
    }

    fn act(
        &self,
        shift: &mut Shift,
        sender: Viewer,
        intent: &Intent,
        now: Timestamp,
        events: &mut Events<Event>,
    ) -> Result<(), Rejection> {
        require(sender == Viewer::Seat(OFFICER), Refusal::NotTheOfficer)?;
        let action = intent.action.as_ref().ok_or(Refusal::UnknownId)?;
        self.desk(shift).check(action)?;
        self.run(shift, now, events, |night| night.act(action));
        Ok(())
    }

    fn next_deadline(&self, shift: &Shift) -> Option<Deadline<Timer>> {
        self.desk(shift).next_deadline()
    }

    fn expire(&self, shift: &mut Shift, deadline: Deadline<Timer>, events: &mut Events<Event>) {
        self.run(shift, deadline.at, events, |night| night.expire(deadline.timer));
    }

    fn notice(
        &self,
        shift: &mut Shift,
        notice: Notice,
        now: Timestamp,
        events: &mut Events<Event>,
    ) {
        match notice {
            Notice::Disconnected(_) => self.suspend(shift, now, events),
            Notice::Resumed { outage } if !outage.is_zero() => {
                let down_since = now.millis().saturating_sub(outage.as_millis() as u64);
                self.suspend(shift, Timestamp::from_millis(down_since), events);
            }
            Notice::Left(_) => self.run(shift, now, events, |night| night.leave()),
            Notice::Connected(_) | Notice::Resumed { .. } => {}
        }
    }

    fn view(&self, shift: &Shift, viewer: Viewer) -> View {
        if sees_the_desk(viewer) { self.desk(shift).view() } else { self.desk(shift).outline() }
    }

    fn prompt(&self, shift: &Shift, viewer: Viewer) -> Option<Prompt> {
        (viewer == Viewer::Seat(OFFICER) && !shift.is_over()).then(|| self.desk(shift).prompt())
    }

    fn query(&self, shift: &Shift, viewer: Viewer, query: &Query) -> Result<Answer, Rejection> {
        if query.archive.is_some() {
            return self.consult(query, Timestamp::default());
        }
        require(sees_the_desk(viewer), Refusal::NotTheOfficer)?;
        require(shift.halt != Halt::Suspended, Refusal::Paused)?;
        Ok(Answer { book: Some(Book::Notebook(self.desk(shift).notebook())) })
    }

    fn consult(&self, query: &Query, _: Timestamp) -> Result<Answer, Rejection> {
        let needs_shift = || Rejection::new("NEEDS_A_MATCH", "a notebook belongs to a shift");
        let profile = query.archive.as_ref().ok_or_else(needs_shift)?;
        Ok(Answer { book: Some(Book::Archive(archive(&self.story, profile))) })
    }

    fn outcome(&self, shift: &Shift) -> Option<Outcome> {
        let (result, reason) = match shift.ending.as_ref().map(|closing| closing.ending) {
            None if shift.has_left => (SeatResult::NoContest, "left".into()),
            None => return None,
            Some(it @ (Ending::FalseDawn | Ending::Relieved | Ending::DeadHand)) => {
                (SeatResult::Loss, it.name())
            }
            Some(it) => (SeatResult::Win, it.name()),
        };
        Some(Outcome { results: vec![result], reason: reason.to_uppercase() })
    }

    fn profile(&self, shift: &Shift, _: Seat) -> Option<Any> {
        Some(pack(&shift.profile))
    }

    fn seals_archives(&self) -> bool {
        true
    }

    fn content(&self) -> ContentFiles {
        self.files.clone()
    }

    fn with_content(&self, files: &ContentFiles) -> Result<Self, Vec<ContentFault>> {
        Self::load(files.clone())
    }
}
