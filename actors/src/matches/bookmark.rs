use croupier_engine::{AgentId, Seat};
use croupier_proto::cluster::v1::Attach;
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::match_request::Action;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::v1;

use crate::feed::Bookmark;
use crate::{clock, wire};

/// A stream's place in its viewer's updates.
pub(crate) struct UpdateBookmark {
    seat: Option<Seat>,
    agent: Option<AgentId>,
    attach: Attach,
    has_outcome: bool,
}

impl UpdateBookmark {
    pub fn new(seat: Option<Seat>, after_seq: Option<u64>) -> Self {
        let attach = Attach { after_seq, opened_at_ms: clock::now().millis(), following: false };
        Self { seat, agent: None, attach, has_outcome: false }
    }

    pub fn of_agent(agent: AgentId) -> Self {
        Self { agent: Some(agent), ..Self::new(None, None) }
    }
}

impl Bookmark for UpdateBookmark {
    type Item = v1::Update;

    fn request(&self) -> Request {
        let action = Action::Attach(self.attach);
        match self.agent {
            Some(agent) => wire::agent_request(agent, action),
            None => wire::match_request(self.seat, action),
        }
    }

    fn opened(&mut self) {
        self.attach.following = true;
    }

    fn advance(&mut self, body: Body) -> Option<v1::Update> {
        let Body::Update(update) = body else {
            return None;
        };
        self.attach.after_seq = Some(update.seq);
        self.has_outcome = update.outcome.is_some();
        Some(update)
    }

    fn is_at_end(&self) -> bool {
        self.has_outcome
    }
}
