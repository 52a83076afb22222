use croupier_proto::v1;
use croupier_proto::v1::support_service_server::SupportService;
use croupier_services::support::{desk, own};
use tonic::{Request, Response};

use super::{Api, Reply};
use crate::guard;

#[tonic::async_trait]
impl SupportService for Api {
    async fn list_own_sanctions(
        &self,
        request: Request<v1::ListOwnSanctionsRequest>,
    ) -> Reply<v1::ListOwnSanctionsResponse> {
        Ok(Response::new(own::list_sanctions(&self.0.database, guard::user(&request)?).await?))
    }

    async fn open_ticket(
        &self,
        request: Request<v1::OpenTicketRequest>,
    ) -> Reply<v1::OpenTicketResponse> {
        self.change(request).await
    }

    async fn list_own_tickets(
        &self,
        request: Request<v1::ListOwnTicketsRequest>,
    ) -> Reply<v1::ListOwnTicketsResponse> {
        let user = guard::user(&request)?;
        Ok(Response::new(own::list(&self.0.database, user, request.into_inner()).await?))
    }

    async fn get_own_ticket(
        &self,
        request: Request<v1::GetOwnTicketRequest>,
    ) -> Reply<v1::GetOwnTicketResponse> {
        let user = guard::user(&request)?;
        Ok(Response::new(own::get(&self.0.database, user, &request.get_ref().ticket_id).await?))
    }

    async fn reply_to_ticket(
        &self,
        request: Request<v1::ReplyToTicketRequest>,
    ) -> Reply<v1::ReplyToTicketResponse> {
        self.change(request).await
    }

    async fn list_tickets(
        &self,
        request: Request<v1::ListTicketsRequest>,
    ) -> Reply<v1::ListTicketsResponse> {
        let staff = guard::user(&request)?;
        Ok(Response::new(desk::list(&self.0.database, staff, request.into_inner()).await?))
    }

    async fn read_ticket(
        &self,
        request: Request<v1::ReadTicketRequest>,
    ) -> Reply<v1::ReadTicketResponse> {
        let staff = guard::user(&request)?;
        Ok(Response::new(desk::read(&self.0.database, staff, &request.get_ref().ticket_id).await?))
    }

    async fn handle_ticket(
        &self,
        request: Request<v1::HandleTicketRequest>,
    ) -> Reply<v1::HandleTicketResponse> {
        self.change_bans(request).await
    }
}
