//! A node's calls to tournaments.

use std::sync::Arc;

use croupier_engine::pack;
use croupier_proto::cluster::v1::tournament_request::Action;
use croupier_proto::v1::{self, Failure};
use croupier_services::tournaments::{self, Command};
use uuid::Uuid;

use super::Node;
use crate::tournament::ViewBookmark;
use crate::{Feed, feed, wire};

impl Node {
    pub async fn command_tournament<C: Command>(
        &self,
        user: Uuid,
        command: C,
    ) -> Result<C::Reply, Failure> {
        let id = tournaments::parse_id(command.address().0)?;
        self.call_tournament(id, user, Action::Command(pack(&command))).await
    }

    /// With this round, or for 0 with the last.
    pub async fn show_tournament(
        &self,
        user: Uuid,
        id: Uuid,
        round: u32,
    ) -> Result<v1::GetTournamentResponse, Failure> {
        self.call_tournament(id, user, Action::ShowRound(round)).await
    }

    pub async fn watch_tournament(&self, id: Uuid) -> Result<Feed<v1::TournamentView>, Failure> {
        feed::follow(Arc::clone(&self.router), id, ViewBookmark).await
    }

    async fn call_tournament<R: prost::Message + Default>(
        &self,
        id: Uuid,
        user: Uuid,
        action: Action,
    ) -> Result<R, Failure> {
        wire::changed(self.router.call(id, wire::tournament_request(user, action)).await?)
    }
}
