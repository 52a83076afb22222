use croupier_proto::v1;
use croupier_proto::v1::team_service_server::TeamService;
use croupier_proto::v1::territory_service_server::TerritoryService;
use croupier_services::teams::{Command, listing, log, showing};
use croupier_services::territories;
use tonic::{Request, Response};

use super::{Api, Reply};
use crate::guard;

impl Api {
    async fn command_team<C: Command>(&self, request: Request<C>) -> Reply<C::Reply> {
        let user = guard::user(&request)?;
        Ok(Response::new(self.0.node.command_team(user, request.into_inner()).await?))
    }
}

#[tonic::async_trait]
impl TeamService for Api {
    async fn get_team_rules(
        &self,
        request: Request<v1::GetTeamRulesRequest>,
    ) -> Reply<v1::GetTeamRulesResponse> {
        let (reader, _) = self.reader(request).await?;
        Ok(Response::new(listing::rules(reader.caller())?))
    }

    async fn list_teams(
        &self,
        request: Request<v1::ListTeamsRequest>,
    ) -> Reply<v1::ListTeamsResponse> {
        let (reader, request) = self.reader(request).await?;
        Ok(Response::new(listing::leaderboard(&self.0.database, reader.caller(), request).await?))
    }

    async fn get_team(&self, request: Request<v1::GetTeamRequest>) -> Reply<v1::GetTeamResponse> {
        let (reader, request) = self.reader(request).await?;
        Ok(Response::new(showing::team(&self.0.database, reader.caller(), &request.team_id).await?))
    }

    async fn get_membership(
        &self,
        request: Request<v1::GetMembershipRequest>,
    ) -> Reply<v1::GetMembershipResponse> {
        let (reader, _) = self.reader(request).await?;
        Ok(Response::new(showing::membership(&self.0.database, reader.caller()).await?))
    }

    async fn list_team_log(
        &self,
        request: Request<v1::ListTeamLogRequest>,
    ) -> Reply<v1::ListTeamLogResponse> {
        let user = guard::user(&request)?;
        Ok(Response::new(log::list(&self.0.database, user, request.into_inner()).await?))
    }

    async fn create_team(
        &self,
        request: Request<v1::CreateTeamRequest>,
    ) -> Reply<v1::CreateTeamResponse> {
        self.change(request).await
    }

    async fn join_team(
        &self,
        request: Request<v1::JoinTeamRequest>,
    ) -> Reply<v1::JoinTeamResponse> {
        self.command_team(request).await
    }

    async fn withdraw_from_team(
        &self,
        request: Request<v1::WithdrawFromTeamRequest>,
    ) -> Reply<v1::WithdrawFromTeamResponse> {
        self.command_team(request).await
    }

    async fn leave_team(
        &self,
        request: Request<v1::LeaveTeamRequest>,
    ) -> Reply<v1::LeaveTeamResponse> {
        self.command_team(request).await
    }

    async fn manage_team(
        &self,
        request: Request<v1::ManageTeamRequest>,
    ) -> Reply<v1::ManageTeamResponse> {
        self.command_team(request).await
    }
}

#[tonic::async_trait]
impl TerritoryService for Api {
    async fn get_territories(
        &self,
        request: Request<v1::GetTerritoriesRequest>,
    ) -> Reply<v1::GetTerritoriesResponse> {
        let (reader, request) = self.reader(request).await?;
        let map = territories::showing::get(&self.0.database, reader.caller(), &request.lang);
        Ok(Response::new(map.await?))
    }
}
