use croupier_proto::v1;
use croupier_proto::v1::draft_service_server::DraftService;
use croupier_services::draft;
use tonic::{Request, Response};

use super::{Api, Reply};

#[tonic::async_trait]
impl DraftService for Api {
    async fn get_draft_run(
        &self,
        request: Request<v1::GetDraftRunRequest>,
    ) -> Reply<v1::GetDraftRunResponse> {
        let (reader, _) = self.reader(request).await?;
        Ok(Response::new(draft::get(&self.0.database, reader.caller()).await?))
    }

    async fn start_draft_run(
        &self,
        request: Request<v1::StartDraftRunRequest>,
    ) -> Reply<v1::StartDraftRunResponse> {
        self.change(request).await
    }

    async fn set_draft_deck(
        &self,
        request: Request<v1::SetDraftDeckRequest>,
    ) -> Reply<v1::SetDraftDeckResponse> {
        self.change(request).await
    }

    async fn retire_draft_run(
        &self,
        request: Request<v1::RetireDraftRunRequest>,
    ) -> Reply<v1::RetireDraftRunResponse> {
        self.change(request).await
    }
}
