use croupier_proto::v1;
use croupier_proto::v1::moderation_service_server::ModerationService;
use croupier_services::moderation::{flags, sanctions, sightings, users};
use croupier_services::people::People;
use croupier_services::visit::Change;
use tonic::{Request, Response};

use super::{Api, Reply};
use crate::guard;

#[tonic::async_trait]
impl ModerationService for Api {
    async fn mute_user(
        &self,
        request: Request<v1::MuteUserRequest>,
    ) -> Reply<v1::MuteUserResponse> {
        self.change(request).await
    }

    async fn unmute_user(
        &self,
        request: Request<v1::UnmuteUserRequest>,
    ) -> Reply<v1::UnmuteUserResponse> {
        self.change(request).await
    }

    async fn ban_user(&self, request: Request<v1::BanUserRequest>) -> Reply<v1::BanUserResponse> {
        self.change_bans(request).await
    }

    async fn unban_user(
        &self,
        request: Request<v1::UnbanUserRequest>,
    ) -> Reply<v1::UnbanUserResponse> {
        self.change_bans(request).await
    }

    async fn list_sanctions(
        &self,
        request: Request<v1::ListSanctionsRequest>,
    ) -> Reply<v1::ListSanctionsResponse> {
        let staff = guard::user(&request)?;
        Ok(Response::new(sanctions::list(&self.0.database, staff, request.into_inner()).await?))
    }

    async fn search_users(
        &self,
        request: Request<v1::SearchUsersRequest>,
    ) -> Reply<v1::SearchUsersResponse> {
        let staff = guard::user(&request)?;
        Ok(Response::new(users::search(&self.0.database, staff, request.into_inner()).await?))
    }

    async fn read_user_ledger(
        &self,
        request: Request<v1::ReadUserLedgerRequest>,
    ) -> Reply<v1::ReadUserLedgerResponse> {
        let staff = guard::user(&request)?;
        Ok(Response::new(users::read_ledger(&self.0.database, staff, request.into_inner()).await?))
    }

    async fn read_user_matches(
        &self,
        request: Request<v1::ReadUserMatchesRequest>,
    ) -> Reply<v1::ReadUserMatchesResponse> {
        let staff = guard::user(&request)?;
        let v1::ReadUserMatchesRequest { user_id, page_size, page_token } = request.into_inner();
        let user = users::announce_read(&self.0.database, staff, "read_matches", &user_id).await?;
        let request = v1::ListMatchesRequest { page_size, page_token };
        let page = self.match_history(user, request, People::named).await?;
        let v1::ListMatchesResponse { matches, next_page_token } = page;
        Ok(Response::new(v1::ReadUserMatchesResponse { matches, next_page_token }))
    }

    async fn read_user_addresses(
        &self,
        request: Request<v1::ReadUserAddressesRequest>,
    ) -> Reply<v1::ReadUserAddressesResponse> {
        let staff = guard::user(&request)?;
        Ok(Response::new(sightings::read(&self.0.database, staff, request.into_inner()).await?))
    }

    async fn list_flags(
        &self,
        request: Request<v1::ListFlagsRequest>,
    ) -> Reply<v1::ListFlagsResponse> {
        let staff = guard::user(&request)?;
        Ok(Response::new(flags::list(&self.0.database, staff, request.into_inner()).await?))
    }

    async fn review_flag(
        &self,
        request: Request<v1::ReviewFlagRequest>,
    ) -> Reply<v1::ReviewFlagResponse> {
        flags::review(&self.0.database, guard::user(&request)?, request.into_inner()).await?;
        Ok(Response::new(v1::ReviewFlagResponse {}))
    }
}

impl Api {
    /// Makes a change that may ban or unban, which this node then knows at once.
    pub(super) async fn change_bans<C: Change>(&self, request: Request<C>) -> Reply<C::Reply> {
        let reply = self.change(request).await?;
        self.0.bans.catch_up().await;
        Ok(reply)
    }
}
