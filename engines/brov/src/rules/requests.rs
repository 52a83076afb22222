//! A request's life: an agent opens it, and [`Step::resolve`] ends it, once.

use croupier_engine::{AgentId, Audience, Rejection};

use super::limits::{
    LINE_CHARS_MAX, NAME_CHARS_MAX, REQUEST_CHARS_MAX, REQUESTS_MAX, check_choices,
    check_questions, fits,
};
use super::state::OpenRequest;
use super::{Step, Verdict, require};
use crate::proto::event::Kind;
use crate::proto::{
    AskApproval, AskQuestion, BotState, Choice, Clip, Outcome, Request, Resolution, Speaker,
};

/// The agent's side.
impl Step<'_> {
    pub(super) fn ask_approval(&mut self, token: AgentId, ask: &AskApproval) -> Verdict {
        let AskApproval { speaker, key, tool, input, truncated, call } = ask.clone();
        require(!tool.is_empty(), "BAD_REQUEST", "the request must name its tool")?;
        fits("tool", &tool, LINE_CHARS_MAX)?;
        fits("input", &input, REQUEST_CHARS_MAX)?;
        fits("call", &call, NAME_CHARS_MAX)?;
        let request = Request { tool, input, truncated, ..Request::default() };
        self.open(speaker.as_ref(), OpenRequest { request, token, key, call })
    }

    pub(super) fn ask_question(&mut self, token: AgentId, ask: &AskQuestion) -> Verdict {
        let AskQuestion { speaker, key, questions } = ask.clone();
        check_questions(&questions)?;
        let request = Request { questions, ..Request::default() };
        self.open(speaker.as_ref(), OpenRequest { request, token, key, call: String::new() })
    }

    fn open(&mut self, speaker: Option<&Speaker>, mut open: OpenRequest) -> Verdict {
        fits("key", &open.key, NAME_CHARS_MAX)?;
        // An earlier approval under the same key would pass for this one's.
        let mailbox = self.state.mailbox(open.token);
        let is_used = mailbox.open_keys.contains(&open.key)
            || mailbox.resolutions.iter().any(|resolution| resolution.key == open.key);
        require(!open.key.is_empty() && !is_used, "BAD_REQUEST", "the key must be a new one")?;
        let has_room = self.state.requests.len() < REQUESTS_MAX;
        require(has_room, "QUEUE_FULL", &format!("{REQUESTS_MAX} requests are open already"))?;

        let request = &mut open.request;
        request.agent_id = self.hear(open.token, speaker)?;
        self.state.requests_opened += 1;
        request.id = self.state.requests_opened;
        request.deadline_ms = (self.now + self.state.request_timeout).millis();
        if let Some(agent) = self.state.agent_mut(request.agent_id) {
            agent.enter(request.state(), self.now);
        }
        self.tell_owner(Kind::RequestOpened(request.clone()));
        self.state.requests.push(open);
        self.expand();
        Ok(())
    }

    pub(super) fn withdraw(&mut self, token: AgentId, key: &str) -> Verdict {
        let index = self.state.requests.iter().position(|it| it.token == token && it.key == key);
        self.resolve(index.ok_or_else(no_such_request)?, Outcome::Withdrawn, &[]);
        Ok(())
    }
}

/// The owner's side.
impl Step<'_> {
    pub(super) fn approve(&mut self, id: u64) -> Verdict {
        let (index, request) = self.request(id)?;
        require(request.questions.is_empty(), "WRONG_KIND", "questions need an answer")?;
        require(!request.truncated, "TRUNCATED", "a request that is cut short cannot be approved")?;
        let agent_id = request.agent_id;
        self.resolve(index, Outcome::Approved, &[]);
        self.play_with_sound(Clip::Happy, "approve");
        self.play_mini(agent_id, Clip::Smitten);
        Ok(())
    }

    pub(super) fn answer(&mut self, id: u64, choices: &[Choice]) -> Verdict {
        let (index, request) = self.request(id)?;
        require(!request.questions.is_empty(), "WRONG_KIND", "this request asks no question")?;
        check_choices(&request.questions, choices)?;
        self.resolve(index, Outcome::Answered, choices);
        self.play_with_sound(Clip::Happy, "send");
        Ok(())
    }

    pub(super) fn deny(&mut self, id: u64) -> Verdict {
        self.resolve(self.request(id)?.0, Outcome::Denied, &[]);
        self.play_with_sound(Clip::Happy, "blip");
        Ok(())
    }

    pub(super) fn defer(&mut self, id: u64) -> Verdict {
        self.resolve(self.request(id)?.0, Outcome::Deferred, &[]);
        Ok(())
    }

    fn request(&self, id: u64) -> Result<(usize, &Request), Rejection> {
        let mut requests = self.state.requests.iter().map(|open| &open.request).enumerate();
        requests.find(|(_, request)| request.id == id).ok_or_else(no_such_request)
    }
}

impl Step<'_> {
    pub(super) fn resolve_all(&mut self, outcome: Outcome, ends: impl Fn(&OpenRequest) -> bool) {
        while let Some(index) = self.state.requests.iter().position(&ends) {
            self.resolve(index, outcome, &[]);
        }
    }

    fn resolve(&mut self, index: usize, outcome: Outcome, choices: &[Choice]) {
        let OpenRequest { request, token, key, .. } = self.state.requests.remove(index);
        let (request_id, choices) = (request.id, choices.to_vec());
        let resolution = Resolution { request_id, key, outcome: outcome.into(), choices };
        self.tell_owner(Kind::RequestResolved(resolution.clone()));
        self.events.emit(Audience::Agent(token), Kind::RequestResolved(resolution.clone()));
        let kept = self.state.resolutions.entry(token).or_default();
        if kept.len() == REQUESTS_MAX {
            kept.pop_front();
        }
        kept.push_back(resolution);

        let next_state = match outcome {
            Outcome::Approved | Outcome::Withdrawn => BotState::Working,
            Outcome::Answered | Outcome::Denied => BotState::Thinking,
            // Its terminal asks now.
            _ => request.state(),
        };
        if let Some(agent) = self.state.agent_mut(request.agent_id) {
            agent.enter(next_state, self.now);
        }
        self.prolong_mode();
    }
}

fn no_such_request() -> Rejection {
    Rejection::new("NO_SUCH_REQUEST", "there is no such request, or it is resolved or expired")
}
