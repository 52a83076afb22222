//! A node's calls to teams.

use croupier_engine::pack;
use croupier_proto::cluster::v1::team_request::Action;
use croupier_proto::v1::Failure;
use croupier_services::teams::{self, Command};
use uuid::Uuid;

use super::Node;
use crate::wire;

impl Node {
    pub async fn command_team<C: Command>(
        &self,
        user: Uuid,
        command: C,
    ) -> Result<C::Reply, Failure> {
        let id = teams::parse_id(command.address().0)?;
        let request = wire::team_request(user, Action::Command(pack(&command)));
        wire::changed(self.router.call(id, request).await?)
    }
}
