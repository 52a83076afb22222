//! IMBA as its host sees it.

use std::convert::Infallible;
use std::sync::Arc;

use croupier_engine::{
    Any, ContentFault, ContentFiles, Deadline, Events, Game, GameInfo, Lifetime, Notice, Outcome,
    Profiles, Rejection, Seat, SeatResult, Seed, Timestamp, Viewer, pack,
};

use crate::content::{self, Content};
use crate::proto::answer::Reply;
use crate::proto::intent::Action;
use crate::proto::query::Question;
use crate::proto::{
    Answer, DESCRIPTORS, Ending, Entry, Event, Intent, NewGame, Options, Phase, Prompt, Query,
    Stat, View,
};
use crate::refusal::Refusal;
use crate::spell::{Circumstances, TIERS};
use crate::state::{RULES_VERSION, State};
use crate::{present, rules};

pub(crate) const PLAYER: Seat = Seat(0);

pub struct Imba {
    info: GameInfo,
    files: ContentFiles,
    pub(crate) content: Arc<Content>,
}

impl Imba {
    pub const ID: &str = "imba";

    pub fn load(files: ContentFiles) -> Result<Self, Vec<ContentFault>> {
        let content = Content::load(&files)?;
        check_fixed_laws(&content).map_err(|fault| vec![fault])?;
        let info = GameInfo {
            id: Self::ID,
            rules_version: RULES_VERSION,
            content_version: content.version.clone(),
            seats: 1,
            lifetime: Lifetime::Finite,
            descriptors: DESCRIPTORS,
        };
        Ok(Self { info, files, content: Arc::new(content) })
    }

    fn answer(&self, query: &Query, run: Option<(&State, Viewer)>) -> Result<Answer, Rejection> {
        let content = &self.content;
        let reply = match (&query.question, run) {
            (Some(Question::Catalogue(_)), _) => Reply::Catalogue(present::catalogue(content)),
            (Some(Question::Storylet(ask)), _) => {
                let own = run.filter(|&(_, viewer)| is_player(viewer));
                let seen = own.map_or(&[][..], |(state, _)| &state.chronicle.storylets);
                Reply::Storylet(present::storylet(content, &ask.id, seen)?)
            }
            (Some(Question::Audit(_)), Some((state, viewer))) => {
                Reply::Audit(present::audit(content, state, is_player(viewer)))
            }
            (Some(Question::Audit(_)), None) => {
                return Err(Rejection::new("NEEDS_A_MATCH", "only a run can be audited"));
            }
            (None, _) => return Err(Rejection::new("NO_QUESTION", "the query asks nothing")),
        };
        Ok(Answer { reply: Some(reply) })
    }
}

/// With the built-in content.
impl Default for Imba {
    fn default() -> Self {
        Self::load(content::built_in()).expect("the built-in content has no faults")
    }
}

/// Every law is fair because the one of last resort is, whatever the tier and the masks.
fn check_fixed_laws(content: &Content) -> Result<(), ContentFault> {
    for tier in 1..=TIERS {
        for (doubles_synergy, mask) in
            Stat::ALL.into_iter().flat_map(|it| [(false, it), (true, it)])
        {
            let mut circumstances = Circumstances { tier, doubles_synergy, ..Default::default() };
            circumstances.masks[mask] = 1;
            if !circumstances.is_fair(content, &circumstances.fixed_law(content)) {
                let cause = format!("the vocabulary cannot always meet the needs of tier {tier}");
                return Err(ContentFault { file: content::TUNING.into(), line: None, cause });
            }
        }
    }
    Ok(())
}

fn is_player(viewer: Viewer) -> bool {
    matches!(viewer, Viewer::Seat(PLAYER) | Viewer::Operator)
}

fn publish(happened: Vec<Event>, events: &mut Events<Event>) {
    for event in happened {
        events.public(event);
    }
}

impl Game for Imba {
    type Options = Options;
    type Entry = Entry;
    type State = State;
    type Timer = Infallible;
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

    fn admit(&self, _: &Options, entry: Entry, _: Timestamp) -> Result<Entry, Rejection> {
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
        self.start_with_profiles(options, entries, &Profiles::default(), seed, now, events)
    }

    fn start_with_profiles(
        &self,
        _: &Options,
        _: &[Entry],
        profiles: &Profiles,
        seed: Seed,
        _: Timestamp,
        events: &mut Events<Event>,
    ) -> Result<State, Rejection> {
        let (state, happened) = rules::begin(&self.content, profiles.get(PLAYER)?, seed);
        publish(happened, events);
        Ok(state)
    }

    fn profile(&self, state: &State, _: Seat) -> Option<Any> {
        Some(pack(&state.chronicle))
    }

    fn act(
        &self,
        state: &mut State,
        sender: Viewer,
        intent: &Intent,
        _: Timestamp,
        events: &mut Events<Event>,
    ) -> Result<(), Rejection> {
        if sender != Viewer::Seat(PLAYER) {
            return Err(Rejection::new("NOT_A_PLAYER", "only its player moves in a run"));
        }
        let action = intent.action.as_ref().ok_or(Refusal::NoAction)?;
        publish(rules::play(&self.content, state, action)?, events);
        Ok(())
    }

    fn next_deadline(&self, _: &State) -> Option<Deadline<Infallible>> {
        None
    }

    fn expire(&self, _: &mut State, deadline: Deadline<Infallible>, _: &mut Events<Event>) {
        match deadline.timer {}
    }

    /// Going away changes nothing. Abandoning the run on purpose is a New Game.
    fn notice(&self, state: &mut State, notice: Notice, _: Timestamp, events: &mut Events<Event>) {
        if let Notice::Left(_) = notice {
            let happened = rules::play(&self.content, state, &Action::NewGame(NewGame {}));
            publish(happened.unwrap_or_default(), events);
        }
    }

    fn view(&self, state: &State, viewer: Viewer) -> View {
        present::view(&self.content, state, is_player(viewer))
    }

    fn prompt(&self, state: &State, viewer: Viewer) -> Option<Prompt> {
        let is_asked = viewer == Viewer::Seat(PLAYER) && state.phase() != Phase::Ended;
        let intents = || rules::legal_actions(state).into_iter().map(Intent::from).collect();
        is_asked.then(|| Prompt { intents: intents() })
    }

    fn query(&self, state: &State, viewer: Viewer, query: &Query) -> Result<Answer, Rejection> {
        self.answer(query, Some((state, viewer)))
    }

    fn consult(&self, query: &Query, _: Timestamp) -> Result<Answer, Rejection> {
        self.answer(query, None)
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        let ending = state.ending().filter(|_| state.phase() == Phase::Ended)?;
        let result = match ending {
            Ending::ReturnHome | Ending::Keeper | Ending::Liberator => SeatResult::Win,
            Ending::RavenReturned | Ending::WorldBroken => SeatResult::Loss,
            Ending::NewGame | Ending::Unspecified => SeatResult::NoContest,
        };
        Some(Outcome { results: vec![result], reason: ending.code().into() })
    }

    fn content(&self) -> ContentFiles {
        self.files.clone()
    }

    fn with_content(&self, files: &ContentFiles) -> Result<Self, Vec<ContentFault>> {
        Self::load(files.clone())
    }
}
