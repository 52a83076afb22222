use croupier_proto::v1;
use croupier_proto::v1::progress_service_server::ProgressService;
use croupier_services::progress::{self, cosmetics};
use tonic::{Request, Response};

use super::{Api, Reply};

#[tonic::async_trait]
impl ProgressService for Api {
    async fn get_progress(
        &self,
        request: Request<v1::GetProgressRequest>,
    ) -> Reply<v1::GetProgressResponse> {
        let (reader, _) = self.reader(request).await?;
        Ok(Response::new(progress::get(&self.0.database, reader.caller()).await?))
    }

    async fn list_achievements(
        &self,
        request: Request<v1::ListAchievementsRequest>,
    ) -> Reply<v1::ListAchievementsResponse> {
        let (reader, request) = self.reader(request).await?;
        Ok(Response::new(
            progress::achievements(&self.0.database, reader.caller(), &request.lang).await?,
        ))
    }

    async fn list_cosmetics(
        &self,
        request: Request<v1::ListCosmeticsRequest>,
    ) -> Reply<v1::ListCosmeticsResponse> {
        let (reader, request) = self.reader(request).await?;
        Ok(Response::new(cosmetics::list(&self.0.database, reader.caller(), &request.lang).await?))
    }

    async fn equip_cosmetic(
        &self,
        request: Request<v1::EquipCosmeticRequest>,
    ) -> Reply<v1::EquipCosmeticResponse> {
        self.change(request).await
    }
}
