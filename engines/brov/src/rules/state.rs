use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use croupier_engine::{AgentId, Seed, Timestamp};
use serde::{Deserialize, Serialize};

use super::until::Until;
use crate::proto::{
    self, BotState, Cue, Display, Mode, Options, Outfit, Request, Resolution, Upload,
};

#[derive(Serialize, Deserialize)]
pub struct State {
    pub request_timeout: Duration,
    pub sleep_after: Duration,
    pub forget_after: Duration,
    pub ambient_seed: u32,

    /// In the order in which they joined.
    pub agents: Vec<Agent>,
    pub agents_joined: u32,
    pub focus: Option<u32>,
    /// Oldest first.
    pub requests: Vec<OpenRequest>,
    pub requests_opened: u64,
    /// The latest of each token. The host gives out few tokens, and reuses their ids.
    pub resolutions: BTreeMap<AgentId, VecDeque<Resolution>>,

    /// Those that may still count towards dizziness.
    pub slaps: Vec<Timestamp>,
    pub dizzy_until: Option<Timestamp>,
    /// When the hover under way will have lasted long enough.
    pub love_at: Option<Timestamp>,
    pub waving_until: Timestamp,
    /// The last input, or the last moment at which an agent was busy.
    pub stirred_at: Timestamp,
    pub sleep: Option<Sleep>,
    /// Overrides the resting mode for a while.
    pub held_mode: Option<Until<Mode>>,
    pub upload: Option<Until<Upload>>,
    pub music: bool,
    pub muted: bool,

    pub wardrobe: Outfit,
    pub utc_offset_minutes: i32,
    /// Today's `auto` outfit, until the local midnight at which it changes.
    pub season: Until<Outfit>,

    pub shown: Shown,
    pub cues: VecDeque<Cue>,
}

#[derive(Serialize, Deserialize)]
pub struct Agent {
    pub id: u32,
    pub token: AgentId,
    pub session: String,
    /// Empty for the session's own agent.
    pub subagent: String,
    pub parent_id: u32,
    pub name: String,
    /// As last reported. An open request shows over it.
    pub state: BotState,
    pub state_since: Timestamp,
    pub line: String,
    pub seen_at: Timestamp,
}

#[derive(Serialize, Deserialize)]
pub struct OpenRequest {
    pub request: Request,
    pub token: AgentId,
    pub key: String,
    /// The digest of the tool call that it is about.
    pub call: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sleep {
    Yawning { until: Timestamp },
    Asleep,
}

/// What the viewers were last told.
#[derive(Default, Serialize, Deserialize)]
pub struct Shown {
    pub display: Display,
    pub agents: Vec<proto::Agent>,
    pub mode: Mode,
    pub outfit: Outfit,
}

impl State {
    pub fn new(options: &Options, seed: Seed, now: Timestamp) -> Self {
        let span = |millis: u32| Duration::from_millis(millis.into());
        Self {
            request_timeout: span(options.request_timeout_ms),
            sleep_after: span(options.sleep_after_ms),
            forget_after: span(options.forget_after_ms),
            ambient_seed: seed.dice("ambient", &[]).below(1 << 31) as u32,
            agents: Vec::new(),
            agents_joined: 0,
            focus: None,
            requests: Vec::new(),
            requests_opened: 0,
            resolutions: BTreeMap::new(),
            slaps: Vec::new(),
            dizzy_until: None,
            love_at: None,
            waving_until: now,
            stirred_at: now,
            sleep: None,
            held_mode: None,
            upload: None,
            music: false,
            muted: false,
            wardrobe: Outfit::Auto,
            utc_offset_minutes: 0,
            season: super::wardrobe::season(now, 0),
            shown: Shown::default(),
            cues: VecDeque::new(),
        }
    }

    pub fn agent_mut(&mut self, id: u32) -> Option<&mut Agent> {
        self.agents.iter_mut().find(|agent| agent.id == id)
    }

    pub fn oldest_request_of(&self, agent_id: u32) -> Option<&Request> {
        self.requests.iter().map(|open| &open.request).find(|request| request.agent_id == agent_id)
    }

    pub fn state_of(&self, agent: &Agent) -> BotState {
        self.oldest_request_of(agent.id).map_or(agent.state, Request::state)
    }

    pub fn first_busy_agent(&self) -> Option<&Agent> {
        self.agents.iter().find(|agent| self.state_of(agent) != BotState::Idle)
    }
}

impl Agent {
    pub fn enter(&mut self, state: BotState, now: Timestamp) {
        (self.state, self.state_since) = (state, now);
    }
}

impl Request {
    /// How its agent looks while it waits.
    pub fn state(&self) -> BotState {
        if self.questions.is_empty() { BotState::Approval } else { BotState::Question }
    }
}
