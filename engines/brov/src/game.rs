use std::ops::RangeInclusive;

use croupier_engine::{
    Deadline, Events, Game, GameInfo, Lifetime, Notice, Outcome, Rejection, Seed, Timestamp, Viewer,
};

use crate::Rig;
use crate::hooks::DEMO;
use crate::proto::{self, Answer, Entry, Event, Intent, Options, Prompt, Query, View};
use crate::rules::{OWNER, State, Step, Timer};

/// A hook is given 120 s, and must hear from us before then.
const REQUEST_TIMEOUTS_MS: RangeInclusive<u32> = 1_000..=110_000;
const SPANS_MS: RangeInclusive<u32> = 1_000..=86_400_000;

pub struct Brov {
    info: GameInfo,
}

impl Brov {
    pub const ID: &str = "brov";
}

impl Default for Brov {
    fn default() -> Self {
        let info = GameInfo {
            id: Self::ID,
            rules_version: 1,
            // The rig decides how cues look, and nothing in the state.
            content_version: "none".into(),
            seats: 1,
            lifetime: Lifetime::Endless,
            descriptors: proto::DESCRIPTORS,
        };
        Self { info }
    }
}

impl Game for Brov {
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
        let Options { request_timeout_ms: timeout, sleep_after_ms, forget_after_ms } = options;
        Ok(Options {
            request_timeout_ms: span("request_timeout_ms", timeout, 110_000, REQUEST_TIMEOUTS_MS)?,
            sleep_after_ms: span("sleep_after_ms", sleep_after_ms, 600_000, SPANS_MS)?,
            forget_after_ms: span("forget_after_ms", forget_after_ms, 1_800_000, SPANS_MS)?,
        })
    }

    fn admit(&self, _: &Options, entry: Entry, _: Timestamp) -> Result<Entry, Rejection> {
        Ok(entry)
    }

    fn start(
        &self,
        options: &Options,
        _: &[Entry],
        seed: Seed,
        now: Timestamp,
        events: &mut Events<Event>,
    ) -> Result<State, Rejection> {
        let mut state = State::new(options, seed, now);
        Step { state: &mut state, now, events }.show();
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
        let empty = || Rejection::new("NO_ACTION", "the intent has no action");
        let action = intent.action.as_ref().ok_or_else(empty)?;
        Step { state, now, events }.act(sender, action)
    }

    fn next_deadline(&self, state: &State) -> Option<Deadline<Timer>> {
        state.next_deadline()
    }

    fn expire(&self, state: &mut State, deadline: Deadline<Timer>, events: &mut Events<Event>) {
        Step { state, now: deadline.at, events }.expire(deadline.timer);
    }

    fn notice(
        &self,
        state: &mut State,
        notice: Notice,
        now: Timestamp,
        events: &mut Events<Event>,
    ) {
        match notice {
            Notice::Resumed { .. } => Step { state, now, events }.resume(),
            Notice::Disconnected(_) => state.love_at = None,
            Notice::Connected(_) | Notice::Left(_) => {}
        }
    }

    fn view(&self, state: &State, viewer: Viewer) -> View {
        let (scene, desk, mailbox) = match viewer {
            Viewer::Seat(_) | Viewer::Operator => (Some(state.scene()), Some(state.desk()), None),
            Viewer::Spectator => (Some(state.scene()), None, None),
            Viewer::Agent(token) => (None, None, Some(state.mailbox(token))),
        };
        View { scene, desk, mailbox }
    }

    fn prompt(&self, state: &State, viewer: Viewer) -> Option<Prompt> {
        (viewer == Viewer::Seat(OWNER)).then(|| state.prompt())
    }

    fn query(&self, _: &State, _: Viewer, query: &Query) -> Result<Answer, Rejection> {
        self.consult(query, Timestamp::default())
    }

    fn consult(&self, _: &Query, _: Timestamp) -> Result<Answer, Rejection> {
        Ok(Answer { rig_json: Rig::built_in().to_json(), demo_json: DEMO.into() })
    }

    fn outcome(&self, _: &State) -> Option<Outcome> {
        None
    }
}

fn span(
    name: &str,
    given: u32,
    default: u32,
    range: RangeInclusive<u32>,
) -> Result<u32, Rejection> {
    match given {
        0 => Ok(default),
        _ if range.contains(&given) => Ok(given),
        _ => {
            let message = format!("{name} must be from {} to {}", range.start(), range.end());
            Err(Rejection::new("BAD_OPTIONS", message))
        }
    }
}
