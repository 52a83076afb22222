use croupier_engine::{
    ContentFault, ContentFiles, Deadline, Events, Game, GameInfo, Lifetime, Notice, Outcome,
    Rejection, Seed, Timestamp, Viewer,
};

use crate::content::{self, Content};
use crate::present;
use crate::proto::{Answer, DESCRIPTORS, Entry, Event, Intent, Options, Prompt, Query, View};
use crate::refusal::Refusal;
use crate::rules::{self, Edit, Judge, OWNER};
use crate::state::State;

pub struct TwinCores {
    info: GameInfo,
    pub(crate) content: Content,
}

impl TwinCores {
    pub const ID: &str = "twin-cores";

    pub fn load(files: &ContentFiles) -> Result<Self, Vec<ContentFault>> {
        let content = Content::load(files)?;
        let info = GameInfo {
            id: Self::ID,
            rules_version: 1,
            content_version: content.version.clone(),
            seats: 1,
            lifetime: Lifetime::Endless,
            descriptors: DESCRIPTORS,
        };
        Ok(Self { info, content })
    }

    pub(crate) fn judge<'a>(&'a self, state: &'a State) -> Judge<'a> {
        Judge { content: &self.content, state }
    }

    fn edit<'a>(
        &'a self,
        state: &'a mut State,
        now: Timestamp,
        events: &'a mut Events<Event>,
    ) -> Edit<'a> {
        Edit { content: &self.content, state, now, events }
    }
}

/// With the built-in content.
impl Default for TwinCores {
    fn default() -> Self {
        Self::load(&content::built_in()).expect("the built-in content has no faults")
    }
}

fn sees_all(viewer: Viewer) -> bool {
    matches!(viewer, Viewer::Seat(OWNER) | Viewer::Operator)
}

impl Game for TwinCores {
    type Options = Options;
    type Entry = Entry;
    type State = State;
    type Timer = &'static str;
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
        _: &Options,
        _: &[Entry],
        _: Seed,
        _: Timestamp,
        _: &mut Events<Event>,
    ) -> Result<State, Rejection> {
        Ok(State::default())
    }

    fn act(
        &self,
        state: &mut State,
        sender: Viewer,
        intent: &Intent,
        now: Timestamp,
        events: &mut Events<Event>,
    ) -> Result<(), Rejection> {
        Ok(self.edit(state, now, events).apply(sender, intent)?)
    }

    fn next_deadline(&self, state: &State) -> Option<Deadline<&'static str>> {
        state.undo.map(|undo| Deadline { at: undo.deadline, timer: "undo" })
    }

    fn expire(
        &self,
        state: &mut State,
        deadline: Deadline<&'static str>,
        events: &mut Events<Event>,
    ) {
        self.edit(state, deadline.at, events).expire_undo();
    }

    fn notice(
        &self,
        state: &mut State,
        notice: Notice,
        now: Timestamp,
        events: &mut Events<Event>,
    ) {
        if let Notice::Resumed { outage } = notice {
            self.edit(state, now, events).extend_undo(outage);
        }
    }

    fn view(&self, state: &State, viewer: Viewer) -> View {
        let build_view =
            if sees_all(viewer) { present::owners_view } else { present::spectators_view };
        build_view(self.judge(state))
    }

    fn prompt(&self, state: &State, viewer: Viewer) -> Option<Prompt> {
        (viewer == Viewer::Seat(OWNER)).then(|| present::prompt(self.judge(state)))
    }

    fn query(&self, state: &State, viewer: Viewer, query: &Query) -> Result<Answer, Rejection> {
        if !sees_all(viewer) {
            return Err(Refusal::Forbidden.into());
        }
        Ok(present::catalogue(self.judge(state), rules::place(query.catalogue)?))
    }

    fn outcome(&self, _: &State) -> Option<Outcome> {
        None
    }

    fn content(&self) -> ContentFiles {
        self.content.files.clone()
    }

    fn with_content(&self, files: &ContentFiles) -> Result<Self, Vec<ContentFault>> {
        Self::load(files)
    }
}
