//! Agents join, report and leave.

use croupier_engine::{AgentId, Rejection};

use super::limits::{AGENTS_MAX, LINE_CHARS_MAX, NAME_CHARS_MAX, fits};
use super::state::Agent;
use super::{Step, Verdict, require};
use crate::proto::event::Kind;
use crate::proto::{Activity, BotState, Clip, Outcome, Report, Speaker};

impl Step<'_> {
    pub(super) fn report(&mut self, token: AgentId, report: &Report) -> Verdict {
        let state = report.state();
        let is_ours = matches!(state, BotState::Unspecified | BotState::Sleeping | BotState::Dizzy);
        require(!is_ours, "BAD_STATE", "an agent must report a state, and not sleeping or dizzy")?;
        fits("line", &report.line, LINE_CHARS_MAX)?;
        fits("finished_call", &report.finished_call, NAME_CHARS_MAX)?;
        let id = self.hear(token, report.speaker.as_ref())?;

        self.resolve_all(Outcome::Withdrawn, |open| {
            let has_run = !open.call.is_empty() && open.call == report.finished_call;
            open.request.agent_id == id && (report.new_turn || has_run)
        });
        // The terminal's notice of a request that is open here would outlast the request.
        let is_asking = matches!(state, BotState::Approval | BotState::Question);
        if !(is_asking && self.state.oldest_request_of(id).is_some()) {
            self.set_activity(id, state, &report.line);
        }
        if state == BotState::Error {
            self.expand();
        }
        if report.stumbled {
            self.play_as(id, Clip::Annoyed);
        }
        Ok(())
    }

    pub(super) fn leave(&mut self, token: AgentId, session: &str) -> Verdict {
        let id = self.find(token, session, "").ok_or_else(unknown_agent)?;
        self.remove(id);
        Ok(())
    }

    /// The id of the agent that speaks. Whatever else may refuse the intent must be checked first.
    pub(super) fn hear(
        &mut self,
        token: AgentId,
        speaker: Option<&Speaker>,
    ) -> Result<u32, Rejection> {
        let unnamed = || Rejection::new("UNKNOWN_AGENT", "the speaker must name its session");
        let speaker = speaker.filter(|speaker| !speaker.session.is_empty()).ok_or_else(unnamed)?;
        let Speaker { session, name, subagent, subagent_name } = speaker;
        for text in [session, name, subagent, subagent_name] {
            fits("each field of the speaker", text, NAME_CHARS_MAX)?;
        }
        let is_new = |subagent| usize::from(self.find(token, session, subagent).is_none());
        let newcomers = is_new("") + if subagent.is_empty() { 0 } else { is_new(subagent) };
        let has_room = self.state.agents.len() + newcomers <= AGENTS_MAX;
        require(has_room, "TOO_MANY_AGENTS", &format!("there are {AGENTS_MAX} agents already"))?;

        let parent_id = self.see(token, speaker, 0);
        Ok(if subagent.is_empty() { parent_id } else { self.see(token, speaker, parent_id) })
    }

    /// Notes a sign of life from the speaker's session, or with a `parent_id` from its subagent.
    fn see(&mut self, token: AgentId, speaker: &Speaker, parent_id: u32) -> u32 {
        let (subagent, name) = match parent_id {
            0 => ("", &speaker.name),
            _ => (speaker.subagent.as_str(), &speaker.subagent_name),
        };
        let known = self.find(token, &speaker.session, subagent);
        if let Some(agent) = known.and_then(|id| self.state.agent_mut(id)) {
            agent.seen_at = self.now;
            return agent.id;
        }
        self.state.agents_joined += 1;
        self.state.agents.push(Agent {
            id: self.state.agents_joined,
            token,
            session: speaker.session.clone(),
            subagent: subagent.into(),
            parent_id,
            name: name.clone(),
            state: BotState::Idle,
            state_since: self.now,
            line: String::new(),
            seen_at: self.now,
        });
        self.state.agents_joined
    }

    fn find(&self, token: AgentId, session: &str, subagent: &str) -> Option<u32> {
        let is_it =
            |it: &&Agent| it.token == token && it.session == session && it.subagent == subagent;
        self.state.agents.iter().find(is_it).map(|agent| agent.id)
    }

    pub(super) fn set_activity(&mut self, id: u32, state: BotState, line: &str) {
        let Some(agent) = self.state.agent_mut(id) else { return };
        agent.enter(state, self.now);
        agent.line = line.into();
        let activity = agent.activity();
        self.tell_owner(Kind::ActivityChanged(activity));
    }

    /// Removes an agent with its subagents and all their requests.
    pub(super) fn remove(&mut self, id: u32) {
        let leaving = self.state.agents.extract_if(.., |it| it.id == id || it.parent_id == id);
        let gone: Vec<u32> = leaving.map(|agent| agent.id).collect();
        self.resolve_all(Outcome::Withdrawn, |open| gone.contains(&open.request.agent_id));
        self.state.focus.take_if(|focus| gone.contains(focus));
        self.state.cues.retain(|cue| !gone.contains(&cue.target));
    }

    pub(super) fn focus(&mut self, id: u32) -> Verdict {
        if id != 0 {
            self.state.agent_mut(id).ok_or_else(unknown_agent)?;
        }
        self.state.focus = (id != 0).then_some(id);
        Ok(())
    }

    pub(super) fn dismiss(&mut self, id: u32) -> Verdict {
        let agent = self.state.agent_mut(id).ok_or_else(unknown_agent)?;
        if !matches!(agent.state, BotState::Working | BotState::Thinking | BotState::Searching) {
            self.rest(id);
        }
        Ok(())
    }

    /// A subagent has nothing to go back to.
    pub(super) fn rest(&mut self, id: u32) {
        match self.state.agent_mut(id) {
            Some(agent) if agent.parent_id == 0 => agent.enter(BotState::Idle, self.now),
            _ => self.remove(id),
        }
    }
}

impl Agent {
    pub fn activity(&self) -> Activity {
        Activity { agent_id: self.id, name: self.name.clone(), line: self.line.clone() }
    }
}

fn unknown_agent() -> Rejection {
    Rejection::new("UNKNOWN_AGENT", "there is no such agent")
}
