//! Vanguard as the host sees it.

use croupier_engine::{
    ContentFault, ContentFiles, Deadline, Events, Game, GameInfo, Lifetime, Notice, Outcome,
    Rejection, SeatResult, Seed, Timestamp, Viewer,
};

use crate::content::{self, Catalogue, Lang};
use crate::meta::Meta;
use crate::modes::{self, Tutorial, practice};
use crate::options;
use crate::proto::{
    self, Answer, EndReason, Entry, Event, Intent, Mode, Options, Prompt, Query, Reason, View,
};
use crate::refusal::{Refusal, rejection};
use crate::rules::{self, Board, Play, Timer};
use crate::state::{Player, Settings, State};
use crate::{consult, deck, present};

const RULES_VERSION: u32 = 1;

/// The rules, with one version of the cards.
#[derive(Debug)]
pub struct Vanguard {
    info: GameInfo,
    files: ContentFiles,
    pub(crate) catalogue: Catalogue,
    tutorial: Tutorial,
    pub(crate) meta: Meta,
}

impl Vanguard {
    pub const ID: &str = "vanguard";

    /// With the built-in content.
    pub fn new() -> Self {
        Self::load(content::built_in()).expect("the built-in content is tested to load")
    }

    pub(crate) fn load(files: ContentFiles) -> Result<Self, Vec<ContentFault>> {
        let catalogue = Catalogue::load(&files);
        let meta = Meta::load(&files, catalogue.as_ref().ok());
        let (catalogue, meta) = match (catalogue, meta) {
            (Ok(catalogue), Ok(meta)) => (catalogue, meta),
            (catalogue, meta) => {
                return Err(meta.err().into_iter().chain(catalogue.err()).flatten().collect());
            }
        };
        let faults = deck::trial_deck_faults(&catalogue);
        if !faults.is_empty() {
            return Err(faults);
        }
        let tutorial = Tutorial::load(&catalogue, &files)?;
        let info = GameInfo {
            id: Self::ID,
            rules_version: RULES_VERSION,
            content_version: catalogue.version().into(),
            seats: 2,
            lifetime: Lifetime::Finite,
            descriptors: proto::DESCRIPTORS,
        };
        Ok(Self { info, files, catalogue, tutorial, meta })
    }

    pub fn card_count(&self) -> usize {
        self.catalogue.designs().len()
    }

    pub fn printing_count(&self) -> usize {
        self.catalogue.printings().len()
    }

    pub(crate) fn board<'a>(&'a self, state: &'a State) -> Board<'a> {
        Board { catalogue: &self.catalogue, state }
    }

    pub(crate) fn play<'a>(
        &'a self,
        state: &'a mut State,
        now: Timestamp,
        events: &'a mut Events<Event>,
    ) -> Play<'a> {
        Play { catalogue: &self.catalogue, state, events, now }
    }
}

impl Default for Vanguard {
    fn default() -> Self {
        Self::new()
    }
}

impl Game for Vanguard {
    type Options = Options;
    type Entry = Entry;
    type State = State;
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
        Ok(Settings::from_options(&options, &self.catalogue)?.to_options())
    }

    fn admit(&self, options: &Options, entry: Entry, now: Timestamp) -> Result<Entry, Rejection> {
        let format = options::format(&self.catalogue, &options.format)?;
        let check = |entry: &Entry| {
            deck::read(&self.catalogue, format, entry, Some(now))
                .map_err(|faults| faults.rejection(&self.catalogue))
        };
        let deck = Entry { deck: entry.deck.clone(), ..Entry::default() };
        match options.mode() {
            Mode::Unspecified => check(&deck).map(|_| deck),
            Mode::Practice => {
                let opponent_trial_deck = practice::house_deck(&self.catalogue, &entry);
                check(&deck)?;
                check(&Entry::trial_deck(&opponent_trial_deck))?;
                Ok(Entry { opponent_trial_deck, ..deck })
            }
            Mode::Tutorial => {
                self.tutorial.first_lesson(entry.lesson)?;
                let lang = Lang::of(&entry.lang).code().into();
                Ok(Entry { lang, lesson: entry.lesson, ..Entry::default() })
            }
        }
    }

    fn users(&self, options: &Options) -> u8 {
        if options.mode() == Mode::Unspecified { 2 } else { 1 }
    }

    fn start(
        &self,
        options: &Options,
        entries: &[Entry],
        seed: Seed,
        now: Timestamp,
        events: &mut Events<Event>,
    ) -> Result<State, Rejection> {
        let format = options::format(&self.catalogue, &options.format)?;
        // The legality list was applied on admission. Its dates must not undo a replay.
        let read = |entry: &Entry| {
            deck::read(&self.catalogue, format, entry, None)
                .map_err(|faults| faults.rejection(&self.catalogue))
        };
        let settings = Settings::from_options(options, &self.catalogue)?;
        let decks = match (settings.mode, entries) {
            (Mode::Unspecified, [first, second]) => [read(first)?, read(second)?],
            (Mode::Practice, [user]) => [
                read(user)?,
                read(&Entry::trial_deck(&practice::house_deck(&self.catalogue, user)))?,
            ],
            (Mode::Tutorial, [_]) => Default::default(),
            _ => {
                let message =
                    format!("a match takes {} entries, not {}", self.users(options), entries.len());
                return Err(rejection(Reason::IllegalDeck, message));
            }
        };
        let mut state = rules::new_state(settings, decks, seed);
        let mut play = self.play(&mut state, now, events);
        if options.mode() == Mode::Tutorial {
            let lesson = self.tutorial.first_lesson(entries[0].lesson)?;
            self.tutorial.begin(&mut play, lesson, Lang::of(&entries[0].lang));
        } else {
            play.open();
        }
        modes::cue_house(&mut play);
        Ok(state)
    }

    fn act(
        &self,
        state: &mut State,
        sender: Viewer,
        intent: &Intent,
        now: Timestamp,
        events: &mut Events<Event>,
    ) -> Result<(), Rejection> {
        let player = Player::of(sender).ok_or(Refusal::from(Reason::NotAPlayer))?;
        let mut play = self.play(state, now, events);
        match play.state.lesson {
            Some(progress) => self.tutorial.act(&mut play, progress, player, intent)?,
            None => play.act(player, intent)?,
        }
        modes::cue_house(&mut play);
        Ok(())
    }

    fn next_deadline(&self, state: &State) -> Option<Deadline<Timer>> {
        rules::next_deadline(state)
    }

    fn expire(&self, state: &mut State, deadline: Deadline<Timer>, events: &mut Events<Event>) {
        let mut play = self.play(state, deadline.at, events);
        match (play.state.lesson, deadline.timer) {
            (Some(progress), timer) => self.tutorial.expire(&mut play, progress, timer),
            (None, Timer::House) => practice::play_house(&mut play),
            (None, timer) => play.expire(timer),
        }
        modes::cue_house(&mut play);
    }

    fn notice(
        &self,
        state: &mut State,
        notice: Notice,
        now: Timestamp,
        events: &mut Events<Event>,
    ) {
        self.play(state, now, events).notice(notice);
    }

    fn view(&self, state: &State, viewer: Viewer) -> View {
        let lesson = state.lesson.map(|progress| self.tutorial.describe(progress));
        View { lesson, ..present::view(self.board(state), viewer) }
    }

    fn prompt(&self, state: &State, viewer: Viewer) -> Option<Prompt> {
        let mut prompt = present::prompt(self.board(state), Player::of(viewer)?)?;
        if let Some(progress) = state.lesson {
            self.tutorial.narrow(&mut prompt, progress);
        }
        Some(prompt)
    }

    fn query(&self, state: &State, viewer: Viewer, query: &Query) -> Result<Answer, Rejection> {
        let board = self.board(state);
        present::answer(board, viewer, query, &|player, intent| match state.lesson {
            Some(progress) => self.tutorial.judge(board, progress, player, intent).map(drop),
            None => board.judge(player, intent).map(drop),
        })
    }

    fn consult(&self, query: &Query, now: Timestamp) -> Result<Answer, Rejection> {
        consult::answer(&self.catalogue, query, now)
    }

    fn content(&self) -> ContentFiles {
        self.files.clone()
    }

    fn with_content(&self, files: &ContentFiles) -> Result<Self, Vec<ContentFault>> {
        Self::load(files.clone())
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        let ending = state.ending?;
        let result = |player| match ending.winner {
            Some(winner) if winner == player => SeatResult::Win,
            Some(_) => SeatResult::Loss,
            None if ending.reason == EndReason::Abandoned => SeatResult::NoContest,
            None => SeatResult::Draw,
        };
        Some(Outcome {
            results: Player::BOTH.map(result).into(),
            reason: ending.reason.code().into(),
        })
    }
}
