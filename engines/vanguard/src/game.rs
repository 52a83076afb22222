//! Vanguard as the host sees it.

use croupier_engine::{
    ContentFault, ContentFiles, Deadline, Events, Game, GameInfo, Lifetime, Notice, Outcome,
    Rejection, SeatResult, Seed, Timestamp, Viewer,
};

use crate::content::{self, Catalogue};
use crate::options::{self, Settings};
use crate::proto::{
    self, Answer, EndReason, Entry, Event, Intent, Options, Prompt, Query, Reason, View,
};
use crate::refusal::{Refusal, rejection};
use crate::rules::{self, Board, Play, Timer};
use crate::state::{Player, State};
use crate::{consult, deck, present};

const RULES_VERSION: u32 = 1;

/// The rules, with one version of the cards.
#[derive(Debug)]
pub struct Vanguard {
    info: GameInfo,
    files: ContentFiles,
    pub(crate) catalogue: Catalogue,
}

impl Vanguard {
    /// With the built-in content.
    pub fn new() -> Self {
        Self::load(content::built_in()).expect("the built-in content is tested to load")
    }

    pub(crate) fn load(files: ContentFiles) -> Result<Self, Vec<ContentFault>> {
        let catalogue = Catalogue::load(&files)?;
        let faults = deck::trial_deck_faults(&catalogue);
        if !faults.is_empty() {
            return Err(faults);
        }
        let info = GameInfo {
            id: "vanguard",
            rules_version: RULES_VERSION,
            content_version: catalogue.version().into(),
            seats: 2,
            lifetime: Lifetime::Finite,
            descriptors: proto::DESCRIPTORS,
        };
        Ok(Self { info, files, catalogue })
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
        deck::read(&self.catalogue, format, &entry, Some(now))
            .map_err(|faults| faults.rejection(&self.catalogue))?;
        Ok(entry)
    }

    fn start(
        &self,
        options: &Options,
        entries: &[Entry],
        seed: Seed,
        now: Timestamp,
        events: &mut Events<Event>,
    ) -> Result<State, Rejection> {
        let [first, second] = entries else {
            let message = format!("a match takes 2 decks, not {}", entries.len());
            return Err(rejection(Reason::IllegalDeck, message));
        };
        let format = options::format(&self.catalogue, &options.format)?;
        // The legality list was applied on admission. Its dates must not undo a replay.
        let read = |entry| {
            deck::read(&self.catalogue, format, entry, None)
                .map_err(|faults| faults.rejection(&self.catalogue))
        };
        let settings = Settings::from_options(options, &self.catalogue)?;
        let mut state = rules::new_state(settings, [read(first)?, read(second)?], seed);
        self.play(&mut state, now, events).open();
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
        Ok(self.play(state, now, events).act(player, intent)?)
    }

    fn next_deadline(&self, state: &State) -> Option<Deadline<Timer>> {
        rules::next_deadline(state)
    }

    fn expire(&self, state: &mut State, deadline: Deadline<Timer>, events: &mut Events<Event>) {
        self.play(state, deadline.at, events).expire(deadline.timer);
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
        present::view(self.board(state), viewer)
    }

    fn prompt(&self, state: &State, viewer: Viewer) -> Option<Prompt> {
        present::prompt(self.board(state), Player::of(viewer)?)
    }

    fn query(&self, state: &State, viewer: Viewer, query: &Query) -> Result<Answer, Rejection> {
        present::answer(self.board(state), viewer, query)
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
