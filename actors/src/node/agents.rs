//! What a program may do in a match under an agent token.

use std::sync::Arc;

use croupier_engine::AgentId;
use croupier_proto::cluster::v1::match_request::Action;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::v1::{self, Failure};
use uuid::Uuid;

use super::Node;
use crate::matches::UpdateBookmark;
use crate::{Feed, failures, feed, wire};

impl Node {
    pub async fn submit_as_agent(
        &self,
        match_id: Uuid,
        agent: AgentId,
        request: v1::SubmitRequest,
    ) -> Result<v1::SubmitResponse, Failure> {
        let request = wire::agent_request(agent, Action::Submit(request));
        match self.router.call(match_id, request).await?.body {
            Some(Body::Verdict(verdict)) => Ok(verdict),
            _ => Err(failures::not_understood()),
        }
    }

    /// The agent's view now, and whenever it changes.
    pub async fn attach_as_agent(
        &self,
        match_id: Uuid,
        agent: AgentId,
    ) -> Result<Feed<v1::Update>, Failure> {
        feed::follow(Arc::clone(&self.router), match_id, UpdateBookmark::of_agent(agent)).await
    }
}
