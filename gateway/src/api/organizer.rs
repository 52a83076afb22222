use croupier_proto::v1;
use croupier_proto::v1::organizer_service_server::OrganizerService;
use croupier_services::tournaments::publishing;
use tonic::{Request, Response};

use super::staff::audit_message;
use super::{Api, Reply, paging};
use crate::guard;

#[tonic::async_trait]
impl OrganizerService for Api {
    async fn create_tournament(
        &self,
        request: Request<v1::CreateTournamentRequest>,
    ) -> Reply<v1::CreateTournamentResponse> {
        self.change(request).await
    }

    async fn manage_tournament(
        &self,
        request: Request<v1::ManageTournamentRequest>,
    ) -> Reply<v1::ManageTournamentResponse> {
        self.command(request).await
    }

    async fn export_sheet(
        &self,
        request: Request<v1::ExportSheetRequest>,
    ) -> Reply<v1::ExportSheetResponse> {
        let file =
            publishing::export(&self.0.database, guard::user(&request)?, request.get_ref()).await?;
        Ok(Response::new(v1::ExportSheetResponse { file }))
    }

    async fn list_tournament_log(
        &self,
        request: Request<v1::ListTournamentLogRequest>,
    ) -> Reply<v1::ListTournamentLogResponse> {
        let (user, asked) = (guard::user(&request)?, request.get_ref());
        let (size, before) =
            (paging::size(asked.page_size), paging::parse_token(&asked.page_token)?);
        let entries =
            publishing::log(&self.0.database, user, &asked.tournament_id, before, size + 1);
        let mut entries = entries.await?;
        let next_page_token = paging::cut(&mut entries, size, |last| last.id);
        let entries = entries.into_iter().map(audit_message).collect();
        Ok(Response::new(v1::ListTournamentLogResponse { entries, next_page_token }))
    }
}
