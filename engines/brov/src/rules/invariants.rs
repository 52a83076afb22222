//! What is true of every state.

use super::State;
use super::cues::{Track, track};
use super::limits::{AGENTS_MAX, CUES_MAX, REQUESTS_MAX};
use crate::proto::{BotState, Clip, Cue, Outfit};

impl State {
    /// Names the first invariant that is broken.
    pub fn check(&self) -> Result<(), String> {
        let is_agent = |id| self.agents.iter().any(|agent| agent.id == id);
        let latest = |target, of| self.cues.iter().rfind(|cue| track(cue) == Some((target, of)));
        let clip = |target, of| latest(target, of).map(Cue::clip);
        let (shown, state) = (&self.shown, self.shown.display.state());
        let is_box = clip(0, Track::Box).is_some_and(|clip| clip != Clip::BoxEnd);
        let is_asking = matches!(state, BotState::Approval | BotState::Question | BotState::Dizzy);
        let invariants = [
            ("agents are bounded", self.agents.len() <= AGENTS_MAX),
            ("requests are bounded", self.requests.len() <= REQUESTS_MAX),
            ("cues are bounded", self.cues.len() <= CUES_MAX),
            ("cues are in order", self.cues.iter().is_sorted_by_key(|cue| cue.at_ms)),
            ("slaps clear at the third", self.slaps.len() < 3),
            ("requests have agents", self.requests.iter().all(|it| is_agent(it.request.agent_id))),
            (
                "subagents have parents",
                self.agents.iter().all(|agent| agent.parent_id == 0 || is_agent(agent.parent_id)),
            ),
            ("the focus is an agent", self.focus.is_none_or(is_agent)),
            ("an open request shows", self.requests.is_empty() || is_asking),
            (
                "busy agents keep it awake",
                self.sleep.is_none() || self.first_busy_agent().is_none(),
            ),
            ("auto is never worn", shown.outfit != Outfit::Auto),
            ("the cues show the state", clip(0, Track::State) == Some(state.into())),
            (
                "the cues show each agent",
                shown.agents.iter().all(|it| clip(it.id, Track::State) == Some(it.state().into())),
            ),
            ("the cues show the dance", (clip(0, Track::Dance) == Some(Clip::Dance)) == self.music),
            ("the cues show the box", is_box == self.upload.is_some()),
            (
                "the cues show the outfit",
                latest(0, Track::Outfit).map(Cue::outfit) == Some(shown.outfit),
            ),
        ];
        match invariants.into_iter().find(|(_, holds)| !holds) {
            Some((broken, _)) => Err(format!("it is not true that {broken}")),
            None => Ok(()),
        }
    }
}
