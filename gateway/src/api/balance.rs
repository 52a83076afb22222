use croupier_proto::v1::balance_service_server::BalanceService;
use croupier_proto::v1::{self, Failure};
use croupier_services::balance::ban_lists::{self, Current};
use croupier_services::balance::{polls, reports};
use croupier_services::content;
use croupier_vanguard::Vanguard;
use tonic::{Request, Response};

use super::{Api, Reply};
use crate::{failures, guard};

#[tonic::async_trait]
impl BalanceService for Api {
    async fn list_polls(
        &self,
        request: Request<v1::ListPollsRequest>,
    ) -> Reply<v1::ListPollsResponse> {
        let user = guard::user(&request)?;
        Ok(Response::new(polls::list(&self.0.database, user, request.into_inner()).await?))
    }

    async fn cast_vote(
        &self,
        request: Request<v1::CastVoteRequest>,
    ) -> Reply<v1::CastVoteResponse> {
        let user = guard::user(&request)?;
        let poll = polls::vote(&self.0.database, user, request.into_inner()).await?;
        Ok(Response::new(v1::CastVoteResponse { poll: Some(poll) }))
    }

    async fn create_poll(
        &self,
        request: Request<v1::CreatePollRequest>,
    ) -> Reply<v1::CreatePollResponse> {
        self.change(request).await
    }

    async fn close_poll(
        &self,
        request: Request<v1::ClosePollRequest>,
    ) -> Reply<v1::ClosePollResponse> {
        polls::close(&self.0.database, guard::user(&request)?, &request.get_ref().poll_id).await?;
        Ok(Response::new(v1::ClosePollResponse {}))
    }

    async fn get_ban_lists(
        &self,
        _: Request<v1::GetBanListsRequest>,
    ) -> Reply<v1::GetBanListsResponse> {
        Ok(Response::new(ban_lists::get(&self.current_content().await?)?))
    }

    async fn set_ban_list(
        &self,
        request: Request<v1::SetBanListRequest>,
    ) -> Reply<v1::SetBanListResponse> {
        let (staff, current) = (guard::user(&request)?, self.current_content().await?);
        let published = ban_lists::set(&self.0.database, staff, current, request.into_inner());
        Ok(Response::new(v1::SetBanListResponse { content_version: published.await? }))
    }

    async fn get_balance_report(
        &self,
        request: Request<v1::GetBalanceReportRequest>,
    ) -> Reply<v1::GetBalanceReportResponse> {
        let game = self.current_content().await?.game()?;
        Ok(Response::new(reports::balance(&self.0.database, &game, request.into_inner()).await?))
    }

    async fn get_activity_report(
        &self,
        request: Request<v1::GetActivityReportRequest>,
    ) -> Reply<v1::GetActivityReportResponse> {
        Ok(Response::new(reports::activity(&self.0.database, request.into_inner()).await?))
    }
}

impl Api {
    /// Asks the database, because the library may be a second behind the editor's last change.
    async fn current_content(&self) -> Result<Current, Failure> {
        let library = self.0.node.library();
        let known = library.current(Vanguard::ID).await?;
        let built_in = library.games().with_rules(Vanguard::ID, known.info().rules_version);
        let built_in = built_in.unwrap_or(&known).info();
        let published = content::published(&self.0.database, Vanguard::ID).await;
        let published = published.map_err(failures::database)?;
        let version = published.as_ref().unwrap_or(&built_in.content_version);
        let engine = library.exact(Vanguard::ID, built_in.rules_version, version).await?;
        Ok(Current { engine, published })
    }
}
