use croupier_proto::v1;
use croupier_proto::v1::profile_service_server::ProfileService;
use croupier_services::profiles;
use tonic::{Request, Response};

use super::{Api, Reply};

#[tonic::async_trait]
impl ProfileService for Api {
    async fn get_profile(
        &self,
        request: Request<v1::GetProfileRequest>,
    ) -> Reply<v1::GetProfileResponse> {
        let (reader, request) = self.reader(request).await?;
        Ok(Response::new(profiles::get(&self.0.database, reader.caller(), request).await?))
    }

    async fn set_privacy(
        &self,
        request: Request<v1::SetPrivacyRequest>,
    ) -> Reply<v1::SetPrivacyResponse> {
        self.change(request).await
    }
}
